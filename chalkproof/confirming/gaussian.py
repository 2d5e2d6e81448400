"""Cross-checks of the Gaussian classifier, and of the rules that it is compared with."""

import numpy as np

from chalkproof.confirming import moments
from chalkproof.confirming.mahalanobis import fit
from chalkproof.confirming.prototypes import bordered, confirm_boundary, square_size
from chalkproof.confirming.witness import Witness, floats
from derive.data import Data
from derive.solvers.gaussian import Gaussian, priors, simpler_rules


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
        (squares,) = model.squared_distances(point[None])
        sizes = np.array([square_size(point, *pair) for pair in zip(means, forms, strict=True)])
        for i, label in enumerate(data.names):
            witness.agree(("distance2", name, label), squares[i], sizes[i])
            witness.agree(("score", name, label), squares[i] + penalties[i], sizes[i] + slack[i])
        witness.least(("decision", name), data.names, squares + penalties, sizes + slack)
        aside = Witness(simpler_rules(data, result, position))
        lengths = np.array([np.sum((point - mean.value) ** 2) for mean in means])
        reach = np.array([square_size(point, mean, plain) for mean in means])
        aside.least(("decision", "med"), data.names, lengths, reach)
        aside.least(("decision", "micd"), data.names, squares, sizes)
        aside.least(("decision", "likelihood"), data.names, squares + spreads, sizes + slack)

    bounds = []
    for mean, form, extra in zip(means, forms, slack, strict=True):
        bound = form.size + np.abs(form.value)
        bounds.append(
            bordered(bound, 2 * bound @ mean.size, float(mean.size @ bound @ mean.size + extra))
        )
    for boundary in result.classification.boundaries:
        i, j = map(data.names.index, boundary.names)
        a, b, c = model.boundary(i, j)
        confirm_boundary(
            boundary,
            bordered(a, b, c + penalties[j] - penalties[i]),
            bounds[i] + bounds[j],
            witness,
        )
