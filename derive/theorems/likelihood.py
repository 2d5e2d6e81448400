"""Maximum likelihood: a Gaussian's parameters, and the gradient of logistic regression."""

from derive.derivation import Derivation
from derive.kernel.terms import ForAll, Implies
from derive.theorems.formulas import (
    DIMENSION,
    HALF,
    Formula,
    Operand,
    applied,
    gradient,
    matrix,
    scalar,
    total,
    vector,
)
from derive.theorems.proof import Proof

COUNT = scalar("N", "integer", "positive")
PI = applied("pi")


def _summed(body: Operand) -> Formula:
    return total(body, scalar("i", "integer"), 1, COUNT)


def _log(value: Operand) -> Formula:
    return applied("log", value)


def derive_gaussian_mle() -> Derivation:
    x, mu, mean = scalar("x", index="i"), scalar(r"\mu"), scalar(r"\hat{\mu}")
    v, variance = scalar("v", "positive"), scalar(r"\hat{v}", "positive")
    fit, best = scalar("L"), scalar(r"\hat{L}")
    squares = _summed((x - mu) ** 2)
    proof = Proof("gaussian-mle")

    density = 1 / (2 * PI * v) ** HALF * applied("exp", -((x - mu) ** 2 / (2 * v)))
    defined = proof.define("likelihood", fit.equals(_summed(_log(density))))
    written = -(COUNT / 2 * _log(2 * PI * v)) - 1 / (2 * v) * squares
    simple = proof.show("logarithm", fit.equals(written), defined)

    by_mean = 1 / v * (_summed(x) - COUNT * mu)
    proof.show("by-mean", gradient(fit, mu).equals(by_mean), defined)
    proof.transform(by_mean.equals(0)).rewrite("solve-mean", mu.equals(1 / COUNT * _summed(x)))
    by_variance = -(COUNT / (2 * v)) + 1 / (2 * v**2) * squares
    proof.show("by-variance", gradient(fit, v).equals(by_variance), defined)
    proof.transform(by_variance.equals(0)).rewrite("solve-variance", v.equals(1 / COUNT * squares))

    centre = proof.define("mean", mean.equals(1 / COUNT * _summed(x)))
    spread = proof.define("variance", variance.equals(1 / COUNT * _summed((x - mean) ** 2)))
    highest = -(COUNT / 2 * _log(2 * PI * variance)) - COUNT / 2
    peak = proof.define("peak", best.equals(highest))
    at_estimates = (mu.equals(mean), v.equals(variance))
    proof.show("attained", Implies(at_estimates, fit.equals(best)), simple, peak, spread)
    parts = COUNT * variance + COUNT * (mean - mu) ** 2
    split = proof.show("split", squares.equals(parts), centre, spread)
    ratio = variance / v
    shortfall = COUNT / 2 * (ratio - 1 - _log(ratio)) + COUNT / (2 * v) * (mean - mu) ** 2
    proof.show("gap", (best - fit).equals(shortfall), simple, peak, split)
    tangent = proof.assume("tangent", _log(ratio) <= ratio - 1, "log-inequality")
    return proof.conclude(proof.show("maximum", written <= highest, split, tangent))


def derive_gaussian_mle_mean() -> Derivation:
    x, mu, mean = vector("x", index="i"), vector(r"\mu"), vector(r"\hat{\mu}")
    sigma, fit, constant = matrix(r"\Sigma", "positive"), scalar("L"), scalar("c")
    squares, least = (_summed((x - m).T * sigma**-1 * (x - m)) for m in (mu, mean))
    excess = COUNT * (mean - mu).T * sigma**-1 * (mean - mu)
    proof = Proof("gaussian-mle-mean")

    scale = DIMENSION * _log(2 * PI) + _log(applied("det", sigma))
    proof.define("constant", constant.equals(-(COUNT / 2 * scale)))
    defined = proof.define("likelihood", fit.equals(constant - HALF * squares))
    slope = (
        proof.calculate(gradient(fit, mu))
        .rewrite("differentiate", _summed(sigma**-1 * (x - mu)), defined)
        .rewrite("split", sigma**-1 * (_summed(x) - COUNT * mu))
    )
    average = 1 / COUNT * _summed(x)
    proof.transform(slope.current.equals(0)).rewrite("solve", mu.equals(average))
    centre = proof.define("mean", mean.equals(average))
    balance = proof.show("balance", _summed(x - mean).equals(0), centre)
    cross = 2 * (mean - mu).T * sigma**-1 * _summed(x - mean)
    split = (
        proof.calculate(squares)
        .rewrite("insert", least + cross + excess)
        .rewrite("vanish", least + excess, balance)
        .result()
    )
    minimum = proof.show("maximum", squares >= least, split)
    proof.show(
        "unique", Implies((mu.differs(mean),), fit < constant - HALF * least), defined, split
    )
    return proof.conclude(minimum)


def derive_logistic_gradient() -> Derivation:
    w, x, y = vector("w"), vector("x", index="i"), scalar("y", index="i")
    p, loss = scalar("p", index="i"), scalar("J", index="i")
    decay = applied("exp", -(w.T * x))
    growth = applied("exp", w.T * x)
    entropy = -(y * _log(p)) - (1 - y) * _log(1 - p)
    written = y * _log(1 + decay) + (1 - y) * _log(1 + growth)
    # No step needs the labels to be 0 or 1, but a planted error must be false for such labels.
    proof = Proof("logistic-gradient", ForAll("i", (y**2).equals(y)))

    model = proof.define("model", ForAll("i", p.equals(1 / (1 + decay))))
    defined = proof.define("loss", ForAll("i", loss.equals(entropy)))
    complement = (
        proof.calculate(1 - p)
        .rewrite("complement", decay / (1 + decay), model)
        .rewrite("mirror", 1 / (1 + growth))
        .result()
    )
    positive = 1 / (1 + growth) > 0
    proof.certify("positive", positive)
    below_one = proof.show("below-one", 1 - p > 0, model, positive)
    (
        proof.calculate(gradient(p, w))
        .rewrite("chain", decay / (1 + decay) ** 2 * x, model)
        .rewrite("sigmoid", p * (1 - p) * x, model)
    )
    weight = (1 - y) / (1 - p) - y / p
    (
        proof.calculate(gradient(loss, w))
        .rewrite("differentiate", weight * p * (1 - p) * x, model, defined, below_one)
        .rewrite("cancel", ((1 - y) * p - y * (1 - p)) * x, model, below_one)
        .rewrite("collect", (p - y) * x)
    )
    # The kernel does not differentiate through p_i inside a sum over i, so p_i is written out.
    proof.show("written", loss.equals(written), model, defined, complement, below_one)
    result = gradient(_summed(written), w).equals(_summed((p - y) * x))
    return proof.conclude(proof.show("sum", result, model))
