"""Natural logarithms in one form, so that equal sums of them look equal."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import gcd

import sympy

from derive.algebra.exact import WORKING_DIGITS, Number, sign, tidy, total

LARGEST_TRIED = 1000
_PRIMES = tuple(sympy.primerange(LARGEST_TRIED))


def logarithms(values: Sequence[Number]) -> tuple[Number, ...]:
    """Each as a sum over primes, or a long decimal if even its square is irrational.

    Factoring a long number is slow, so large factors are split only until they are coprime. That
    keeps their logarithms independent among the values of one call.
    """
    if any(sign(value) <= 0 for value in values):
        raise ValueError("only a positive number has a logarithm")
    squares = [tidy(value**2) for value in values]
    powers = [(v, 1) if v.is_Rational else (s, 2) for v, s in zip(values, squares, strict=True)]
    base = _coprime_base(n for power, _ in powers if power.is_Rational for n in (power.p, power.q))
    return tuple(
        total(
            sympy.log(n)
            * sympy.Rational(
                sympy.multiplicity(n, power.p) - sympy.multiplicity(n, power.q), degree
            )
            for n in base
        )
        if power.is_Rational
        else sympy.log(power.evalf(WORKING_DIGITS)) / degree
        for power, degree in powers
    )


def _coprime_base(numbers: Iterable[int]) -> set[int]:
    """Pairwise coprime integers, of whose powers each of the numbers is a product."""
    small, large = set(), set()
    for number in numbers:
        for prime in _PRIMES:
            if prime > number:
                break
            while number % prime == 0:
                small.add(prime)
                number //= prime
        large.add(number)
    while pair := next((p for p in combinations(sorted(large), 2) if gcd(*p) > 1), None):
        shared = gcd(*pair)
        large = large - set(pair) | {shared, *(number // shared for number in pair)}
    return small | (large - {1})
