from fractions import Fraction

import pytest

from derive.checking.rounding import judge_rounded
from derive.kernel.terms import Iff, Implies, Numeral, grid, number
from derive.kernel.verdicts import Proved, Refuted, Unknown
from derive.theorems.formulas import HALF, Formula, applied, named, scalar, vector


def n(text):
    return Formula(Numeral(Fraction(text), len(text.partition(".")[2]) or None))


def table(*rows):
    return Formula(grid(tuple(tuple(n(text).term for text in row.split()) for row in rows)))


x, y, u = scalar("x"), scalar("y"), vector("u")
third, root = n("1") / 3, Formula(number(2)) ** HALF
determinant = (n("11.89") - x) * (n("3.76") - x) - n("8.81") * n("5.08")
point = Formula(grid(((x.term,), (y.term,))))


@pytest.mark.parametrize(
    ("left", "right", "verdict"),
    [
        (third, n("0.33"), Proved),
        (n("0.33"), third, Proved),
        (n("1") / 8, n("0.12"), Proved),
        (n("1") / 8, n("0.13"), Proved),
        (-root, -n("1.414"), Proved),
        (applied("log", 2), n("0.6931"), Proved),
        (applied("pi"), n("3.1416"), Proved),
        (n("1") / 243, n("4.12") * n("10") ** -3, Proved),
        (third * table("32 0", "0 2"), table("10.6667 0", "0 0.6667"), Proved),
        (table("2 0", "0 4") ** -HALF, table("0.707 0", "0 0.5"), Proved),
        (table("1 2").T / 3, table("0.33 0.67").T, Proved),
        (2 * n("0.7071") ** 2, n("1"), Proved),
        ((x + 1) ** 2 / 3, n("0.33") * x**2 + n("0.67") * x + n("0.33"), Proved),
        ((x - y) / root, n("0.7071") * x - n("0.7071") * y, Proved),
        (table("1 2") * point / 3, n("0.33") * x + n("0.67") * y, Proved),
        (u / 3, n("0.33") * u, Proved),
        (x / 243, n("4.12") * n("10") ** -3 * x, Proved),
        (determinant, x**2 - n("15.65") * x - n("0.05"), Proved),
        (determinant, x**2 - n("15.65") * x + n("0.0484"), Refuted),
        (third, n("0.34"), Refuted),
        (2 * third, n("0.6666"), Refuted),
        (n("0.1") + n("0.2"), n("0.4"), Refuted),
        (n("0.1") + n("0.2"), n("0.34"), Refuted),
        (2 * n("0.3"), n("0.7"), Refuted),
        (n("0.01") * n("0.01"), n("0"), Unknown),
        (n("1.1") * n("1.9") - n("0.3") ** 2, n("2.1"), Refuted),
        (n("1") / 243, n("4.13") * n("10") ** -3, Refuted),
        (table("1.04 0.5"), table("1 0.5"), Refuted),
        (x / 3, n("0.34") * x, Refuted),
        (x / 3 + y, n("0.33") * x, Refuted),
        (3 * n("0.33"), n("1"), Unknown),
        (100 * n("0.33"), n("33.33"), Unknown),
    ],
)
def test_equations(left, right, verdict):
    assert isinstance(judge_rounded(left.equals(right), ()), verdict)


@pytest.mark.parametrize(
    ("left", "right", "verdict"),
    [
        (applied("pi"), n("3"), Proved),
        (2 * third, n("0.6666"), Unknown),
        (applied("pi"), n("22") / 7, Unknown),
        (n("0.19"), n("0.1"), Unknown),
        (applied("exp", x), 1 + x, Unknown),
        (third, n("0.75"), Refuted),
    ],
)
def test_approximations(left, right, verdict):
    assert isinstance(judge_rounded(left.equals(right), (), approximate=True), verdict)


@pytest.mark.parametrize("link", [Iff, lambda first, second: Implies((first,), second)])
@pytest.mark.parametrize(("constant", "verdict"), [("2.33", Proved), ("2.43", Refuted)])
def test_rescaled_equations(link, constant, verdict):
    claim = link((3 * x + 2 * y).equals(7), (x + n("0.67") * y).equals(n(constant)))
    assert isinstance(judge_rounded(claim, ()), verdict)


def test_rounding_carries_through_definitions():
    rotation = named("R", (2, 2), "invertible")
    given = [rotation.equals(table("0.7071 -0.7071", "0.7071 0.7071"))]
    product = rotation.T * rotation
    assert isinstance(judge_rounded(product.equals(table("1 0", "0 1")), given), Proved)
    assert isinstance(judge_rounded(product.equals(table("1 0", "0 2")), given), Refuted)


def test_a_defined_decimal_is_not_a_rounding_of_the_claim():
    assert isinstance(judge_rounded(x.equals(n("0.54")), [x.equals(n("0.5"))]), Refuted)
