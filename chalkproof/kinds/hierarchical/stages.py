"""The clusters between two merges, and the distances between them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations

from sympy import Integer

from derive.algebra.exact import Number, as_rational, smallest
from derive.algebra.linear import Matrix, Vector

Cluster = tuple[int, ...]
Pair = tuple[Cluster, Cluster]


@lru_cache(maxsize=1 << 14)
def _rough(value: Number) -> float:
    return float(as_rational(value))


@dataclass(frozen=True, eq=False)
class Stage:
    """The clusters are in the order of their first points, which count from 1."""

    clusters: tuple[Cluster, ...]
    gaps: dict[Pair, Number]

    @staticmethod
    def of(distances: Matrix) -> Stage:
        clusters = tuple((i,) for i in range(1, len(distances) + 1))
        pairs = combinations(clusters, 2)
        return Stage(clusters, {(a, b): distances[a[0] - 1][b[0] - 1] for a, b in pairs})

    def gap(self, a: Cluster, b: Cluster) -> Number:
        return self.gaps[min(a, b), max(a, b)]

    @cached_property
    def nearest(self) -> list[Pair]:
        """Every nearest pair; the first is merged. Floats only shorten the list to compare."""
        least = min(map(_rough, self.gaps.values()))
        near = sorted(p for p, gap in self.gaps.items() if _rough(gap) <= least + abs(least) / 1e9)
        return [near[i] for i in smallest([self.gaps[pair] for pair in near])]

    @cached_property
    def merged(self) -> Cluster:
        return tuple(sorted(sum(self.nearest[0], ())))

    @cached_property
    def others(self) -> list[Cluster]:
        return [own for own in self.clusters if own not in self.nearest[0]]

    def to_both(self) -> Matrix:
        """From each other cluster to the two that merge."""
        return tuple(tuple(self.gap(a, own) for a in self.nearest[0]) for own in self.others)

    def after(self, linked: Vector) -> Stage:
        gaps = {pair: self.gaps[pair] for pair in combinations(self.others, 2)}
        for own, gap in zip(self.others, linked, strict=True):
            gaps[min(own, self.merged), max(own, self.merged)] = gap
        return Stage(tuple(sorted([*self.others, self.merged])), gaps)

    def assignment(self) -> Vector:
        numbers = {i: number for number, own in enumerate(self.clusters, 1) for i in own}
        return tuple(Integer(numbers[i]) for i in sorted(numbers))
