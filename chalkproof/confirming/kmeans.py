"""Each iteration of k-means in floating point.

Each starts from the exact centres, so that rounding at a tie cannot send the two runs apart.
"""

import numpy as np

from chalkproof.confirming.metrics import measured
from derive.solvers.kmeans import MOST_ITERATIONS, Run, Task
from numeric.witnesses.witness import ROUNDING, Floats, Witness, floats


def confirm(task: Task, run: Run, witness: Witness) -> None:
    points, centres = floats(task.points), floats(task.start)
    reach = np.abs(np.vstack([points, centres])).max(axis=0)
    history, rests = [], []
    for number in range(1, len(run.iterations) + 1):
        label = str(number)
        assignment = _assigned(task, points, centres, label, witness)
        clusters = [points[assignment == j] for j in range(1, len(centres) + 1)]
        pairs = zip(clusters, centres, strict=True)
        means = np.array([own.mean(axis=0) if len(own) else centre for own, centre in pairs])
        witness.agree(("means", label), means, reach)
        if number == 1:
            witness.agree(("first_centres",), means, reach)
        history.append(centres)
        rests.append(bool(np.all(np.abs(means - centres) <= ROUNDING * reach)))
        centres = floats(witness.exact("means", label))
    witness.agree(("centres",), means, reach)
    witness.agree(("assignment",), assignment, 0)
    if f"clusters.{label}" not in witness.confirmed:
        witness.confirmed.discard("assignment")
    returns = any(np.all(np.abs(means - old) <= ROUNDING * reach) for old in history)
    if witness.exact("iterations") != len(history) or not (returns or number == MOST_ITERATIONS):
        raise witness.contradiction(("iterations",), "another number")
    if not any(rests[:-1]):
        witness.confirm(("iterations",))
    # A move smaller than rounding looks like rest, unless the exact centres are the very same.
    is_hidden_move = rests[-1] and run.iterations[-1].means != run.iterations[-1].centres
    if not is_hidden_move:
        witness.same(("converged",), rests[-1])


def _assigned(task: Task, points: Floats, centres: Floats, label: str, witness: Witness) -> Floats:
    found = np.array([measured(task.metric, centre, points) for centre in centres])
    lengths, sizes = found[:, 0].T, found[:, 1].T
    exponent = float(task.metric.exponent)
    with np.errstate(over="ignore"):
        powers, size = lengths**exponent, exponent * sizes**exponent
    if np.isfinite(size).all():
        witness.agree(("distances", label), powers, size + np.finfo(float).tiny)
    # Distances within rounding of each other may be equal, as 0.3 − 0.1 and 0.5 − 0.3 are.
    slack = ROUNDING * sizes
    possible = lengths - slack <= (lengths + slack).min(axis=1, keepdims=True)
    key, first = ("clusters", label), possible.argmax(axis=1) + 1
    assignment = floats(witness.exact(*key))
    chosen = assignment[:, None] == np.arange(1, len(centres) + 1)
    if not (chosen & possible).any(axis=1).all():
        raise witness.contradiction(key, first)
    if np.array_equal(assignment, first):
        witness.confirm(key)
    return assignment
