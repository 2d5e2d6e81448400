"""The value of each operator, and its differential in forward mode."""

from functools import reduce

from flint import arb, fmpq

from derive.kernel import balls
from derive.kernel.balls import HALF, Matrix, Undefined, inner, plus, power, scalar, times
from derive.kernel.terms import Apply

Dual = tuple[Matrix, Matrix | None]
"""A value and its differential, which is None if the variable does not occur in the term."""


def operate(term: Apply, operands: list[Dual]) -> Dual:
    values = [value for value, _ in operands]
    result = _value(term, values)
    parts = [
        _differential(term, values, result, place, change)
        for place, (_, change) in enumerate(operands)
        if change is not None
    ]
    return result, reduce(plus, parts) if parts else None


def total(parts: list[Dual]) -> Dual:
    changes = [change for _, change in parts if change is not None]
    result = balls.bounded(reduce(plus, (value for value, _ in parts)))
    return result, reduce(plus, changes) if changes else None


def _value(term: Apply, values: list[Matrix]) -> Matrix:
    match term.head, values:
        case "add", [*_]:
            return reduce(plus, values)
        case "mul", [*_]:
            return reduce(times, values)
        case "neg", [a]:
            return -a
        case "transpose", [a]:
            return a.transpose()
        case "div", [a, b]:
            return times(a, _inverse(b))
        case "pow", [a, b]:
            return power(a, b[0, 0])
        case "dot", [a, b]:
            return inner(a, b)
        case "norm", [a]:
            return power(inner(a, a), HALF)
        case "abs", [a]:
            return scalar(abs(a[0, 0]))
        case "max", [a, b]:
            x, y = a[0, 0], b[0, 0]
            return a if x >= y else b if y >= x else scalar((x + y + abs(x - y)) / 2)
        case "det", [a]:
            return scalar(a.det())
        case "trace", [a]:
            return balls.trace(a)
        case "log", [a]:
            return scalar(balls.logarithm(a[0, 0]))
        case "exp", [a]:
            return scalar(balls.exponential(a[0, 0]))
        case "pi", []:
            return scalar(arb.pi())
        case "grid", [*_]:
            return balls.matrix(int(term.shape[0]), int(term.shape[1]), (a[0, 0] for a in values))
        case "entry", [a, b] if balls.is_exact(b) and b[0, 0].q == 1 and 1 <= b[0, 0] <= a.nrows():
            row = int(b[0, 0]) - 1
            return scalar(a[row, min(row, a.ncols() - 1)])
    raise Undefined(f"{term.head} does not apply to these values")


def _differential(
    term: Apply, values: list[Matrix], result: Matrix, place: int, change: Matrix
) -> Matrix:
    """The part that is due to the `change` of the operand at `place`."""
    a = values[place]
    match term.head, place:
        case "add", _:
            return change
        case ("mul" | "neg" | "transpose" | "dot" | "trace", _) | ("div" | "entry", 0):
            return _value(term, [*values[:place], change, *values[place + 1 :]])
        case "grid", _:
            return _value(term, [change if k == place else scalar(0) for k in range(len(values))])
        case "div", 1:
            return -times(result, times(change, _inverse(a)))
        case "pow", 0:
            return _power_differential(a, values[1][0, 0], change)
        case "pow", 1 if result.nrows() == 1:
            return times(times(result, scalar(balls.logarithm(values[0][0, 0]))), change)
        case "norm" | "abs", _:
            return times(inner(a, change), _inverse(result))
        case "max", _:
            if not abs(a[0, 0] - values[1 - place][0, 0]) > 0:
                raise Undefined("the slope of a maximum at a tie")
            return change if result is a else scalar(0)
        case "det", _:
            return times(result, balls.trace(times(_inverse(a), change)))
        case "log", _:
            return times(change, _inverse(a))
        case "exp", _:
            return times(change, result)
    return balls.unknown(result.nrows(), result.ncols())


def _power_differential(a: Matrix, exponent: balls.Number, change: Matrix) -> Matrix:
    if exponent == 1:
        return change
    if a.nrows() == 1:
        return times(times(scalar(exponent), power(a, exponent - 1)), change)
    if not (isinstance(exponent, fmpq) and exponent.q == 1):
        return balls.unknown(a.nrows(), a.nrows())
    if exponent < 0:
        a = _inverse(a)
        change = -times(times(a, change), a)
    so_far, result = balls.diagonal([1] * a.nrows()), change * 0
    for _ in range(abs(int(exponent))):
        so_far, result = times(so_far, a), plus(times(result, a), times(so_far, change))
    return result


def _inverse(a: Matrix) -> Matrix:
    return power(a, fmpq(-1))
