"""Roots with no short closed form, as long decimals whose digits ball arithmetic guarantees."""

from collections.abc import Sequence

import sympy
from flint import acb, acb_poly, arb, ctx

from derive.algebra.balls import ball, midpoint
from derive.algebra.exact import WORKING_BITS, WORKING_DIGITS, ZERO, Number
from derive.algebra.linear import Matrix, Vector, transpose

PRECISIONS = (1024, 2048, 8192, 32768)


def eigenpairs(factor: Vector, orbits: Sequence[Matrix]) -> list[tuple[Number, tuple[Vector, ...]]]:
    """Each root λ of a monic irreducible `factor` f, with a unit eigenvector for each orbit.

    An orbit is v, Av, A²v, … for some v with f(A)v = 0. Then (f(x)/(x − λ))(A)·v is an
    eigenvector, and one of its entries is zero exactly where the whole orbit is zero.
    """
    for bits in PRECISIONS:
        with ctx.workprec(bits):
            try:
                return _eigenpairs(factor, orbits, bits)
            except ValueError:
                continue
    raise ArithmeticError("the eigenvalues could not be told apart")


def _eigenpairs(
    factor: Vector, orbits: Sequence[Matrix], bits: int
) -> list[tuple[Number, tuple[Vector, ...]]]:
    coefficients = [ball(c) for c in factor]
    roots = acb_poly(coefficients[::-1]).roots(tol=arb(2) ** (-3 * bits // 4), maxprec=4 * bits)
    columns = [[[ball(x) for x in column] for column in transpose(orbit)] for orbit in orbits]
    pairs = []
    for value in (_real_if_so(found, roots) for found in roots):
        cofactor = [acb(1)]
        for coefficient in coefficients[1:-1]:
            cofactor.insert(0, cofactor[0] * value + coefficient)
        vectors = tuple(_unit(cofactor, orbit) for orbit in columns)
        pairs.append((_complex_decimal(value), vectors))
    return pairs


def _real_if_so(value: acb, roots: list[acb]) -> acb:
    """The conjugate of a root is a root, so one whose mirror image meets no other is real."""
    if not value.imag.contains(0):
        return value
    if sum(value.conjugate().overlaps(other) for other in roots) > 1:
        raise ValueError("a root may or may not be real")
    return acb(value.real)


def _unit(weights: list[acb], columns: list[list[arb]]) -> Vector:
    """Of length 1, with its first non-zero entry real and positive."""
    entries = [acb(sum(w * x for w, x in zip(weights, c, strict=True))) for c in columns]
    length = arb(sum(abs(entry) * abs(entry) for entry in entries)).sqrt()
    first = next(entry for entry in entries if not entry.is_zero())
    turn = first.conjugate() / (abs(first) * length)
    return tuple(_complex_decimal(entry * turn) for entry in entries)


def _complex_decimal(found: acb) -> Number:
    """A part that vanishes to twice the certified digits of the other part is written as 0."""
    negligible = abs(found) * arb(2) ** (-2 * WORKING_BITS)
    real, imaginary = (
        ZERO if part.contains(0) and abs(part) < negligible else _decimal(part)
        for part in (found.real, found.imag)
    )
    return real + sympy.I * imaginary


def _decimal(found: arb) -> Number:
    if found.is_zero():
        return ZERO
    if found.rel_accuracy_bits() < WORKING_BITS:
        raise ValueError("too few certain digits")
    return midpoint(found, WORKING_DIGITS)
