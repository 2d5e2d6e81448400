"""The perceptron run again in floating point.

Where a margin is within rounding of zero, or of a rival's, this run follows the exact one.
"""

import numpy as np

from chalkproof.confirming.margins import confirm_separability, constraint_rows
from derive.algebra.exact import sign
from derive.solvers.margins import Constraint
from derive.solvers.perceptron import Task, Trained
from numeric.witnesses.witness import ROUNDING, Floats, Witness, floats


def confirm(task: Task, result: Trained, witness: Witness) -> None:
    rows = constraint_rows(task.data, task.sides, task.bias)
    confirm_separability(task.data, result.separability, witness)
    _confirm_start(task, result, rows, witness)
    weights, size = _confirm_training(task, result, rows, witness)
    witness.agree(("weights",), weights, size)
    if task.sides == 2:
        weights, size = np.array([weights, -weights]), np.array([size, size])
    for name, query in task.data.named_queries:
        x = np.append(floats(query), [1.0] * task.bias)
        scores, sizes = weights.reshape(task.sides, -1) @ x, size.reshape(task.sides, -1) @ abs(x)
        witness.least(("decision", name), task.data.names, -scores, sizes)


def _push(rows: Floats, chosen: Constraint, is_wrong: bool, w: Floats, size: Floats) -> Floats:
    """What a point adds to the weights; NaN, which agrees with nothing, if the claim is false."""
    margins, slack = rows @ w, ROUNDING * (np.abs(rows) @ size).max()
    index, least = chosen.rival - (chosen.rival > chosen.own), margins.min()
    holds = margins[index] <= min(slack, least + 2 * slack) if is_wrong else least > -slack
    return rows[index] * (is_wrong if holds else np.nan)


def _confirm_start(task: Task, result: Trained, rows: Floats, witness: Witness) -> None:
    start = floats(task.start)
    losses = np.maximum(0, -(rows @ start).min(axis=1))
    witness.agree(("risk", "start"), losses.mean(), (np.abs(rows) @ np.abs(start)).max())
    pushes = [
        _push(own, chosen, sign(margin) <= 0, start, np.abs(start))
        for own, (chosen, margin) in zip(rows, result.start_margins, strict=True)
    ]
    witness.agree(("gradient", "start"), -np.mean(pushes, axis=0), np.abs(rows).max(axis=(0, 1)))


def _confirm_training(
    task: Task, result: Trained, rows: Floats, witness: Witness
) -> tuple[Floats, Floats]:
    weights, rate, visits = floats(task.start), float(task.rate), result.training.visits
    size, count, is_clean = np.abs(weights), len(task.order), False
    trace, sizes = [], []
    stride = 1 if task.mode == "online" else count
    for first in range(0, len(visits), stride):
        group = visits[first : first + stride]
        pushes = rate * np.array(
            [
                _push(rows[task.order[i % count]], visit.constraint, visit.is_wrong, weights, size)
                for i, visit in enumerate(group, first)
            ]
        )
        is_update = any(visit.is_wrong for visit in group)
        is_clean = (is_clean or first % count == 0) and not is_update
        weights = weights + pushes.sum(axis=0)
        if is_update:
            size = size + np.abs(pushes).sum(axis=0) + np.abs(weights)
            trace.append(weights)
            sizes.append(size)
    witness.same(("updates",), len(trace))
    witness.same(("converged",), is_clean)
    if len(witness.exact("trace")) != len(trace):
        raise witness.contradiction(("trace",), f"{len(trace)} updates")
    witness.agree(("trace",), trace, sizes)
    return weights, size
