"""Whitening in floating point."""

from typing import Any

import numpy as np

from numeric import Whitening
from numeric.errors import SingularCovariance
from numeric.witnesses import eigen, statistics
from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import ROUNDING, Witness


def _covariance(given: Any, witness: Witness) -> Estimate:
    found = [statistics.covariance(given, name, witness) for name in given.sources]
    if len(found) < 2:
        return found[0] if found else statistics.stated(given.stated)
    weights = [given.size[name] - given.is_unbiased for name in given.sources]
    value, size = np.average([(c.value, c.size) for c in found], axis=0, weights=weights)
    witness.agree(("pooled",), value, size)
    return Estimate(value, size)


def confirm(given: Any, witness: Witness) -> None:
    names = given.classes if given.queries else given.sources
    means = {name: statistics.mean(given, name, witness) for name in names}
    covariance = _covariance(given, witness)
    try:
        model = Whitening.from_covariance(covariance.value, form="zca" if given.is_zca else "pca")
    except SingularCovariance:
        return
    values, size, w = model.eigenvalues_, float(covariance.size.sum()), model.matrix_
    # The estimator decomposes a factor of the inverse, which costs the large eigenvalues accuracy.
    loss = float(np.sqrt(values[0] / values[-1]))
    vectors, form = eigen.symmetric(values, model.eigenvectors_, size * loss, witness), w.T @ w
    if (form_size := statistics.inverse_size(form, covariance)) is None:
        return
    # Whichever eigenvectors were chosen, W is numeric's own W turned by a rotation.
    w = w if given.is_zca else vectors.value @ model.eigenvectors_.T @ w
    w_size = (vectors.size + size / values[-1]) / np.sqrt(values[-1])
    witness.agree(("W",), w, w_size)
    for label, query in given.queries.items():
        for name in given.anchors:
            mean = means.get(name) or Estimate(0 * query, 0 * query)
            offset, reach = query - mean.value, np.abs(query) + mean.size
            far = np.abs(offset)
            witness.agree(("whitened", label, name), w @ offset, w_size @ far + np.abs(w) @ reach)
            moved = far @ form_size @ far + 2 * reach @ np.abs(form) @ (far + ROUNDING * reach)
            witness.agree(("distance2", label, name), np.sum(model.transform([offset]) ** 2), moved)
