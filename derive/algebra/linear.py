"""Exact vectors and matrices as plain tuples, which are hashable and far quicker than `Matrix`."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from flint import arb_mat, ctx, fmpq, fmpq_mat
from sympy import QQ, Integer, Rational, S
from sympy.polys.matrices import DomainMatrix

from derive.algebra.balls import BITS, enclosure
from derive.algebra.exact import (
    ONE,
    ZERO,
    Number,
    common_factor,
    is_surd,
    reciprocal,
    root,
    sign,
    sum_of_products,
    tidy,
    total,
)
from derive.algebra.terms import in_number_field

Vector = tuple[Number, ...]
Matrix = tuple[Vector, ...]


class Inertia(NamedTuple):
    """How many eigenvalues of a symmetric matrix have each sign."""

    positive: int
    negative: int
    zero: int

    @property
    def rank(self) -> int:
        return self.positive + self.negative


def add(*vectors: Vector) -> Vector:
    return tuple(total(column) for column in zip(*vectors, strict=True))


def subtract(first: Vector, second: Vector) -> Vector:
    pairs = zip(first, second, strict=True)
    return tuple(sum_of_products(((a, ONE), (b, S.NegativeOne))) for a, b in pairs)


def scale(factor: Number, vector: Vector) -> Vector:
    number = Integer(factor) if isinstance(factor, int) else factor
    if number is ONE and all(entry.is_Rational for entry in vector):
        return tuple(vector)
    return tuple(sum_of_products(((number, entry),)) for entry in vector)


def dot(first: Vector, second: Vector) -> Number:
    return sum_of_products(tuple(zip(first, second, strict=True)))


def unit(vector: Vector) -> Vector:
    # Entry by entry, a root is often exact although the length itself nests radicals.
    per_square = reciprocal(dot(vector, vector))
    return tuple(tidy(sign(entry) * root(tidy(entry**2 * per_square))) for entry in vector)


def leading_sign(vector: Vector) -> int:
    return next((sign(entry) for entry in vector if entry != 0), 0)


def primitive(vector: Vector) -> Vector:
    """The same direction in the smallest integers, its first non-zero entry positive."""
    return scale(leading_sign(vector) * reciprocal(common_factor(vector)), vector)


def diagonal(entries: Vector) -> Matrix:
    size = range(len(entries))
    return tuple(tuple(entries[i] if i == j else ZERO for j in size) for i in size)


def identity(size: int) -> Matrix:
    return diagonal((ONE,) * size)


def transpose(matrix: Matrix) -> Matrix:
    return tuple(zip(*matrix, strict=True))


def scale_matrix(factor: Number, matrix: Matrix) -> Matrix:
    return tuple(scale(factor, row) for row in matrix)


def add_matrices(*matrices: Matrix) -> Matrix:
    return tuple(add(*rows) for rows in zip(*matrices, strict=True))


def subtract_matrices(first: Matrix, second: Matrix) -> Matrix:
    return tuple(subtract(a, b) for a, b in zip(first, second, strict=True))


def apply(matrix: Matrix, vector: Vector) -> Vector:
    return tuple(dot(row, vector) for row in matrix)


def product(first: Matrix, *others: Matrix) -> Matrix:
    for other in others:
        columns = transpose(other)
        first = tuple(apply(columns, row) for row in first)
    return first


def quadratic_form(matrix: Matrix, vector: Vector) -> Number:
    return dot(vector, apply(matrix, vector))


def in_field(matrix: Sequence[Vector]) -> DomainMatrix:
    """The matrix over the smallest field that holds its entries."""
    shape = (len(matrix), len(matrix[0]))
    if all(entry.is_Rational for row in matrix for entry in row):
        return DomainMatrix([[QQ(entry.p, entry.q) for entry in row] for row in matrix], shape, QQ)
    entries = [entry for row in matrix for entry in row]
    if all(map(is_surd, entries)):
        field, elements = in_number_field(entries)
        return DomainMatrix.from_list_flat(elements, shape, field).to_dense()
    return DomainMatrix.from_list_sympy(*shape, matrix, extension=True).to_field().to_dense()


def from_field(matrix: DomainMatrix) -> Matrix:
    convert = matrix.domain.to_sympy
    return tuple(tuple(tidy(convert(entry)) for entry in row) for row in matrix.to_list())


def determinant(matrix: Matrix) -> Number:
    if len(matrix) == 2:
        (a, b), (c, d) = matrix
        return sum_of_products(((a, d), (-b, c)))
    converted = in_field(matrix)
    return tidy(converted.domain.to_sympy(converted.det()))


def inverse(matrix: Matrix) -> Matrix:
    # The plane is by far the commonest case, and converting to a field costs more than solving it.
    if len(matrix) == 2:
        (a, b), (c, d) = matrix
        return scale_matrix(reciprocal(determinant(matrix)), ((d, -b), (-c, a)))
    return from_field(in_field(matrix).inv())


def solution_of(matrix: Matrix, target: Vector) -> Vector | None:
    """Some x with matrix·x = target, or None if there is none."""
    size = len(matrix[0])
    if size == len(matrix) == 2 and sign(determinant(matrix)):
        return apply(inverse(matrix), target)
    rows = [(*row, t) for row, t in zip(matrix, target, strict=True)]
    reduced, pivots = _echelon(rows)
    if size in pivots:
        return None
    values = {pivot: row[-1] for pivot, row in zip(pivots, reduced, strict=False)}
    return tuple(values.get(i, ZERO) for i in range(size))


def _echelon(rows: Sequence[Vector]) -> tuple[Matrix, tuple[int, ...]]:
    if not all(entry.is_Rational for row in rows for entry in row):
        reduced, pivots = in_field(rows).rref()
        return from_field(reduced), pivots
    # With long fractions, flint's elimination is many times quicker than sympy's.
    reduced, rank = fmpq_mat([[fmpq(x.p, x.q) for x in row] for row in rows]).rref()
    found = tuple(tuple(Rational(int(x.p), int(x.q)) for x in row) for row in reduced.tolist())
    return found, tuple(next(j for j, x in enumerate(row) if x) for row in found[:rank])


def inertia(symmetric: Matrix) -> Inertia:
    """By Descartes' rule of signs, which is exact because every root is real."""
    if len(symmetric) == 2:
        signs = [1, -sign(total((symmetric[0][0], symmetric[1][1]))), sign(determinant(symmetric))]
    else:
        signs = _polynomial_signs(symmetric)
    rank = max(i for i, s in enumerate(signs) if s)
    positive = sum(a != b for a, b in pairwise(s for s in signs if s))
    return Inertia(positive, rank - positive, len(symmetric) - rank)


def _polynomial_signs(matrix: Matrix) -> list[int]:
    """Of the characteristic polynomial, highest power first. Only a zero needs exact algebra."""
    with ctx.workprec(BITS):
        balls = arb_mat([[enclosure(x) for x in row] for row in matrix]).charpoly().coeffs()
    if not any(ball.contains(0) for ball in balls):
        return [1 if ball > 0 else -1 for ball in reversed(balls)]
    converted = in_field(matrix)
    return [sign(converted.domain.to_sympy(c)) for c in converted.charpoly()]
