"""An ordered number field, for long loops in which sympy's expressions are too slow."""

from collections.abc import Sequence
from functools import cmp_to_key
from operator import mul
from typing import Any

from sympy import QQ

from derive.algebra import linear
from derive.algebra.exact import as_rational, sign, tidy
from derive.algebra.linear import Matrix, Vector

Element = Any
Row = Sequence[Element]

TRUSTED = QQ(1, 10**60)
"""An 80-digit value has the true sign if it is above this share of its terms."""


class OrderedField:
    """The smallest field that holds a matrix, whose converted rows are `rows`."""

    def __init__(self, matrix: Matrix) -> None:
        converted = linear.in_field(matrix)
        self._domain = domain = converted.domain
        self.rows: list[Row] = converted.to_list()
        self.zero, self.one = domain.zero, domain.one
        self.by_size = cmp_to_key(self._compare)
        self._generator = None if domain.is_QQ else QQ.convert(as_rational(domain.ext.as_expr()))

    def dot(self, first: Row, second: Row) -> Element:
        return sum(map(mul, first, second), self.zero)

    def _compare(self, first: Element, second: Element) -> int:
        return self.sign(first - second)

    def sign(self, value: Element) -> int:
        near = value
        if self._generator is not None and value:
            near = size = QQ.zero
            for coefficient in value.to_list():
                near = near * self._generator + coefficient
                size = size * abs(self._generator) + abs(coefficient)
            if abs(near) < TRUSTED * size:
                return sign(self._domain.to_sympy(value))
        return (1 if near > 0 else -1) if near else 0

    def vector(self, row: Row) -> Vector:
        return tuple(tidy(self._domain.to_sympy(entry)) for entry in row)
