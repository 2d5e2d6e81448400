"""Classes whose MICD boundary has a chosen shape and small coefficients.

With D the difference of two scatter matrices and δ that of the means, the sign of det D tells
ellipse, parabola and hyperbola apart, and the last two fall into lines where δᵀ adj(D) δ = 0.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import islice
from math import gcd, lcm, log
from operator import add, gt

from chalkproof.engine.generators import Brief, Draft
from chalkproof.kinds.common.classes import (
    USUAL_K,
    Judge,
    Placed,
    are_apart,
    as_data,
    by_mean,
    by_vote,
    draw_mean,
    draw_query,
    leading_spreads,
    least,
    placed,
    require_rivals,
)
from chalkproof.kinds.common.integers import Grid, Point, adjugate, determinant, dot, minus, squared
from chalkproof.kinds.common.spreads import Spread, spreads

Member = tuple[Spread, Point]
"""A class, as its spread and its mean."""

_CURVES = {"parallel-lines": "parabola", "crossing-lines": "hyperbola"}
SHAPES = ("line", "circle", "ellipse", "parabola", "hyperbola", *_CURVES)
USUAL_SHAPE = "ellipse"
# By difficulty, for two classes in the plane: the largest coefficient of the boundary.
COEFFICIENTS = {1: 60, 2: 150, 3: 400}
LARGEST_SQUARE = 40
MOST_PARTNERS = 60
ATTEMPTS = 30
LEAST_LEAD = 0.1
"""Of a Gaussian score: enough for logarithms rounded to two places to find the winner."""


def _difference(first: Grid, second: Grid) -> Grid:
    return tuple(map(minus, first, second))


def _scaled(form: Grid, factor: int) -> Grid:
    return tuple(tuple(factor * entry for entry in row) for row in form)


@cache
def _forms(first: Spread, second: Spread) -> tuple[Grid, Grid, Point]:
    """Both inverses over one denominator, and the boundary's coefficients of degree two."""
    p, q = _scaled(first.form, second.denominator), _scaled(second.form, first.denominator)
    a = _difference(p, q)
    return p, q, tuple(a[i][j] * (1 + (i != j)) for i in range(len(a)) for j in range(i + 1))


def _exceeds(first: Spread, second: Spread) -> bool:
    """Whether the difference of the scatters is positive definite. Most fail on the diagonal."""
    if not all(map(gt, first.diagonal, second.diagonal)):
        return False
    d = _difference(first.scatter, second.scatter)
    return all(determinant(tuple(row[:n] for row in d[:n])) > 0 for n in range(2, len(d) + 1))


def _curve(first: Spread, second: Spread) -> str:
    """Outside the plane, "ellipse" stands for a closed boundary and "hyperbola" for any other."""
    if first is second:
        return "line"
    if len(first.form) != 2:
        is_closed = _exceeds(first, second) or _exceeds(second, first)
        return "ellipse" if is_closed else "hyperbola"
    ((a, b), (_, c)), ((p, q), (_, r)) = first.scatter, second.scatter
    volume = (a - p) * (c - r) - (b - q) ** 2
    if volume <= 0:
        return "hyperbola" if volume else "parabola"
    # A circle needs inverses that differ by a multiple of the identity.
    u, v = a * c - b * b, p * r - q * q
    return "circle" if b * v == q * u and (a - c) * v == (p - r) * u else "ellipse"


@cache
def _partners(spread: Spread, curve: str, divisor: str, difficulty: int) -> tuple[Spread, ...]:
    every = spreads(len(spread.form), divisor, difficulty)
    start = every.index(spread)
    fitting = (other for other in every[start:] + every[:start] if _curve(spread, other) == curve)
    return tuple(islice(fitting, MOST_PARTNERS))


@cache
def _openers(
    leading: tuple[Spread, ...], curve: str, divisor: str, difficulty: int, count: int
) -> tuple[Spread, ...]:
    """Spreads with enough partners, which for a circle few have."""
    return tuple(s for s in leading if len(_partners(s, curve, divisor, difficulty)) >= count)


def _largest_coefficient(first: Member, second: Member) -> int:
    (p, q, squares), u, v = _forms(first[0], second[0]), first[1], second[1]
    pu, qv = [dot(row, u) for row in p], [dot(row, v) for row in q]
    linear = (2 * (a - b) for a, b in zip(pu, qv, strict=True))
    terms = (*squares, *linear, dot(pu, u) - dot(qv, v))
    return max(map(abs, terms)) // gcd(*terms)


def _fits(first: Member, second: Member, shape: str, limit: int) -> bool:
    if first[1] == second[1]:
        return False
    if _CURVES.get(shape, shape) in _CURVES.values():
        cofactors = adjugate(_difference(first[0].scatter, second[0].scatter))
        if (squared(cofactors, minus(first[1], second[1])) == 0) != (shape in _CURVES):
            return False
    return _largest_coefficient(first, second) <= limit


def _read_shape(brief: Brief, dimension: int) -> str:
    field = brief.constraints.get("shape")
    if field is None:
        # Small covariances in space seldom nest several deep, so many classes there share one.
        return (
            "line"
            if min(dimension, brief.classes) > 2 and dimension + brief.classes > 6
            else USUAL_SHAPE
        )
    shape = field.choice(SHAPES)
    if dimension != 2:
        raise field.refusal("a shape can be chosen only in the plane", "Use `dimension: 2`.")
    if shape in _CURVES and brief.classes > 2:
        raise field.refusal(f"{shape} can be set for two classes only", "Use `classes: 2`.")
    return shape


def _draw_classes(brief: Brief, shape: str, first: Spread) -> list[tuple[Spread, Placed]] | None:
    """Each class in turn, so that its boundary with every earlier one has the shape."""
    dice, dimension = brief.dice, len(first.form)
    limit = COEFFICIENTS[brief.difficulty] * (brief.classes - 1) ** 2 * (1 if dimension == 2 else 3)
    chosen: list[tuple[Spread, Placed]] = []
    curve = _CURVES.get(shape, shape)
    candidates: tuple[Spread, ...] = (first,)
    while candidates:
        for _ in range(ATTEMPTS):
            spread, mean = dice.pick(candidates), draw_mean(brief, dimension)
            if all(_fits((s, c.mean), (spread, mean), shape, limit) for s, c in chosen):
                group = placed(brief, mean, dice.pick(spread.clouds))
                if are_apart([*(c for _, c in chosen), group]):
                    break
        else:
            return None
        chosen.append((spread, group))
        if len(chosen) == brief.classes:
            return chosen
        if chosen[1:]:
            candidates = tuple(other for other in candidates if _curve(spread, other) == curve)
        else:
            candidates = _partners(spread, curve, brief.divisor, brief.difficulty)
    return None


def _by_spread(members: Sequence[Member], largest: int) -> Judge:
    common = lcm(*(spread.denominator for spread, _ in members))

    def judge(query: Point) -> int | None:
        costs = [squared(s.form, minus(query, m)) * (common // s.denominator) for s, m in members]
        return least(costs) if max(costs) <= largest * common else None

    return judge


def _by_score(members: Sequence[Member], priors: Sequence[Fraction], by_spread: Judge) -> Judge:
    """The Gaussian rule, at points that are fit for `by_spread` too."""
    volumes = (Fraction(s.denominator ** len(s.form), determinant(s.form)) for s, _ in members)
    # Rounded, so that the last bit of a machine's logarithm cannot change an exam.
    penalties = [round(log(v / p**2), 6) for v, p in zip(volumes, priors, strict=True)]

    def judge(query: Point) -> int | None:
        squares = (squared(s.form, minus(query, m)) / s.denominator for s, m in members)
        scores = list(map(add, squares, penalties))
        best, second, *_ = sorted(scores)
        is_fit = second - best >= LEAST_LEAD and by_spread(query) is not None
        return scores.index(best) if is_fit else None

    return judge


def draw_conic(brief: Brief, priors: Sequence[Fraction] = ()) -> Draft | None:
    """With `priors`, the query is the winner's under the Gaussian rule, and MICD is one rival."""
    require_rivals(brief)
    if brief.data:
        return Draft(brief.data)
    dimension = brief.dimension or 2
    shape = _read_shape(brief, dimension)
    leading = leading_spreads(brief, dimension)
    if shape == "circle" and brief.classes > 2 and "neat-eigenvalues" not in brief.needs:
        leading = spreads(dimension, brief.divisor, brief.difficulty)
    if shape == "circle":
        leading = _openers(leading, shape, brief.divisor, brief.difficulty, brief.classes - 1)
    if not leading:
        cause = "no small covariance suits every part of this question"
        raise brief.entry.refusal(cause, "Raise `difficulty`, or drop a constraint.")
    largest = LARGEST_SQUARE * brief.difficulty * (brief.classes - 1) ** 2
    for _ in range(ATTEMPTS):
        chosen = _draw_classes(brief, shape, brief.dice.pick(leading))
        if chosen is None:
            continue
        classes = [group for _, group in chosen]
        others = [by_mean(classes)] * ("nearest-mean" in brief.needs)
        others += [by_vote(classes, (USUAL_K,))] * ("vote" in brief.needs)
        members = [(spread, group.mean) for spread, group in chosen]
        judge = _by_spread(members, largest)
        if priors:
            others = [judge] * ("mahalanobis" in brief.needs) + others
            judge = _by_score(members, priors, judge)
        if query := draw_query(brief, classes, judge, others):
            return Draft(as_data(brief, classes, query))
    return None
