"""Small matrices of floats, whose dimensions have names so that equal sizes hide no misfit."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

ONE = "1"
TOLERANCE = 2e-7


class Abstain(Exception):
    """The formula has no model here, so nothing can be said of it."""


class Misfit(Exception):
    """The shapes do not fit. They would if the two `dimensions`, where given, were the same."""

    def __init__(self, *dimensions: str) -> None:
        self.dimensions = dimensions


@dataclass(frozen=True)
class Matrix:
    rows: list[list[float]]
    shape: tuple[str, str]


@dataclass(frozen=True)
class Identity:
    """A multiple of I, which takes its size from what it meets."""

    scale: float


Value = float | Matrix | Identity


def same(first: str, second: str) -> None:
    if first != second:
        raise Misfit(first, second)


def matrix(rows: list[list[float]], shape: tuple[str, str]) -> float | Matrix:
    return rows[0][0] if shape == (ONE, ONE) else Matrix(rows, shape)


def scalar(value: Value) -> float:
    if isinstance(value, Matrix | Identity):
        raise Misfit
    return value


def square(value: Value) -> Matrix:
    if isinstance(value, Identity):
        raise Abstain
    if not isinstance(value, Matrix):
        return Matrix([[value]], (ONE, ONE))
    same(*value.shape)
    return value


def entries(value: Value) -> list[float]:
    if isinstance(value, Matrix):
        return [x for row in value.rows for x in row]
    return [value.scale if isinstance(value, Identity) else value]


def each(function: Callable[[float], float], value: Value) -> Value:
    if isinstance(value, Matrix):
        return Matrix([[function(x) for x in row] for row in value.rows], value.shape)
    return function(scalar(value))


def scaled(factor: float, value: Value) -> Value:
    if isinstance(value, Identity):
        return Identity(factor * value.scale)
    return each(lambda x: factor * x, value)


def diagonal(items: list[float], dimension: str) -> Matrix:
    rows = [[x * (i == j) for j in range(len(items))] for i, x in enumerate(items)]
    return Matrix(rows, (dimension, dimension))


def added(a: Value, b: Value) -> Value:
    if isinstance(a, Identity) and isinstance(b, Identity):
        return Identity(a.scale + b.scale)
    if isinstance(b, Matrix) and not isinstance(a, Matrix):
        a, b = b, a
    if not isinstance(a, Matrix):
        return scalar(a) + scalar(b)
    if isinstance(b, Identity):
        b = diagonal([b.scale] * len(square(a).rows), a.shape[0])
    if not isinstance(b, Matrix):
        if b:
            raise Misfit
        return a
    same(a.shape[0], b.shape[0])
    same(a.shape[1], b.shape[1])
    pairs = zip(a.rows, b.rows, strict=True)
    return Matrix([[x + y for x, y in zip(*pair, strict=True)] for pair in pairs], a.shape)


def total(values: Iterable[Value]) -> Value:
    result: Value | None = None
    for value in values:
        result = value if result is None else added(result, value)
    return 0.0 if result is None else result


def minus(a: Value, b: Value) -> Value:
    return added(a, scaled(-1, b))


def times(a: Value, b: Value) -> Value:
    if isinstance(a, Matrix) and isinstance(b, Matrix):
        same(a.shape[1], b.shape[0])
        columns = list(zip(*b.rows, strict=True))
        rows = [[sum(map(float.__mul__, row, column)) for column in columns] for row in a.rows]
        return matrix(rows, (a.shape[0], b.shape[1]))
    if isinstance(a, Matrix) or (isinstance(a, Identity) and not isinstance(b, Matrix)):
        a, b = b, a
    return scaled(entries(a)[0], b)


def transposed(value: Value) -> Value:
    if not isinstance(value, Matrix):
        return value
    return Matrix([list(row) for row in zip(*value.rows, strict=True)], value.shape[::-1])


def eliminated(value: Value) -> tuple[float, Value]:
    """The determinant and the inverse."""
    given = square(value)
    size, determinant = len(given.rows), 1.0
    rows = [[*row, *(float(i == j) for j in range(size))] for i, row in enumerate(given.rows)]
    least = 1e-7 * max(map(abs, entries(given)))
    for i in range(size):
        best = max((abs(rows[k][i]), k) for k in range(i, size))[1]
        rows[i], rows[best] = rows[best], rows[i]
        pivot = rows[i][i]
        if abs(pivot) <= least:
            raise ZeroDivisionError
        determinant *= pivot if best == i else -pivot
        rows[i] = [x / pivot for x in rows[i]]
        for k in set(range(size)) - {i}:
            rows[k] = [x - rows[k][i] * y for x, y in zip(rows[k], rows[i], strict=True)]
    return determinant, matrix([row[size:] for row in rows], given.shape)


def raised(base: Value, exponent: float) -> Value:
    if isinstance(base, Identity):
        return Identity(math.pow(base.scale, exponent))
    if not isinstance(base, Matrix):
        return math.pow(base, exponent)
    if exponent == 2 and ONE in base.shape:
        return sum(x * x for x in entries(base))
    if exponent != round(exponent) or abs(exponent) > 6:
        raise Abstain
    factor = eliminated(base)[1] if exponent < 0 else square(base)
    result: Value = Identity(1.0)
    for _ in range(abs(round(exponent))):
        result = times(result, factor)
    return result


def magnitude(value: Value) -> float:
    return math.hypot(*entries(value))


def agree(a: Value, b: Value) -> bool:
    """Relative to their size, so that two small densities do not agree by being small."""
    gap, size = magnitude(minus(a, b)), max(magnitude(a), magnitude(b))
    if not math.isfinite(gap):
        raise OverflowError
    return gap <= TOLERANCE * size or size < 1e-10
