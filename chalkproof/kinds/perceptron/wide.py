"""The classifier in floating point, for a lab with too many features for the algebra."""

import numpy as np

from chalkproof import limits
from chalkproof.engine.request import Request
from chalkproof.floats import Floats
from chalkproof.kinds.perceptron.options import has_bias, is_batch, read_contest, read_rate
from chalkproof.kinds.perceptron.training import Contest
from chalkproof.lab.estimators import Cloud, Trained
from numeric import Perceptron


def train(request: Request, cloud: Cloud) -> Trained:
    for name, field in request.options.items():
        if name in ("rivals", "ties") and read_contest({name: field}, (0, 0, 0)) != Contest():
            cause = f"with more than {limits.DIMENSION} features, {name} cannot be changed"
            remedy = f"Remove this option, or choose at most {limits.DIMENSION} `features`."
            raise field.refusal(cause, remedy)
        if name in ("start", "order") or (name == "mode" and is_batch(request.options)):
            raise field.refusal(
                f"with more than {limits.DIMENSION} features, the perceptron is trained online, "
                "from zero weights and class by class",
                f"Remove this option, or choose at most {limits.DIMENSION} `features`.",
            )
    read_rate(request.options)  # from zero weights, it changes no decision
    bias, passes = has_bias(request.options), None
    if "passes" in request.options:
        passes = request.options["passes"].integer(1, limits.WIDE_VISITS // len(cloud.labels))

    def extended(x: Floats) -> Floats:
        """The constant coordinate is scaled like the others."""
        return np.column_stack([x, np.full(len(x), float(bias * cloud.unit))])

    model = Perceptron(bias=False, passes=passes).fit(extended(cloud.training), cloud.labels)
    return Trained(
        [cloud.rule(lambda x: model.winners(extended(x)))],
        lambda sheet: [
            sheet.words("wide.perceptron-many" if cloud.classes[2:] else "wide.perceptron-two"),
            sheet.words("perceptron.bias" if bias else "perceptron.no-bias"),
            sheet.words(
                "wide.converged" if model.converged_ else "wide.averaged", passes=model.n_passes_
            ),
        ],
    )
