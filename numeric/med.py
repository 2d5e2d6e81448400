"""The minimum Euclidean distance classifier."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from numeric._arrays import EPSILON, UNDERFLOW, Bools, Floats, Labels, as_classes, as_points
from numeric._prototypes import Prototype, PrototypeClassifier, split_classes, undecided


class MED(PrototypeClassifier):
    """The class with the nearest mean wins.

    >>> MED().fit([[0], [2], [4], [6]], ["a", "a", "b", "b"]).winners([[1], [3]]).tolist()
    [[True, False], [True, True]]
    """

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        classes, groups = split_classes(X, y)
        self._learn(classes, [Prototype(points) for points in groups])
        return self

    @classmethod
    def from_means(cls, means: ArrayLike, classes: ArrayLike | None = None) -> Self:
        """A fitted classifier with a class for each row of `means`, in that order."""
        rows = as_points(means, "means").copy()
        model = cls()
        model._learn(as_classes(classes, len(rows)), [Prototype(row[None]) for row in rows])
        return model

    def _learn(self, classes: Labels, prototypes: Sequence[Prototype]) -> None:
        super()._learn(classes, prototypes)
        # With w = mean − origin, the nearest mean has the highest score w·x − w·(origin + w/2).
        self._origin = prototypes[0].anchor
        self._weights = np.array([(each.anchor - self._origin) + each.shift for each in prototypes])
        self._levels = (self._weights * (self._origin + self._weights / 2)).sum(axis=1)[:, None]
        length = np.abs(self._weights).sum(axis=1).max()
        mean_error = max(prototype.absolute_error for prototype in prototypes)
        self._error_rate = (self.n_features_in_ + 4) * EPSILON * length + mean_error
        self._extent = np.abs(self._origin).max() + length + mean_error + UNDERFLOW**0.5

    def _winners(self, block: Floats) -> Bools:
        """One matrix product clears most points; the rest are measured by differences."""
        scores = self._weights @ block.T
        scores -= self._levels
        error = self._error_rate * (np.sqrt(np.vdot(block, block)) + self._extent) + UNDERFLOW
        candidates = ~(scores < scores.max(axis=0) - 2 * error)
        close = np.flatnonzero(undecided(candidates))
        if len(close):
            candidates[:, close] = super()._winners(block[close])
        return candidates
