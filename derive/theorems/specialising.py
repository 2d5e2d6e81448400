"""An exported formula written out entry by entry, in a chosen dimension.

>>> from derive.theorems import derivation
>>> from derive.theorems.export import to_sympy
>>> boundary = to_sympy(derivation("med-boundary").result)
>>> specialise(boundary, d=2, mu_1=[4, 0], mu_2=[8, 2])
Eq(4*x[0, 0] + 2*x[1, 0] - 26, 0)
"""

import operator
from collections.abc import Mapping
from functools import reduce
from numbers import Number
from typing import Any

import sympy
from sympy.matrices.expressions.matexpr import MatrixElement

from derive.theorems.export import Expression, Shaped

LARGEST_SIZE, MOST_TERMS = 10, 50


def specialise(expression: Expression, /, **values: Any) -> Expression:
    """Write the expression out entry by entry, with values for some symbols, by their names.

    Each size (`d`, `N`) needs a value. A vector is a list, a matrix a list of rows, and the x_i of
    a sum a list of those. A relation is left undecided, so that both sides can be seen.
    """
    known = {symbol.name for symbol in expression.atoms(sympy.Symbol, sympy.MatrixSymbol)}
    if unknown := sorted(values.keys() - known):
        listed = ", ".join(sorted(known))
        raise ValueError(f"{unknown[0]} is not in the expression, which has {listed}")
    found = _explicit(expression, {name: _numbers(name, value) for name, value in values.items()})
    if found.has(sympy.zoo, sympy.nan):
        raise ValueError("these values divide by zero")
    return found


def _numbers(name: str, value: Any) -> Any:
    """Nested lists of sympy values; text is refused, never parsed."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [_numbers(name, each) for each in value]
    if not isinstance(value, Number | sympy.Expr) or isinstance(value, bool):
        raise ValueError(f"{name} holds a {type(value).__name__}, which is not a number")
    return sympy.sympify(value, strict=True)


def _explicit(expression: Expression, values: Mapping[str, Any]) -> Expression:
    match expression:
        case sympy.Symbol():
            return _scalar(expression.name, values.get(expression.name, expression))
        case sympy.Indexed(base=base, indices=(counter,)):
            name, given = _member(base.name, values[counter.name], values)
            return sympy.Symbol(name, real=True) if given is None else _scalar(name, given)
        case sympy.MatrixSymbol():
            return _matrix(expression.name, values.get(expression.name), expression, values)
        case sympy.MatPow(base=sympy.MatrixSymbol() as base) if base.name not in values:
            # Cramer's rule would swell past reading, so the entries of Σ⁻¹ stand for themselves.
            size = _whole(base.rows, values)
            power = sympy.MatPow(sympy.MatrixSymbol(base.name, size, size), expression.exp)
            return sympy.ImmutableMatrix(size, size, lambda i, j: MatrixElement(power, i, j))
        case Shaped(args=(sympy.Indexed(base=base, indices=(counter,)), *_)):
            return _matrix(*_member(base.name, values[counter.name], values), expression, values)
        case Shaped(args=(sympy.Function() as undefined, *shape)):
            return Shaped(_explicit(undefined, values), *(_explicit(s, values) for s in shape))
        case Shaped(args=(inner, *_)):
            return _explicit(inner, values)
        case sympy.Identity() | sympy.ZeroMatrix():
            return expression.func(*(_whole(s, values) for s in expression.args)).as_explicit()
        case sympy.Sum():
            return _sum(expression, values)
        case sympy.Derivative(expr=body, variables=(variable,)):
            return _slope(body, variable, values)
    parts = [_explicit(argument, values) for argument in expression.args]
    if isinstance(expression, sympy.Rel):
        return expression.func(*parts, evaluate=False)
    if expression.is_MatMul or expression.is_MatAdd:
        return reduce(operator.mul if expression.is_MatMul else operator.add, parts)
    return expression.func(*parts).doit(deep=False) if parts else expression


def _whole(size: Expression, values: Mapping[str, Any], most: int = LARGEST_SIZE) -> int:
    value = _explicit(size, values)
    if not isinstance(value, sympy.Integer) or not 1 <= value <= most:
        raise ValueError(f"{size} needs a whole number from 1 to {most} as its value")
    return int(value)


def _sum(total: Expression, values: Mapping[str, Any]) -> Expression:
    body, (counter, first, last) = total.args
    count = _whole(last, values, MOST_TERMS)
    for name in sorted(values.keys() & {base.name for base in body.atoms(sympy.IndexedBase)}):
        if not isinstance(values[name], list) or len(values[name]) != count:
            raise ValueError(f"{name} needs a list of length {last} = {count}")
    scopes = ({**values, counter.name: sympy.Integer(k)} for k in range(first, count + 1))
    return reduce(operator.add, (_explicit(body, scope) for scope in scopes))


def _member(name: str, position: int, values: Mapping[str, Any]) -> tuple[str, Any]:
    return f"{name}_{position}", values[name][position - 1] if name in values else None


def _scalar(name: str, given: Any) -> Expression:
    if isinstance(given, list):
        raise ValueError(f"{name} must be one number, not a list")
    return given


def _matrix(name: str, given: Any, like: Expression, values: Mapping[str, Any]) -> Expression:
    rows, columns = (_whole(size, values) for size in like.shape)
    if given is None:
        return sympy.MatrixSymbol(name, rows, columns).as_explicit()
    matrix = sympy.ImmutableMatrix(given if isinstance(given, list) else [given])
    if matrix.shape != (rows, columns):
        raise ValueError(f"{name} must be {rows}×{columns}, not {matrix.rows}×{matrix.cols}")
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
