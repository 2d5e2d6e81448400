"""The Parzen window estimate in floating point."""

from typing import Any

import numpy as np

from numeric.parzen import window_heights
from numeric.witnesses.witness import ROUNDING, Witness


def confirm(given: Any, witness: Witness) -> None:
    for name in given.queries:
        found = np.array([_density(given, name, label, witness) for label in given.classes])
        if given.has_classes:
            priors = np.array([prior or 1 for prior in given.prior.values()])
            witness.least(
                ("decision", name), list(given.classes), *(found.T * priors * [[-1], [1]])
            )


def _density(given: Any, name: str, label: str, witness: Witness) -> tuple[float, float]:
    """With the size that bounds its rounding."""
    points, query, h, size = given.points[label], given.queries[name], given.h, given.dimension
    offsets, reach = (query - points) / h, (np.abs(query) + np.abs(points)) / h
    # Rounding may move a point across the edge of the box, which counts as inside.
    inner, outer = (
        window_heights(given.form, (np.abs(offsets) + way * ROUNDING * reach).clip(0))
        for way in (-1, 1)
    )
    sizes = (inner - outer) / ROUNDING + size * inner * (1 + np.sum(offsets**2, axis=1))
    sizes += 1e-290
    witness.agree(("window", name, label), inner, sizes)
    found = inner.mean() / h**size, sizes.mean() / h**size
    witness.agree(("density", name, label), *found)
    return found
