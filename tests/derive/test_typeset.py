import pytest
from sympy import Rational, sqrt

from derive.typeset import ROUNDED, Typesetter


@pytest.mark.parametrize(
    ("value", "digits", "text"),
    [
        (Rational(5, 2), 0, "3~"),
        (Rational(-1, 8), 2, "-0.13~"),
        (Rational(27, 2), 4, "13.5"),
        (Rational(99999, 100000), 4, "1.0000~"),
        (Rational(-99999, 10**10), 4, r"-1.000~ \times 10^{-5}"),
        (sqrt(2), 4, "1.4142~"),
        (Rational(1, 3 * 10**6), 4, r"3.333~ \times 10^{-7}"),
    ],
)
def test_decimals_round_half_up_and_say_when_they_are_rounded(value, digits, text):
    assert Typesetter(digits).decimal(value) == text.replace("~", ROUNDED)


def test_signs_and_sums_are_bracketed_inside_products():
    tex = Typesetter()
    assert tex.times(Rational(-2), Rational(3)) == r"(-2) \cdot 3"
    assert tex.power(Rational(1, 2)) == r"\left(\frac{1}{2}\right)^{2}"
    assert tex.combination([(Rational(-1), "x"), (1 - sqrt(2), "y"), (Rational(-3), "")]) == (
        r"-x + \left(1 - \sqrt{2}\right) y - 3"
    )
