"""The geometry of the hyperplane wᵀx + α = 0."""

from derive.derivation import Derivation
from derive.kernel.terms import Iff, Implies
from derive.theorems.formulas import DIMENSION, IDENTITY, applied, matrix, norm, scalar, vector
from derive.theorems.proof import Proof


def derive_hyperplane_normal() -> Derivation:
    w, x, y, v = map(vector, "wxyv")
    alpha, projector, rank = scalar(r"\alpha"), matrix("P"), scalar("r", "integer")
    proof = Proof(
        "hyperplane-normal", w.differs(0), (w.T * x).equals(-alpha), (w.T * y).equals(-alpha)
    )
    normal = proof.calculate(w.T * (x - y)).expand("expand").rewrite("cancel", 0).result()
    proof.show("directions", Iff((w.T * (x + v)).equals(-alpha), (w.T * v).equals(0)))

    defined = proof.define("projector", projector.equals(IDENTITY - w * w.T / (w.T * w)))
    proof.show("into", (w.T * projector * v).equals(0), defined)
    proof.show("onto", Implies(((w.T * v).equals(0),), (projector * v).equals(v)), defined)
    proof.show("idempotent", (projector**2).equals(projector), defined)
    traced = proof.assume("rank", rank.equals(applied("trace", projector)), "projector-rank")
    proof.show("dimension", rank.equals(DIMENSION - 1), defined, traced)
    return proof.conclude(normal)


def derive_signed_distance() -> Derivation:
    w, x, y, foot = map(vector, "wxyp")
    alpha, s = scalar(r"\alpha"), scalar("s")
    proof = Proof("signed-distance", w.differs(0), (w.T * y).equals(-alpha))

    moved = proof.define("foot", foot.equals(x - s * (w / norm(w))))
    landing = (
        proof.transform((w.T * foot).equals(-alpha))
        .rewrite("land", (w.T * x - s * norm(w)).equals(-alpha), moved)
        .rewrite("solve", s.equals((w.T * x + alpha) / norm(w)))
    )
    distance = proof.define("choose", landing.current)
    proof.show("length", norm(x - foot).equals(abs(s)), moved)
    split = (norm(x - y) ** 2).equals(s**2 + norm(foot - y) ** 2)
    proof.show("pythagoras", split, moved, distance)
    proof.show("nearest", norm(x - y) ** 2 >= s**2, split)
    proof.show("origin", Implies((x.equals(0),), abs(s).equals(abs(alpha) / norm(w))), distance)
    return proof.conclude(distance)


def derive_centroid_is_med() -> Derivation:
    w, x, alpha = vector("w"), vector("x"), scalar(r"\alpha")
    mu1, mu2 = vector(r"\mu", index=1), vector(r"\mu", index=2)
    score = w.T * x + alpha
    proof = Proof("centroid-is-med", mu1.differs(mu2))

    normal = proof.define("normal", w.equals(mu1 - mu2))
    offset = proof.define("offset", alpha.equals(-(w.T * ((mu1 + mu2) / 2))))
    gap = (
        proof.calculate(norm(x - mu2) ** 2 - norm(x - mu1) ** 2)
        .merge("expand", x)
        .rewrite("factor", 2 * (mu1 - mu2).T * x - (mu1 - mu2).T * (mu1 + mu2))
        .rewrite("recognise", 2 * score, normal, offset)
        .result()
    )
    proof.show("first", Iff(score > 0, norm(x - mu1) < norm(x - mu2)), normal, offset)
    proof.show("tie", Iff(score.equals(0), norm(x - mu1).equals(norm(x - mu2))), normal, offset)
    return proof.conclude(gap)
