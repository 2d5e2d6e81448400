"""What a linear map does to a covariance and to distances, and the map that whitens."""

from derive.derivation import Derivation
from derive.kernel.terms import Dimension, Relation
from derive.theorems.formulas import (
    HALF,
    IDENTITY,
    Formula,
    applied,
    expectation,
    matrix,
    named,
    norm,
    vector,
)
from derive.theorems.operations import reverse
from derive.theorems.proof import Proof

SIGMA = matrix(r"\Sigma", "positive")
PHI = matrix(r"\Phi", "orthogonal")
LAMBDA = matrix(r"\Lambda", "diagonal", "positive")
W = matrix("W")


def derive_covariance_of_a_map() -> Derivation:
    proof = Proof("covariance-of-a-map")
    return proof.conclude(_mapped_covariance(proof, matrix(r"\Sigma", "symmetric"), "m"))


def _mapped_covariance(proof: Proof, sigma: Formula, rows: Dimension) -> Relation:
    """Σ_y = WΣWᵀ, for a W with that many rows."""
    x, mu, w = vector("x", "random"), vector(r"\mu"), named("W", (rows, "d"))
    y, sigma_y = named("y", (rows, 1), "random"), named(r"\Sigma_y", (rows, rows))
    mean = proof.define("mean", mu.equals(expectation(x)))
    spread = proof.define("covariance", sigma.equals(expectation((x - mu) * (x - mu).T)))
    image = proof.define("map", y.equals(w * x))
    deviation = y - expectation(y)
    proof.calculate(deviation).substitute("centre", image).rewrite("linear", w * (x - mu), mean)
    definition = proof.define("mapped", sigma_y.equals(expectation(deviation * deviation.T)))
    mapped = (
        proof.calculate(sigma_y)
        .rewrite("insert", expectation(w * (x - mu) * (x - mu).T * w.T), definition, image, mean)
        .rewrite("constant", w * spread.right * w.T)
        .substitute("recognise", reverse(spread))
    )
    return mapped.result()


def _spectral(proof: Proof) -> Relation:
    return proof.assume("spectral", SIGMA.equals(PHI * LAMBDA * PHI.T), "spectral-theorem")


def derive_whitening() -> Derivation:
    proof = Proof("whitening")
    _mapped_covariance(proof, SIGMA, "d")
    spectral, orthogonal = _spectral(proof), (PHI.T * PHI).equals(IDENTITY)
    proof.certify("orthogonal", orthogonal)
    decoupled = (
        proof.calculate(PHI.T * SIGMA * PHI)
        .substitute("decouple", spectral)
        .substitute("orthogonal", orthogonal)
        .result()
    )
    scaled = proof.calculate(LAMBDA**-HALF * LAMBDA * LAMBDA**-HALF).expand("scale").result()
    choice = proof.define("choose", W.equals(LAMBDA**-HALF * PHI.T))
    white = (
        proof.calculate(W * SIGMA * W.T)
        .substitute("compose", choice)
        .transpose("transpose")
        .rewrite("decoupled", scaled.left, spectral, decoupled)
        .substitute("scaled", scaled)
        .result()
    )
    other = matrix("Q", "orthogonal") * W
    proof.show("other", (other * SIGMA * other.T).equals(IDENTITY), white)
    return proof.conclude(white)


def derive_distance_preservation() -> Derivation:
    a, b, w1 = vector("a"), vector("b"), matrix("W", index=1)
    proof = Proof("distance-preservation")
    decoupling = proof.define("map", w1.equals(PHI.T))
    (
        proof.calculate(norm(w1 * a - w1 * b) ** 2)
        .rewrite("square", (a - b).T * w1.T * w1 * (a - b))
        .rewrite("insert", (a - b).T * PHI * PHI.T * (a - b), decoupling)
        .rewrite("orthogonal", norm(a - b) ** 2)
    )
    kept = proof.show("root", norm(w1 * a - w1 * b).equals(norm(a - b)), decoupling)
    proof.show("determinant", (applied("det", w1) ** 2).equals(1), decoupling)
    return proof.conclude(kept)


def derive_mahalanobis_from_whitening() -> Derivation:
    x, mu = vector("x"), vector(r"\mu")
    proof = Proof("mahalanobis-from-whitening")
    spectral = _spectral(proof)
    choice = proof.define("map", W.equals(LAMBDA**-HALF * PHI.T))
    inverse = (
        proof.calculate(W.T * W)
        .substitute("insert", choice)
        .expand("powers")
        .rewrite("inverse", SIGMA**-1, spectral)
        .result()
    )
    distance = (
        proof.calculate(norm(W * x - W * mu) ** 2)
        .rewrite("square", (x - mu).T * W.T * W * (x - mu))
        .substitute("recognise", inverse)
    )
    return proof.conclude(distance.result())
