"""Roots with no short closed form, as long decimals whose digits ball arithmetic guarantees."""

from collections.abc import Sequence
from math import prod

import sympy
from flint import acb, acb_poly, arb, ctx, fmpq

from derive.exact import WORKING_DIGITS, ZERO, Number
from derive.linear import Matrix, Vector, leading_sign, scale, transpose

REQUIRED_BITS = WORKING_DIGITS * 10 // 3
PRECISIONS = (512, 2048, 8192, 32768)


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
    coefficients = [_ball(c) for c in factor]
    roots = acb_poly(coefficients[::-1]).roots(tol=arb(2) ** (-3 * bits // 4), maxprec=4 * bits)
    columns = [[[_ball(x) for x in column] for column in transpose(orbit)] for orbit in orbits]
    pairs = []
    for value in roots:
        cofactor = [acb(1)]
        for coefficient in coefficients[1:-1]:
            cofactor.insert(0, cofactor[0] * value + coefficient)
        vectors = tuple(_unit(cofactor, orbit) for orbit in columns)
        pairs.append((_decimal(value.real), vectors))
    return pairs


def _unit(weights: list[acb], columns: list[list[arb]]) -> Vector:
    entries = [sum(w.real * x for w, x in zip(weights, c, strict=True)) for c in columns]
    length = arb(sum(entry * entry for entry in entries)).sqrt()
    vector = tuple(_decimal(entry / length) for entry in entries)
    return scale(leading_sign(vector), vector)


def _ball(value: Number) -> arb:
    if value.is_Rational:
        return arb(fmpq(value.p, value.q))
    if value.is_Pow:
        return _ball(value.base) ** _ball(value.exp)
    return (sum if value.is_Add else prod)(map(_ball, value.args))


def _decimal(ball: arb) -> Number:
    if ball.is_zero():
        return ZERO
    if ball.rel_accuracy_bits() < REQUIRED_BITS:
        raise ValueError("too few certain digits")
    mantissa, exponent = ball.mid().man_exp()
    return sympy.Float(int(mantissa) * sympy.Integer(2) ** int(exponent), WORKING_DIGITS)
