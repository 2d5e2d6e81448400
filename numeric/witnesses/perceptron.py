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
    pushes = [_push(own, visit, start, np.abs(start), "best", "mistake") for own, visit in opening]
    witness.agree(("gradient", "start"), -np.mean(pushes, axis=0), np.abs(rows).max(axis=(0, 1)))
    weights, size = _confirm_training(given, rows, witness)
    witness.agree(("weights",), weights, size)
    if len(names) == 2:
        weights, size = np.array([weights, -weights]), np.array([size, size])
    for name, query in given.queries.items():
        x = np.append(query, [1.0] * given.bias)
        scores, sizes = weights.reshape(len(names), -1) @ x, size.reshape(len(names), -1) @ abs(x)
        witness.least(("decision", name), names, -scores, sizes)
        tied = np.flatnonzero(scores == scores.max())
        awarded = (names[tied[-(given.ties == "last")]],)
        if (
            given.ties != "mistake"
            and tied[1:].size
            and witness.claimed("decision", name) == awarded
        ):
            witness.confirm(("decision", name))


def _push(rows: Floats, visit: Any, w: Floats, size: Floats, rivals: str, ties: str) -> Floats:
    """What a point adds to the weights; NaN, which agrees with nothing, if the claim is false."""
    margins, slack = rows @ w, ROUNDING * (np.abs(rows) @ size).max()
    rival, is_wrong, least = visit[0] % len(rows), visit[1] <= 0, margins.min()
    is_right = least > -slack or (least == 0 and ties != "mistake")
    holds = margins[rival] <= min(slack, least + 2 * slack) if is_wrong else is_right
    if not (rivals == "all" and is_wrong and holds):
        return rows[rival] * (is_wrong if holds else np.nan)
    claimed = np.isin(np.arange(len(rows)), np.array(visit[3]) % len(rows))
    losing = rows[np.where(np.abs(margins) <= slack, claimed, margins < 0)]
    # The own class has an entry in each of these rows, and a rival in only one.
    return np.asarray(losing.sum(axis=0) / np.count_nonzero(losing, axis=0).clip(1))


def _confirm_tie(given: Any, position: int, margins: Floats, visit: Any, witness: Witness) -> None:
    """Where floating point is exact, the class that a point goes to follows `ties`."""
    own = int(np.searchsorted(np.cumsum([len(c.points) for c in given.data.classes]), position + 1))
    scores = np.insert(-margins, own, 0)
    winner = np.flatnonzero(scores == scores.max())[-(given.ties == "last")]
    rival = visit[0] % len(margins)
    if winner != (own if visit[1] > 0 else rival + (rival >= own)):
        raise witness.contradiction(("trace",), f"class {winner + 1} for point {position + 1}")


def _confirm_training(given: Any, rows: Floats, witness: Witness) -> tuple[Floats, Floats]:
    weights, order, visits = given.start, given.perceptron.order, given.perceptron.training.visits
    size, count, is_clean = np.abs(weights), len(order), False
    trace, sizes = [], []
    numbers = np.concatenate([rows.ravel(), weights, [given.rate]])
    is_whole = bool(np.all(numbers % 1 == 0) and np.abs(numbers).max() <= 1000)
    stride = count if given.is_batch else 1
    for first in range(0, len(visits), stride):
        group = visits[first : first + stride]
        points = [(order[i % count], visit) for i, visit in enumerate(group, first)]
        pushes = given.rate * np.array(
            [_push(rows[i], visit, weights, size, given.rivals, given.ties) for i, visit in points]
        )
        for i, visit in points if is_whole and given.ties != "mistake" else ():
            _confirm_tie(given, i, rows[i] @ weights, visit, witness)
        is_update = any(side <= 0 for _, side, *_ in group)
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
