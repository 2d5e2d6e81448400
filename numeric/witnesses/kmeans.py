"""Each iteration of k-means in floating point.

Each starts from the exact centres, so that rounding at a tie cannot send the two runs apart.
"""

from typing import Any

import numpy as np

from numeric.witnesses.metrics import measured
from numeric.witnesses.witness import ROUNDING, Floats, Witness


def confirm(given: Any, witness: Witness) -> None:
    points, centres, count = given.points, given.start, witness.claimed("iterations")
    reach = np.abs(np.vstack([points, centres])).max(axis=0)
    origins, assignments, rests = [], [], []
    for label in map(str, range(1, int(count) + 1)):
        origins.append(centres)
        assignments.append(assignment := _assigned(given, centres, label, witness))
        clusters = [points[assignment == j] for j in range(1, len(centres) + 1)]
        pairs = zip(clusters, centres, strict=True)
        means = np.array([own.mean(axis=0) if len(own) else centre for own, centre in pairs])
        witness.agree(("means", label), means, reach)
        if label == "1":
            witness.agree(("first_centres",), means, reach)
        rests.append(bool(np.all(np.abs(means - centres) <= ROUNDING * reach)))
        centres = witness.claimed("means", label)
    witness.agree(("centres",), means, reach)
    witness.agree(("assignment",), assignment, 0)
    if f"clusters.{label}" not in witness.confirmed:
        witness.confirmed.discard("assignment")
    returns = any(np.all(np.abs(means - old) <= ROUNDING * reach) for old in origins)
    if count != len(origins) or not (returns or count == given.most_iterations):
        raise witness.contradiction(("iterations",), "another number")
    if not any(rests[:-1]):
        witness.confirm(("iterations",))
    # A move smaller than rounding looks like rest, but the same clusters cannot move at all.
    is_repeated = count > 1 and np.array_equal(assignments[-2], assignment)
    if is_repeated or not rests[-1] or witness.claimed("converged"):
        witness.same(("converged",), rests[-1])


def _assigned(given: Any, centres: Floats, label: str, witness: Witness) -> Floats:
    found = np.array([measured(given.metric, centre, given.points) for centre in centres])
    lengths, sizes, exponent = found[:, 0].T, found[:, 1].T, given.metric.exponent
    with np.errstate(over="ignore"):
        powers, size = lengths**exponent, exponent * sizes**exponent
    if np.isfinite(size).all():
        witness.agree(("distances", label), powers, size + np.finfo(float).tiny)
    # Distances within rounding of each other may be equal, as 0.3 − 0.1 and 0.5 − 0.3 are.
    slack = ROUNDING * sizes
    possible = lengths - slack <= (lengths + slack).min(axis=1, keepdims=True)
    key, first = ("clusters", label), possible.argmax(axis=1) + 1
    assignment: Floats = witness.claimed(*key)
    chosen = assignment[:, None] == np.arange(1, len(centres) + 1)
    if not (chosen & possible).any(axis=1).all():
        raise witness.contradiction(key, first)
    if np.array_equal(assignment, first):
        witness.confirm(key)
    return assignment
