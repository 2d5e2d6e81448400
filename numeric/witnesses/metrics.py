"""A metric in floating point, and how far rounding can move its distances."""

from typing import Any

import numpy as np

from numeric.metrics import Metric
from numeric.witnesses.witness import ROUNDING, Floats


def measure(metric: Any) -> Metric:
    """`metric` is the given one, in floats."""
    if metric.covariance is not None:
        return Metric(form=np.linalg.pinv(metric.covariance, 0, hermitian=True).astype(float))
    if metric.form is not None:
        return Metric(form=metric.form)
    return Metric(np.inf if metric.name == "chebyshev" else float(metric.exponent))


def measured(metric: Any, query: Floats, points: Floats) -> tuple[Floats, Floats]:
    """The distance to each point, and the size that its rounding error is relative to."""
    found, reach = measure(metric), np.abs(points) + np.abs(query)
    lengths = found.lengths(points - query)
    if found.form is None:
        return lengths, found.lengths(reach)
    units = np.sqrt(np.abs(found.form.diagonal()))
    with np.errstate(all="ignore"):
        condition = np.linalg.cond(np.nan_to_num(found.form / np.outer(units, units)))
    if metric.covariance is not None:
        condition = np.linalg.cond(metric.covariance)
    return lengths, np.where(ROUNDING * condition < 0.1, condition * (reach @ units), np.inf)


def square_size(lengths: Floats, sizes: Floats) -> Floats:
    return sizes * (2 * lengths + ROUNDING * sizes)
