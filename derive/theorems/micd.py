"""The boundary of the MICD classifier: in general, in special cases, and its bias."""

from derive.derivation import Derivation
from derive.kernel.terms import Iff, Implies, grid
from derive.theorems.formulas import (
    IDENTITY,
    Formula,
    Operand,
    applied,
    matrix,
    norm,
    operands,
    scalar,
    term_of,
    vector,
)
from derive.theorems.operations import collect
from derive.theorems.proof import Proof

X = vector("x")
MU1, MU2 = (vector(r"\mu", index=k) for k in (1, 2))
SIGMA = matrix(r"\Sigma", "positive")
SIGMA1, SIGMA2 = (matrix(r"\Sigma", "positive", index=k) for k in (1, 2))


def _squared_distance(point: Formula, mean: Formula, covariance: Formula) -> Formula:
    return (point - mean).T * covariance**-1 * (point - mean)


def derive_micd_boundary() -> Derivation:
    first, second = _squared_distance(X, MU1, SIGMA1), _squared_distance(X, MU2, SIGMA2)
    proof = Proof("micd-boundary")
    expanded = (
        proof.calculate(first).expand("expand").merge("merge", X).result(),
        proof.calculate(second).merge("likewise", X).result(),
    )
    boundary = (
        proof.transform(first.equals(second))
        .substitute("equate", *expanded)
        .subtract("collect", then=collect(X))
    )
    return proof.conclude(boundary.current)


def derive_micd_equal_covariances() -> Derivation:
    proof = Proof("micd-equal-covariances", MU1.differs(MU2))
    row = (MU2 - MU1).T * SIGMA**-1
    boundary = (
        proof.transform(_squared_distance(X, MU1, SIGMA).equals(_squared_distance(X, MU2, SIGMA)))
        .merge("expand", X)
        .subtract("collect", then=collect(X))
        .rewrite("factor", (2 * row * X - row * (MU1 + MU2)).equals(0))
        .rewrite("halve", (row * (X - (MU1 + MU2) / 2)).equals(0))
    )
    proof.show("normal", (SIGMA**-1 * (MU2 - MU1)).differs(0))
    return proof.conclude(boundary.current)


def derive_micd_special_cases() -> Derivation:
    c1, c2 = (scalar("c", "positive", index=k) for k in (1, 2))
    m, level, inverse = vector("m"), scalar(r"\rho"), SIGMA**-1
    proof = Proof("micd-special-cases", c1.differs(c2), MU1.differs(MU2))
    centre = proof.define("centre", m.equals((c2 * MU1 - c1 * MU2) / (c2 - c1)))
    gap = _squared_distance(MU1, MU2, SIGMA)
    size = proof.define("level", level.equals(_multiple(c1 * c2 / (c2 - c1) ** 2, gap)))
    first, second, central = (_squared_distance(X, mean, SIGMA) for mean in (MU1, MU2, m))
    constant = (c1 * MU2.T * inverse * MU2 - c2 * MU1.T * inverse * MU1) / (c2 - c1)
    tie = _squared_distance(X, MU1, c1 * SIGMA).equals(_squared_distance(X, MU2, c2 * SIGMA))
    boundary = (
        proof.transform(tie)
        .rewrite("clear", _multiple(c2, first).equals(_multiple(c1, second)))
        .subtract("collect", then=collect(X))
        .rewrite("divide", (X.T * inverse * X - 2 * m.T * inverse * X).equals(constant), centre)
        .rewrite("complete", central.equals(level), centre, size)
    )
    proof.show("positive", level > 0, size)
    proof.show("sphere", Implies((SIGMA.equals(IDENTITY),), central.equals(norm(X - m) ** 2)))

    u, v = scalar("u"), scalar("v")
    point = _written_out((u,), (v,))
    tall, wide = (point.T * _written_out((a, 0), (0, b)) ** -1 * point for a, b in ((1, 4), (4, 1)))
    proof.show("crossing", Iff(tall.equals(wide), ((u - v) * (u + v)).equals(0)))
    return proof.conclude(boundary.current)


def _multiple(factor: Formula, product: Formula) -> Formula:
    return applied("mul", factor, *operands(product.term, "mul"))


def _written_out(*rows: tuple[Operand, ...]) -> Formula:
    return Formula(grid(tuple(tuple(map(term_of, row)) for row in rows)))


def derive_micd_bias() -> Derivation:
    mu, v, excess = vector(r"\mu"), vector("v"), matrix("D", "positive")
    wider = SIGMA2.equals(SIGMA1 + excess)
    proof = Proof("micd-bias", wider, X.differs(mu))
    first, second = _squared_distance(X, mu, SIGMA1), _squared_distance(X, mu, SIGMA2)
    scaled = proof.define("scale", v.equals(SIGMA2**-1 * (X - mu)))
    offset = proof.show("offset", (X - mu).equals(SIGMA2 * v), scaled)
    non_zero = proof.show("non-zero", v.differs(0), scaled)
    difference = (
        proof.calculate(first - second)
        .rewrite("insert", v.T * SIGMA2 * SIGMA1**-1 * SIGMA2 * v - v.T * SIGMA2 * v, offset)
        .substitute("wider", wider)
        .expand("expand")
    )
    positive = proof.show("positive", difference.current > 0, non_zero)
    nearer = proof.show("compare", first > second, scaled, difference.result(), positive)
    return proof.conclude(nearer)
