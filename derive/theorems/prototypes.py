"""The mean as a prototype, and the boundary between two prototypes."""

from derive.derivation import Derivation
from derive.kernel.terms import Implies
from derive.theorems.formulas import applied, gradient, norm, scalar, total, vector
from derive.theorems.operations import collect
from derive.theorems.proof import Proof


def derive_med_boundary() -> Derivation:
    x, mu1, mu2 = vector("x"), vector(r"\mu", index=1), vector(r"\mu", index=2)
    proof = Proof("med-boundary", mu1.differs(mu2))
    boundary = (
        proof.transform(norm(x - mu1).equals(norm(x - mu2)))
        .rewrite("square", ((x - mu1).T * (x - mu1)).equals((x - mu2).T * (x - mu2)))
        .merge("expand", x)
        .subtract("collect", then=collect(x))
        .rewrite("factor", (2 * (mu2 - mu1).T * x - (mu2 - mu1).T * (mu1 + mu2)).equals(0))
        .rewrite("halve", ((mu2 - mu1).T * (x - (mu1 + mu2) / 2)).equals(0))
    )
    return proof.conclude(boundary.current)


def derive_mean_prototype() -> Derivation:
    i, count = scalar("i", "integer"), scalar("N", "integer", "positive")
    x, z, m = vector("x", index="i"), vector("z"), vector("m")
    error, least = (total(norm(x - centre) ** 2, i, 1, count) for centre in (z, m))
    proof = Proof("mean-prototype")

    slope = proof.calculate(gradient(error, z)).differentiate("differentiate").expand("split")
    stationary = proof.transform(slope.current.equals(0)).solve("solve", z).current
    mean = proof.define("mean", m.equals(stationary.right))
    balance = proof.show("balance", total(x - m, i, 1, count).equals(0), mean)

    cross = 2 * (m - z).T * total(x - m, i, 1, count)
    split = (
        proof.calculate(error)
        .rewrite("insert", total(norm(applied("add", x - m, m - z)) ** 2, i, 1, count))
        .rewrite("square", least + cross + count * norm(m - z) ** 2)
        .rewrite("vanish", least + count * norm(m - z) ** 2, balance)
        .result()
    )
    proof.show("minimum", error >= least, split)
    proof.show("unique", Implies((z.differs(m),), error > least), split)
    return proof.conclude(split)
