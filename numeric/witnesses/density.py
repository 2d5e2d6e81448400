"""The k-nearest-neighbour density estimate in floating point."""

from typing import Any

import numpy as np

from numeric.density import KNNDensity
from numeric.witnesses.metrics import measured
from numeric.witnesses.witness import ROUNDING, Witness


def confirm(given: Any, witness: Witness) -> None:
    model = KNNDensity(int(given.k)).fit(given.points)
    for name, query in given.queries.items():
        (radius,) = model.radius(query[None])
        size = measured(given.metric, query, given.points)[1].max()
        witness.agree(("radius", name), radius, size)
        if radius <= 100 * ROUNDING * size:
            continue
        (density,) = model.density(query[None])
        loss = given.dimension * (size / radius + abs(np.log(radius)))
        if 0 < density < np.inf:
            volume = given.k / given.size / density
            witness.agree(("volume", name), volume, volume * loss)
            witness.agree(("density", name), density, density * loss)
