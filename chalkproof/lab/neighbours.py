"""The rule "the nearest points vote", exact at ties in any metric."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from chalkproof.floats import Floats, InFloats
from chalkproof.lab.rules import Rule, Winners, offsets
from derive.algebra import linear
from derive.algebra.exact import by_size, compare
from derive.algebra.linear import Matrix, Vector
from derive.algebra.metrics import EUCLIDEAN, Metric
from numeric import KNN
from numeric.knn import outcome
from numeric.witnesses.metrics import measure

_BLOCK_CELLS = 2**21
_FEW_POINTS = 400
"""Up to here, measuring every pair is quicker than loading a k-d tree."""
_ROUNDING = 1e-6
"""Of the data's extent: enough for the square root of a quadratic form that cancels."""


def neighbour_vote(classes: Sequence[Matrix], k: int, metric: Metric) -> Rule:
    voters = _Voters(classes, k, metric)
    return Rule(voters.winners, voters.costs, k)


def nearest_point(classes: Sequence[Matrix], metric: Metric) -> Rule:
    """The class of the nearest point wins, be it a sample or a mean."""
    voters = _Voters(classes, 1, metric)
    return Rule(voters.winners, voters.costs)


class _Voters:
    def __init__(self, classes: Sequence[Matrix], k: int, metric: Metric) -> None:
        self.k, self.metric, self.count = k, metric, len(classes)
        self.measure = measure(InFloats(metric))
        self.points = tuple(point for points in classes for point in points)
        self.labels = np.repeat(np.arange(len(classes)), [len(points) for points in classes])
        self.has_tree = metric == EUCLIDEAN and len(self.points) > _FEW_POINTS

    @cached_property
    def sites(self) -> Floats:
        return offsets(self.points, self.points[0])

    def winners(self, queries: Matrix) -> Winners:
        if self.has_tree and (whole := _as_integers((*self.points, *queries))) is not None:
            sites, scaled = np.split(whole, [len(self.points)])
            return KNN(self.k).fit(sites, self.labels).winners(scaled)
        x = offsets(queries, self.points[0])
        extent = np.diag(np.abs(np.vstack([x, self.sites])).max(axis=0))
        slack = _ROUNDING * float(self.measure.lengths(extent).sum())
        rows = (row for block in self._distances(x) for row in block)
        return np.array([self._settle(q, row, slack) for q, row in zip(queries, rows, strict=True)])

    def _settle(self, query: Vector, distances: Floats, slack: float) -> Winners:
        """Only the points within rounding of the k-th distance are ranked exactly."""
        radius = np.partition(distances, self.k - 1)[self.k - 1]
        near = np.flatnonzero(distances <= radius + slack)
        levels = np.zeros(len(near), dtype=int)
        if len(near) > self.k:
            doubtful = np.flatnonzero(distances[near] >= radius - slack).tolist()
            exact = {
                i: self.metric.power(linear.subtract(self.points[near[i]], query)) for i in doubtful
            }
            level, previous = 0, None
            for i in sorted(exact, key=lambda i: by_size(exact[i])):
                level += previous is None or compare(exact[i], previous) != 0
                levels[i], previous = level, exact[i]
        return outcome(levels, self.labels[near], self.k, self.count)[0]

    def costs(self, points: Floats) -> Floats:
        """Zero for a class with the most votes, and one for the others."""
        x = points - np.array(self.points[0], dtype=float)
        if self.has_tree:
            return np.where(KNN(self.k).fit(self.sites, self.labels).winners(x), 0.0, 1.0)
        members = np.eye(self.count)[self.labels]
        # Points level with the k-th all vote, so that row order never shows.
        votes = np.vstack(
            [
                (block <= np.partition(block, self.k - 1, axis=1)[:, [self.k - 1]]) @ members
                for block in self._distances(x)
            ]
        )
        return np.where(votes == votes.max(axis=1, keepdims=True), 0.0, 1.0)

    def _distances(self, x: Floats) -> Iterator[Floats]:
        step = max(1, _BLOCK_CELLS // self.sites.size)
        for start in range(0, len(x), step):
            yield self.measure.distances(x[start : start + step], self.sites)


def _as_integers(points: Matrix) -> Floats | None:
    """The points times their common denominator, if floats hold the result exactly."""
    if not all(x.is_Rational for point in points for x in point):
        return None
    unit = math.lcm(*{x.q for point in points for x in point})
    whole = [[x.p * (unit // x.q) for x in point] for point in points]
    return np.array(whole, dtype=float) if max(max(map(abs, p)) for p in whole) <= 2**53 else None
