"""Mistakes that no formula can make."""

from derive.algebra.linear import Matrix


def without_cofactor_signs(inverse: Matrix) -> Matrix:
    rows = enumerate(inverse)
    return tuple(tuple(-x if (i + j) % 2 else x for j, x in enumerate(row)) for i, row in rows)
