from fractions import Fraction

import pytest

from derive.checking.repairs import repair
from derive.judge import judge
from derive.kernel.terms import Iff, Implies, Numeral, identity
from derive.theorems import formulas as f

A, B, M = f.matrix("A", "symmetric"), f.matrix("B", "symmetric"), f.matrix("M")
S, W = f.matrix("S", "positive"), f.matrix("W")
P, L = f.matrix("P", "orthogonal"), f.matrix("L", "positive", "diagonal")
x, z, u, v = map(f.vector, "xzuv")
a, b, C, U = f.scalar("a"), f.scalar("b"), f.scalar("C", "set"), f.named("U", ("m", "n"))
slope = f.gradient(f.total(f.norm(x - z) ** 2, x, C), z)
bisector = (f.norm(x - u) ** 2).equals(f.norm(x - v) ** 2)
spectral = S.equals(P * L * P.T)


def n(text):
    return f.Formula(Numeral(Fraction(text), len(text.partition(".")[2]) or None))


determinant = (n("11.89") - a) * (n("3.76") - a) - n("8.81") * n("5.08")


@pytest.mark.parametrize(
    ("claim", "hypotheses", "edit", "part"),
    [
        (slope.equals(f.total(x - z, x, C)), [], "factor", r"= -2 \sum"),
        (((a + b) ** 2).equals(a**2 + a * b + b**2), [], "factor", "+ 2 a b +"),
        (Iff(bisector, ((v - u).T * (x - (u + v))).equals(0)), [], "factor", r"(2 \mathbf{x} -"),
        (determinant.equals(a**2 - n("15.65") * a + n("0.0484")), [], "sign", "- 0.0484"),
        ((A * B).T.equals(A * B), [], "order", "= B A"),
        (f.applied("det", P).equals(1), [], "inverse", "^{2} = 1"),
        ((u.T * M * v).equals(v.T * (M * u)), [], "transpose", r"M^{\top}"),
        ((S**-1).equals(P * L * P.T), [spectral], "inverse", "L^{-1}"),
        (
            (W * S * W.T).equals(f.IDENTITY),
            [spectral, W.equals(L**-1 * P.T)],
            "inverse",
            "W = L^{-1/2}",
        ),
        ((n("2") / 3).equals(n("0.6666")), [], "value", "= 0.6667"),
        ((n("1") / 2 + n("1") / 3).equals(n("2") / 5), [], "value", r"= \frac{5}{6}"),
        (f.gradient(x.T * M * x, x).equals(2 * M * x), [], "hypothesis", "M: symmetric"),
        (
            (u.T * v).equals(0),
            [(S * u).equals(a * u), (S * v).equals(b * v)],
            "hypothesis",
            r"a \neq b",
        ),
        (Implies(((a * u).equals(a * v),), u.equals(v)), [], "hypothesis", r"a \neq 0"),
        (((a**2) ** f.HALF).equals(a), [], "hypothesis", "a: positive"),
    ],
)
def test_repairs(claim, hypotheses, edit, part):
    found = repair(claim, hypotheses, judge(claim, hypotheses).witness)
    assert found.edit == edit
    assert part in found.latex


@pytest.mark.parametrize(
    ("claim", "hypotheses"),
    [
        (M.T.equals(M), []),
        (a > 0, []),
        ((u.T * S**-1 * x).equals(v.T * x), [v.equals(u)]),
        ((U * U.T).equals(identity("m")), [(U.T * U).equals(identity("n"))]),
    ],
)
def test_no_simple_edit_helps(claim, hypotheses):
    assert repair(claim, hypotheses, judge(claim, hypotheses).witness) is None
