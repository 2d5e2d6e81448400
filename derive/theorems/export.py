"""The formulas of a derivation as sympy expressions, in any dimension or in a chosen one.

>>> from derive.theorems import derivation
>>> boundary = to_sympy(derivation("med-boundary").result)
>>> specialise(boundary, d=2, mu_1=[4, 0], mu_2=[8, 2])
Eq(4*x[0, 0] + 2*x[1, 0] - 26, 0)
"""

import operator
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


class _Shaped(sympy.MatrixExpr):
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
    return "_".join((stem, *indices))


def _shaped(expression: Expression, term: Term) -> Expression:
    return expression if term.shape == SCALAR else _Shaped(expression, *map(_size, term.shape))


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


def specialise(expression: Expression, /, **values: Any) -> Expression:
    """Write the expression out entry by entry, with values for some symbols, by their names.

    Each size (`d`, `N`) needs a value. A vector is a list, a matrix a list of rows, and the x_i of
    a sum a list of those. A relation is left undecided, so that both sides can be seen.
    """
    known = {symbol.name for symbol in expression.atoms(sympy.Symbol, sympy.MatrixSymbol)}
    if unknown := sorted(values.keys() - known):
        raise ValueError(f"{unknown[0]} is not in the expression, which has {sorted(known)}.")
    return _explicit(expression, {name: _numbers(value) for name, value in values.items()})


def _numbers(value: Any) -> Any:
    """Nested lists of sympy values; text is refused, never parsed."""
    if isinstance(value, str):
        raise TypeError(f"{value!r} is text; give a number or a sympy expression.")
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [*map(_numbers, value)]
    return sympy.sympify(value, strict=True)


def _explicit(expression: Expression, values: Mapping[str, Any]) -> Expression:
    match expression:
        case sympy.Symbol():
            return values.get(expression.name, expression)
        case sympy.Indexed(base=base, indices=(counter,)):
            return _member(base.name, _whole(counter, values), values)
        case sympy.MatrixSymbol():
            return _matrix(expression.name, values.get(expression.name), expression, values)
        case _Shaped(args=(sympy.Indexed(base=base, indices=(counter,)), *_)):
            position = _whole(counter, values)
            given = _member(base.name, position, values) if base.name in values else None
            return _matrix(f"{base.name}_{position}", given, expression, values)
        case _Shaped(args=(sympy.Function() as undefined, *shape)):
            return _Shaped(_explicit(undefined, values), *(_explicit(s, values) for s in shape))
        case _Shaped(args=(inner, *_)):
            return _explicit(inner, values)
        case sympy.Identity() | sympy.ZeroMatrix():
            return expression.func(*(_whole(s, values) for s in expression.args)).as_explicit()
        case sympy.Sum(args=(body, *inner_limits, outer)):
            counter, first, last = outer
            summand = sympy.Sum(body, *inner_limits) if inner_limits else body
            positions = range(_whole(first, values), _whole(last, values) + 1)
            each = ({**values, counter.name: sympy.Integer(k)} for k in positions)
            return reduce(operator.add, (_explicit(summand, scope) for scope in each))
        case sympy.Derivative(expr=body, variables=(variable,)):
            return _slope(body, variable, values)
    parts = [_explicit(argument, values) for argument in expression.args]
    if isinstance(expression, sympy.Rel):
        return expression.func(*parts, evaluate=False)
    if expression.is_MatMul or expression.is_MatAdd:
        return reduce(operator.mul if expression.is_MatMul else operator.add, parts)
    return expression.func(*parts).doit(deep=False) if parts else expression


def _whole(size: Expression, values: Mapping[str, Any]) -> int:
    value = _explicit(size, values)
    if not isinstance(value, sympy.Integer) or value < (1 if size.is_Symbol else 0):
        raise ValueError(f"{size} needs a positive whole number as its value.")
    return int(value)


def _member(name: str, position: int, values: Mapping[str, Any]) -> Any:
    if name not in values:
        return sympy.Symbol(f"{name}_{position}", real=True)
    if not isinstance(values[name], list) or len(values[name]) < position:
        raise ValueError(f"{name} needs a list of at least {position} values.")
    return values[name][position - 1]


def _matrix(name: str, given: Any, like: Expression, values: Mapping[str, Any]) -> Expression:
    rows, columns = (_whole(size, values) for size in like.shape)
    if given is None:
        return sympy.MatrixSymbol(name, rows, columns).as_explicit()
    matrix = sympy.ImmutableMatrix(given if isinstance(given, list) else [given])
    if matrix.shape != (rows, columns):
        raise ValueError(f"{name} must be {rows}×{columns}, not {matrix.rows}×{matrix.cols}.")
    return matrix


def _slope(body: Expression, variable: Expression, values: Mapping[str, Any]) -> Expression:
    """Differentiates before the variable takes its value."""
    point = _explicit(variable, values)
    entries = list(point) if variable.is_Matrix else [point]
    free = [sympy.Dummy(real=True) for _ in entries]
    stand_in = sympy.Matrix(*point.shape, free).tolist() if variable.is_Matrix else free[0]
    function = _explicit(body, {**values, variable.name: stand_in})
    slopes = [function.diff(t).subs(list(zip(free, entries, strict=True))) for t in free]
    return sympy.ImmutableMatrix(*point.shape, slopes) if variable.is_Matrix else slopes[0]
