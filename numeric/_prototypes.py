"""What MED and MICD share: a class is a mean with a quadratic distance, and the nearest wins."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from numeric import _exact
from numeric._arrays import EPSILON, Bools, Floats, Labels, as_points, distinct_rows, encode
from numeric._estimator import Classifier
from numeric.moments import split_mean, summation_error


class Prototype:
    """The mean of some points under the Euclidean distance.

    The square root of a computed squared distance is within relative_error · d + absolute_error
    of the true distance d. The points are kept, so that the exact mean is there when needed.
    """

    def __init__(self, points: Floats) -> None:
        self.points = points
        self.anchor, self.shift, spread = split_mean(points)
        self.mean = self.anchor + self.shift
        self.mean_error = summation_error(len(points)) * spread
        self.relative_error = (points.shape[1] + 4) * EPSILON
        self.absolute_error = float(self.mean_error.sum())

    def form(self) -> Floats:
        """P in d² = (x − mean)ᵀ P (x − mean)."""
        return np.eye(len(self.mean))

    def offsets(self, columns: Floats) -> Floats:
        offsets = columns - self.anchor[:, None]
        offsets -= self.shift[:, None]
        return offsets

    def squared_distances(self, columns: Floats) -> Floats:
        """For points given as columns."""
        offsets = self.offsets(columns)
        return np.einsum("ij,ij->j", offsets, offsets)

    @cached_property
    def exact_mean(self) -> _exact.Rationals:
        return _exact.mean(self.points)

    def exact_squared_distances(self, points: Floats) -> _exact.Rationals:
        offsets = _exact.offsets(points, self.exact_mean)
        values = self.exact_quadratic(offsets.numerators)
        return _exact.Rationals(values.numerators, values.denominator * offsets.denominator**2)

    def exact_quadratic(self, vectors: _exact.Integers) -> _exact.Rationals:
        """vᵀPv for each row v."""
        return _exact.Rationals((vectors * vectors).sum(axis=1), 1)


def split_classes(X: ArrayLike, y: ArrayLike) -> tuple[Labels, list[Floats]]:
    """The classes, and a copy of each one's points."""
    points = as_points(X)
    classes, codes = encode(y, len(points))
    return classes, [points.compress(codes == code, axis=0) for code in range(len(classes))]


def undecided(candidates: Bools) -> Bools:
    """The columns with more than one candidate."""
    return candidates.sum(axis=0, dtype=np.min_scalar_type(len(candidates))) > 1


class PrototypeClassifier(Classifier):
    means_: Floats

    def _learn(self, classes: Labels, prototypes: Sequence[Prototype]) -> None:
        self._prototypes = prototypes
        self.classes_ = classes
        self.means_ = np.array([prototype.mean for prototype in prototypes])
        self.n_features_in_ = self.means_.shape[1]

    def squared_distances(self, X: ArrayLike) -> Floats:
        """Shape (points, classes), computed from the differences x − mean."""
        points = self._queries(X)
        return np.concatenate([self._distances(points[rows]).T for rows in self._blocks(points)])

    def boundary(self, i: int, j: int) -> tuple[Floats, Floats, float]:
        """(A, b, c) with xᵀAx + bᵀx + c = dⱼ² − dᵢ²: positive on the side of `classes_[i]`."""
        self._require_fitted()
        count = len(self.classes_)
        if not (0 <= i < count and 0 <= j < count):
            raise ValueError(f"i and j are positions in classes_, 0 to {count - 1}, not {i}, {j}.")
        own, other = self._prototypes[i], self._prototypes[j]
        quadratic = other.form() - own.form()
        if quadratic.any():
            ours, theirs = own.form() @ own.mean, other.form() @ other.mean
            return quadratic, 2 * (ours - theirs), float(theirs @ other.mean - ours @ own.mean)
        # Written through the gap, a form that both classes share cancels before it is rounded.
        pull = own.form() @ ((own.anchor - other.anchor) + (own.shift - other.shift))
        return quadratic, 2 * pull, float(-pull @ (own.mean + other.mean))

    def _distances(self, block: Floats) -> Floats:
        # With few features numpy is only fast if the long axis is the contiguous one.
        columns = np.ascontiguousarray(block.T) if block.shape[1] < 32 else block.T
        return np.array([prototype.squared_distances(columns) for prototype in self._prototypes])

    def _scores(self, block: Floats) -> Floats:
        return -self._distances(block)

    def _winners(self, block: Floats) -> Bools:
        relative = max(prototype.relative_error for prototype in self._prototypes)
        absolute = max(prototype.absolute_error for prototype in self._prototypes) + 1e-150
        with np.errstate(over="ignore", invalid="ignore"):
            distances = self._distances(block)
            stretch = (1 + relative) / (1 - relative) if relative < 0.5 else np.inf
            reach = (np.sqrt(distances.min(axis=0)) + 2 * absolute) * stretch
            candidates = ~(distances > reach * reach)  # an overflow excludes no class
        close = np.flatnonzero(undecided(candidates))
        if len(close):
            points, position = distinct_rows(block[close])
            rivals = np.flatnonzero(candidates[:, close].any(axis=1))
            exact = [
                self._prototypes[rival].exact_squared_distances(points) for rival in rivals.tolist()
            ]
            candidates[np.ix_(rivals, close)] = _exact.least(exact)[:, position]
        return candidates
