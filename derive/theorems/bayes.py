"""No rule errs less often than the Bayes rule."""

from derive.derivation import Derivation
from derive.kernel.terms import Implies
from derive.theorems.formulas import applied, expectation, scalar
from derive.theorems.proof import Proof


def derive_bayes_optimal() -> Derivation:
    p1, p2 = (scalar("P", "random", index=k) for k in (1, 2))
    q, error, larger = (scalar(name, "random") for name in "qrM")
    # No step needs the bounds on P_1, but the counterexample to a planted error must meet them.
    proof = Proof("bayes-optimal", p2.equals(1 - p1), p1 >= 0, p1 <= 1, q >= 0, q <= 1)

    risk = proof.define("error", error.equals(q * p2 + (1 - q) * p1))
    most = proof.define("larger", larger.equals(applied("max", p1, p2)))
    proof.show("first", Implies((p1 >= p2, q.equals(1)), error.equals(1 - larger)), risk, most)
    proof.show("second", Implies((p1 < p2, q.equals(0)), error.equals(1 - larger)), risk, most)
    excess = (
        proof.calculate(error - (1 - larger))
        .rewrite("insert", larger - q * p1 - (1 - q) * p2, risk)
        .rewrite("group", q * (larger - p1) + (1 - q) * (larger - p2))
    )
    bounds = (larger >= p1, larger >= p2)
    for bound in bounds:
        proof.certify("larger", bound, most)
    positive = proof.show("positive", excess.current >= 0, *bounds)
    pointwise = proof.show("pointwise", error >= 1 - larger, excess.result(), positive)
    overall = proof.show("average", expectation(error) >= expectation(1 - larger), pointwise)
    return proof.conclude(overall)
