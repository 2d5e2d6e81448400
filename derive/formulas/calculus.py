"""What sympy derives: derivatives, integrals and solutions, each whole or refused."""

import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cmp_to_key, lru_cache
from inspect import CO_GENERATOR
from types import FrameType
from typing import Any

import sympy
from sympy import S, Symbol

from derive.algebra.exact import ONE, WORKING_DIGITS, ZERO, Number
from derive.algebra.linear import Vector
from derive.algebra.quadric import Quadric
from derive.formulas import arithmetic, arrays
from derive.formulas.arithmetic import is_constant, simplest
from derive.formulas.arrays import Equality, Value, mapped, number
from derive.formulas.errors import FormulaError, TooSlow, Undefined

ELEMENTARY = (
    *(sympy.exp, sympy.log, sympy.erf, sympy.tanh, sympy.sin, sympy.cos, sympy.atan),
    *(sympy.Abs, sympy.sign),
)
_BY_HAND = "Write the result as a formula of your own."


class _Interrupt(BaseException):
    """Not an Exception, which sympy would catch and carry on from."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """On CPU time, checked between calls. Unlike a signal, this works on Windows and in threads."""
    deadline, calls, before = time.thread_time() + seconds, 0, sys.gettrace()

    def watch(frame: FrameType, *_: Any) -> None:
        nonlocal calls
        calls += 1
        # Raised in a generator that is being discarded, it would be dropped, and the watch too.
        is_due = not calls & 255 and not frame.f_code.co_flags & CO_GENERATOR
        if is_due and time.thread_time() > deadline:
            raise _Interrupt

    sys.settrace(watch)
    try:
        yield
    except _Interrupt:
        cause = f"it was not worked out within the limit of {seconds:g} seconds"
        raise TooSlow(cause, "Split it into simpler steps, or write its result.") from None
    finally:
        sys.settrace(before)


def unknown(value: Value) -> Symbol:
    if not isinstance(value, Symbol):
        remedy = "Name the variable under `unknowns:`, and give it no value."
        raise FormulaError(f"an unknown is needed, not {arrays.described(value)}", remedy)
    return value


def derivative(f: Value, x: Value) -> Value:
    """By a vector of unknowns, the gradient."""
    return mapped(lambda y: mapped(lambda v: _elementary(number(y).diff(unknown(v))), x), f)


def substituted(f: Value, x: Value, value: Value) -> Value:
    if arrays.shape(x) != arrays.shape(value):
        raise arrays.misfit(x, value)
    pairs = zip(arrays.leaves(x), arrays.leaves(value), strict=True)
    point = {unknown(name): number(given) for name, given in pairs}
    return mapped(lambda y: at(number(y), point), f)


def at(f: Number, point: Mapping[Symbol, Number]) -> Number:
    """Through our own arithmetic, which refuses what is too large or not real."""
    if f.is_Atom:
        return point.get(f, f)
    args = [at(arg, point) for arg in f.args]
    if f.is_Add or f.is_Mul:
        return arrays.total(tuple(args)) if f.is_Add else arithmetic.product(args)
    ours: dict[Any, Any] = {
        sympy.Pow: arithmetic.power,
        sympy.exp: arithmetic.exponential,
        sympy.log: arithmetic.logarithm,
    }
    return ours.get(f.func, f.func)(*args)


@lru_cache(maxsize=1024, typed=True)
def integral(f: Number, x: Number, low: Number, high: Number) -> Number:
    try:
        found = sympy.integrate(f, (unknown(x), low, high))
    except (NotImplementedError, ValueError, sympy.BasePolynomialError):
        found = sympy.Integral(f, (x, low, high))
    if found.has(sympy.Integral):
        raise Undefined("sympy finds no closed form for the integral", _BY_HAND)
    if found.has(sympy.Piecewise):
        remedy = "Say which unknowns are positive: `unknowns: {a: positive}`."
        raise Undefined("the integral depends on the range of an unknown", remedy)
    if found.has(*arithmetic.NOT_FINITE):
        raise Undefined("the integral does not converge", "Check its limits.")
    return _elementary(found.replace(sympy.erfc, lambda z: 1 - sympy.erf(z)))


def _elementary(value: Number) -> Number:
    """In the functions that formulas have, or else as a long decimal."""
    functions = value.atoms(sympy.Function, sympy.Derivative, sympy.RootOf)
    if not value.has(sympy.I) and all(f.func in ELEMENTARY for f in functions):
        return at(value, {})
    if is_constant(value) and (found := value.evalf(WORKING_DIGITS, chop=True)).is_Float:
        return found
    raise Undefined("the result is not a real, elementary function", _BY_HAND)


def solution(equation: Value, x: Value, *bounds: Value) -> Value:
    if isinstance(x, tuple) and not bounds:
        return _linear_solution(_difference(equation), tuple(map(unknown, x)))
    first, *others = solutions(equation, x, *bounds)
    if others:
        listed = ", ".join(map(str, (first, *others)))
        remedy = "Give the range that holds one, as in solve(f == 0, x, 0, inf), or use `roots`."
        raise Undefined(f"the equation has several real roots: {listed}", remedy)
    return first


def solutions(
    equation: Value, x: Value, low: Value = -S.Infinity, high: Value = S.Infinity
) -> Vector:
    """Every real one from `low` to `high`, ascending."""
    f = number(_difference(equation))
    if not f.has(unknown(x)):
        raise Undefined(f"the equation does not depend on {x}", "Check the unknown's name.")
    found = []
    for root in _candidates(f, x):
        with suppress(Undefined):  # the equation has no value there
            at(f, {x: root})
            if not is_constant(root) or _lies_within(root, x, number(low), number(high)):
                found.append(simplest(root))
    if not found:
        raise Undefined("the equation has no real root", "Change the data, or its range.")
    is_ordered = all(map(is_constant, found))
    return tuple(sorted(found, key=cmp_to_key(arithmetic.compare)) if is_ordered else found)


def _lies_within(root: Number, x: Symbol, low: Number, high: Number) -> bool:
    if x.is_positive and arithmetic.sign(root) <= 0:
        return False
    return arithmetic.compare(low, root) <= 0 <= arithmetic.compare(high, root)


def _difference(equation: Value) -> Value:
    if isinstance(equation, Quadric):
        return equation.polynomial
    if not isinstance(equation, Equality):
        remedy = "Write it as solve(left == right, x), with x among the `unknowns`."
        raise Undefined("an equation in an unknown is needed", remedy)
    return equation.difference


@lru_cache(maxsize=1024)
def _candidates(f: Number, x: Symbol) -> tuple[Number, ...]:
    top = sympy.together(_without_exponentials(f, x)).as_numer_denom()[0]
    polynomial = top.as_poly(x)
    if polynomial is not None and polynomial.is_zero:
        raise Undefined("every number solves the equation", "Check its two sides.")
    if polynomial is not None and polynomial.degree() <= 2:
        a, b, c = map(_elementary, [ZERO, ZERO, *polynomial.all_coeffs()][-3:])
        if arithmetic.is_zero(a):
            return () if arithmetic.is_zero(b) else (arithmetic.divide(-c, b),)
        if is_constant(square := arithmetic.combination(((b, b), (-4 * a, c)))):
            sides = {-1: (), 0: (0,), 1: (-1, 1)}[arithmetic.sign(square)]
            return tuple(arithmetic.divide(s * arithmetic.root(square) - b, 2 * a) for s in sides)
    elif polynomial is not None and polynomial.domain in (sympy.ZZ, sympy.QQ):
        return tuple(map(_elementary, dict.fromkeys(polynomial.real_roots())))
    with suppress(NotImplementedError, ValueError, TypeError, sympy.BasePolynomialError):
        found = sympy.solveset(
            f, x, sympy.Interval.open(0, S.Infinity) if x.is_positive else S.Reals
        )
        if found is S.EmptySet or isinstance(found, sympy.FiniteSet):
            return tuple(map(_elementary, found))
    raise Undefined("sympy cannot list every real root of the equation", _BY_HAND)


def _without_exponentials(f: Number, x: Symbol) -> Number:
    """Where two densities are equal, so are their logarithms."""
    terms = [term.as_independent(x, as_Add=False) for term in sympy.Add.make_args(f)]
    if len(terms) != 2 or not any(part.func is sympy.exp for _, part in terms):
        return f
    (a, first), (b, second) = terms
    if not (-a / b).is_positive or not all(
        p is ONE or p.func is sympy.exp for p in (first, second)
    ):
        return f
    exponents = [ZERO if part is ONE else part.args[0] for part in (first, second)]
    return arithmetic.logarithm(-a / b) + exponents[0] - exponents[1]


def _linear_solution(differences: Value, unknowns: tuple[Symbol, ...]) -> Vector:
    rows = derivative(arrays.vector(differences), unknowns)
    if len(rows) != len(unknowns) or any(x.has(*unknowns) for x in arrays.leaves(rows)):
        remedy = "Give one linear equation for each unknown, or solve for one at a time."
        raise FormulaError("this is no square linear system", remedy)
    constants = substituted(differences, unknowns, (ZERO,) * len(unknowns))
    return arrays.product(arrays.inverse(rows), tuple(-x for x in constants))


def quadric(f: Number, unknowns: tuple[Symbol, ...]) -> Quadric:
    """The polynomial whose zeros are those of `f`."""
    found = Quadric.of(f, unknowns)
    if found is None:
        found = Quadric.of(arithmetic.expanded(sympy.cancel(f).as_numer_denom()[0]), unknowns)
    if found is None:
        remedy = "Put the equation inside `solve`, or make one side a step of its own."
        raise FormulaError("as an answer, an equation is limited to degree 2", remedy)
    return found
