"""Distances. Each is compared through a power of it, which needs no root."""

from dataclasses import dataclass
from typing import Literal

from sympy import Integer

from derive.algebra import linear
from derive.algebra.exact import ONE, WORKING_DIGITS, Number, by_size, magnitude, root, tidy, total
from derive.algebra.linear import Matrix, Vector

Name = Literal["euclidean", "manhattan", "chebyshev", "minkowski", "weighted", "mahalanobis"]

TWO = Integer(2)


@dataclass(frozen=True)
class Metric:
    """With a `form` M, the squared length of u is uᵀMu. M inverts `covariance`, if there is one."""

    name: Name = "euclidean"
    exponent: Number = TWO
    form: Matrix | None = None
    covariance: Matrix | None = None

    @property
    def is_quadratic(self) -> bool:
        return self.exponent == 2

    def terms(self, offset: Vector) -> Vector:
        """What each coordinate contributes, where there is no form."""
        return tuple(raised(magnitude(entry), self.exponent) for entry in offset)

    def power(self, offset: Vector) -> Number:
        """The length of the offset, to the power `exponent`."""
        if self.form:
            return linear.quadratic_form(self.form, offset)
        if self.name == "chebyshev":
            return max(self.terms(offset), key=by_size)
        return linear.dot(offset, offset) if self.is_quadratic else total(self.terms(offset))

    def length(self, power: Number) -> Number:
        return root(power) if self.is_quadratic else raised(power, ONE / self.exponent)

    def square(self, power: Number) -> Number:
        return raised(power, TWO / self.exponent)


EUCLIDEAN = Metric()


def raised(base: Number, exponent: Number) -> Number:
    """Exact, unless that would nest radicals or take a high root."""
    if exponent.is_Integer or base in (0, 1):
        return tidy(base**exponent)
    # sympy factors the base to take a root, and fails on some long ones.
    if base.is_Rational and exponent.q <= 10 and max(abs(base.p), base.q) < 10**18:
        return base**exponent
    return base.evalf(WORKING_DIGITS) ** exponent
