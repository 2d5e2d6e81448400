"""The classifier in floating point, for a lab with too many features for the algebra."""

import numpy as np

from chalkproof.engine.request import Request
from chalkproof.lab.estimators import Cloud, Trained, divisor_note, least, require_two_classes
from numeric import MICD, moments
from numeric.errors import SingularCovariance

FORMS = ("sum", "weighted", "covariance", "weighted-covariance")


def train(request: Request, cloud: Cloud) -> Trained:
    """With the threshold midway, it is the nearest mean in the within-class scatter's metric."""
    require_two_classes(request)
    if "direction" in request.options:
        cause = "a table with this many features has no worked criterion"
        raise request.options["direction"].refusal(cause, "Leave it out, or use fewer features.")
    form = request.option("scatter", "sum").choice(FORMS)
    divides = form.endswith("covariance")
    if divides:
        request.require_covariances(request.data.classes)
    within = sum(
        moments.covariance(own, request.data.divisor if divides else "n")
        * (1 if divides else len(own))
        * (len(own) if form.startswith("weighted") else 1)
        for own in cloud.classes
    )
    means = np.array([moments.mean(own) for own in cloud.classes])
    if (means[0] == means[1]).all():
        cause = "the two means are equal, so no direction separates them"
        raise request.entry.refusal(cause, "Move one of the classes.")
    try:
        model = MICD.from_moments(means, np.array([within, within]))
    except SingularCovariance as error:
        cause = f"the within-class scatter is singular (rank {error.rank} of {error.dimension})"
        remedy = "Add points in other directions, or drop a feature."
        raise request.entry.refusal(cause, remedy) from None
    keys = ("wide.fisher", f"wide.scatter-{form}")
    return Trained(
        [cloud.rule(lambda x: least(model.squared_distances(x)))],
        lambda sheet: [*map(sheet.words, keys), *[divisor_note(sheet)] * divides],
    )
