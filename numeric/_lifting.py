"""vᵀA⁻¹v in integers without the inverse of A, whose entries are huge with many features."""

from fractions import Fraction
from itertools import count
from math import lcm, prod

import numpy as np

from numeric._exact import Integers, Rationals


class Lifting:
    """Dixon's method for a positive definite A: solve modulo m, then lift to a power of m."""

    def __init__(self, matrix: Rationals) -> None:
        self.matrix = matrix
        for modulus in count(2**127 - 1, 2):
            try:
                self.modulus, self.inverse = modulus, _inverse_modulo(matrix.numerators, modulus)
            except ValueError:  # a pivot shares a factor with this modulus
                continue
            break

    def quadratic(self, vectors: Integers) -> Rationals:
        """vᵀA⁻¹v for each row v."""
        matrix, modulus = self.matrix.numerators, self.modulus
        # Hadamard: the diagonal's product bounds det A and every entry of its adjugate.
        largest_numerator = prod(matrix.diagonal()) * np.abs(vectors).sum(axis=1).max() ** 2
        needed = 2 * (largest_numerator + 1) * prod(matrix.diagonal())
        residuals, values, power = vectors, np.zeros(len(vectors), dtype=object), 1
        while power <= needed:
            digits = residuals % modulus @ self.inverse % modulus
            residuals = (residuals - digits @ matrix) // modulus
            values += (digits * vectors).sum(axis=1) * power
            power *= modulus
        exact = [_fraction(value % power, power, largest_numerator) for value in values]
        common = lcm(*(value.denominator for value in exact))
        numerators = np.array([int(value * common) for value in exact], dtype=object)
        return Rationals(numerators * self.matrix.denominator, common)


def _inverse_modulo(matrix: Integers, modulus: int) -> Integers:
    """Gauss-Jordan elimination in place."""
    table = matrix % modulus
    for step in range(len(table)):
        column = table[:, step] % modulus
        table[:, step] = 0
        table[step, step] = 1
        row = table[step] * pow(column[step], -1, modulus) % modulus
        table -= np.outer(column, row)
        table[step] = row
    return table % modulus


def _fraction(residue: int, modulus: int, largest_numerator: int) -> Fraction:
    """The fraction with a bounded numerator that the residue stands for, by Euclid's algorithm."""
    previous, numerator, before, denominator = modulus, residue, 0, 1
    while numerator > largest_numerator:
        quotient, remainder = divmod(previous, numerator)
        previous, numerator = numerator, remainder
        before, denominator = denominator, before - quotient * denominator
    return Fraction(numerator, denominator)
