"""The linear map that turns a covariance into the identity."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from numeric._arrays import Floats, Labels, as_points, as_shape, blocks
from numeric._estimator import Estimator
from numeric._frames import as_frame, check_output, global_output
from numeric._spectrum import inverse_factor, symmetric
from numeric.moments import divisor_value, scatter, split_mean, summation_error

_ZERO = 1e-12  # an entry of a unit eigenvector below this is taken for a rounded zero


class Whitening(Estimator):
    """x ↦ W (x − mean), with W = Λ^(-1/2) Φᵀ for form "pca" and Φ Λ^(-1/2) Φᵀ for "zca".

    >>> Whitening.from_covariance([[4, 0], [0, 1]]).transform([[2, 3]]).tolist()
    [[1.0, 3.0]]
    """

    mean_: Floats
    covariance_: Floats
    eigenvalues_: Floats
    eigenvectors_: Floats
    matrix_: Floats

    def __init__(self, form: str = "pca", divisor: str = "n-1") -> None:
        self.form = form
        self.divisor = divisor

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        points = as_points(X)
        anchor, shift, _ = split_mean(points)
        covariance = scatter(points, anchor, shift) / divisor_value(self.divisor, len(points))
        return self._learn(anchor, shift, covariance, summation_error(len(points)))

    @classmethod
    def from_covariance(
        cls, covariance: ArrayLike, mean: ArrayLike | None = None, form: str = "pca"
    ) -> Self:
        """A fitted whitening of a given covariance; the mean is the origin by default."""
        size = len(as_points(covariance, "covariance"))
        matrix = symmetric(as_shape(covariance, (size, size), "covariance"))
        anchor = np.zeros(size) if mean is None else as_shape(mean, (size,), "mean")
        return cls(form)._learn(anchor, np.zeros(size), matrix, 0.0)

    def set_output(self, *, transform: str | None = None) -> Self:
        """Have `transform` give a "pandas" or "polars" frame, or by "default" an array."""
        if transform is not None:
            check_output(transform)
            # Under this name, scikit-learn's `clone` keeps it.
            self._sklearn_output_config = {"transform": transform}
        return self

    def transform(self, X: ArrayLike) -> Any:
        """An array, or the frame that `set_output` asks for."""
        points = self._queries(X)
        whitened = np.empty_like(points)
        for rows in blocks(*points.shape):
            whitened[rows] = (points[rows] - self._anchor - self._shift) @ self.matrix_.T
        output = getattr(self, "_sklearn_output_config", {}).get("transform") or global_output()
        if output == "default":
            return whitened
        return as_frame(whitened, self.get_feature_names_out(), X, output)

    def fit_transform(self, X: ArrayLike, y: object = None) -> Any:
        return self.fit(X).transform(X)

    def inverse_transform(self, X: ArrayLike) -> Floats:
        return self._queries(X) @ self._inverse.T + self._shift + self._anchor

    def get_feature_names_out(self, input_features: object = None) -> Labels:
        self._require_fitted()
        return np.array([f"whitening{i}" for i in range(self.n_features_in_)], dtype=object)

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import TransformerTags

        tags = super().__sklearn_tags__()
        tags.transformer_tags = TransformerTags()
        return tags

    def _learn(self, anchor: Floats, shift: Floats, covariance: Floats, error: float) -> Self:
        if self.form not in ("pca", "zca"):
            raise ValueError(f'form must be "pca" or "zca", not {self.form!r}.')
        factor = inverse_factor(covariance, error)
        # `factor` whitens whatever the features' scales, and so does any rotation of it.
        # With factor = U S Φᵀ, the rotation Uᵀ gives the pca form.
        order = np.argsort(-covariance.diagonal(), kind="stable")[::-1]
        rotation, gains, sorted_vectors = np.linalg.svd(factor[:, order])
        vectors = sorted_vectors[::-1, np.argsort(order)]
        signs = np.sign(vectors[np.arange(len(vectors)), (np.abs(vectors) > _ZERO).argmax(axis=1)])
        vectors = vectors * signs[:, None]
        matrix = (rotation[:, ::-1] * signs).T @ factor
        self._anchor, self._shift = anchor, shift
        self.mean_, self.covariance_ = anchor + shift, covariance
        self.eigenvalues_, self.eigenvectors_ = gains[::-1] ** -2.0, vectors
        self.matrix_ = matrix if self.form == "pca" else vectors.T @ matrix
        self._inverse = np.linalg.inv(self.matrix_)
        self.n_features_in_ = len(covariance)
        return self
