"""Every training point that may be among a query's k nearest, however many are tied."""

from collections.abc import Iterator

import numpy as np

from numeric._arrays import Floats, Indices, Labels, blocks, distinct_rows
from numeric._search import Search

_CELLS = 2**18


def check_k(k: object, count: int) -> None:
    if isinstance(k, bool) or not isinstance(k, int | np.integer) or k < 1:
        raise ValueError(f"k must be a positive integer, not {k!r}.")
    if k > count:
        raise ValueError(f"k = {k} is more than the {count} sample(s) given.")


class Sites:
    """The distinct training points, and how many points of each class lie on each."""

    def __init__(self, points: Floats, codes: Indices, classes: int, k: int) -> None:
        self.points, position = distinct_rows(points)
        counts = np.bincount(position * classes + codes, minlength=len(self.points) * classes)
        self.counts, self.k = counts.reshape(-1, classes), k
        self._search = Search(self.points)

    def candidates(self, queries: Floats) -> Iterator[tuple[Indices, Indices]]:
        """Batches of query rows, with a row of sites for each that holds all up to the k-th."""
        sites, classes = self.counts.shape
        done = np.zeros(len(queries), dtype=bool)
        # A screen's width is cheap.
        width = self.k + 1 if self._search.has_tree else 2 * (self.k + 1)
        while len(pending := np.flatnonzero(~done)):
            width = min(2 * width, sites)
            for part in blocks(len(pending), width * (queries.shape[1] + classes), _CELLS):
                rows = pending[part]
                distances, indices, reach = self._search.nearest(queries[rows], width)
                within = distances <= self.kth(reach, self.counts[indices])
                complete = ~within[:, -1] | (width == sites)
                if complete.any():
                    done[rows[complete]] = True
                    yield rows[complete], indices[complete, : within[complete].sum(axis=1).max()]

    def ranked(self, distances: Labels, indices: Indices) -> tuple[Labels, Indices]:
        """Each row's distances ascending, and the class counts of the sites in that order."""
        order = distances.argsort(axis=1)
        votes = self.counts[np.take_along_axis(indices, order, axis=1)]
        return np.take_along_axis(distances, order, axis=1), votes

    def kth(self, values: Labels, votes: Indices) -> Labels:
        """As a column, each row's value at the site where the k-th vote is cast."""
        last = (votes.sum(axis=2).cumsum(axis=1) < self.k).sum(axis=1, keepdims=True)
        return np.take_along_axis(values, last, axis=1)
