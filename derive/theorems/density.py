"""How many samples fall in a region, and the density estimate that follows."""

from derive.derivation import Derivation
from derive.kernel.terms import ForAll, Implies
from derive.theorems.formulas import applied, expectation, scalar, total
from derive.theorems.proof import Proof


def derive_binomial_mean() -> Derivation:
    i, count = scalar("i", "integer"), scalar("N", "integer", "positive")
    b, k = scalar("b", "random", index="i"), scalar("k", "random")
    p, q, margin = scalar("P"), scalar("q"), scalar(r"\varepsilon", "positive")
    chance, is_binary = ForAll("i", expectation(b).equals(p)), ForAll("i", (b**2).equals(b))
    proof = Proof("binomial-mean", is_binary, chance)

    counted = proof.define("count", k.equals(total(b, i, 1, count)))
    mean = (
        proof.calculate(expectation(k))
        .rewrite("linear", total(expectation(b), i, 1, count), counted)
        .rewrite("equal-terms", count * p)
        .result()
    )
    proof.show("unbiased", expectation(k / count).equals(p), counted)

    single, spread = expectation((b - p) ** 2), expectation((k / count - p) ** 2)
    proof.show("one-variance", single.equals(p * (1 - p)))
    summed = 1 / count**2 * total(single, i, 1, count)
    proof.assume("add-variances", spread.equals(summed), "independence")
    proof.calculate(summed).rewrite("variance", p * (1 - p) / count)
    tail = proof.assume("tail", q <= p * (1 - p) / (count * margin**2), "chebyshev")
    quarter = proof.show("quarter", (p * (1 - p)).equals((1 - (2 * p - 1) ** 2) / 4))
    proof.show("concentration", q <= 1 / (4 * count * margin**2), tail, quarter)
    return proof.conclude(mean)


def derive_knn_density() -> Derivation:
    k, count = (scalar(name, "integer", "positive") for name in "kN")
    volume, radius = scalar("V", "positive"), scalar("r", "positive")
    chance, density, estimate = scalar("P"), scalar("p"), scalar(r"\hat{p}")
    pi = applied("pi")
    proof = Proof("knn-density")

    # No proved line rests on an approximation: the two only motivate the definition.
    proof.assume("flat", chance.equals(density * volume), "constant-density", approximate=True)
    proof.assume("share", chance.equals(k / count), "relative-frequency", approximate=True)
    matched = proof.define("match", (estimate * volume).equals(k / count))
    result = estimate.equals(k / (count * volume))
    proof.transform(matched).rewrite("solve", result)
    proof.certify("solve", result, matched)
    for reason, size, value in (
        ("line", 2 * radius, k / (2 * count * radius)),
        ("plane", pi * radius**2, k / (count * pi * radius**2)),
    ):
        proof.show(reason, Implies((volume.equals(size),), estimate.equals(value)), result)
    return proof.conclude(result)
