"""Classes of integer points with integer means, and a query that the right class wins."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from chalkproof.engine.generators import Brief, Draft
from chalkproof.kinds.common.integers import Grid, Point, dot, exact_rows, minus
from chalkproof.kinds.common.spreads import Spread, cloud, has_neat_eigenvalues, spreads, usual_size
from derive.data import Data, Group

Judge = Callable[[Point], int | None]
"""The position of the class that a point goes to, or None if it is unfit to be the query."""

USUAL_K = 3
LARGEST_INVERTED = 4
ATTEMPTS = 40


@dataclass(frozen=True)
class Placed:
    mean: Point
    points: Grid


def placed(brief: Brief, mean: Point, offsets: Grid) -> Placed:
    points = (tuple(m + x for m, x in zip(mean, offset, strict=True)) for offset in offsets)
    return Placed(mean, tuple(brief.dice.shuffled(list(points))))


def draw_mean(brief: Brief, dimension: int) -> Point:
    """Never the origin, where forgetting to subtract the mean would do no harm."""
    reach = brief.difficulty + (4 * brief.classes if dimension == 1 else brief.classes + 1)
    mean = tuple(brief.dice.between(-reach, reach) for _ in range(dimension))
    return mean if any(mean) else (reach, *mean[1:])


def are_apart(classes: Sequence[Placed]) -> bool:
    """The means are not neighbours on the grid, and no point is in two classes."""
    offsets = [minus(a.mean, b.mean) for i, a in enumerate(classes) for b in classes[:i]]
    points = [point for group in classes for point in group.points]
    return all(dot(x, x) > 3 for x in offsets) and len(set(points)) == len(points)


def leading_spreads(brief: Brief, dimension: int) -> tuple[Spread, ...]:
    """What the first class may have, when its covariance is to be inverted or whitened."""
    if dimension > LARGEST_INVERTED:
        cause = f"a {dimension}×{dimension} covariance is too large to invert by hand"
        raise brief.entry.refusal(cause, f"Use a dimension up to {LARGEST_INVERTED}.")
    found = _leading(dimension, brief.divisor, brief.difficulty, "neat-eigenvalues" in brief.needs)
    if not found:
        cause = "no small covariance in this dimension has rational eigenvalues"
        raise brief.mismatch(cause)
    return found


@cache
def _leading(dimension: int, divisor: str, difficulty: int, whitened: bool) -> tuple[Spread, ...]:
    tilted = (s for s in spreads(dimension, divisor, difficulty) if s.is_tilted or dimension == 1)
    return tuple(
        spread for spread in tilted if not whitened or has_neat_eigenvalues(spread.scatter)
    )


def least(costs: Sequence[int]) -> int | None:
    best = min(costs)
    return costs.index(best) if costs.count(best) == 1 else None


def _squares(query: Point, points: Sequence[Point]) -> list[int]:
    return [dot(offset, offset) for offset in (minus(query, point) for point in points)]


def by_mean(classes: Sequence[Placed]) -> Judge:
    return lambda query: least(_squares(query, [group.mean for group in classes]))


def by_vote(classes: Sequence[Placed], ks: Sequence[int]) -> Judge:
    """The winner for the first k, where no k meets a tie of either sort."""

    def judge(query: Point) -> int | None:
        ranked = sorted((d, i) for i, c in enumerate(classes) for d in _squares(query, c.points))
        winners = []
        for k in ks:
            votes = Counter(label for _, label in ranked[:k])
            winners.append(least([-votes[i] for i in range(len(classes))]))
            if winners[-1] is None or ranked[k - 1][0] == ranked[k][0]:
                return None
        return winners[0]

    return judge


def draw_query(
    brief: Brief, classes: Sequence[Placed], judge: Judge, others: Sequence[Judge]
) -> Point | None:
    """The `others` agree with `judge`. Under `disagree`, the first does not and the rest may."""
    dice, disagree = brief.dice, "disagree" in brief.constraints
    taken = {point for group in classes for point in (group.mean, *group.points)}
    home, reach = classes[brief.winner].mean, 2 + brief.difficulty
    for _ in range(ATTEMPTS):
        rival = dice.pick([group.mean for group in classes if group.mean != home])
        middle = ((a + b) // 2 for a, b in zip(home, rival, strict=True))
        query = tuple(x + dice.between(-reach, reach) for x in middle)
        if query in taken or judge(query) != brief.winner:
            continue
        verdicts = [other(query) for other in others]
        agreed = [verdict == brief.winner for verdict in verdicts]
        if None not in verdicts and (not any(agreed[:1]) if disagree else all(agreed)):
            return query
    return None


def as_data(brief: Brief, classes: Sequence[Placed], *queries: Point) -> Data:
    groups = tuple(Group(f"C{i}", exact_rows(c.points)) for i, c in enumerate(classes, 1))
    return Data(
        len(classes[0].mean),
        groups,
        queries=exact_rows(queries),
        divisor="n" if brief.divisor == "n" else "n-1",
    )


def draw_classes(brief: Brief, least_size: int = 0) -> list[Placed] | None:
    dice, dimension = brief.dice, brief.dimension or 2
    size = max(usual_size(dimension), least_size)
    reach = 1 + brief.difficulty + (size // 2 if dimension == 1 else size // 6)
    classes: list[Placed] = []
    for _ in range(ATTEMPTS * brief.classes):
        if "neat-eigenvalues" in brief.needs and not classes:
            offsets: Grid | None = dice.pick(dice.pick(leading_spreads(brief, dimension)).clouds)
        else:
            offsets = cloud(dice, dimension, size, reach)
        if offsets:
            grown = [*classes, placed(brief, draw_mean(brief, dimension), offsets)]
            classes = grown if are_apart(grown) else classes
        if len(classes) == brief.classes:
            return classes
    return None


def require_rivals(brief: Brief) -> None:
    if (len(brief.data.classes) if brief.data else brief.classes) < 2:
        remedy = "Ask it in a question of its own, with two classes or more."
        raise brief.entry.refusal("a classifier needs at least 2 classes", remedy)


def draw_statistics(brief: Brief) -> Draft | None:
    if brief.data is None:
        classes = draw_classes(brief)
        return Draft(as_data(brief, classes)) if classes else None
    if not brief.data.points and not any(group.points for group in brief.data.classes):
        cause = "statistics needs points, and the rest of this question gives none"
        raise brief.mismatch(cause)
    return Draft(brief.data)
