"""The k-nearest-neighbour classifier."""

from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from numeric import _exact
from numeric._arrays import Bools, Floats, Indices, Labels, as_points, blocks, distinct_rows, encode
from numeric._estimator import Classifier
from numeric._search import Search
from numeric._sites import Sites, check_k
from numeric._votes import possible_winners, shares, tie_kinds

_BLOCK_CELLS = 2**20
_PROBE = 32


class KNN(Classifier):
    """The class with most of the k nearest training points wins.

    >>> KNN(k=1).fit([[0], [2]], ["a", "b"]).ties([[0], [1]]).tolist()
    ['none', 'distance']
    """

    def __init__(self, k: int = 5) -> None:
        self.k = k

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        points = as_points(X)
        classes, codes = encode(y, len(points))
        check_k(self.k, len(points))
        self._voters = _Voters(points.copy(), codes, len(classes), int(self.k))
        self.classes_ = classes
        self.n_features_in_ = points.shape[1]
        return self

    def ties(self, X: ArrayLike) -> Labels:
        """Each point's kind of tie.

        "distance" if the outcome depends on which equidistant points are taken, else "vote" if
        the top vote is shared, else "none".
        """
        points = self._queries(X)
        tallies = (self._voters.tally(points[rows]) for rows in self._blocks(points))
        return np.concatenate([tie_kinds(*tally, self._voters.k) for tally in tallies])

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Shape (points, classes): each class's share of the k votes.

        Equidistant points share the last votes. The first highest share is that of `predict`.
        """
        points = self._queries(X)
        return np.concatenate([self._scores(points[rows]).T for rows in self._blocks(points)])

    def _scores(self, block: Floats) -> Floats:
        return shares(*self._voters.tally(block), self._voters.k)

    def _blocks(self, points: Floats) -> list[slice]:
        width = self.n_features_in_ + len(self.classes_) + self._voters.k
        return list(blocks(len(points), width, _BLOCK_CELLS))

    def _winners(self, block: Floats) -> Bools:
        return possible_winners(*self._voters.tally(block), self._voters.k)


def outcome(distances: ArrayLike, labels: ArrayLike, k: int, classes: int) -> tuple[Bools, str]:
    """The possible winners and the kind of tie for one query, from its distance to each point.

    Labels run from 0 to classes − 1. Distances are compared as given, and may be fractions.
    """
    values, codes = np.asarray(distances), np.asarray(labels)
    if values.ndim != 1 or codes.shape != values.shape:
        raise ValueError(
            f"distances and labels must both have shape (N,), not {values.shape} and {codes.shape}."
        )
    check_k(k, len(values))
    if (values != values).any():
        raise ValueError("distances contains NaN.")
    if codes.dtype.kind not in "iu" or codes.min() < 0 or codes.max() >= classes:
        raise ValueError(f"labels must be integers from 0 to {classes - 1}.")
    radius = np.partition(values, k - 1)[k - 1]
    inside = np.bincount(codes[values < radius], minlength=classes)[:, None]
    rim = np.bincount(codes[values == radius], minlength=classes)[:, None]
    return possible_winners(inside, rim, k)[:, 0], str(tie_kinds(inside, rim, k)[0])


class _Voters:
    """The training points, counted by class around each query."""

    def __init__(self, points: Floats, codes: Indices, classes: int, k: int) -> None:
        self.search, self.codes, self.classes, self.k = Search(points), codes, classes, k

    def tally(self, queries: Floats) -> tuple[Indices, Indices]:
        """Shape (classes, queries): the points sure of a vote, and those tied for the rest."""
        if len(queries) > 16 * _PROBE and 3 * len(self._rough(queries[:_PROBE])[1]) > _PROBE:
            # Where ties are common, a first pass in floating point only repeats the search.
            inside, rim = self._settle(queries)
            return inside, rim
        inside, close = self._rough(queries)
        rim = np.zeros_like(inside)
        if len(close):
            inside[:, close], rim[:, close] = self._settle(queries[close])
        return inside, rim

    def _rough(self, queries: Floats) -> tuple[Indices, Indices]:
        """The votes in floating point, and the queries whose k-th neighbour is in doubt."""
        k, count = self.k, len(queries)
        distances, indices, reach = self.search.nearest(queries, min(k + 1, len(self.codes)))
        cells = self.codes[indices[:, :k]] * count + np.arange(count)[:, None]
        votes = np.bincount(cells.ravel(), minlength=self.classes * count).reshape(-1, count)
        return votes, np.flatnonzero(distances[:, k:] <= reach[:, k - 1 : k])

    @cached_property
    def _sites(self) -> Sites:
        return Sites(self.search.points, self.codes, self.classes, self.k)

    def _settle(self, queries: Floats) -> Indices:
        """The tally by exact distances."""
        sites = self._sites
        queries, position = distinct_rows(queries)
        tally = np.empty((2, self.classes, len(queries)), dtype=np.intp)
        for rows, indices in sites.candidates(queries):
            exact = _exact.paired_squared_distances(queries[rows], sites.points[indices])
            distances, votes = sites.ranked(exact, indices)
            radius = sites.kth(distances, votes)
            seated = [distances < radius, distances == radius]
            tally[:, :, rows] = np.einsum("sqn,qnc->scq", seated, votes)
        return tally[:, :, position]
