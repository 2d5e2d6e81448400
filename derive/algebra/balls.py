"""Real numbers as balls, which give a sign or digits far sooner than sympy's `evalf`."""

from collections.abc import Mapping
from functools import lru_cache
from math import prod

import sympy
from flint import arb, ctx, fmpq

BITS = 400
_METHODS = {name: name for name in ("log", "exp", "erf", "tanh", "sin", "cos", "atan")}
_METHODS |= {"Abs": "__abs__", "sign": "sgn"}


def ball(value: sympy.Expr, point: Mapping[sympy.Expr, arb] | None = None) -> arb:
    """At flint's current precision, with any unknowns at `point`.

    It is NaN, and so decides nothing, for any other function.
    """
    if value.is_Rational:
        return arb(fmpq(value.p, value.q))
    if value.is_Float:
        return arb(value)
    args = [ball(arg, point) for arg in value.args]
    if value.is_Pow:
        return args[0] ** (value.exp.p if value.exp.is_Integer else args[1])
    if value.is_Add or value.is_Mul:
        return sum(args) if value.is_Add else prod(args)
    if method := _METHODS.get(type(value).__name__):
        return getattr(args[0], method)()
    if value in (sympy.pi, sympy.E):
        return arb.pi() if value is sympy.pi else arb.const_e()
    return (point or {}).get(value, arb.nan())


@lru_cache(maxsize=1 << 14, typed=True)
def enclosure(value: sympy.Expr) -> arb:
    with ctx.workprec(BITS):
        return ball(value)


def midpoint(found: arb, digits: int) -> sympy.Float:
    return sympy.Float(found.mid(), digits)
