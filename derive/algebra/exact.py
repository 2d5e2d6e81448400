"""Arithmetic on single numbers.

A number is either exact, and then kept expanded so that equal values look equal, or a long
`Float` that stands for an algebraic number with no short closed form.
"""

from collections.abc import Iterable, Sequence
from functools import cmp_to_key, lru_cache, reduce
from math import gcd, lcm
from typing import TypeAlias

import sympy
from flint import arb, ctx, fmpz
from sympy import Float, Rational, S

from derive.algebra.balls import BITS, enclosure, midpoint
from derive.algebra.terms import exact_sum_of_products, fraction, in_number_field, scaled_root

Number: TypeAlias = sympy.Expr

WORKING_DIGITS = 80
WORKING_BITS = WORKING_DIGITS * 10 // 3
# A sum of long decimals this much smaller than its terms is rounding noise.
NOISE = 10.0 ** (20 - WORKING_DIGITS)

MOST_DIGITS_TRIED = 5000
QUICKLY_FACTORED = 2**80
LONGEST_RADICAND_BITS = 200
ZERO, ONE, HALF = S.Zero, S.One, S.Half


def is_exact(value: Number) -> bool:
    return value.is_Rational or (not value.is_Float and _has_no_float(value))


@lru_cache(maxsize=1 << 14)
def _has_no_float(value: Number) -> bool:
    return not value.has(Float)


def tidy(value: Number) -> Number:
    if value.is_Number:
        return value
    if is_exact(value):
        return sum_of_products(((value, ONE),))
    return sympy.expand(value.evalf(WORKING_DIGITS))


def total(terms: Iterable[Number]) -> Number:
    return sum_of_products([(term, ONE) for term in terms])


def sum_of_products(pairs: Sequence[tuple[Number, Number]]) -> Number:
    """Nearly all arithmetic passes through here, so rationals are added as plain integers."""
    top, bottom = 0, 1
    for a, b in pairs:
        if not (a.is_Rational and b.is_Rational):
            return _sum_of_products(tuple(pairs))
        below = a.q * b.q
        if below == bottom:
            top += a.p * b.p
        else:
            shared = gcd(below, bottom)
            top, bottom = (top * below + a.p * b.p * bottom) // shared, bottom * below // shared
    return fraction(top, bottom)


@lru_cache(maxsize=1 << 14)
def _sum_of_products(pairs: tuple[tuple[Number, Number], ...]) -> Number:
    pairs = tuple((a, b) for a, b in pairs if a is not ZERO and b is not ZERO)
    if all(is_exact(a) and is_exact(b) for a, b in pairs):
        return exact_sum_of_products(pairs)
    with ctx.workprec(BITS):
        parts = [enclosure(a) * enclosure(b) for a, b in pairs]
        result = sum(parts, arb(0))
    if min(part.rel_accuracy_bits() for part in parts) < WORKING_BITS:  # as for a complex part
        return tidy(sum((tidy(a * b) for a, b in pairs), ZERO))
    return ZERO if abs(result) < NOISE * max(map(abs, parts)) else midpoint(result, WORKING_DIGITS)


def reciprocal(value: Number) -> Number:
    """1/value, with no root left in the denominator."""
    if value is ZERO:
        raise ZeroDivisionError
    if value.is_Rational:
        return fraction(value.q, value.p)
    if value.is_Add and is_exact(value):
        field, (element,) = in_number_field([value])
        return tidy(field.to_sympy(field.one / element))
    return tidy(1 / value)


def quotient(numerator: Number, denominator: Number) -> Number:
    if numerator.is_Rational and denominator.is_Rational:
        return sum_of_products(((numerator, reciprocal(denominator)),))
    return tidy(numerator * reciprocal(denominator))


def is_surd(value: Number) -> bool:
    """Whether the value is built from square roots of rationals alone."""
    return all(
        factor.is_Rational or (factor.is_Pow and factor.base.is_Rational and factor.exp == HALF)
        for term in sympy.Add.make_args(value)
        for factor in sympy.Mul.make_args(term)
    )


@lru_cache(maxsize=4096, typed=True)
def root(value: Number) -> Number:
    """The square root: exact unless that would nest radicals or factor a very long number."""
    if value.is_Rational:
        whole = fmpz(value.p * value.q)
        if 0 < whole < QUICKLY_FACTORED:
            return scaled_root(whole, value.q)
        if whole.bit_length() <= LONGEST_RADICAND_BITS or whole.is_square():
            return sympy.sqrt(value)
    if is_surd(value) and len(sympy.Add.make_args(value)) == 2:
        denested = tidy(sympy.sqrtdenest(sympy.sqrt(value)))
        if is_surd(denested):
            return denested
    return sympy.sqrt(value.evalf(WORKING_DIGITS))


def sign(value: Number) -> int:
    """-1, 0 or 1. An exact zero is established by algebra, never by being small."""
    value = tidy(value)
    if value.is_Rational:
        return (value.p > 0) - (value.p < 0)
    if not enclosure(value).contains(0):
        return 1 if enclosure(value) > 0 else -1
    try:
        approximation = value.evalf(20, maxn=MOST_DIGITS_TRIED, strict=True)
    except sympy.PrecisionExhausted:
        if value.equals(0):
            return 0
        raise
    return int(sympy.sign(approximation))


def compare(first: Number, second: Number) -> int:
    if first.is_Rational and second.is_Rational:
        difference = first.p * second.q - second.p * first.q
        return (difference > 0) - (difference < 0)
    if is_exact(first) and is_exact(second) and not enclosure(first).overlaps(enclosure(second)):
        return 1 if enclosure(first) > enclosure(second) else -1
    return sign(sum_of_products(((first, ONE), (second, S.NegativeOne))))


by_size = cmp_to_key(compare)


def magnitude(value: Number) -> Number:
    return tidy(-value if sign(value) < 0 else value)


def smallest(values: Sequence[Number]) -> tuple[int, ...]:
    """The position of every value that attains the minimum."""
    least = min(values, key=by_size)
    return tuple(i for i, value in enumerate(values) if compare(value, least) == 0)


def common_factor(values: Iterable[Number]) -> Number:
    """The positive number which, divided out, leaves the smallest integer coefficients."""
    present = [value for value in values if value is not ZERO]
    if present and all(value.is_Rational for value in present):
        return fraction(gcd(*(x.p for x in present)), lcm(*(x.q for x in present)))
    if not present or not all(map(is_exact, present)):
        return ONE
    parts = [term.as_coeff_Mul() for value in present for term in sympy.Add.make_args(value)]
    content = Rational(
        reduce(gcd, (number.p for number, _ in parts), 0),
        reduce(lcm, (number.q for number, _ in parts)),
    )
    surds = {rest for _, rest in parts}
    return content * magnitude(surds.pop()) if len(surds) == 1 else content


@lru_cache(maxsize=4096, typed=True)
def as_rational(value: Number) -> Rational:
    """The value itself, or a rational far closer to it than any digit that is printed."""
    if value.is_Rational:
        return value
    if enclosure(value).rel_accuracy_bits() > WORKING_BITS:
        return Rational(midpoint(enclosure(value), WORKING_DIGITS))
    return Rational(value.evalf(WORKING_DIGITS, maxn=MOST_DIGITS_TRIED))


def round_half_up(value: Number, places: int) -> Rational:
    exact, unit = as_rational(value), 10**places
    nearest = (2 * abs(exact.p) * unit + exact.q) // (2 * exact.q)
    return fraction(nearest if exact.p >= 0 else -nearest, unit)
