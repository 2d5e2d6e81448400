"""Nearest neighbours in floating point, with a bound on how wrong their order can be."""

from functools import cached_property
from typing import Any

import numpy as np

from numeric._arrays import EPSILON, UNDERFLOW, Floats, Indices, blocks
from numeric._screen import Screen

_TREE_MOST_FEATURES = 8
_TREE_LEAST_POINTS = 1000
_TREE_ROUNDINGS = 256  # a k-d tree updates its distance to a cell once for each level
_DIFFERENCE_CELLS = 2**17


class Search:
    """A k-d tree over many points with few features; otherwise differences to a shortlist."""

    def __init__(self, points: Floats) -> None:
        self.points = points
        count, size = points.shape
        self.has_tree = count >= _TREE_LEAST_POINTS and size <= _TREE_MOST_FEATURES
        self._screen = None if self.has_tree else Screen(points)

    def nearest(self, queries: Floats, count: int) -> tuple[Floats, Indices, Floats]:
        """Ascending squared distances and indices of the nearest points, and each one's reach.

        A point whose computed squared distance exceeds another's reach is truly farther.
        """
        if self._screen is None:
            distances, indices = self._by_tree(queries, count)
            roundings = _TREE_ROUNDINGS
        else:
            distances, indices = self._by_screen(self._screen, queries, count)
            roundings = 4
        relative = (self.points.shape[1] + roundings) * EPSILON
        return distances, indices, distances * (1 + 4 * relative) + UNDERFLOW

    @cached_property
    def _tree(self) -> Any:
        from scipy.spatial import KDTree

        return KDTree(self.points, leafsize=16, balanced_tree=False, compact_nodes=False)

    def _by_tree(self, queries: Floats, count: int) -> tuple[Floats, Indices]:
        # Queries taken strip by strip find their part of the tree still in cache.
        order = queries[:, 0].argsort()
        distances, indices = self._tree.query(queries.take(order, axis=0), range(1, count + 1))
        back = np.empty_like(order)
        back[order] = np.arange(len(order))
        return np.square(distances).take(back, axis=0), indices.take(back, axis=0)

    def _by_screen(self, screen: Screen, queries: Floats, count: int) -> tuple[Floats, Indices]:
        distances = np.empty((len(queries), count))
        indices = np.empty((len(queries), count), dtype=np.intp)
        for rows, members in screen.shortlists(queries, count):
            distances[rows], chosen = _smallest(self._measure(queries[rows], members), count)
            indices[rows] = np.take_along_axis(members, chosen, axis=1)
        return distances, indices

    def _measure(self, queries: Floats, members: Indices) -> Floats:
        """Squared distances from each query to its row of points; infinite for padding."""
        distances = np.empty(members.shape)
        for part in blocks(members.shape[1], queries.size, _DIFFERENCE_CELLS):
            differences = self.points.take(members[:, part], axis=0, mode="clip")
            differences -= queries[:, None]
            distances[:, part] = np.einsum("ijk,ijk->ij", differences, differences)
        distances[members >= len(self.points)] = np.inf
        return distances


def _smallest(table: Floats, count: int) -> tuple[Floats, Indices]:
    """Each row's `count` least values, ascending, and their columns."""
    rows = np.arange(len(table))[:, None]
    columns = np.argpartition(table, count - 1, axis=1)[:, :count]
    columns = columns[rows, table[rows, columns].argsort(axis=1)]
    return table[rows, columns], columns
