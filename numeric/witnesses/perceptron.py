"""The perceptron run again in floating point.

Where a margin is within rounding of zero, or of a rival's, this run follows the exact one.
"""

from typing import Any

import numpy as np

from numeric.witnesses.margins import confirm_separability, constraint_rows
from numeric.witnesses.witness import ROUNDING, Floats, Witness


def confirm(given: Any, witness: Witness) -> None:
    names, start = given.data.names, given.start
    rows = constraint_rows(given.data, len(names), given.bias)
    confirm_separability(rows, given.constraints.proof, witness)
    losses = np.maximum(0, -(rows @ start).min(axis=1))
    witness.agree(("risk", "start"), losses.mean(), (np.abs(rows) @ np.abs(start)).max())
    opening = zip(rows, given.perceptron.opening, strict=True)
    pushes = [_push(own, visit, start, np.abs(start)) for own, visit in opening]
    witness.agree(("gradient", "start"), -np.mean(pushes, axis=0), np.abs(rows).max(axis=(0, 1)))
    weights, size = _confirm_training(given, rows, witness)
    witness.agree(("weights",), weights, size)
    if len(names) == 2:
        weights, size = np.array([weights, -weights]), np.array([size, size])
    for name, query in given.queries.items():
        x = np.append(query, [1.0] * given.bias)
        scores, sizes = weights.reshape(len(names), -1) @ x, size.reshape(len(names), -1) @ abs(x)
        witness.least(("decision", name), names, -scores, sizes)


def _push(rows: Floats, visit: tuple[int, ...], w: Floats, size: Floats) -> Floats:
    """What a point adds to the weights; NaN, which agrees with nothing, if the claim is false."""
    margins, slack = rows @ w, ROUNDING * (np.abs(rows) @ size).max()
    rival, is_wrong, least = visit[0] % len(rows), visit[1] <= 0, margins.min()
    holds = margins[rival] <= min(slack, least + 2 * slack) if is_wrong else least > -slack
    return rows[rival] * (is_wrong if holds else np.nan)


def _confirm_training(given: Any, rows: Floats, witness: Witness) -> tuple[Floats, Floats]:
    weights, order, visits = given.start, given.perceptron.order, given.perceptron.training.visits
    size, count, is_clean = np.abs(weights), len(order), False
    trace, sizes = [], []
    stride = count if given.is_batch else 1
    for first in range(0, len(visits), stride):
        group = visits[first : first + stride]
        pushes = given.rate * np.array(
            [_push(rows[order[i % count]], v, weights, size) for i, v in enumerate(group, first)]
        )
        is_update = any(side <= 0 for _, side, _ in group)
        is_clean = (is_clean or first % count == 0) and not is_update
        weights = weights + pushes.sum(axis=0)
        if is_update:
            size = size + np.abs(pushes).sum(axis=0) + np.abs(weights)
            trace.append(weights)
            sizes.append(size)
    witness.same(("updates",), len(trace))
    witness.same(("converged",), is_clean)
    if len(witness.claimed("trace")) != len(trace):
        raise witness.contradiction(("trace",), f"{len(trace)} updates")
    witness.agree(("trace",), trace, sizes)
    return weights, size
