"""Seeded splits and samples that are the same on every machine.

Python promises only `Random.random` to stay the same, and `math.log` depends on the C library.
"""

import math
from collections.abc import Iterator, Sequence
from decimal import Context, Decimal
from itertools import count, islice
from random import Random

from sympy import Rational

from derive.algebra.exact import Number, quotient, tidy
from derive.algebra.linear import Matrix, Vector

Sets = tuple[tuple[Matrix, ...], tuple[Matrix, ...]]
"""The training points of each class, and the test points of each."""

_LEAST_DECIMALS = 3


def split(classes: Sequence[Matrix], share: Number, seed: int) -> Sets:
    """Hold out the same share of each class, rounded half up, but never all of it."""
    source = Random(seed)
    training, test = [], []
    for points in classes:
        size = min(int(share * len(points) + Rational(1, 2)), len(points) - 1)
        held = set(sorted(range(len(points)), key=lambda _: source.random())[:size])
        training.append(tuple(point for i, point in enumerate(points) if i not in held))
        test.append(tuple(point for i, point in enumerate(points) if i in held))
    return tuple(training), tuple(test)


def sample(moments: Sequence[tuple[Vector, Matrix]], size: int, seed: int) -> Sets:
    normals = _normals(Random(seed))
    training, test = (
        tuple(tuple(islice(_gaussian(*pair, normals), size)) for pair in moments) for _ in range(2)
    )
    return training, test


def _gaussian(mean: Vector, covariance: Matrix, normals: Iterator[float]) -> Iterator[Vector]:
    factor = _cholesky(covariance)
    # The rounding step is at most a hundredth of the smallest deviation.
    least = min((row[i] for i, row in enumerate(factor) if row[i]), default=1.0)
    unit = next(10**n for n in count(_LEAST_DECIMALS) if least * 10**n >= 100)
    centre = [int((x * unit).round()) for x in mean]
    while True:
        z = list(islice(normals, len(mean)))
        offsets = (math.fsum(a * b for a, b in zip(row, z, strict=True)) for row in factor)
        yield tuple(
            Rational(c + round(x * unit), unit) for c, x in zip(centre, offsets, strict=True)
        )


def _cholesky(covariance: Matrix) -> list[list[float]]:
    """L with L Lᵀ = covariance. Elimination is exact, so a singular matrix has one too."""
    rest, size = [list(row) for row in covariance], len(covariance)
    factor = [[0.0] * size for _ in range(size)]
    for j in range(size):
        if (pivot := rest[j][j]) == 0:
            continue
        for i in range(j, size):
            factor[i][j] = float(rest[i][j]) / math.sqrt(float(pivot))
            ratio = quotient(rest[i][j], pivot)
            for k in range(j + 1, i + 1):
                rest[i][k] = tidy(rest[i][k] - ratio * rest[k][j])
    return factor


def _normals(source: Random) -> Iterator[float]:
    """Marsaglia's polar method, with the correctly rounded logarithm of `decimal`."""
    context = Context(prec=17)
    while True:
        u, v = 2 * source.random() - 1, 2 * source.random() - 1
        if 0 < (square := u * u + v * v) < 1:
            stretch = math.sqrt(-2 * float(context.ln(Decimal(square))) / square)
            yield from (u * stretch, v * stretch)
