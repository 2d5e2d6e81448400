"""The cross-check of each class's mean, covariance and inverse."""

from typing import NamedTuple

from chalkproof.confirming import moments
from derive.data import Data
from numeric import MICD
from numeric.errors import SingularCovariance
from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import Witness


class Fitted(NamedTuple):
    model: MICD
    means: list[Estimate]
    covariances: list[Estimate]
    forms: list[Estimate]


def fit(data: Data, witness: Witness) -> Fitted | None:
    """None if floating point cannot invert a covariance."""
    means = [moments.mean(group, witness) for group in data.classes]
    covariances = [moments.covariance(group, data.divisor, witness) for group in data.classes]
    try:
        model = MICD.from_moments([m.value for m in means], [c.value for c in covariances])
    except SingularCovariance:
        return None
    forms = []
    for name, inverse, covariance in zip(data.names, model.inverses_, covariances, strict=True):
        if (size := moments.inverse_size(inverse, covariance)) is None:
            return None
        witness.agree(("inverse", name), inverse, size)
        forms.append(Estimate(inverse, size))
    return Fitted(model, means, covariances, forms)
