"""Densities and probabilities in long decimals: sums of exponentials have no short form."""

from flint import arb, ctx

from derive.algebra.balls import BITS, ball, midpoint
from derive.algebra.exact import NOISE, WORKING_DIGITS, Number, quotient, root, total
from derive.algebra.linear import Matrix, Vector
from derive.formulas.errors import Undefined
from derive.formulas.functions import Definition
from derive.formulas.syntax import parse

FARTHEST = 300
"""In standard deviations. Past it, no density or probability is given."""


def _long(value: arb) -> Number:
    return midpoint(value, WORKING_DIGITS)


def _density(square: Number, determinant: Number, dimension: Number) -> Number:
    with ctx.workprec(BITS):
        volume = (2 * arb.pi()) ** int(dimension) * ball(determinant)
        return _long((-ball(square) / 2).exp() / volume.sqrt())


def _plain(share: Number, squares: Vector, priors: Vector, volumes: Vector) -> Number:
    """Where the distances are all equal, the exponentials cancel and a posterior may be exact."""
    if len(set(squares)) > 1:
        return share
    weights = [p * root(quotient(volumes[0], v)) for p, v in zip(priors, volumes, strict=True)]
    if not all(weight.is_Rational for weight in weights):
        return share
    shares = (weight / total(weights) for weight in weights)
    return next((exact for exact in shares if abs(exact - share) < NOISE * exact), share)


def _require_near(is_near: bool) -> bool:
    if not is_near:
        cause = f"a query is past the limit of {FARTHEST} standard deviations from a mean"
        raise Undefined(cause, "Move the query nearer.")
    return True


def _below(z: arb) -> arb:
    return (-z / arb(2).sqrt()).erfc() / 2


def _tail(z: Number) -> Number:
    with ctx.workprec(BITS):
        return _long(_below(ball(z)))


def _between(low: Number, high: Number) -> Number:
    with ctx.workprec(BITS):
        a, b = ball(low), ball(high)
        return _long(_below(-a) - _below(-b) if a > 0 else _below(b) - _below(a))


def _limit(gap: Number, own: Number, other: Number) -> Number:
    with ctx.workprec(BITS):
        return _long(-ball(gap) / 2 - (ball(own) / ball(other)).log() / ball(gap))


def _score(x: Number, mean: Number, variance: Number) -> Number:
    with ctx.workprec(BITS):
        return _long((ball(x) - ball(mean)) / ball(variance).sqrt())


def _crossings(means: Matrix, covariances: tuple[Matrix, ...], priors: Vector) -> Vector:
    """Where two weighted densities of unequal variance cross on the line: at two points or none."""
    with ctx.workprec(BITS):
        (m, n), (u, v) = (ball(x[0]) for x in means), (ball(x[0][0]) for x in covariances)
        level = (v / u).log() + 2 * (ball(priors[0]) / ball(priors[1])).log()
        square = u * v * ((m - n) ** 2 + (v - u) * level)
        if not square > 0:
            return ()
        middle, reach = (m * v - n * u) / (v - u), square.sqrt() / abs(v - u)
        return _long(middle - reach), _long(middle + reach)


CHANCES = {
    "normal": Definition(
        ("s", "v", "n"), parse("exp(-(1/2 * s)) / sqrt((2 * pi)^n * v)"), _density
    ),
    "plain": Definition(("share", "a", "b", "c"), parse("share"), _plain),
    "below": Definition(("z",), parse("normal_cdf(z)"), _tail),
    "between": Definition(("a", "b"), parse("normal_cdf(b) - normal_cdf(a)"), _between),
    "limit": Definition(("g", "a", "b"), parse("-(g / 2) - 1 / g * ln(a / b)"), _limit),
    "z_score": Definition(("t", "m", "v"), parse("(t - m) / sqrt(v)"), _score),
    "crossings": _crossings,
    "require_near": _require_near,
    "farthest": FARTHEST,
}
