import pytest
import sympy

from derive.derivation import Assumed
from derive.theorems import derivation
from derive.theorems.export import to_sympy
from derive.theorems.formulas import matrix, vector
from derive.theorems.proof import Proof, Uncertified

x, y, a = vector("x"), vector("y"), matrix("A")


def test_a_false_step_is_not_written():
    with pytest.raises(Uncertified, match="Refuted"):
        Proof("test").calculate(x.T * a * y).rewrite("swap", y.T * a * x)


def test_a_step_cannot_use_what_is_not_established():
    with pytest.raises(Uncertified, match="not established"):
        Proof("test").calculate(a * x).substitute("insert", x.equals(y))


def test_a_step_must_change_something():
    with pytest.raises(Uncertified, match="changes nothing"):
        Proof("test").calculate(a * x).expand("expand")


def test_the_result_must_be_established():
    with pytest.raises(Uncertified, match="result is not established"):
        Proof("test").conclude(x.equals(y))


@pytest.mark.parametrize(
    "name",
    ["med-boundary", "micd-boundary", "mean-prototype", "whitening", "eigenvector-orthogonality"],
)
def test_the_main_derivations_borrow_only_the_spectral_theorem(name):
    verdicts = [line.verdict for line in derivation(name).lines]
    bases = {verdict.basis for verdict in verdicts if isinstance(verdict, Assumed)}
    assert bases <= {"definition", "spectral-theorem"}


def test_a_sum_of_vectors_prints_in_sympy():
    mean = next(line for line in derivation("mean-prototype").lines if line.reason == "mean")
    assert r"\sum_{i=1}^{N}" in sympy.latex(to_sympy(mean.claim))
