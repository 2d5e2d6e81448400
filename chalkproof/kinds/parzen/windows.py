"""The windows, each of unit volume, as functions of an offset in units of h."""

from functools import partial
from math import prod

from flint import arb, ctx

from derive.algebra import linear
from derive.algebra.balls import BITS, ball, midpoint
from derive.algebra.exact import HALF, ONE, WORKING_DIGITS, ZERO, Number, compare, magnitude, tidy
from derive.algebra.linear import Vector
from derive.formulas.functions import Definition
from derive.formulas.syntax import parse


def _height(window: str, offset: Vector) -> Number:
    """A Gaussian's is a long decimal, since a sum of many exponentials has no short form."""
    if window == "gaussian":
        with ctx.workprec(BITS):
            bell = (-ball(linear.dot(offset, offset)) / 2).exp()
            return midpoint(bell / (2 * arb.pi()).sqrt() ** len(offset), WORKING_DIGITS)
    sizes = [magnitude(entry) for entry in offset]
    if any(compare(size, HALF) > 0 for size in sizes):
        return ZERO
    return ONE if window == "box" else tidy(prod(2 - 4 * size for size in sizes))


WINDOWS = {
    name: Definition(("u",), parse(body), partial(_height, name))
    for name, body in (
        ("box", "if(max(abs(u)) <= 1/2, 1, 0)"),
        ("triangle", "if(max(abs(u)) <= 1/2, prod(2 - 4 * abs(u)), 0)"),
        ("gaussian", "1 / (2 * pi)^(dimension / 2) * exp(-(norm(u)^2 / 2))"),
    )
}
