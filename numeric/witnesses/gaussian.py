"""The Gaussian classifier in floating point."""

from typing import Any

import numpy as np

from numeric.witnesses.prototypes import ellipsoids
from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import Witness


def confirm(given: Any, witness: Witness) -> None:
    if (fitted := ellipsoids(given, witness)) is None:
        return
    classes, covariances = fitted
    spreads = np.array([np.linalg.slogdet(c.value)[1] for c in covariances])
    penalties = spreads - 2 * np.log(list(given.prior.values()))
    # A change E in the covariance moves its log-determinant by the trace of Σ⁻¹E.
    pairs = zip(classes.forms, covariances, strict=True)
    moved = np.array([np.sum(np.abs(form.value) * c.size) for form, c in pairs])
    slack = moved + np.abs(spreads) + np.abs(penalties) + 1
    for i, label in enumerate(classes.names):
        witness.agree(("penalty", label), penalties[i], slack[i])
    for name, query in given.queries.items():
        squares, sizes = classes.squares(name, query, witness)
        for i, label in enumerate(classes.names):
            witness.agree(("score", name, label), squares[i] + penalties[i], sizes[i] + slack[i])
        witness.least(("decision", name), classes.names, squares + penalties, sizes + slack)
    classes.confirm_boundaries(Estimate(penalties, slack), witness)
