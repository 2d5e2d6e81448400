"""Means and covariances that keep their digits far from the origin."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from numeric._arrays import EPSILON, Floats, as_points

__all__ = ["covariance", "mean"]

_RUN = 256  # rows added in one go; longer sums are halved, so error grows as log n


def mean(X: ArrayLike) -> Floats:
    """The mean of the rows."""
    anchor, shift = split_mean(as_points(X))
    return anchor + shift


def covariance(X: ArrayLike, divisor: str = "n-1") -> Floats:
    """The scatter matrix of the rows over "n-1" or "n"."""
    points = as_points(X)
    anchor, shift = split_mean(points)
    return scatter(points - anchor - shift) / divisor_value(divisor, len(points))


def divisor_value(divisor: str, count: int, owner: str = "X") -> int:
    if divisor not in ("n-1", "n"):
        raise ValueError(f'divisor must be "n-1" or "n", not {divisor!r}.')
    if divisor == "n-1" and count == 1:
        raise ValueError(f'{owner} has 1 sample; a covariance with divisor "n-1" needs two.')
    return count if divisor == "n" else count - 1


def split_mean(points: Floats) -> tuple[Floats, Floats]:
    """The mean as anchor + shift, where the shift holds the digits the anchor has no room for."""
    # Starting from a data point makes the mean of a constant feature exact.
    anchor = points[0] + _pairwise(points - points[0], _column_sums) / len(points)
    return anchor, _pairwise(points - anchor, _column_sums) / len(points)


def scatter(centred: Floats) -> Floats:
    return _pairwise(centred, lambda rows: rows.T @ rows)


def summation_error(count: int) -> float:
    """Bounds the error of a sum over `count` centred rows, relative to the sum of magnitudes."""
    return (min(count, _RUN) + count.bit_length() + 8) * EPSILON


def _column_sums(rows: Floats) -> Floats:
    return np.ones(len(rows)) @ rows


def _pairwise(rows: Floats, total: Callable[[Floats], Floats]) -> Floats:
    if len(rows) <= _RUN:
        return total(rows)
    half = len(rows) // 2
    return _pairwise(rows[:half], total) + _pairwise(rows[half:], total)
