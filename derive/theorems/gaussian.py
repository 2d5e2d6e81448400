"""The MAP classifier for Gaussian classes."""

from derive.derivation import Derivation
from derive.theorems.formulas import matrix, scalar, vector
from derive.theorems.proof import Proof


def derive_map_equal_covariances() -> Derivation:
    x, sigma = vector("x"), matrix(r"\Sigma", "positive")
    mu1, mu2 = (vector(r"\mu", index=k) for k in (1, 2))
    c1, c2 = (scalar("c", index=k) for k in (1, 2))
    first, second = ((x - mu).T * sigma**-1 * (x - mu) + c for mu, c in ((mu1, c1), (mu2, c2)))
    row = (mu2 - mu1).T * sigma**-1
    proof = Proof("map-equal-covariances", mu1.differs(mu2))
    boundary = (
        proof.transform(first.equals(second))
        .rewrite("cancel", (2 * row * x - row * (mu1 + mu2)).equals(c2 - c1))
        .rewrite("halve", (row * (x - (mu1 + mu2) / 2)).equals((c2 - c1) / 2))
    )
    return proof.conclude(boundary.current)
