"""The minimum intra-class distance classifier."""

from functools import cached_property
from numbers import Real
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from numeric import _exact
from numeric._arrays import EPSILON, Floats, Labels, as_classes, as_points, as_shape
from numeric._lifting import Lifting
from numeric._prototypes import Prototype, PrototypeClassifier, split_classes
from numeric._spectrum import inverse_factor, symmetric
from numeric.moments import divisor_value, scatter, summation_error


class _Ellipsoid(Prototype):
    """A mean under the Mahalanobis distance of a given covariance."""

    def __init__(self, mean: Floats, covariance: Floats, label: object) -> None:
        super().__init__(mean[None])
        self._factorise(symmetric(covariance, label), 0.0, label)

    def _factorise(self, covariance: Floats, error: float, label: object) -> None:
        size = len(covariance)
        self.covariance = covariance
        self.factor = inverse_factor(covariance, error, label)
        # ‖W C Wᵀ − I‖ for the true C: the measured residual, plus what rounding can hide.
        residual = np.linalg.norm(self.factor @ covariance @ self.factor.T - np.eye(size))
        magnitudes = np.abs(self.factor)
        amplification = np.square(magnitudes @ np.sqrt(covariance.diagonal())).sum()
        self.relative_error = float(residual + (error + (2 * size + 8) * EPSILON) * amplification)
        self.absolute_error = 2 * float((magnitudes @ self.mean_error).sum())

    def form(self) -> Floats:
        return self.factor.T @ self.factor

    def squared_distances(self, columns: Floats) -> Floats:
        whitened = self.factor @ self.offsets(columns)
        return np.einsum("ij,ij->j", whitened, whitened)

    def exact_covariance(self) -> _exact.Rationals:
        return _exact.Rationals.of(self.covariance)

    @cached_property
    def exact_form(self) -> _exact.Rationals:
        return _exact.inverse(self.exact_covariance())

    @cached_property
    def lifting(self) -> Lifting:
        return Lifting(self.exact_covariance())

    def exact_quadratic(self, vectors: _exact.Integers) -> _exact.Rationals:
        count, size = vectors.shape
        if 16 * count < size**2:  # the inverse costs about as much as lifting d²/16 vectors
            return self.lifting.quadratic(vectors)
        form = self.exact_form
        return _exact.Rationals((vectors @ form.numerators * vectors).sum(axis=1), form.denominator)


class _SampleEllipsoid(_Ellipsoid):
    """The mean of some points under the Mahalanobis distance of their own covariance."""

    def __init__(self, points: Floats, divisor: str, shrinkage: float, label: object) -> None:
        Prototype.__init__(self, points)
        count, size = points.shape
        self.divisor = divisor_value(divisor, count, f"Class {label}")
        self.shrinkage = shrinkage
        sample = scatter(points, self.anchor, self.shift) / self.divisor
        shrunk = (1 - shrinkage) * sample + shrinkage * sample.trace() / size * np.eye(size)
        self._factorise(shrunk, summation_error(count), label)

    def exact_covariance(self) -> _exact.Rationals:
        return _exact.shrink(_exact.covariance(self.points, self.divisor), self.shrinkage)


class MICD(PrototypeClassifier):
    """The class nearest in its own Mahalanobis distance wins.

    `divisor` is "n-1" or "n". A `shrinkage` s from 0 to 1 replaces each covariance C by
    (1 − s) C + s (tr C / d) I.

    >>> MICD().fit([[-9], [9], [5], [7]], ["wide", "wide", "tight", "tight"]).predict([[4]]).item()
    'wide'
    """

    covariances_: Floats
    inverses_: Floats

    def __init__(self, divisor: str = "n-1", shrinkage: float = 0.0) -> None:
        self.divisor = divisor
        self.shrinkage = shrinkage

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        shrinkage: object = self.shrinkage
        if not isinstance(shrinkage, Real) or not 0 <= float(shrinkage) <= 1:
            raise ValueError(f"shrinkage must be a number from 0 to 1, not {shrinkage!r}.")
        classes, groups = split_classes(X, y)
        ellipsoids: list[_Ellipsoid] = [
            _SampleEllipsoid(points, self.divisor, float(shrinkage), label)
            for points, label in zip(groups, classes.tolist(), strict=True)
        ]
        return self._learn_ellipsoids(classes, ellipsoids)

    @classmethod
    def from_moments(
        cls, means: ArrayLike, covariances: ArrayLike, classes: ArrayLike | None = None
    ) -> Self:
        """A fitted classifier with a class for each mean and covariance, in that order."""
        rows = as_points(means, "means").copy()
        count, size = rows.shape
        matrices = as_shape(covariances, (count, size, size), "covariances")
        names = as_classes(classes, count)
        return cls()._learn_ellipsoids(names, list(map(_Ellipsoid, rows, matrices, names.tolist())))

    def _learn_ellipsoids(self, classes: Labels, ellipsoids: list[_Ellipsoid]) -> Self:
        self._learn(classes, ellipsoids)
        self.covariances_ = np.array([ellipsoid.covariance for ellipsoid in ellipsoids])
        self.inverses_ = np.array([ellipsoid.form() for ellipsoid in ellipsoids])
        return self
