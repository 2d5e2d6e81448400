"""Matrices of rationals, or of balls that enclose the true values. A scalar is 1×1."""

from collections.abc import Iterable
from fractions import Fraction
from functools import reduce
from typing import Any

from flint import arb, arb_mat, fmpq, fmpq_mat

from derive.kernel.terms import Trait
from derive.kernel.verdicts import Entries

Number = Any
"""An fmpq, or an arb. A comparison of balls is true only when it is certain."""

Matrix = Any
"""An fmpq_mat, or an arb_mat."""

HALF = fmpq(1, 2)
_MOST_BITS = 20_000


class Undefined(ArithmeticError):
    """The instance gives a term no value, or none that bounded work can show to exist."""


def matrix(rows: int, columns: int, numbers: Iterable[Number]) -> Matrix:
    listed = list(numbers)
    return (arb_mat if arb in map(type, listed) else fmpq_mat)(rows, columns, listed)


def scalar(number: Number) -> Matrix:
    return (arb_mat if isinstance(number, arb) else fmpq_mat)(1, 1, [number])


def diagonal(numbers: list[Number]) -> Matrix:
    span = range(len(numbers))
    return matrix(len(span), len(span), (numbers[i] if i == j else 0 for i in span for j in span))


def unknown(rows: int, columns: int) -> Matrix:
    """Balls that enclose every number, and so decide nothing."""
    return matrix(rows, columns, [arb("nan")] * (rows * columns))


def from_entries(entries: Entries) -> Matrix:
    return fmpq_mat([[fmpq(x.numerator, x.denominator) for x in row] for row in entries])


def to_entries(exact: Matrix) -> Entries:
    return tuple(tuple(Fraction(int(x.p), int(x.q)) for x in row) for row in exact.tolist())


def is_exact(a: Matrix) -> bool:
    return isinstance(a, fmpq_mat)


def bounded(a: Matrix) -> Matrix:
    if is_exact(a) and any(x.height_bits() > _MOST_BITS for x in a.entries()):
        raise Undefined("a number is too large")
    return a


def plus(a: Matrix, b: Matrix) -> Matrix:
    return a + b if type(a) is type(b) else arb_mat(a) + arb_mat(b)


def times(a: Matrix, b: Matrix) -> Matrix:
    if type(a) is not type(b):
        a, b = arb_mat(a), arb_mat(b)
    if a.ncols() == 1 == a.nrows():
        return b * a[0, 0]
    return a * b[0, 0] if b.nrows() == 1 == b.ncols() else a * b


def inner(a: Matrix, b: Matrix) -> Matrix:
    return scalar(sum(x * y for x, y in zip(a.entries(), b.entries(), strict=True)))


def trace(a: Matrix) -> Matrix:
    return scalar(sum(a.entries()[:: a.ncols() + 1]))


def logarithm(x: Number) -> Number:
    if not x > 0:
        raise Undefined("the logarithm of a number that is not positive")
    return fmpq(0) if x == 1 else arb(x).log()


def exponential(x: Number) -> Number:
    if not abs(x) < _MOST_BITS:
        raise Undefined("an exponent is too large")
    return fmpq(1) if x == 0 else arb(x).exp()


def power(a: Matrix, exponent: Number) -> Matrix:
    """A power that is not whole is the principal one, of a positive semidefinite matrix."""
    size = a.nrows()
    if not abs(exponent) <= 1000:
        raise Undefined("an exponent is too large")
    if isinstance(exponent, fmpq) and exponent.q == 1:
        if exponent <= 0 and not abs(a.det()) > 0:
            raise Undefined("division by zero, or the inverse of a singular matrix")
        try:
            base = a.inv() if exponent < 0 else a
        except ZeroDivisionError:
            raise Undefined("the inverse of a matrix that may be singular") from None
        result = base if exponent else diagonal([1] * size)
        for bit in bin(abs(int(exponent)))[3:]:
            result = bounded(result * result * base if bit == "1" else result * result)
        return result
    if _is_diagonal(a):
        return diagonal([_real_power(a[i, i], exponent) for i in range(size)])
    if is_exact(a) and _is_symmetric(a):
        return _spectral_power(a, exponent)
    if not is_exact(a) and a.overlaps(a.transpose()) and _has_positive_minors(a):
        return unknown(size, size)
    raise Undefined("the root of a matrix that is not symmetric positive semidefinite")


def _real_power(x: Number, exponent: Number) -> Number:
    if x == 0 and exponent > 0:
        return fmpq(0)
    if not x > 0:
        raise Undefined("the root of a negative number, or division by zero")
    if isinstance(x, fmpq) and isinstance(exponent, fmpq) and exponent.q <= 12:
        degree = int(exponent.q)
        root = fmpq(x.p.root(degree), x.q.root(degree))
        if root**degree == x:
            return power(scalar(root), fmpq(exponent.p))[0, 0]
    return arb(x) ** arb(exponent)


def _spectral_power(a: Matrix, exponent: Number) -> Matrix:
    """Σ λᵉ P_λ, where the projection P_λ is the product of (A − μI)/(λ − μ) over all μ ≠ λ."""
    spectrum: list[Number] = []
    for factor, _ in a.charpoly().factor()[1]:
        if factor.degree() == 1:
            spectrum.append(-factor[0] / factor[1])
        else:
            spectrum += [root.real for root, _ in factor.complex_roots()]
    parts = []
    for k, own in enumerate(spectrum):
        part = scalar(_real_power(own, exponent))
        for other in spectrum[:k] + spectrum[k + 1 :]:
            shifted = plus(a, diagonal([-other] * a.nrows()))
            part = times(part, times(scalar(1 / (own - other)), shifted))
        parts.append(part)
    return reduce(plus, parts)


def has_traits(a: Matrix, traits: frozenset[Trait]) -> bool:
    """Whether the matrix certainly has them all."""
    is_square = a.nrows() == a.ncols()
    if not is_square and traits & {"positive", "symmetric", "orthogonal", "invertible"}:
        return False
    return (
        ("integer" not in traits or (is_exact(a) and all(x.q == 1 for x in a.entries())))
        and ("diagonal" not in traits or _is_diagonal(a))
        and (not traits & {"symmetric", "positive"} or _is_symmetric(a))
        and ("positive" not in traits or _has_positive_minors(a))
        and ("invertible" not in traits or abs(a.det()) > 0)
        and (
            "orthogonal" not in traits
            or (is_exact(a) and a.transpose() * a == diagonal([1] * a.nrows()))
        )
    )


def _is_diagonal(a: Matrix) -> bool:
    return all(a[i, j] == 0 for i in range(a.nrows()) for j in range(a.ncols()) if i != j)


def _is_symmetric(a: Matrix) -> bool:
    return all(a[i, j] == a[j, i] for i in range(a.nrows()) for j in range(i))


def _has_positive_minors(a: Matrix) -> bool:
    rows = a.tolist()
    return all(type(a)([row[:k] for row in rows[:k]]).det() > 0 for k in range(1, len(rows) + 1))
