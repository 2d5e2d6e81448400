"""Least squares: the normal equations, and that their solution is the minimum."""

from derive.derivation import Derivation
from derive.kernel.terms import Implies
from derive.theorems.formulas import applied, gradient, named, norm, vector
from derive.theorems.proof import Proof


def derive_least_squares() -> Derivation:
    data, y = named("X", ("N", "d")), named("y", ("N", 1))
    w, best = vector("w"), vector(r"\hat{w}")
    gram, residual, shift = data.T * data, data * best - y, data * (w - best)
    error, least = norm(data * w - y) ** 2, norm(residual) ** 2
    proof = Proof("least-squares", applied("det", gram).differs(0))

    expanded = w.T * data.T * data * w - 2 * y.T * data * w + y.T * y
    proof.calculate(error).rewrite("expand", expanded)
    slope = proof.calculate(gradient(error, w)).rewrite(
        "differentiate", 2 * gram * w - 2 * data.T * y
    )
    solution = gram**-1 * data.T * y
    (
        proof.transform(slope.current.equals(0))
        .rewrite("normal", (gram * w).equals(data.T * y))
        .rewrite("solve", w.equals(solution))
    )
    solved = proof.define("solution", best.equals(solution))
    orthogonal = proof.show("orthogonal", (data.T * residual).equals(0), solved)
    split = (
        proof.calculate(error)
        .rewrite("insert", norm(applied("add", residual, shift)) ** 2)
        .rewrite("square", least + 2 * (w - best).T * data.T * residual + norm(shift) ** 2)
        .rewrite("vanish", least + norm(shift) ** 2, orthogonal)
        .result()
    )
    minimum = proof.show("minimum", error >= least, split)
    recovered = (w - best).equals(gram**-1 * data.T * shift)
    proof.certify("recovered", recovered)
    proof.show("unique", Implies((shift.equals(0),), w.equals(best)), recovered)
    return proof.conclude(minimum)
