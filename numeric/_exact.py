"""Integer arithmetic for the few points that floating point cannot settle."""

from dataclasses import dataclass
from math import lcm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numeric._arrays import Bools, Floats, blocks

Integers = NDArray[Any]  # int64, or Python's unbounded integers in an object array


def fraction_bits(values: Floats) -> int:
    """The least b ≥ 0 for which every value times 2ᵇ is whole."""
    if (values == np.rint(values)).all():
        return 0
    mantissas, exponents = np.frexp(values[values != 0])
    digits = np.ldexp(mantissas, 53).astype(np.int64)
    lowest_set_bit = np.frexp(digits & -digits)[1] - 1
    return int((53 - exponents - lowest_set_bit).max())


def to_integers(values: Floats, bits: int) -> Integers:
    """values · 2^bits as Python integers, for bits ≥ fraction_bits(values)."""
    mantissas, exponents = np.frexp(values)
    shifts = exponents.astype(np.int64) + (bits - 53)
    digits = np.ldexp(mantissas, 53).astype(np.int64) >> np.clip(-shifts, 0, 63)
    return digits.astype(object) << np.maximum(shifts, 0).astype(object)


@dataclass(frozen=True)
class Rationals:
    """An array of integers over one positive denominator."""

    numerators: Integers
    denominator: int

    @staticmethod
    def of(values: Floats) -> "Rationals":
        bits = fraction_bits(values)
        return Rationals(to_integers(values, bits), 1 << bits)


def mean(points: Floats) -> Rationals:
    parts = [points[rows] for rows in blocks(*points.shape)]
    bits = max(map(fraction_bits, parts))
    total = np.sum([to_integers(part, bits).sum(axis=0) for part in parts], axis=0)
    return Rationals(total, len(points) << bits)


def covariance(points: Floats, divisor: int) -> Rationals:
    parts = [points[rows] for rows in blocks(*points.shape)]
    bits = max(map(fraction_bits, parts))
    products = np.sum([_gram(to_integers(part, bits)) for part in parts], axis=0)
    total = mean(points).numerators
    count = len(points)
    return Rationals(count * products - np.outer(total, total), count * divisor << 2 * bits)


def _gram(rows: Integers) -> Integers:
    return rows.T @ rows


def shrink(matrix: Rationals, shrinkage: float) -> Rationals:
    """(1 − s) C + s (tr C / d) I."""
    if shrinkage == 0:
        return matrix
    part, whole = shrinkage.as_integer_ratio()
    size = len(matrix.numerators)
    sphere = np.eye(size, dtype=object) * matrix.numerators.trace()
    return Rationals(
        (whole - part) * size * matrix.numerators + part * sphere,
        whole * size * matrix.denominator,
    )


def inverse(matrix: Rationals) -> Rationals:
    """Fraction-free Gauss-Jordan elimination; a positive definite matrix needs no pivoting."""
    size = len(matrix.numerators)
    table = np.hstack([matrix.numerators, np.eye(size, dtype=object)])
    minor = 1
    for step in range(size):
        row = table[step]
        table = (row[step] * table - np.outer(table[:, step], row)) // minor
        table[step], minor = row, row[step]
    return Rationals(table[:, size:] * matrix.denominator, minor)


def squared_distances(points: Floats, centre: Rationals, form: Rationals | None) -> Rationals:
    """(x − centre)ᵀ form (x − centre) for each point; no form means the identity."""
    exact = Rationals.of(points)
    offsets = exact.numerators * centre.denominator - centre.numerators * exact.denominator
    denominator = (exact.denominator * centre.denominator) ** 2
    if form is None:
        return Rationals((offsets * offsets).sum(axis=1), denominator)
    products = offsets @ form.numerators * offsets
    return Rationals(products.sum(axis=1), denominator * form.denominator)


def least(rows: list[Rationals]) -> Bools:
    """Where each row holds the minimum of its column."""
    common = lcm(*(row.denominator for row in rows))
    table = np.array([row.numerators * (common // row.denominator) for row in rows])
    return table == table.min(axis=0)


def paired_squared_distances(queries: Floats, neighbours: Floats) -> Integers:
    """From queries (n, d) to their neighbours (n, m, d), all times one positive factor."""
    bits = max(fraction_bits(queries), fraction_bits(neighbours))
    differences = neighbours - queries[:, None]
    # Whole differences this small are free of rounding, and their squares add up within int64.
    if np.abs(differences).max() < np.ldexp((2.0**62 / queries.shape[1]) ** 0.5, -bits):
        whole = np.ldexp(differences, bits).astype(np.int64)
    else:
        whole = to_integers(neighbours, bits) - to_integers(queries, bits)[:, None]
    return (whole * whole).sum(axis=2)
