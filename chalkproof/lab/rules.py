"""A trained classifier as a lab sees it, and the rule "the least polynomial wins"."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from chalkproof.floats import Floats
from derive.algebra import linear
from derive.algebra.exact import ZERO, Number, smallest, total
from derive.algebra.linear import Matrix, Vector
from derive.algebra.quadric import Quadric

Winners = NDArray[np.bool_]

# Far above the rounding of the 421 terms of a quadric in 20 dimensions, relative to their sizes.
_ROUNDING = 1e-12


@dataclass(frozen=True)
class Rule:
    winners: Callable[[Matrix], Winners]
    """Shape (points, classes): every class that can win, decided exactly."""
    costs: Callable[[Floats], Floats]
    """For drawing only: at each point, the class with the least cost wins."""
    k: int | None = None
    """The number of neighbours that vote, if any do."""


def nearest_prototype(
    centres: Matrix, forms: Sequence[Matrix], penalties: Sequence[Number] = ()
) -> Rule:
    """A class costs (x − centre)ᵀ form (x − centre), plus any penalty."""
    origin = centres[0]
    pairs = zip(centres, forms, strict=True)
    costs = [Quadric.around(linear.subtract(centre, origin), form) for centre, form in pairs]
    for place, penalty in enumerate(penalties):
        costs[place] = replace(costs[place], c=total((costs[place].c, penalty)))
    return _least_cost(costs, origin)


def highest_score(planes: Iterable[tuple[Vector, Number]]) -> Rule:
    """Each class scores w·x + α, with its own pair (w, α)."""
    costs = [
        Quadric(linear.diagonal((ZERO,) * len(w)), linear.scale(-1, w), -alpha)
        for w, alpha in planes
    ]
    return _least_cost(costs, (ZERO,) * len(costs[0].b))


def side_of_plane(w: Vector, alpha: Number) -> Rule:
    """The first of two classes wins where w·x + α is positive."""
    return highest_score([(w, alpha), (linear.scale(-1, w), -alpha)])


def offsets(points: Matrix, origin: Vector) -> Floats:
    """Subtracted before they are rounded, so that data far from zero keep their digits."""
    return np.array([[_gap(x, o) for x, o in zip(p, origin, strict=True)] for p in points])


def _gap(x: Number, origin: Number) -> float:
    if x.is_Rational and origin.is_Rational:
        return float((x.p * origin.q - origin.p * x.q) / (x.q * origin.q))
    return float(x - origin)


def _least_cost(costs: Sequence[Quadric], origin: Vector) -> Rule:
    """Each cost is a polynomial in x − origin. Floats settle the points that are not close."""
    a, b, c = (np.array([getattr(q, part) for q in costs], dtype=float) for part in "abc")

    def winners(points: Matrix) -> Winners:
        x = offsets(points, origin)
        values = _evaluate(a, b, c, x)
        error = _ROUNDING * _evaluate(np.abs(a), np.abs(b), np.abs(c), np.abs(x))
        found: Winners = ~(values - error > (values + error).min(axis=1, keepdims=True))
        for i in np.flatnonzero(found.sum(axis=1) > 1).tolist():
            rivals, offset = np.flatnonzero(found[i]), linear.subtract(points[i], origin)
            least = smallest([costs[rival].at(offset) for rival in rivals.tolist()])
            found[i, np.delete(rivals, list(least))] = False
        return found

    return Rule(winners, lambda x: _evaluate(a, b, c, x - np.array(origin, dtype=float)))


def _evaluate(a: Floats, b: Floats, c: Floats, x: Floats) -> Floats:
    values: Floats = np.sum(x @ a * x, axis=2).T + x @ b.T + c
    return values
