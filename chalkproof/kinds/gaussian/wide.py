"""The classifier in floating point, for a lab with too many features for the algebra."""

import numpy as np

from chalkproof.engine.request import Request
from chalkproof.lab.estimators import Cloud, Trained, divisor_note, ellipsoids, least


def train(request: Request, cloud: Cloud) -> Trained:
    """The classes of a table have equal priors, so only the determinants count."""
    if "loss" in request.options:
        cause = "a table with this many features is classified without losses"
        raise request.options["loss"].refusal(cause, "Leave it out, or use fewer features.")
    model = ellipsoids(request, cloud)
    spreads = np.linalg.slogdet(model.covariances_).logabsdet
    keys = ("gaussian.convention", "gaussian.equal-priors")
    return Trained(
        [cloud.rule(lambda x: least(model.squared_distances(x) + (spreads - spreads.min())))],
        lambda sheet: [*map(sheet.words, keys), divisor_note(sheet)],
    )
