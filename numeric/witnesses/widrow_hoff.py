"""The Widrow–Hoff rule in floating point."""

from typing import Any

import numpy as np

from numeric.witnesses.least_squares import confirm_queries, design
from numeric.witnesses.witness import Witness


def confirm(given: Any, witness: Witness) -> None:
    rows, w, rate = design(given), given.start, given.rate
    trace, sizes, size = [], [], 0.0
    for k in range(int(given.steps)):
        x, t = rows[k % len(rows)], given.targets[k % len(rows)]
        # A step stretches earlier rounding by at most the norm of I − η·x·xᵀ.
        size *= max(1, abs(1 - rate * x @ x))
        size += np.abs(w).sum() + rate * (abs(t) + np.abs(w) @ np.abs(x)) * np.abs(x).sum()
        w = w - rate * np.outer(x, x) @ w + rate * t * x
        trace.append(w)
        sizes.append([size])
    witness.agree(("trace",), trace, sizes)
    witness.agree(("weights",), w, size)
    confirm_queries(given, w, np.full(len(w), size), witness)
