"""The forward, backward and Viterbi recursions in floating point."""

from typing import Any

import numpy as np

from numeric.witnesses.witness import ROUNDING, Floats, Witness

SMALLEST = 1e-290
"""Below this, floats lose their relative accuracy."""


def confirm(given: Any, witness: Witness) -> None:
    moves, emitted = given.A, given.B.T[given.observed.astype(int) - 1]
    length = len(emitted)

    def agree(found: Floats, *key: str) -> None:
        if found.max() > SMALLEST:
            witness.agree(key, found, length * found + SMALLEST)

    alpha = delta = given.start * emitted[0]
    beta = np.ones(len(moves))
    for t in range(length):
        if t:
            alpha = alpha @ moves * emitted[t]
            delta = (delta[:, None] * moves).max(axis=0) * emitted[t]
            beta = moves @ (emitted[length - t] * beta)
        agree(alpha, "forward", str(t + 1))
        agree(delta, "viterbi", str(t + 1))
        if given.has_backward:
            agree(beta, "backward", str(length - t))
    agree(alpha.sum(), "probability")
    agree(best := delta.max(), "path_probability")
    claimed = witness.claimed("path")
    if len(claimed) != length or not np.isin(claimed, np.arange(len(moves)) + 1).all():
        raise witness.contradiction(("path",), "a state for each observation")
    path = claimed.astype(int) - 1
    steps = moves[path[:-1], path[1:]].prod() * emitted[np.arange(length), path].prod()
    if best > SMALLEST:
        if given.start[path[0]] * steps < best * (1 - length * ROUNDING):
            raise witness.contradiction(("path",), "a more probable path")
        witness.confirm(("path",))
