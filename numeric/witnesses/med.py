"""The nearest prototype under any metric, in floating point."""

from contextlib import suppress
from typing import Any

import numpy as np

from numeric import MED, MICD
from numeric.errors import SingularCovariance
from numeric.witnesses import metrics, statistics
from numeric.witnesses.prototypes import Prototypes
from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import Witness


def confirm(given: Any, witness: Witness) -> None:
    names, metric = list(given.classes), given.metric
    means = [] if given.by_nearest else [statistics.mean(given, name, witness) for name in names]
    centres, form = [mean.value for mean in means], metrics.measure(metric).form
    if not given.has_equation:
        _confirm_distances(given, means, witness)
    elif form is None:
        forms = [statistics.stated(np.eye(len(centres[0])))] * len(names)
        Prototypes(names, MED.from_means(centres), means, forms).confirm(given.queries, witness)
    else:
        covariance = np.linalg.pinv(form, 0) if metric.covariance is None else metric.covariance
        covariance = (covariance + covariance.T) / 2
        size = statistics.inverse_size(form, statistics.stated(np.abs(covariance)))
        if size is not None:
            with suppress(SingularCovariance):
                model = MICD.from_moments(centres, [covariance] * len(names))
                forms = [Estimate(form, size)] * len(names)
                Prototypes(names, model, means, forms).confirm(given.queries, witness)


def _confirm_distances(given: Any, means: list[Estimate], witness: Witness) -> None:
    names, metric = list(given.classes), given.metric
    candidates = [mean.value[None] for mean in means] or given.points.values()
    for name, query in given.queries.items():
        found = [metrics.measured(metric, query, points) for points in candidates]
        reach = np.array([mean.size for mean in means] or [0 * query])
        lengths = np.array([length.min() for length, _ in found])
        sizes = np.array([size.max() for _, size in found])
        sizes += metrics.measured(metric, query, reach)[1].max()
        squares = zip(names, lengths**2, metrics.square_size(lengths, sizes), strict=True)
        for label, square, size in squares:
            witness.agree(("distance2", name, label), square, size)
        witness.least(("decision", name), names, lengths, sizes)
