"""Clusters built around their final centres."""

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.engine.work import Scope
from chalkproof.kinds.common.integers import exact_rows
from derive.algebra.exact import smallest
from derive.data import Data

Spots = list[tuple[int, ...]]

_TRIES = 60
_MOST_CLUSTERS = 4
_ITERATIONS = 3
"""Two that move the centres, and one that finds them at rest."""


def _draw(brief: Brief) -> Draft | None:
    options, data, dice = brief.options, brief.data, brief.dice
    if data and not data.points:
        cause = "kmeans needs unlabelled points, which the other kinds do not give"
        raise brief.mismatch(cause)
    size = data.dimension if data else brief.dimension
    given = options["start"].points(size or 1) if "start" in options else ()
    size = size or (len(given[0]) if given else 2)
    k = len(given) or (3 if brief.difficulty == 3 else 2)
    if "k" in options and not given:
        k = options["k"].integer(2, _MOST_CLUSTERS)
    if not 2 <= k <= _MOST_CLUSTERS or (given and len(given[0]) != size):
        cause = f"variants need 2 to {_MOST_CLUSTERS} centres of dimension {size}"
        raise brief.entry.refusal(cause, "Change `start`, or leave it out.")
    is_chosen = "start" in options or "k" in options
    if data:
        start = tuple(dice.shuffled(data.points)[:k])
        return Draft(data, {} if is_chosen else {"start": start})
    for _ in range(_TRIES):
        spots = _scattered(brief, k, size)
        origins = [tuple(map(int, centre)) for centre in given] or spots[:k]
        if len(set(spots)) == len(spots) and _settles(spots, origins):
            points = exact_rows(spots)
            return Draft(Data(size, points=points), {} if is_chosen else {"start": points[:k]})
    return None


def _scattered(brief: Brief, k: int, size: int) -> Spots:
    dice, spots = brief.dice, []
    spread, reach = (5, 14 * k) if size == 1 else (2, 2 + 3 * k)
    for _ in range(k):
        centre = [dice.between(2, reach) for _ in range(size)]
        count = 2 if brief.difficulty == 1 else 3
        offsets = [[dice.between(-spread, spread) for _ in centre] for _ in range(count)]
        offsets.append([-sum(column) for column in zip(*offsets, strict=True)])
        spots += [tuple(map(sum, zip(centre, offset, strict=True))) for offset in offsets]
    return dice.shuffled(spots)


def _settles(spots: Spots, start: Spots) -> bool:
    """A quick Euclidean run in integers, with each centre kept as a sum and a count."""
    centres = [(centre, 1) for centre in start]
    for number in range(1, _ITERATIONS + 1):
        clusters: list[Spots] = [[] for _ in start]
        for spot in spots:
            squares = [
                sum((n * x - s) ** 2 for x, s in zip(spot, sums, strict=True)) / n**2
                for sums, n in centres
            ]
            clusters[squares.index(min(squares))].append(spot)
        moved = [(tuple(map(sum, zip(*own, strict=True))), len(own)) for own in clusters]
        if not all(clusters) or moved == centres:
            return all(clusters) and number == _ITERATIONS
        centres = moved
    return False


def _profile(run: Scope) -> tuple[int, int] | None:
    has_tie = any(smallest(row)[1:] for rows in run["distances"] for row in rows)
    is_plain = not has_tie and all(map(all, run["members"]))
    is_fit = is_plain and run["converged"] and run["iterations"] == _ITERATIONS
    return (len(run["points"]), len(run["start"])) if is_fit else None


GENERATOR = Generator(_draw, rank=8, profile=_profile)
