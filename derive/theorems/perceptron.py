"""The perceptron's constraints, and the risk that measures how far they are from being met."""

from derive.derivation import Derivation
from derive.kernel.terms import Implies
from derive.theorems.formulas import applied, gradient, norm, scalar, total, vector
from derive.theorems.proof import Proof


def derive_perceptron_constraint() -> Derivation:
    w, x, y = vector("w"), vector("x"), scalar("y")
    score, margin = w.T * x, y * w.T * x
    proof = Proof("perceptron-constraint", w.differs(0))
    first, second = (y.equals(1), score > 0), (y.equals(-1), score < 0)
    proof.show("first", Implies(first, margin > 0))
    proof.show("second", Implies(second, margin > 0))
    for reason, (label, side) in (("back-first", first), ("back-second", second)):
        proof.show(reason, Implies((label, margin > 0), side))
    constraint = proof.transform(y * (score / norm(w)) > 0).rewrite("distance", margin > 0)
    return proof.conclude(constraint.current)


def derive_perceptron_risk() -> Derivation:
    i, count = scalar("i", "integer"), scalar("N", "integer", "positive")
    w, x, y = vector("w"), vector("x", index="i"), scalar("y", index="i")
    wrong, rate = scalar("m", "integer", "positive"), scalar(r"\eta", "positive")
    margin, risk = y * w.T * x, scalar("R")
    loss = applied("max", 0, -margin)
    proof = Proof("perceptron-risk")

    halved = proof.calculate(loss).rewrite("absolute", (abs(margin) - margin) / 2).current
    proof.show("right", Implies((margin > 0,), halved.equals(0)))
    proof.show("wrong", Implies((margin <= 0,), abs(margin).equals(-margin)))
    proof.show("cost", Implies((abs(margin).equals(-margin),), halved.equals(-margin)))
    defined = proof.define("risk", risk.equals(1 / count * total(loss, i, 1, count)))
    proof.show("bounded", risk >= 0, defined)
    proof.show("trap", Implies((w.equals(0),), risk.equals(0)), defined)

    slope = gradient(-(1 / count * total(margin, i, 1, wrong)), w)
    result = proof.calculate(slope).differentiate("differentiate").result()
    proof.calculate(w - rate * slope).rewrite("step", w + rate / count * total(y * x, i, 1, wrong))
    proof.calculate(y * (w + rate * y * x).T * x).rewrite(
        "progress", margin + rate * y**2 * norm(x) ** 2
    )
    return proof.conclude(result)
