"""The classifier in floating point, for a lab with too many features for the algebra."""

from chalkproof.engine.request import Request
from chalkproof.lab.estimators import Cloud, Trained, divisor_note, ellipsoids, least


def train(request: Request, cloud: Cloud) -> Trained:
    model = ellipsoids(request, cloud)
    return Trained(
        [cloud.rule(lambda x: least(model.squared_distances(x)))],
        lambda sheet: [sheet.words("wide.micd"), divisor_note(sheet)],
    )
