"""Means and covariances that keep their digits far from the origin."""

import numpy as np
from numpy.typing import ArrayLike

from numeric._arrays import EPSILON, Floats, as_points, blocks

_RUN = 256  # rows added in one go; longer sums are halved, so error grows as log n
_FEW_FEATURES = 6


def mean(X: ArrayLike) -> Floats:
    """The mean of the rows."""
    anchor, shift, _ = split_mean(as_points(X))
    return anchor + shift


def covariance(X: ArrayLike, divisor: str = "n-1") -> Floats:
    """The scatter matrix of the rows over "n-1" or "n"."""
    points = as_points(X)
    anchor, shift, _ = split_mean(points)
    return scatter(points, anchor, shift) / divisor_value(divisor, len(points))


def divisor_value(divisor: str, count: int, owner: str = "X") -> int:
    if divisor not in ("n-1", "n"):
        raise ValueError(f'divisor must be "n-1" or "n", not {divisor!r}.')
    if divisor == "n-1" and count == 1:
        raise ValueError(f'{owner} has 1 sample; a covariance with divisor "n-1" needs two.')
    return count if divisor == "n" else count - 1


def split_mean(points: Floats) -> tuple[Floats, Floats, Floats]:
    """The mean as anchor + shift, and the mean absolute deviation from the anchor.

    The shift holds the digits that the anchor has no room for.
    """
    # Starting from a data point makes the mean of a constant feature exact.
    anchor = points[0] + _mean_offsets(points, points[0], absolute_too=False)[0]
    shift, spread = _mean_offsets(points, anchor, absolute_too=True)
    return anchor, shift, spread


def scatter(points: Floats, anchor: Floats, shift: Floats) -> Floats:
    """The scatter matrix about anchor + shift."""
    # With few features numpy is only fast if the long axis is the contiguous one.
    centred = np.array(points, order="F" if points.shape[1] < _FEW_FEATURES else "C")
    centred -= anchor
    centred -= shift
    if points.shape[1] >= _FEW_FEATURES:
        return _gram(centred)
    whole = len(points) - len(points) % _RUN
    runs = centred[:whole].T.reshape(points.shape[1], -1, _RUN)
    products = np.einsum("irk,jrk->rij", runs, runs)
    return _halving_sum(np.concatenate([products, _gram(centred[whole:])[None]]))


def summation_error(count: int) -> float:
    """Bounds the error of a sum over `count` centred rows, relative to the sum of magnitudes."""
    return (min(count, _RUN) + count.bit_length() + 8) * EPSILON


def _mean_offsets(points: Floats, origin: Floats, absolute_too: bool) -> Floats:
    """A row with the mean of points − origin, and if asked another with that of its magnitude."""
    count, size = points.shape
    whole = count - count % _RUN
    runs = points[:whole].reshape(-1, _RUN * size)
    # Each column of a table is one run; the tables are wide, which is fast, and fit in cache.
    tables = [runs[rows].reshape(_RUN, -1) for rows in blocks(*runs.shape)] + [points[whole:]]
    parts = []
    for table in tables:
        offsets, ones = table - np.tile(origin, table.shape[1] // size), np.ones(len(table))
        sums = [ones @ offsets]
        if absolute_too:
            sums.append(ones @ np.abs(offsets, out=offsets))
        parts.append(np.stack([each.reshape(-1, size) for each in sums], axis=1))
    return _halving_sum(np.concatenate(parts)) / count


def _halving_sum(terms: Floats) -> Floats:
    """Along the first axis, overwriting `terms`."""
    while (length := len(terms)) > 1:
        half = length // 2
        terms[:half] += terms[length - half :]
        terms = terms[: length - half]
    return np.array(terms[0])


def _gram(rows: Floats) -> Floats:
    if len(rows) <= _RUN:
        return rows.T @ rows
    half = len(rows) // 2
    return _gram(rows[:half]) + _gram(rows[half:])
