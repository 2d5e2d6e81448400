"""Whether a covariance has an inverse, and a factor of that inverse."""

import numpy as np

from numeric._arrays import EPSILON, UNDERFLOW, Floats
from numeric.errors import SingularCovariance

_ASYMMETRY = 1e-12  # in correlations: rounding stays below it, a slip of the pen does not


def symmetric(covariance: Floats, label: object = None) -> Floats:
    """A given covariance without the asymmetry of rounding; any more is an error."""
    deviations = np.sqrt(np.abs(covariance.diagonal()))
    if (np.abs(covariance - covariance.T) > _ASYMMETRY * np.outer(deviations, deviations)).any():
        raise ValueError(f"{_subject(label)} is not symmetric.")
    return (covariance + covariance.T) / 2


def inverse_factor(covariance: Floats, error: float, label: object = None) -> Floats:
    """W with WᵀW = C⁻¹, where each Cᵢⱼ is known to within error · σᵢσⱼ.

    The rank is that of the correlation matrix, so the units of the features do not matter.
    """
    size = len(covariance)
    variances = np.abs(covariance.diagonal())
    deviations = np.sqrt(np.where(variances > UNDERFLOW / EPSILON, variances, 1.0))
    values, vectors = np.linalg.eigh(covariance / np.outer(deviations, deviations))
    noise = size * (error + 4 * size * EPSILON)
    if values[0] < -noise:
        raise ValueError(f"{_subject(label)} is indefinite: it has a negative eigenvalue.")
    if not values[0] > noise:
        raise SingularCovariance(label, int((values > noise).sum()), size)
    return (vectors / np.sqrt(values)).T / deviations


def _subject(label: object) -> str:
    return "The covariance" if label is None else f"The covariance of class {label}"
