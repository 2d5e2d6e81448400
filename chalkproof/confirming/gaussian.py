"""Cross-checks of the Gaussian classifier, and of the rules that it is compared with."""

import numpy as np

from chalkproof.confirming import moments
from chalkproof.confirming.mahalanobis import fit
from chalkproof.confirming.prototypes import confirm_boundaries, confirm_squares, square_size
from derive.data import Data
from derive.solvers.gaussian import Gaussian, priors, simpler_rules
from numeric.witnesses.witness import Witness, floats


def confirm(data: Data, result: Gaussian, witness: Witness) -> None:
    if (fitted := fit(data, witness)) is None:
        return
    model, means, covariances, forms = fitted
    spreads = np.array([np.linalg.slogdet(c.value)[1] for c in covariances])
    penalties = spreads - 2 * np.log(floats(priors(data)))
    # A change E in the covariance moves its log-determinant by the trace of Σ⁻¹E.
    moved = [np.sum(np.abs(f.value) * c.size) for f, c in zip(forms, covariances, strict=True)]
    slack = np.array(moved) + np.abs(spreads) + np.abs(penalties) + 1
    for i, name in enumerate(data.names):
        witness.agree(("penalty", name), penalties[i], slack[i])

    plain = moments.Estimate(np.eye(data.dimension), np.eye(data.dimension))
    for position, (name, query) in enumerate(data.named_queries):
        point = floats(query)
        squares, sizes = confirm_squares(data, name, point, model, means, forms, witness)
        for i, label in enumerate(data.names):
            witness.agree(("score", name, label), squares[i] + penalties[i], sizes[i] + slack[i])
        witness.least(("decision", name), data.names, squares + penalties, sizes + slack)
        aside = Witness(simpler_rules(data, result, position))
        lengths = np.array([np.sum((point - mean.value) ** 2) for mean in means])
        reach = np.array([square_size(point, mean, plain) for mean in means])
        aside.least(("decision", "med"), data.names, lengths, reach)
        aside.least(("decision", "micd"), data.names, squares, sizes)
        aside.least(("decision", "likelihood"), data.names, squares + spreads, sizes + slack)

    constants = moments.Estimate(penalties, slack)
    confirm_boundaries(data, result.classification, model, means, forms, constants, witness)
