"""AdaBoost in floating point, with the exponential update.

It follows the exact stumps, so that rounding at a tie cannot send the two runs apart.
"""

from typing import Any

import numpy as np

from numeric.witnesses.witness import ROUNDING, Floats, Witness


def _outputs(stump: Floats, points: Floats) -> Floats:
    return np.where(points[:, int(stump[0]) - 1] < stump[1], stump[2], -stump[2])


def confirm(given: Any, witness: Witness) -> None:
    if not given.fits_floats:
        return
    points, y, rounds = given.samples, given.y, int(given.rounds)
    cuts = [(1, points[:, 0].min() - 0.5)] * given.has_constant
    for axis, values in enumerate(map(np.unique, points.T), 1):
        cuts += [(axis, at) for at in (values[1:] + values[:-1]) / 2]
    stumps = np.array([(*cut, side) for cut in cuts for side in (1, -1)])
    misses = np.array([_outputs(stump, points) != y for stump in stumps])
    weights, chosen, errors, votes = np.full(len(y), 1 / len(y)), [], [], []
    for t in map(str, range(1, rounds + 1)):
        found, stump = misses @ weights, witness.claimed("stump", t)
        best = stumps[found <= found.min() + rounds * ROUNDING]
        nearest = np.abs(best - stump).max(axis=1).argmin()
        size = (0, np.abs(points[:, int(best[nearest, 0]) - 1]).max(), 0)
        if witness.close(("stump", t), stump, best[nearest], size) and not nearest:
            witness.confirm(("stump", t))
        margins = y * _outputs(stump, points)
        error = weights @ (margins < 0)
        half = np.log((1 - error) / error) / 2
        weights = weights * np.exp(-half * margins)
        weights /= weights.sum()
        chosen.append(stump)
        errors.append(error)
        votes.append(half if given.is_halved else 2 * half)
        for name, value in (("error", error), ("vote", votes[-1]), ("weights", weights)):
            witness.agree((name, t), value, rounds)
        if t == "1":
            witness.agree(("first_weights",), weights, 1)
    witness.agree(("thresholds",), np.array(chosen)[:, 1], 0)
    witness.agree(("errors",), errors, rounds)
    witness.agree(("votes",), votes, rounds)
    margins = y * (np.array(votes) @ [_outputs(stump, points) for stump in chosen])
    if np.abs(margins).min() > rounds**2 * ROUNDING:
        witness.agree(("training_error",), np.mean(margins < 0), 1)
    for label, query in given.queries.items():
        score = np.dot(votes, [_outputs(stump, query[None])[0] for stump in chosen])
        witness.agree(("score", label), score, rounds**2)
        costs = np.array([-score, score])
        witness.least(("decision", label), list(given.classes), costs, np.full(2, rounds**2))
