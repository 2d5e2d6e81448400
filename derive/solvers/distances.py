"""Distances from queries to points, and the density that the k-th of them gives."""

from dataclasses import dataclass

import sympy

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.algebra.exact import Number, by_size, quotient, root, tidy
from derive.algebra.linear import Matrix, Vector
from derive.algebra.metrics import EUCLIDEAN, Metric
from derive.answers import Coordinates, Scalar
from derive.data import Data


def distances(data: Data, metric: Metric, work: Work) -> Matrix:
    """A row for each query."""
    rows = []
    for name, query in data.named_queries:
        offsets = tuple(linear.subtract(point, query) for point in data.points)
        answer = Coordinates(tuple(metric.length(metric.power(offset)) for offset in offsets))
        rows.append(work.step("distance", name, answer=answer, offsets=offsets, metric=metric))
    return tuple(rows)


@dataclass(frozen=True)
class Density:
    """`ranked` pairs each point with its squared distance, nearest first."""

    ranked: tuple[tuple[Vector, Number], ...]
    radius: Number
    volume: Number
    density: Number


def unit_ball(dimension: int) -> Number:
    half = sympy.Rational(dimension, 2)
    return sympy.pi**half / sympy.gamma(half + 1)


def by_distance(points: Matrix, query: Vector) -> tuple[tuple[Vector, Number], ...]:
    pairs = ((point, EUCLIDEAN.power(linear.subtract(point, query))) for point in points)
    return tuple(sorted(pairs, key=lambda pair: tuple(map(by_size, (pair[1], *pair[0])))))


def densities(data: Data, k: int, work: Work) -> tuple[Density, ...]:
    results, size, count = [], data.dimension, len(data.points)
    for name, query in data.named_queries:
        ranked = by_distance(data.points, query)
        radius = work.step(
            "radius", name, answer=Scalar(root(ranked[k - 1][1])), ranked=ranked, k=k
        )
        answer = Scalar(tidy(unit_ball(size) * radius**size))
        volume = work.step("volume", name, answer=answer, radius=radius, dimension=size)
        # The constant is divided out apart, since a sum of roots times π lies in no number field.
        per_volume = tidy(quotient(1, tidy(volume / unit_ball(size))) / unit_ball(size))
        answer = Scalar(tidy(sympy.Rational(k, count) * per_volume))
        density = work.step("density", name, answer=answer, k=k, count=count)
        results.append(Density(ranked, radius, volume, density))
    return tuple(results)
