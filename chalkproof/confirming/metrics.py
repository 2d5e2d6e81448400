"""A metric in floating point, and how far rounding can move its distances."""

import numpy as np

from numeric.witnesses.witness import ROUNDING, Floats, floats
from derive.algebra.metrics import Metric
from numeric import metrics


def in_floats(metric: Metric) -> metrics.Metric:
    if metric.covariance:
        inverse = np.linalg.pinv(floats(metric.covariance), 0, hermitian=True)
        return metrics.Metric(form=inverse.astype(float))
    if metric.form:
        return metrics.Metric(form=floats(metric.form))
    return metrics.Metric(np.inf if metric.name == "chebyshev" else float(metric.exponent))


def measured(metric: Metric, query: Floats, points: Floats) -> tuple[Floats, Floats]:
    """The distance to each point, and the size that its rounding error is relative to."""
    found, reach = in_floats(metric), np.abs(points) + np.abs(query)
    lengths = found.lengths(points - query)
    if found.form is None:
        return lengths, found.lengths(reach)
    units = np.sqrt(np.abs(found.form.diagonal()))
    with np.errstate(all="ignore"):
        condition = np.linalg.cond(np.nan_to_num(found.form / np.outer(units, units)))
    if metric.covariance:
        condition = np.linalg.cond(floats(metric.covariance))
    return lengths, np.where(ROUNDING * condition < 0.1, condition * (reach @ units), np.inf)


def square_size(lengths: Floats, sizes: Floats) -> Floats:
    return sizes * (2 * lengths + ROUNDING * sizes)
