"""Integer arithmetic for the few points that floating point cannot settle."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import lcm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numeric._arrays import Bools, Floats, blocks

Integers = NDArray[Any]  # int64, or Python's unbounded integers in an object array

# Products of two limbs, added over this many rows, are exact in float64.
_LIMB_BITS = 20
_LIMB_ROWS = 2**13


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
    parts, bits = _parts(points)
    total = np.zeros(points.shape[1], dtype=object)
    for part in parts:
        for shift, limb in _limbs(part, bits):
            total += _whole(limb.sum(axis=0)) << shift
    return Rationals(total, len(points) << bits)


def covariance(points: Floats, divisor: int) -> Rationals:
    count, size = points.shape
    parts, bits = _parts(points)
    products = np.zeros((size, size), dtype=object)
    for part in parts:
        limbs = list(_limbs(part, bits))
        for (shift, limb), (other_shift, other) in product(limbs, limbs):
            products += _whole(limb.T @ other) << shift + other_shift
    total = mean(points).numerators
    return Rationals(count * products - np.outer(total, total), count * divisor << 2 * bits)


def _parts(points: Floats) -> tuple[list[Floats], int]:
    """Blocks of rows, and the fraction bits of them all."""
    count, size = points.shape
    parts = [points[rows] for rows in blocks(count, max(size, 16), 16 * _LIMB_ROWS)]
    return parts, max(map(fraction_bits, parts))


def _limbs(values: Floats, bits: int) -> Iterator[tuple[int, Floats]]:
    """Pairs (shift, limb) of small whole numbers, with values · 2^bits = Σ limb · 2^shift."""
    while largest := np.abs(values).max():
        shift = max(0, int(np.frexp(largest)[1]) + bits - _LIMB_BITS)
        limb = np.trunc(np.ldexp(values, bits - shift))
        values = values - np.ldexp(limb, shift - bits)
        yield shift, limb


def _whole(values: Floats) -> Integers:
    return values.astype(np.int64).astype(object)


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


def offsets(points: Floats, centre: Rationals) -> Rationals:
    exact = Rationals.of(points)
    numerators = exact.numerators * centre.denominator - centre.numerators * exact.denominator
    return Rationals(numerators, exact.denominator * centre.denominator)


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
