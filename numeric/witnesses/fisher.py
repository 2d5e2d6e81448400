"""Fisher's discriminant in floating point."""

import numpy as np

from chalkproof.confirming import moments
from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import ROUNDING, Witness, floats
from derive.data import Group
from derive.solvers.fisher import Discriminant, Task
from numeric import MICD
from numeric.errors import SingularCovariance


def _spread(group: Group, task: Task, witness: Witness) -> Estimate:
    if task.uses_covariances:
        return moments.covariance(group, task.data.divisor, witness)
    points = floats(group.points)
    centred, reach = points - points.mean(axis=0), np.abs(points).max(axis=0)
    moved = np.outer(reach, (np.abs(centred) + ROUNDING * reach).sum(axis=0))
    found = Estimate(centred.T @ centred, moved + moved.T)
    witness.agree(("scatter", group.name), found.value, found.size)
    return found


def _within(task: Task, witness: Witness) -> Estimate:
    groups, weights = task.data.classes, np.ones(2)
    if task.is_weighted:
        shares = np.array([float(group.prior or len(group.points)) for group in groups])
        weights = shares / shares.sum()
    spreads = [_spread(group, task, witness) for group in groups]
    value = np.tensordot(weights, [spread.value for spread in spreads], 1)
    size = np.tensordot(weights, [spread.size for spread in spreads], 1)
    witness.agree(("within",), value, size)
    return Estimate(value, size)


def confirm(task: Task, result: Discriminant, witness: Witness) -> None:
    data = task.data
    first, second = means = [moments.mean(group, witness) for group in data.classes]
    within = _within(task, witness)
    gap, reach = first.value - second.value, first.size + second.size
    moved = np.outer(reach, np.abs(gap) + ROUNDING * reach)
    witness.agree(("between",), np.outer(gap, gap), moved + moved.T)
    try:
        # MICD's inverse is accurate whatever the features' units, and numpy's is not.
        inverse = MICD.from_moments([m.value for m in means], [within.value] * 2).inverses_[0]
    except SingularCovariance:
        return
    if (inverse_size := moments.inverse_size(inverse, within)) is None:
        return
    w, size = inverse @ gap, inverse_size @ np.abs(gap) + np.abs(inverse) @ reach
    witness.agree(("w",), w, size)
    for group, mean in zip(data.classes, means, strict=True):
        witness.agree(("projected_mean", group.name), w @ mean.value, size @ mean.size)
        if group.points:
            points = floats(group.points)
            witness.agree(("projections", group.name), points @ w, np.abs(points) @ size)
    threshold = w @ (first.value + second.value) / 2
    witness.agree(("threshold",), threshold, size @ reach)
    for name, exact in data.named_queries:
        query = floats(exact)
        witness.agree(("projection", name), w @ query, size @ np.abs(query))
        costs = np.array([-1, 1]) * (w @ query - threshold)
        sizes = np.full(2, size @ (np.abs(query) + reach))
        witness.least(("decision", name), data.names, costs, sizes)
