from itertools import product

import sympy
from sympy import Rational, exp, log, sqrt

from derive.algebra.terms import exact_sum_of_products
from derive.formulas.arithmetic import combination

x, y = sympy.symbols("x y", real=True)
UNKNOWN = [x, 2 - x, x * y / 3 - y**2 + 1, (x + 1) ** 2, sqrt(2) * x + log(3), 2**x, 1 / (x + y)]
UNKNOWN += [sympy.factor(2 * x + 2), x * (y + 1), 0.5 * x, x + sympy.oo, exp(-x) - x]
KNOWN = [Rational(-2, 3), 1 + sqrt(2), sqrt(6) / 2 - sqrt(3), log(2) - sympy.pi, sympy.I + 1]


def test_a_weighted_sum_is_the_very_expression_that_sympy_makes():
    for a, b, weight in product(UNKNOWN, UNKNOWN + KNOWN, (Rational(1), Rational(-3, 2))):
        if (expected := sympy.Add(a, weight * b)) is not sympy.nan:
            assert combination(((a, Rational(1)), (weight, b))) == expected


def test_a_sum_of_products_is_the_very_expression_that_sympy_expands_to():
    for a, b, c in product(KNOWN, repeat=3):
        assert exact_sum_of_products(((a, b), (b, c))) == sympy.expand(a * b + b * c)
