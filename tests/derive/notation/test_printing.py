from fractions import Fraction

import pytest

from derive.kernel.terms import Iff, Numeral
from derive.notation.declarations import declarations
from derive.notation.printing import latex, restyled
from derive.theorems.formulas import HALF, Formula, applied, gradient, matrix, scalar, total, vector

a, b, c, i = map(scalar, "abci")
A, B, x = matrix("A"), matrix("B"), vector("x")


@pytest.mark.parametrize(
    ("formula", "printed"),
    [
        (a - (b - c), "a - (b - c)"),
        (a - b * c, "a - b c"),
        (a * -b, "a (-b)"),
        (applied("neg", -a), "-(-a)"),
        ((-a) ** 2, "(-a)^{2}"),
        (-(a**2), "-a^{2}"),
        ((A * B).T, r"(A B)^{\top}"),
        (A.T**-1, r"(A^{\top})^{-1}"),
        (a**HALF, r"\sqrt{a}"),
        (A**HALF, "A^{1/2}"),
        (A**-HALF, "A^{-1/2}"),
        (x * (x.T * x), r"\mathbf{x} (\mathbf{x}^{\top} \mathbf{x})"),
        (vector(r"\bar{\mu}", index=1), r"\bar{\boldsymbol{\mu}}_{1}"),
        (applied("mul", 2, 3), r"2 \times 3"),
        (applied("mul", 2, HALF), r"2 \times \frac{1}{2}"),
        (total(a, i, 1, 3) * b, r"\left( \sum_{i=1}^{3} a \right) b"),
        (total(a + b, i, 1, 3), r"\sum_{i=1}^{3} (a + b)"),
        (gradient(a * b, a), r"\frac{\partial}{\partial a} (a b)"),
        (A.T.T, r"(A^{\top})^{\top}"),
        (Formula(Numeral(Fraction(-1, 20), 3)), "-0.050"),
    ],
)
def test_brackets_fix_the_grouping(formula, printed):
    assert latex(formula.term) == printed


def test_claims():
    assert latex(Iff(a <= b, x.differs(0))) == r"a \leq b \iff \mathbf{x} \neq \mathbf{0}"


def test_a_sentence_takes_the_style_of_the_formulas():
    styled = restyled(r"\max x^T A_x \mathbf{x} a", [x.term, a.term, A.term])
    assert styled == r"\max \mathbf{x}^{\top} A_x \mathbf{x} a"


def test_declarations():
    assert declarations(vector("x", index="i").term) == ["x_*: vector"]
    assert declarations(matrix(r"\Sigma", "positive", index=1).term) == [r"\Sigma_{1}: spd"]
    assert declarations(scalar("N", "integer", "positive").term) == ["N: integer", "N > 0"]
