"""Distances between two sets of points."""

import numpy as np
from numpy.typing import ArrayLike

from numeric._arrays import Floats, as_points, blocks

__all__ = ["squared_euclidean"]


def squared_euclidean(X: ArrayLike, Y: ArrayLike) -> Floats:
    """‖x − y‖² of shape (len(X), len(Y)), by differences, so that an offset costs no digits."""
    left, right = as_points(X), as_points(Y, "Y")
    if left.shape[1] != right.shape[1]:
        raise ValueError(f"X has {left.shape[1]} features, but Y has {right.shape[1]}.")
    result = np.empty((len(left), len(right)))
    for rows in blocks(len(left), right.size):
        differences = left[rows, None] - right
        np.einsum("ijk,ijk->ij", differences, differences, out=result[rows])
    return result
