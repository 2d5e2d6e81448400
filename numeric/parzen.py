"""Parzen windows of unit width and unit volume."""

import numpy as np

from numeric._arrays import Floats


def window_heights(window: str, offsets: Floats) -> Floats:
    """Each window is a product over the coordinates, which are the last axis."""
    if window == "gaussian":
        return np.prod(np.exp(-(offsets**2) / 2) / np.sqrt(2 * np.pi), axis=-1)
    if window == "box":
        return np.prod(np.abs(offsets) <= 0.5, axis=-1).astype(float)
    return np.prod(np.interp(offsets, [-0.5, 0, 0.5], [0, 2, 0]), axis=-1)


def estimate(window: str, h: float, points: Floats, queries: Floats) -> Floats:
    heights = window_heights(window, (queries[:, None] - points) / h)
    return heights.mean(axis=1) / h ** points.shape[1]
