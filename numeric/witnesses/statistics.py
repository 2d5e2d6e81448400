"""Means and covariances in floating point, with the sizes that bound their rounding."""

from dataclasses import dataclass

import numpy as np

from numeric.witnesses.witness import ROUNDING, Floats, Witness, floats
from derive.data import Divisor, Group
from numeric import moments


@dataclass(frozen=True)
class Estimate:
    value: Floats
    size: Floats


def mean(group: Group, witness: Witness) -> Estimate:
    points = floats(group.points or (group.mean,))
    found = Estimate(moments.mean(points), np.abs(points).max(axis=0))
    witness.agree(("mean", *group.labels), found.value, found.size)
    return found


def covariance(group: Group, divisor: Divisor, witness: Witness) -> Estimate:
    if group.covariance:
        found = given(floats(group.covariance))
    else:
        points = floats(group.points)
        value, reach = moments.covariance(points, divisor), np.abs(points).max(axis=0)
        # Rounding the data moves each coordinate in proportion to its size, not to its spread.
        moved = np.outer(reach, np.sqrt(value.diagonal()) + ROUNDING * reach)
        found = Estimate(value, moved + moved.T)
    witness.agree(("covariance", *group.labels), found.value, found.size)
    return found


def given(matrix: Floats) -> Estimate:
    deviations = np.sqrt(matrix.diagonal())
    return Estimate(matrix, np.outer(deviations, deviations))


def inverse_size(inverse: Floats, estimate: Estimate) -> Floats | None:
    """How far rounding can move an inverse, or None if so far that nothing can be confirmed."""
    spread = np.abs(inverse) @ estimate.size
    if ROUNDING * spread.trace() > 0.1:
        return None
    deviations = np.sqrt(inverse.diagonal())
    return spread @ np.abs(inverse) + np.outer(deviations, deviations)
