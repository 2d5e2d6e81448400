"""The classifier in floating point, for a lab with too many features for the algebra."""

from chalkproof.engine.request import Request
from chalkproof.kinds.common.metrics import named, read_metric
from chalkproof.lab.estimators import Cloud, Trained, require_few_terms
from chalkproof.lab.neighbours import nearest_point
from derive.algebra.metrics import EUCLIDEAN
from derive.formulas.functions import average
from numeric import KNN, MED


def train(request: Request, cloud: Cloud) -> Trained:
    prototype = request.option("prototype", "mean").choice(("mean", "nearest"))
    metric, classes = read_metric(request), cloud.lab.training
    if prototype == "nearest":
        require_few_terms(request, cloud, metric, len(cloud.labels))
    if metric == EUCLIDEAN:
        model = MED() if prototype == "mean" else KNN(1)
        rule = cloud.rule(model.fit(cloud.training, cloud.labels).winners)
    else:
        means = prototype == "mean"
        rule = nearest_point([(average(own),) for own in classes] if means else classes, metric)
    return Trained(
        [rule],
        lambda sheet: [sheet.words(f"wide.med-{prototype}", metric=named(metric, sheet))],
        "" if metric == EUCLIDEAN else "-other",
    )
