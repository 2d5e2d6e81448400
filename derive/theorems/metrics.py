"""Distances: the metric axioms, weights, and the surfaces of equal Mahalanobis distance."""

from derive.derivation import Derivation
from derive.kernel.terms import Iff, Implies
from derive.theorems.formulas import DIMENSION, HALF, matrix, norm, scalar, total, vector
from derive.theorems.operations import substitute
from derive.theorems.proof import Proof


def derive_metric_axioms() -> Derivation:
    x, y, z, u, v = map(vector, "xyzuv")
    proof = Proof("metric-axioms")
    proof.show("non-negative", norm(x - y) >= 0)
    proof.show("identity", Iff(norm(x - y).equals(0), x.equals(y)))
    proof.show("symmetry", norm(x - y).equals(norm(y - x)))

    legs = proof.define("first-leg", u.equals(x - y)), proof.define("second-leg", v.equals(y - z))
    proof.calculate(norm(u + v) ** 2).merge("expand", v)
    bound = proof.assume("bound", u.T * v <= norm(u) * norm(v), "cauchy-schwarz")
    squares = proof.show("squares", norm(u + v) ** 2 <= (norm(u) + norm(v)) ** 2, bound)
    roots = proof.show("roots", norm(u + v) <= norm(u) + norm(v), squares)
    triangle = proof.show("triangle", norm(x - z) <= norm(x - y) + norm(y - z), roots, *legs)
    return proof.conclude(triangle)


def derive_weighted_distance() -> Derivation:
    x, y, j = vector("x"), vector("y"), scalar("j", "integer")
    weights = matrix("W", "positive", "diagonal")
    form = (x - y).T * weights * (x - y)
    proof = Proof("weighted-distance")
    squared = proof.calculate(total(weights[j] * (x[j] - y[j]) ** 2, j, 1, DIMENSION))
    result = squared.rewrite("form", form).result()
    squared.rewrite("scale", norm(weights**HALF * x - weights**HALF * y) ** 2)
    proof.show("positive", Implies((x.differs(y),), form > 0))
    return proof.conclude(result)


def derive_iso_distance() -> Derivation:
    x, mu, y, j = vector("x"), vector(r"\mu"), vector("y"), scalar("j", "integer")
    sigma, phi = matrix(r"\Sigma", "positive"), matrix(r"\Phi", "orthogonal")
    variances, c = matrix(r"\Lambda", "positive", "diagonal"), scalar("c", "positive")
    proof = Proof("iso-distance")

    proof.show("sphere", Iff(((x - mu).T * (x - mu)).equals(c**2), norm(x - mu).equals(c)))
    proof.calculate((x - mu).T * variances**-1 * (x - mu)).rewrite(
        "diagonal", total((x[j] - mu[j]) ** 2 / variances[j], j, 1, DIMENSION)
    )
    spectral = proof.assume("spectral", sigma.equals(phi * variances * phi.T), "spectral-theorem")
    inverse = proof.show("invert", (sigma**-1).equals(phi * variances**-1 * phi.T), spectral)
    turned = proof.define("coordinates", y.equals(phi.T * (x - mu)))
    proof.show("rigid", norm(y).equals(norm(x - mu)), turned)
    entries = (y.T * variances**-1 * y).equals(total(y[j] ** 2 / variances[j], j, 1, DIMENSION))
    general = (
        proof.calculate((x - mu).T * sigma**-1 * (x - mu))
        .apply("substitute", substitute(inverse), spectral)
        .rewrite("turn", entries.left, turned)
        .rewrite("entries", entries.right)
    )
    axes = total(y[j] ** 2 / (c**2 * variances[j]), j, 1, DIMENSION)
    result = general.result(entries)
    proof.show("ellipsoid", (1 / c**2 * general.current).equals(axes))
    return proof.conclude(result)
