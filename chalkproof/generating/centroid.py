"""Separable classes with whole means, and what students get wrong about their centroids."""

from collections.abc import Mapping
from operator import mul

from sympy import Integer

from chalkproof.generating.brief import Brief, Draft, Generator, Mistake
from derive.algebra import linear
from derive.algebra.exact import ONE, ZERO, Number, sign
from derive.algebra.linear import Vector
from derive.data import Data, Group
from derive.work import Step

Whole = tuple[int, ...]
Earlier = Mapping[str, Step]

MOST_DIMENSIONS = 4
TRIES, QUERY_TRIES = 150, 30
REACH = {1: 3, 2: 4, 3: 6}


def _dot(first: Whole, second: Whole) -> int:
    return sum(map(mul, first, second))


def _point(brief: Brief, dimension: int) -> Whole:
    reach = REACH[brief.difficulty] * (3 if dimension == 1 else 1)
    return tuple(brief.dice.between(-reach, reach) for _ in range(dimension))


def _around(mean: Whole, brief: Brief) -> list[Whole]:
    offsets = [_point(brief, len(mean)) for _ in range(1 + brief.difficulty)]
    offsets.append(tuple(-sum(column) for column in zip(*offsets, strict=True)))
    return [tuple(m + o for m, o in zip(mean, offset, strict=True)) for offset in offsets]


def _is_separable(own: list[Whole], other: list[Whole], w: Whole, brief: Brief) -> bool:
    """True only if w, or one of a few random directions, is seen to separate them."""
    for direction in (w, *(_point(brief, len(w)) for _ in range(8))):
        first, second = ([_dot(direction, p) for p in side] for side in (own, other))
        if min(first) > max(second) or min(second) > max(first):
            return True
    return False


def _attempt(brief: Brief, dimension: int, should_err: bool) -> Data | None:
    first, second = _point(brief, dimension), _point(brief, dimension)
    w = tuple(a - b for a, b in zip(first, second, strict=True))
    twice_alpha = _dot(second, second) - _dot(first, first)
    if not (any(first) and any(second) and all(w) and twice_alpha):
        return None

    def side(point: Whole) -> int:
        return 2 * _dot(w, point) + twice_alpha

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
            classes = (Group("C1", tuple(map(_exact, own))), Group("C2", tuple(map(_exact, other))))
            return Data(dimension, classes, queries=(_exact(query),))
    return None


def _exact(point: Whole) -> Vector:
    return tuple(map(Integer, point))


def _draw(brief: Brief) -> Draft | None:
    if brief.classes != 2:
        cause = "centroid variants have two classes"
        raise brief.entry.refusal(cause, "Use `classes: 2`.")
    if brief.data:
        if sum(bool(group.points) for group in brief.data.classes) != 2:
            cause = "the centroid classifier needs two classes of points, which this question lacks"
            raise brief.entry.refusal(cause, "Ask for it in a question of its own.")
        return Draft(brief.data)
    dimension = brief.dimension or 2
    if dimension > MOST_DIMENSIONS:
        cause = f"centroid variants have at most {MOST_DIMENSIONS} dimensions"
        raise brief.entry.refusal(cause, "Use `dimension: 2`.")
    should_err = dimension > 1 and brief.dice.between(0, 2) > 0
    attempts = (_attempt(brief, dimension, should_err) for _ in range(TRIES))
    return next((Draft(data) for data in attempts if data), None)


def _undivided(step: Step, data: Data, earlier: Earlier) -> Vector | None:
    points = step.operands["group"].points
    return linear.add(*points) if points else None


def _reversed(step: Step, data: Data, earlier: Earlier) -> Vector:
    return linear.scale(-ONE, step.answer.value)


def _unlabelled(step: Step, data: Data, earlier: Earlier) -> Number:
    return Integer(sum(sign(score) <= 0 for score in step.operands["scores"]))


GENERATOR = Generator(
    _draw,
    asked=("mean", "w", "alpha", "score", "decision", "misclassified", "separable"),
    rank=25,
    profile=lambda data, result: bool(result.separability.proof.plane),
    sketch=True,
)

MISTAKES = (
    Mistake("undivided", "mean", _undivided),
    Mistake("reversed", "w", _reversed),
    Mistake("alpha-sign", "alpha", lambda step, data, earlier: -step.answer.value),
    Mistake("no-half", "alpha", lambda step, data, earlier: 2 * step.answer.value),
    Mistake("no-alpha", "alpha", lambda step, data, earlier: ZERO),
    Mistake("unlabelled-count", "misclassified", _unlabelled),
)
