"""Minkowski and quadratic distances."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from numeric._arrays import Floats


@dataclass(frozen=True)
class Metric:
    """The p-norm of a difference or, given a positive definite `form` M, √(uᵀMu)."""

    p: float = 2.0
    form: Floats | None = None

    def lengths(self, offsets: Floats) -> Floats:
        if self.form is not None:
            return np.sqrt(np.sum(offsets @ self.form * offsets, axis=-1).clip(0))
        # Scaling by the largest entry keeps high powers from overflowing.
        largest = np.abs(offsets).max(axis=-1, keepdims=True)
        scaled = offsets / np.where(largest > 0, largest, 1)
        return largest[..., 0] * np.linalg.norm(scaled, self.p, axis=-1)

    def distances(self, X: ArrayLike, Y: ArrayLike) -> Floats:
        """A row for each point of X, and a column for each of Y."""
        return self.lengths(np.asarray(X, dtype=float)[:, None] - np.asarray(Y, dtype=float))
