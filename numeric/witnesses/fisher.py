"""Fisher's discriminant in floating point."""

from typing import Any

import numpy as np

from numeric import MICD
from numeric.errors import SingularCovariance
from numeric.witnesses import statistics
from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import ROUNDING, Witness


def _spread(given: Any, name: str, witness: Witness) -> Estimate:
    if given.by_covariance:
        return statistics.covariance(given, name, witness)
    points = given.points[name]
    centred, reach = points - points.mean(axis=0), np.abs(points).max(axis=0)
    moved = np.outer(reach, (np.abs(centred) + ROUNDING * reach).sum(axis=0))
    witness.agree(("scatter", name), centred.T @ centred, moved + moved.T)
    return Estimate(centred.T @ centred, moved + moved.T)


def confirm(given: Any, witness: Witness) -> None:
    names = list(given.classes)
    first, second = means = [statistics.mean(given, name, witness) for name in names]
    shares = np.array([own.prior or len(own.points) for own in given.data.classes])
    weights = shares / shares.sum() if given.weighted else np.ones(2)
    spreads = [_spread(given, name, witness) for name in names]
    within = Estimate(*np.tensordot(weights, [(s.value, s.size) for s in spreads], 1))
    witness.agree(("within",), within.value, within.size)
    gap, reach = first.value - second.value, first.size + second.size
    moved = np.outer(reach, np.abs(gap) + ROUNDING * reach)
    witness.agree(("between",), np.outer(gap, gap), moved + moved.T)
    try:
        # MICD's inverse is accurate whatever the features' units, and numpy's is not.
        inverse = MICD.from_moments([m.value for m in means], [within.value] * 2).inverses_[0]
    except SingularCovariance:
        return
    if (inverse_size := statistics.inverse_size(inverse, within)) is None:
        return
    w, size = inverse @ gap, inverse_size @ np.abs(gap) + np.abs(inverse) @ reach
    witness.agree(("w",), w, size)
    for name, mean in zip(names, means, strict=True):
        witness.agree(("projected_mean", name), w @ mean.value, size @ mean.size)
        if len(points := given.points[name]):
            witness.agree(("projections", name), points @ w, np.abs(points) @ size)
    threshold = w @ (first.value + second.value) / 2
    witness.agree(("threshold",), threshold, size @ reach)
    for name, query in given.queries.items():
        witness.agree(("projection", name), w @ query, size @ np.abs(query))
        costs = np.array([-1, 1]) * (w @ query - threshold)
        witness.least(("decision", name), names, costs, np.full(2, size @ (np.abs(query) + reach)))
