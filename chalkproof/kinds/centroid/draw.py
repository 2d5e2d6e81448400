"""Separable classes with whole means."""

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.kinds.common.integers import Point, dot, exact, exact_rows
from derive.data import Data, Group

MOST_DIMENSIONS = 4
TRIES, QUERY_TRIES = 150, 30
REACH = {1: 3, 2: 4, 3: 6}


def _point(brief: Brief, dimension: int) -> Point:
    reach = REACH[brief.difficulty] * (3 if dimension == 1 else 1)
    return tuple(brief.dice.between(-reach, reach) for _ in range(dimension))


def _around(mean: Point, brief: Brief) -> list[Point]:
    offsets = [_point(brief, len(mean)) for _ in range(1 + brief.difficulty)]
    offsets.append(tuple(-sum(column) for column in zip(*offsets, strict=True)))
    return [tuple(m + o for m, o in zip(mean, offset, strict=True)) for offset in offsets]


def _is_separable(own: list[Point], other: list[Point], w: Point, brief: Brief) -> bool:
    """True only if w, or one of a few random directions, is seen to separate them."""
    for direction in (w, *(_point(brief, len(w)) for _ in range(8))):
        first, second = ([dot(direction, p) for p in side] for side in (own, other))
        if min(first) > max(second) or min(second) > max(first):
            return True
    return False


def _attempt(brief: Brief, dimension: int, should_err: bool) -> Data | None:
    first, second = _point(brief, dimension), _point(brief, dimension)
    w = tuple(a - b for a, b in zip(first, second, strict=True))
    twice_alpha = dot(second, second) - dot(first, first)
    if not (any(first) and any(second) and all(w) and twice_alpha):
        return None

    def side(point: Point) -> int:
        return 2 * dot(w, point) + twice_alpha

    own, other = _around(first, brief), _around(second, brief)
    margins = [*map(side, own), *(-side(point) for point in other)]
    if len({*own, *other}) < len(margins) or not all(margins) or (min(margins) < 0) != should_err:
        return None
    if not _is_separable(own, other, w, brief):
        return None
    for _ in range(QUERY_TRIES):
        query = _point(brief, dimension)
        is_new = any(query) and query not in (*own, *other, first, second)
        if is_new and side(query) * (-1) ** brief.winner > 0:
            classes = (Group("C1", exact_rows(own)), Group("C2", exact_rows(other)))
            return Data(dimension, classes, queries=(exact(query),))
    return None


def _draw(brief: Brief) -> Draft | None:
    if brief.classes != 2:
        cause = "centroid variants have two classes"
        raise brief.entry.refusal(cause, "Use `classes: 2`.")
    if brief.data:
        if sum(bool(group.points) for group in brief.data.classes) != 2:
            cause = "the centroid classifier needs two classes of points, which this question lacks"
            raise brief.mismatch(cause)
        return Draft(brief.data)
    dimension = brief.dimension or 2
    if dimension > MOST_DIMENSIONS:
        cause = f"centroid variants have at most {MOST_DIMENSIONS} dimensions"
        raise brief.entry.refusal(cause, "Use `dimension: 2`.")
    should_err = dimension > 1 and brief.dice.between(0, 2) > 0
    attempts = (_attempt(brief, dimension, should_err) for _ in range(TRIES))
    return next((Draft(data) for data in attempts if data), None)


GENERATOR = Generator(_draw, rank=25, profile=lambda run: run["separable"], sketch=True)
