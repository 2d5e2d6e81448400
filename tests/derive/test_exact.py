"""The quick arithmetic gives what sympy's own gives."""

from math import isqrt

import sympy
from hypothesis import given
from hypothesis import strategies as st
from sympy import I, Rational, log, pi, sqrt

from derive.algebra.exact import as_rational, compare, root, sign, sum_of_products, total

fractions = st.fractions(-50, 50, max_denominator=20).map(Rational)
REAL_PARTS = [sympy.S.One, sqrt(2), sqrt(3), sqrt(6), log(2), pi, 1 / pi, sympy.cbrt(2)]


def numbers(parts):
    term = st.builds(lambda a, b: a * b, fractions, st.sampled_from(parts))
    return st.lists(term, min_size=1, max_size=3).map(sum)


@given(st.lists(st.tuples(*[numbers([*REAL_PARTS, I, I * sqrt(2)])] * 2), min_size=1, max_size=3))
def test_sums_of_products_are_the_expressions_that_expand_gives(pairs):
    assert sum_of_products(pairs) == sympy.expand(sum(a * b for a, b in pairs))


@given(numbers(REAL_PARTS), numbers(REAL_PARTS))
def test_comparison_follows_the_decimals(first, second):
    assert compare(first, second) == sympy.sign((first - second).evalf(50))


@given(fractions.map(abs), st.integers(1, 10**4))
def test_a_root_has_sympys_form(fraction, factor):
    assert root(fraction * factor) == sqrt(fraction * factor)


def test_a_difference_far_below_the_working_digits_keeps_its_sign_and_digits():
    gap = sqrt(2) - Rational(isqrt(2 * 10**400), 10**200)
    assert (sign(gap), sign(-gap)) == (1, -1)
    assert abs(as_rational(gap) / gap.evalf(30, maxn=1000) - 1) < 1e-25


def test_long_decimals_keep_their_digits_and_cancel_to_zero():
    decimal = sqrt(2).evalf(80)
    assert total([decimal, -sqrt(2)]) is sympy.S.Zero
    assert abs(sum_of_products([(decimal, decimal)]) - 2) < 1e-75
