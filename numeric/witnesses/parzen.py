"""The Parzen window estimate in floating point."""

from typing import Any

import numpy as np

from numeric.parzen import window_heights
from numeric.witnesses.witness import ROUNDING, Witness


def confirm(given: Any, witness: Witness) -> None:
    points, h, size = given.points, given.h, given.dimension
    for name, query in given.queries.items():
        offsets, reach = (query - points) / h, (np.abs(query) + np.abs(points)) / h
        # Rounding may move a point across the edge of the box, which counts as inside.
        inner, outer = (
            window_heights(given.form, (np.abs(offsets) + way * ROUNDING * reach).clip(0))
            for way in (-1, 1)
        )
        sizes = (inner - outer) / ROUNDING + size * inner * (1 + np.sum(offsets**2, axis=1))
        sizes += 1e-290
        witness.agree(("window", name), inner, sizes)
        witness.agree(("density", name), inner.mean() / h**size, sizes.mean() / h**size)
