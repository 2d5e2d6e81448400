"""The classifier in floating point, for a lab with too many features for the algebra."""

from chalkproof import limits
from chalkproof.engine.request import Request
from chalkproof.kinds.common.metrics import named, read_metric
from chalkproof.kinds.knn.options import breaks_ties, leaves_one_out
from chalkproof.lab.estimators import Cloud, Trained, require_few_terms
from chalkproof.lab.neighbours import neighbour_vote
from chalkproof.lab.rules import Rule
from derive.algebra.metrics import EUCLIDEAN
from numeric import KNN


def train(request: Request, cloud: Cloud) -> Trained:
    breaks_ties(request)
    if leaves_one_out(request):
        cause = f"it is worked out for up to {limits.DIMENSION} features"
        remedy = "Choose columns, such as `features: [length, width]`."
        raise request.options["leave-one-out"].refusal(cause, remedy)
    ks, metric = request.required("k", "3").counts(len(cloud.labels)), read_metric(request)
    require_few_terms(request, cloud, metric, len(ks) * len(cloud.labels))

    def rule(k: int) -> Rule:
        if metric != EUCLIDEAN:
            return neighbour_vote(cloud.lab.training, k, metric)
        # Fitted when it is used, so that a hundred values of k do not hold a hundred copies.
        return cloud.rule(lambda x: KNN(k).fit(cloud.training, cloud.labels).winners(x), k)

    return Trained(
        list(map(rule, ks)),
        lambda sheet: [
            sheet.words("wide.knn", metric=named(metric, sheet)),
            sheet.words("knn.convention"),
        ],
    )
