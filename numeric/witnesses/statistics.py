"""Means and covariances in floating point, with the sizes that bound their rounding."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from numeric import moments
from numeric.witnesses.witness import ROUNDING, Floats, Witness


@dataclass(frozen=True)
class Estimate:
    value: Floats
    size: Floats


def confirm(given: Any, witness: Witness) -> None:
    for name in given.classes:
        mean(given, name, witness)
        covariance(given, name, witness)


def mean(given: Any, name: str, witness: Witness) -> Estimate:
    points = given.points[name] if given.size[name] else given.stated_mean[name][None]
    found = Estimate(moments.mean(points), np.abs(points).max(axis=0))
    witness.agree(("mean", name), found.value, found.size)
    return found


def covariance(given: Any, name: str, witness: Witness) -> Estimate:
    if given.stated_covariance[name] is not None:
        found = stated(given.stated_covariance[name])
    else:
        points = given.points[name]
        value, reach = moments.covariance(points, given.data.divisor), np.abs(points).max(axis=0)
        # Rounding the data moves each coordinate in proportion to its size, not to its spread.
        moved = np.outer(reach, np.sqrt(value.diagonal()) + ROUNDING * reach)
        found = Estimate(value, moved + moved.T)
    witness.agree(("covariance", name), found.value, found.size)
    return found


def stated(matrix: Floats) -> Estimate:
    deviations = np.sqrt(matrix.diagonal())
    return Estimate(matrix, np.outer(deviations, deviations))


def inverse_size(inverse: Floats, estimate: Estimate) -> Floats | None:
    """How far rounding can move an inverse, or None if so far that nothing can be confirmed."""
    spread = np.abs(inverse) @ estimate.size
    if ROUNDING * spread.trace() > 0.1:
        return None
    deviations = np.sqrt(inverse.diagonal())
    return spread @ np.abs(inverse) + np.outer(deviations, deviations)
