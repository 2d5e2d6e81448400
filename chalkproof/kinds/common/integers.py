"""Points and matrices in plain integers, which a search tries far faster than sympy's."""

from collections.abc import Iterable, Sequence
from operator import mul, sub

from sympy import Integer

from derive.algebra.linear import Matrix, Vector

Point = tuple[int, ...]
Grid = tuple[Point, ...]


def exact(point: Iterable[int]) -> Vector:
    return tuple(map(Integer, point))


def exact_rows(rows: Iterable[Iterable[int]]) -> Matrix:
    return tuple(map(exact, rows))


def dot(first: Sequence[int], second: Sequence[int]) -> int:
    return sum(map(mul, first, second))


def minus(first: Point, second: Point) -> Point:
    return tuple(map(sub, first, second))


def squared(form: Grid, offset: Point) -> int:
    return dot(offset, [dot(row, offset) for row in form])


def _minor(matrix: Grid, i: int, j: int) -> Grid:
    return tuple(row[:j] + row[j + 1 :] for row in matrix[:i] + matrix[i + 1 :])


def determinant(matrix: Grid) -> int:
    if len(matrix) == 2:
        return matrix[0][0] * matrix[1][1] - matrix[0][1] * matrix[1][0]
    return dot(matrix[0], _cofactors(matrix, 0)) if matrix else 1


def _cofactors(matrix: Grid, i: int) -> Point:
    return tuple(
        (-1 if (i + j) % 2 else 1) * determinant(_minor(matrix, i, j)) for j in range(len(matrix))
    )


def adjugate(symmetric: Grid) -> Grid:
    return tuple(_cofactors(symmetric, i) for i in range(len(symmetric)))
