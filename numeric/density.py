"""The k-nearest-neighbour density estimate."""

from math import lgamma, log, pi
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from numeric._arrays import Floats, as_points
from numeric._estimator import Estimator
from numeric._sites import Sites, check_k


class KNNDensity(Estimator):
    """k / (N V), where V is the volume of the least ball about x that holds k of the N points.

    >>> KNNDensity(k=2).fit([[0], [1], [4], [9]]).density([[2]]).round(6).tolist()
    [0.125]
    """

    def __init__(self, k: int = 5) -> None:
        self.k = k

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        points = as_points(X)
        count, size = points.shape
        check_k(self.k, count)
        self._sites = Sites(points, np.zeros(count, dtype=np.intp), 1, int(self.k))
        log_unit_ball = size / 2 * log(pi) - lgamma(size / 2 + 1)
        self._log_density_at_unit_radius = log(self.k / count) - log_unit_ball
        self.n_features_in_ = size
        return self

    def radius(self, X: ArrayLike) -> Floats:
        """Each point's distance to its k-th nearest training point, repeats counted."""
        queries = self._queries(X)
        sites, radii = self._sites, np.empty(len(queries))
        for rows, indices in sites.candidates(queries):
            distances = _lengths(sites.points[indices] - queries[rows, None])
            radii[rows] = sites.kth(*sites.ranked(distances, indices))[:, 0]
        return radii

    def score_samples(self, X: ArrayLike) -> Floats:
        """The log of the density, which is infinite where the radius is 0."""
        with np.errstate(divide="ignore"):
            log_radii = np.log(self.radius(X))
        return self._log_density_at_unit_radius - self.n_features_in_ * log_radii

    def density(self, X: ArrayLike) -> Floats:
        """With many features this can round to 0 or infinity, where `score_samples` does not."""
        with np.errstate(over="ignore"):
            return np.exp(self.score_samples(X))

    def score(self, X: ArrayLike, y: object = None) -> float:
        """The sum of the log densities."""
        return float(self.score_samples(X).sum())

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.estimator_type = "density_estimator"
        return tags


def _lengths(vectors: Floats) -> Floats:
    """Along the last axis, scaled by a power of two so that a tiny length does not become 0."""
    _, exponents = np.frexp(np.abs(vectors).max(axis=-1))
    return np.ldexp(np.linalg.norm(np.ldexp(vectors, -exponents[..., None]), axis=-1), exponents)
