"""Exact numbers as rational multiples of a few irrational parts, such as √2 and ln 3.

sympy multiplies each pair of parts once. The rest is arithmetic on fractions.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import isqrt, prod
from typing import Any

import sympy
from flint import fmpq, fmpz
from sympy import QQ, Add, Expr, Mul, Rational, S
from sympy.polys.constructor import construct_domain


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
    return Add(*(_term(Rational(int(c.p), int(c.q)), part) for part, c in sums.items() if c))


def _term(coefficient: Rational, part: Expr) -> Expr:
    if part is S.One:
        return coefficient
    # The part is in sympy's form already, and evaluating would factor its radicand again.
    return part if coefficient == 1 else Mul(coefficient, *Mul.make_args(part), evaluate=False)


def scaled_root(square: fmpz, denominator: int) -> Expr:
    """√square / denominator, with every square factor taken out."""
    inside = int(prod(prime for prime, count in square.factor() if count % 2))
    part = sympy.Pow(inside, S.Half, evaluate=False) if inside > 1 else S.One
    return _term(Rational(isqrt(int(square) // inside), denominator), part)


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
