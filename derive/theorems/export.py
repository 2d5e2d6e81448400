"""The formulas of a derivation as sympy expressions, in any dimension."""

import re
from collections.abc import Mapping
from functools import reduce
from typing import Any

import sympy
from sympy.matrices.expressions.matexpr import MatrixElement

from derive.kernel.terms import SCALAR, Apply, Constant, Dimension, Numeral, Relation, Symbol, Term
from derive.theorems.polynomials import mentions

Expression = Any

_FUNCTIONS = {"abs": sympy.Abs, "max": sympy.Max, "log": sympy.log, "exp": sympy.exp}


class Shaped(sympy.MatrixExpr):
    """A sum, derivative or indexed symbol that is a matrix: sympy would take it for a scalar."""

    @property
    def shape(self) -> tuple[Expression, ...]:
        return self.args[1:]

    def doit(self, **hints: Any) -> Expression:
        """sympy cannot evaluate what is inside; `specialise` does."""
        return self

    def _sympystr(self, printer: Any) -> str:
        return printer._print(self.args[0])

    def _latex(self, printer: Any) -> str:
        return printer._print(self.args[0])


def to_sympy(subject: Term | Relation) -> Expression:
    """Symbols have plain names such as `mu_1`. The x_i of a sum is `x[i]`, counted from 1.

    A sum over a set C runs over its `N_C` members. An expectation is the undefined function `E`.
    """
    if isinstance(subject, Relation):
        left, right = to_sympy(subject.left), to_sympy(subject.right)
        return sympy.Rel(left, right, "==" if subject.sign == "=" else subject.sign, evaluate=False)
    return _converted(subject, {})


def _size(size: Dimension) -> Expression:
    if isinstance(size, int):
        return sympy.Integer(size)
    return sympy.Symbol(size, integer=True, positive=True)


def _name(symbol: Symbol, indices: tuple[str, ...]) -> str:
    stem = re.sub(r"_?\{?#\}?|\\(?:mathbf|boldsymbol|mathcal|mathrm)|[\\{}]", "", symbol.name)
    # sympy prints a symbol named phat with a hat.
    stem = re.sub(r"^hat(.+)", r"\1hat", stem)
    return "_".join((stem, *indices))


def _shaped(expression: Expression, term: Term) -> Expression:
    return expression if term.shape == SCALAR else Shaped(expression, *map(_size, term.shape))


def _converted(term: Term, counters: Mapping[Symbol, Expression]) -> Expression:
    """`counters` gives, for each symbol that a sum binds, the integer that counts for it."""
    match term:
        case Numeral(value=value):
            return sympy.Rational(value)
        case Constant(name="identity"):
            return sympy.Identity(_size(term.shape[0]))
        case Constant():
            return sympy.ZeroMatrix(*map(_size, term.shape))
        case Symbol():
            return _symbol(term, counters)
        case Apply(head="sum", operands=(body, Symbol() as bound, *over)):
            counter = _size(bound.name if "integer" in bound.traits else f"i_{_name(bound, ())}")
            limits = [_converted(limit, counters) for limit in over]
            if len(limits) == 1:
                limits = [1, _size(f"N_{limits[0]}")]
            summand = _converted(body, {**counters, bound: counter})
            return _shaped(sympy.Sum(summand, (counter, *limits)), term)
        case Apply(head="call", operands=(Symbol() as function, *arguments)):
            undefined = sympy.Function(_name(function, function.indices))
            return _shaped(undefined(*(_converted(a, counters) for a in arguments)), term)
    return _applied(term, [_converted(operand, counters) for operand in term.operands])


def _symbol(symbol: Symbol, counters: Mapping[Symbol, Expression]) -> Expression:
    if symbol in counters and "integer" in symbol.traits:
        return counters[symbol]
    for bound, counter in counters.items():
        if mentions(symbol, bound):
            name = _name(symbol, tuple(i for i in symbol.indices if i != bound.name))
            return _shaped(sympy.IndexedBase(name)[counter], symbol)
    name = _name(symbol, symbol.indices)
    if symbol.shape != SCALAR:
        return sympy.MatrixSymbol(name, *map(_size, symbol.shape))
    traits = symbol.traits & {"integer", "positive"}
    return sympy.Symbol(name, real=True, **dict.fromkeys(traits, True))


def _applied(term: Apply, parts: list[Expression]) -> Expression:
    first = parts[0] if parts else None
    is_matrix = isinstance(first, sympy.MatrixExpr)
    match term.head:
        case "add":
            return (sympy.MatAdd if is_matrix else sympy.Add)(*parts)
        case "neg":
            return _times(sympy.Integer(-1), first)
        case "mul":
            return reduce(_times, parts)
        case "div":
            return _times(1 / parts[1], first)
        case "pow":
            return (sympy.MatPow if is_matrix else sympy.Pow)(*parts)
        case "transpose" | "det" | "trace" if not is_matrix:
            return first
        case "transpose" | "det" | "trace":
            heads = {"transpose": sympy.Transpose, "det": sympy.Determinant, "trace": sympy.Trace}
            return heads[term.head](first)
        case "dot":
            return _inner(*parts)
        case "norm":
            return sympy.sqrt(_inner(first, first))
        case "pi":
            return sympy.pi
        case "expect":
            return _shaped(sympy.Function("E")(first), term)
        case "gradient":
            return _shaped(sympy.Derivative(*parts, evaluate=False), term)
        case "entry":
            row = parts[1] - 1
            return MatrixElement(first, row, 0 if term.operands[0].shape[1] == 1 else row)
        case "grid":
            return first if term.shape == SCALAR else sympy.ImmutableMatrix(*term.shape, parts)
    return _FUNCTIONS[term.head](*parts)


def _times(left: Expression, right: Expression) -> Expression:
    """A 1×1 product becomes a scalar, so that it may stand anywhere."""
    if not any(isinstance(side, sympy.MatrixExpr) for side in (left, right)):
        return left * right
    factors = (f for s in (left, right) for f in (s.args if s.is_MatMul else (s,)))
    product = sympy.MatMul(*factors)
    return MatrixElement(product, 0, 0) if product.shape == SCALAR else product


def _inner(left: Expression, right: Expression) -> Expression:
    if not isinstance(left, sympy.MatrixExpr):
        return left * right
    product = _times(sympy.Transpose(left), right)
    return sympy.Trace(product) if isinstance(product, sympy.MatrixExpr) else product
