"""Normal densities as long decimals, since their sums have no short form, and their limits."""

from functools import lru_cache

from flint import arb, ctx

from derive.algebra import linear
from derive.algebra.balls import BITS, enclosure, midpoint
from derive.algebra.exact import WORKING_DIGITS, ZERO, Number, total
from derive.algebra.linear import Matrix, Vector
from derive.formulas import arrays
from derive.formulas.errors import Undefined
from derive.formulas.functions import Definition
from derive.formulas.syntax import parse

FAINTEST = arb(10) ** -2000
LEAST_SHARE = 1e-100
NEGLIGIBLE = 20_000
"""A density at a greater squared distance is 0, beside the faintest that a point may have."""


@lru_cache(maxsize=64)
def _inverted(covariance: Matrix) -> tuple[Matrix, Number]:
    return arrays.inverse(covariance), linear.determinant(covariance)


def _distance2(x: Vector, mean: Vector, covariance: Matrix) -> Number:
    offset = linear.subtract(x, mean)
    return linear.dot(offset, arrays.product(_inverted(covariance)[0], offset))


def _normal(x: Vector, mean: Vector, covariance: Matrix) -> Number:
    if (distance2 := enclosure(_distance2(x, mean, covariance))) > NEGLIGIBLE:
        return ZERO
    with ctx.workprec(BITS):
        volume = ((2 * arb.pi()) ** len(x) * enclosure(_inverted(covariance)[1])).sqrt()
        return midpoint((-distance2 / 2).exp() / volume, WORKING_DIGITS)


def _shared_out(joint: Matrix) -> Matrix:
    for number, row in enumerate(joint, 1):
        if not enclosure(total(row)) > FAINTEST:
            cause = f"the mixture's density at point {number} is below the limit of 1e-2000"
            raise Undefined(cause, "Start from means nearer the points, or larger covariances.")
    return tuple(arrays.over(row, total(row)) for row in joint)


def _has_share(count: Number, name: str) -> bool:
    if not enclosure(count) > LEAST_SHARE:
        cause = f"the responsibilities of class {name} sum to less than the limit of 1e-100"
        raise Undefined(cause, "Start from means nearer the points, or larger covariances.")
    return True


def _is_singular(covariance: Matrix) -> bool:
    return linear.inertia(covariance).positive < len(covariance)


def _has_spread(covariance: Matrix, name: str) -> bool:
    if _is_singular(covariance):
        cause = f"class {name} collapses: its new covariance is singular, so no step can follow"
        raise Undefined(cause, "Take fewer steps, add points, or use `update: means`.")
    return True


FUNCTIONS = {
    "normal": _normal,
    "shared_out": _shared_out,
    "has_share": _has_share,
    "is_singular": _is_singular,
    "has_spread": _has_spread,
    "square": Definition(
        ("u",), parse("if(dimension == 1, u^2, outer(u, u))"), lambda u: arrays.outer(u, u)
    ),
}
