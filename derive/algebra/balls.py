"""Real numbers as balls, which give a sign or digits far sooner than sympy's `evalf`."""

from functools import lru_cache
from math import prod

import sympy
from flint import arb, ctx, fmpq

BITS = 400


def ball(value: sympy.Expr) -> arb:
    """At flint's current precision. It is NaN, and so decides nothing, for any other function."""
    if value.is_Rational:
        return arb(fmpq(value.p, value.q))
    if value.is_Float:
        return arb(value)
    if value.is_Pow:
        return ball(value.base) ** ball(value.exp)
    if value.is_Add or value.is_Mul:
        return (sum if value.is_Add else prod)(map(ball, value.args))
    if value.func is sympy.log:
        return ball(value.args[0]).log()
    return arb.pi() if value is sympy.pi else arb.nan()


@lru_cache(maxsize=1 << 14, typed=True)
def enclosure(value: sympy.Expr) -> arb:
    with ctx.workprec(BITS):
        return ball(value)


def midpoint(found: arb, digits: int) -> sympy.Float:
    return sympy.Float(found.mid(), digits)
