"""Exact numbers as rational multiples of a few irrational parts, such as √2 and ln 3.

sympy multiplies each pair of parts once. The rest is arithmetic on fractions.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cmp_to_key, lru_cache
from math import isqrt, prod
from typing import Any

import sympy
from flint import fmpq, fmpz
from sympy import QQ, Add, Basic, Expr, Mul, Rational, S
from sympy.polys.constructor import construct_domain

NOT_FINITE = (S.Infinity, S.NegativeInfinity, S.NaN, S.ComplexInfinity, sympy.AccumBounds)
_in_order = cmp_to_key(Basic.compare)


@lru_cache(maxsize=1 << 14)
def fraction(top: int, bottom: int) -> Rational:
    """sympy is slow to make one, and the same few come up again and again."""
    return Rational(top, bottom)


@lru_cache(maxsize=1 << 14)
def terms(value: Expr) -> tuple[tuple[fmpq, Expr], ...]:
    """Each coefficient with its part. The part of a rational is 1."""
    split = (term.as_coeff_Mul(rational=True) for term in Add.make_args(value))
    return tuple((fmpq(coefficient.p, coefficient.q), part) for coefficient, part in split)


@lru_cache(maxsize=4096)
def _product(first: Expr, second: Expr) -> tuple[tuple[fmpq, Expr], ...]:
    return terms(sympy.expand(first * second, power_base=False, power_exp=False, log=False))


def exact_sum_of_products(pairs: Iterable[tuple[Expr, Expr]]) -> Expr:
    """The same expression as sympy's `expand` gives."""
    sums: dict[Expr, fmpq] = defaultdict(fmpq)
    for first, second in pairs:
        for a, left in terms(first):
            for b, right in terms(second):
                for c, part in _product(left, right):
                    sums[part] += a * b * c
    return _collected(sums)


def weighted_sum(pairs: Iterable[tuple[Rational, Expr]]) -> Expr:
    """What sympy makes of it, multiplying nothing out. Every part must be `is_separate`."""
    sums: dict[Expr, fmpq] = defaultdict(fmpq)
    for weight, value in pairs:
        factor = fmpq(weight.p, weight.q)
        for coefficient, part in terms(value):
            sums[part] += factor * coefficient
    return _collected(sums)


@lru_cache(maxsize=4096)
def is_separate(part: Expr) -> bool:
    """Whether it can merge neither with its coefficient nor with another part."""
    return not (part.is_Add or part.has(*NOT_FINITE, sympy.Float))


def _collected(sums: dict[Expr, fmpq]) -> Expr:
    found = {part: _term(int(c.p), int(c.q), part) for part, c in sums.items() if c}
    if not all(map(is_separate, found)):
        return Add(*found.values())
    # All that is left of sympy's own work is to put the terms in its order.
    constant = [found.pop(S.One)] if S.One in found else []
    return Add._from_args(constant + sorted(found.values(), key=_in_order), True)


@lru_cache(maxsize=1 << 14)
def _term(top: int, bottom: int, part: Expr) -> Expr:
    if part is S.One:
        return fraction(top, bottom)
    # The part is in sympy's form already, and evaluating would factor its radicand again.
    factors = (fraction(top, bottom), *Mul.make_args(part))
    return part if top == bottom else Mul._from_args(factors, True)


def scaled_root(square: fmpz, denominator: int) -> Expr:
    """√square / denominator, with every square factor taken out."""
    inside = int(prod(prime for prime, count in square.factor() if count % 2))
    part = sympy.Pow(inside, S.Half, evaluate=False) if inside > 1 else S.One
    return _term(isqrt(int(square) // inside), denominator, part)


def in_number_field(values: Sequence[Expr]) -> tuple[Any, list[Any]]:
    """The smallest of sympy's fields that holds the values' parts, and the values in it."""
    field, elements = _field(frozenset(part for value in values for _, part in terms(value)))
    return field, [
        sum((elements[part] * QQ(int(c.p), int(c.q)) for c, part in terms(value)), field.zero)
        for value in values
    ]


@lru_cache(maxsize=256)
def _field(parts: frozenset[Expr]) -> tuple[Any, dict[Expr, Any]]:
    ordered = list(sympy.ordered(parts))
    field, elements = construct_domain(ordered, extension=True, field=True)
    return field, dict(zip(ordered, elements, strict=True))
