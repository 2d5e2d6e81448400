"""Nearest neighbours in floating point, with a bound on how wrong their order can be."""

from functools import cached_property
from typing import Any

import numpy as np

from numeric._arrays import EPSILON, UNDERFLOW, Floats, Indices, blocks

_TREE_MOST_FEATURES = 8
_TREE_LEAST_POINTS = 1000
_TREE_ROUNDINGS = 256  # a k-d tree updates its distance to a cell once for each level
_GROUP = 32
_PRODUCT_CELLS = 2**23


class Search:
    """A k-d tree over many points with few features; otherwise blocks of matrix products."""

    def __init__(self, points: Floats) -> None:
        self.points = points
        count, size = points.shape
        self._has_tree = count >= _TREE_LEAST_POINTS and size <= _TREE_MOST_FEATURES

    def nearest(self, queries: Floats, count: int) -> tuple[Floats, Indices, Floats]:
        """Ascending squared distances and indices of the nearest points, and each one's reach.

        A point whose computed squared distance exceeds another's reach is truly farther.
        """
        size = self.points.shape[1]
        if self._has_tree:
            distances, indices = self._by_tree(queries, count)
            relative = (size + _TREE_ROUNDINGS) * EPSILON
            return distances, indices, distances * (1 + 4 * relative) + UNDERFLOW
        centred = queries - self._centre
        norms = np.einsum("ij,ij->i", centred, centred)[:, None]
        parts = blocks(len(queries), len(self.points), _PRODUCT_CELLS)
        found = [self._by_products(centred[rows], count) for rows in parts]
        distances = np.concatenate([scores for scores, _ in found]) + norms
        error = 8 * (size + 4) * EPSILON * (np.abs(distances) + norms) + UNDERFLOW
        return distances, np.concatenate([indices for _, indices in found]), distances + 2 * error

    @cached_property
    def _tree(self) -> Any:
        from scipy.spatial import KDTree

        return KDTree(self.points, leafsize=16, balanced_tree=False)

    def _by_tree(self, queries: Floats, count: int) -> tuple[Floats, Indices]:
        distances, indices = self._tree.query(queries, count)
        return np.square(distances).reshape(-1, count), indices.reshape(-1, count)

    @cached_property
    def _centre(self) -> Floats:
        """A median, because an outlier must not widen every query's error bound."""
        sample = self.points[:: max(1, len(self.points) // 256)]
        return np.sort(sample, axis=0)[len(sample) // 2]

    @cached_property
    def _lifted(self) -> Floats:
        """Rows (y, ‖y‖²) of the centred points, padded to whole groups with far-off rows."""
        count, size = self.points.shape
        lifted = np.zeros((count + -count % _GROUP, size + 1))
        centred = np.subtract(self.points, self._centre, out=lifted[:count, :size])
        lifted[:count, size] = np.einsum("ij,ij->i", centred, centred)
        lifted[count:, size] = np.finfo(float).max
        return lifted

    def _by_products(self, centred: Floats, count: int) -> tuple[Floats, Indices]:
        """The least values of ‖y‖² − 2 x·y, and where they are."""
        scores = np.hstack([-2 * centred, np.ones((len(centred), 1))]) @ self._lifted.T
        groups = scores.shape[1] // _GROUP
        if groups <= 2 * count:
            return _smallest(scores, count)
        # The best `count` points lie in the `count` groups with the least minima.
        _, best = _smallest(scores.reshape(-1, _GROUP, groups).min(axis=1), count)
        members = (best[:, :, None] + groups * np.arange(_GROUP)).reshape(len(scores), -1)
        values, chosen = _smallest(np.take_along_axis(scores, members, axis=1), count)
        return values, np.take_along_axis(members, chosen, axis=1)


def _smallest(table: Floats, count: int) -> tuple[Floats, Indices]:
    """Each row's `count` least values, ascending, and their columns."""
    rows = np.arange(len(table))[:, None]
    columns = np.argpartition(table, count - 1, axis=1)[:, :count]
    columns = columns[rows, table[rows, columns].argsort(axis=1)]
    return table[rows, columns], columns
