"""The classifier in floating point, for a lab with too many features for the algebra."""

from chalkproof.engine.request import Request
from chalkproof.lab.estimators import Cloud, Trained, require_two_classes
from numeric import MED


def train(request: Request, cloud: Cloud) -> Trained:
    require_two_classes(request)
    rule = cloud.rule(MED().fit(cloud.training, cloud.labels).winners)
    return Trained([rule], lambda sheet: [sheet.words("wide.centroid")])
