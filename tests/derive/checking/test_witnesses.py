from fractions import Fraction

from derive.checking.witnesses import counterexample
from derive.kernel.terms import Iff
from derive.kernel.verdicts import Instance
from derive.theorems import formulas as f

a, b, c = map(f.scalar, "abc")


def instance(*pairs):
    return Instance({}, {s.symbol: tuple(((Fraction(v),),) for v in vs) for s, *vs in pairs})


def test_given_numbers_and_unrelated_symbols_are_left_out():
    shown = counterexample((a * b).equals(a + b), [b.equals(3), c > 0], instance((a, 1), (c, 1)))
    assert shown == (("a", "1"), ("a b", "3"), ("a + b", "4"))


def test_irrational_sides_are_decimals():
    shown = counterexample((a**f.HALF).equals(a / 4), [], instance((a, 2)))
    assert shown[1:] == ((r"\sqrt{a}", r"\approx 1.4142"), (r"\frac{a}{4}", r"\frac{1}{2}"))


def test_sets_list_their_members():
    members = f.scalar("C", "set")
    shown = counterexample(f.total(a, a, members).equals(0), [], instance((members, 1, 2)))
    assert shown[0] == ("C", r"\left\{ 1, 2 \right\}")


def test_random_symbols_list_their_outcomes():
    x = f.scalar("x", "random")
    claim = f.expectation(x**2).equals(f.expectation(x) ** 2)
    values = [value for _, value in counterexample(claim, [], instance((x, 0, 2)))]
    assert values == [r"0 \;\vee\; 2", "2", "1"]


def test_an_equivalence_shows_the_relation_that_fails():
    shown = counterexample(Iff((a + 1).equals(2), (a**2).equals(1)), [], instance((a, -1)))
    assert shown == (("a", "-1"), ("a + 1", "0"))
