"""Fisher's discriminant in floating point."""

from typing import Any

import numpy as np

from numeric import MICD
from numeric.errors import SingularCovariance
from numeric.witnesses import statistics
from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import ROUNDING, Floats, Witness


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
    means = [statistics.mean(given, name, witness) for name in names]
    shares = np.array([own.prior or len(own.points) for own in given.data.classes])
    weights = shares / shares.sum() if given.weighted else np.ones(len(names))
    spreads = [_spread(given, name, witness) for name in names]
    within = Estimate(*np.tensordot(weights, [(s.value, s.size) for s in spreads], 1))
    witness.agree(("within",), within.value, within.size)
    between = _between(means, weights if given.weighted else np.array(list(given.size.values())))
    witness.agree(("between",), between.value, between.size)
    if given.has_criterion:
        v = given.direction
        top, bottom = (
            Estimate(v @ s.value @ v, abs(v) @ s.size @ abs(v)) for s in (between, within)
        )
        if bottom.value > 10 * ROUNDING * bottom.size:
            ratio = top.value / bottom.value
            witness.agree(("criterion",), ratio, (top.size + ratio * bottom.size) / bottom.value)
    if given.projects:
        _projections(given, means, within, witness)


def _between(means: list[Estimate], weights: Floats) -> Estimate:
    centres, reach = np.array([m.value for m in means]), sum(m.size for m in means)
    if len(means) == 2:
        offsets, weights = centres[:1] - centres[1:], np.ones(1)
    else:
        offsets = centres - np.average(centres, axis=0, weights=weights)
    moved = np.outer(reach, weights @ (np.abs(offsets) + ROUNDING * reach))
    return Estimate(offsets.T * weights @ offsets, moved + moved.T)


def _projections(given: Any, means: list[Estimate], within: Estimate, witness: Witness) -> None:
    names, (first, second) = list(given.classes), means
    gap, reach = first.value - second.value, first.size + second.size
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
