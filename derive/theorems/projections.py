"""The best directions to project on: PCA's and Fisher's."""

from derive.derivation import Derivation
from derive.kernel.terms import ForAll, Implies
from derive.theorems.formulas import (
    DIMENSION,
    applied,
    gradient,
    matrix,
    norm,
    scalar,
    total,
    vector,
)
from derive.theorems.proof import Proof


def derive_pca_variance() -> Derivation:
    i, j, count = scalar("i", "integer"), scalar("j", "integer"), scalar("N", "integer", "positive")
    x, w, y = vector("x", index="i"), vector("w"), vector("y")
    lam, top = scalar(r"\lambda"), scalar(r"\lambda", index=1)
    sigma, axes = matrix(r"\Sigma", "symmetric"), matrix(r"\Phi", "orthogonal")
    values, kept = matrix(r"\Lambda", "diagonal"), w.T * sigma * w
    proof = Proof("pca-variance", (w.T * w).equals(1))

    spread = proof.define("covariance", sigma.equals(1 / count * total(x * x.T, i, 1, count)))
    proof.show("variance", (1 / count * total((w.T * x) ** 2, i, 1, count)).equals(kept), spread)
    slope = proof.calculate(gradient(kept - lam * (w.T * w - 1), w)).rewrite(
        "lagrange", 2 * sigma * w - 2 * lam * w
    )
    eigen = proof.transform(slope.current.equals(0)).rewrite("eigen", (sigma * w).equals(lam * w))
    proof.show("value", Implies((eigen.current,), kept.equals(lam)))

    spectral = proof.assume("spectral", sigma.equals(axes * values * axes.T), "spectral-theorem")
    largest = proof.define("largest", ForAll("j", values[j] <= top))
    turned = proof.define("turn", y.equals(axes.T * w))
    unit = proof.show("unit", (y.T * y).equals(1), turned)
    rotated = proof.show("diagonal", kept.equals(y.T * values * y), spectral, turned)
    shortfall = total((top - values[j]) * y[j] ** 2, j, 1, DIMENSION)
    entries = proof.show("entries", (top * y.T * y - y.T * values * y).equals(shortfall))
    positive = proof.show("positive", shortfall >= 0, largest)
    return proof.conclude(proof.show("bound", kept <= top, unit, rotated, entries, positive))


def derive_pca_error() -> Derivation:
    i, count = scalar("i", "integer"), scalar("N", "integer", "positive")
    x, phi, lam = vector("x", index="i"), vector(r"\phi"), scalar(r"\lambda")
    sigma = matrix(r"\Sigma", "symmetric")
    proof = Proof("pca-error", (phi.T * phi).equals(1))
    y, error, kept = phi.T * x, norm(x - phi * phi.T * x) ** 2, phi.T * sigma * phi
    (
        proof.calculate(error)
        .rewrite("expand", x.T * x - 2 * y**2 + y**2 * (phi.T * phi))
        .rewrite("unit", norm(x) ** 2 - y**2)
    )
    spread = proof.define("covariance", sigma.equals(1 / count * total(x * x.T, i, 1, count)))
    proof.show("variance", (1 / count * total(y**2, i, 1, count)).equals(kept), spread)
    mean_error = (1 / count * total(error, i, 1, count)).equals(applied("trace", sigma) - kept)
    proof.show("mean", mean_error, spread)
    proof.show("kept", Implies(((sigma * phi).equals(lam * phi),), kept.equals(lam)))
    return proof.conclude(mean_error)


def derive_fisher_direction() -> Derivation:
    m, w, v, t = vector("m"), vector("w"), vector("v"), scalar("t")
    within = matrix("S", "positive")
    proof = Proof("fisher-direction", w.differs(0), m.differs(0))
    ratio, best = (w.T * m) ** 2 / (w.T * within * w), m.T * within**-1 * m
    direction = proof.define("direction", v.equals(within**-1 * m))
    scale = proof.define("scale", t.equals((w.T * m) / (w.T * within * w)))
    gap = (v - t * w).T * within * (v - t * w)
    shortfall = (
        proof.calculate(gap)
        .rewrite("expand", best - 2 * t * (w.T * m) + t**2 * (w.T * within * w), direction)
        .rewrite("insert", best - ratio, scale)
        .result()
    )
    positive = proof.show("positive", gap >= 0)
    bound = proof.show("bound", ratio <= best, direction, scale, shortfall, positive)
    proof.show("attained", ((v.T * m) ** 2 / (v.T * within * v)).equals(best), direction)
    return proof.conclude(bound)
