"""Principal components in floating point."""

from typing import Any

import numpy as np

from numeric.witnesses import eigen, statistics
from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import Floats, Witness


def confirm(given: Any, witness: Witness) -> None:
    points, units = given.points[""], np.ones(int(given.dimension))
    if given.is_centred:
        matrix = statistics.covariance(given, "", witness)
    else:
        matrix = statistics.stated(points.T @ points / len(points))
        witness.agree(("autocorrelation",), matrix.value, matrix.size)
    if given.is_standardised:
        if not (units := np.sqrt(matrix.value.diagonal())).all():
            return
        scale = np.outer(units, units)
        moved = (matrix.size / scale).diagonal()
        matrix = Estimate(matrix.value / scale, matrix.size / scale + moved + moved[:, None])
        witness.agree(("correlation",), matrix.value, matrix.size)
    ascending, columns = np.linalg.eigh(matrix.value)
    values, size = ascending[::-1], float(matrix.size.sum())
    vectors = eigen.symmetric(values, columns.T[::-1], size, witness)
    kept = Estimate(vectors.value[: int(given.components)], vectors.size)
    if given.has_points:
        _points(given, kept, units, witness)
    # Points that differ only beyond the last digit of a float leave no variance to share out.
    if (whole := values.sum()) > 0:
        share = values[: len(kept.value)].sum() / whole
        witness.agree(("explained",), share, len(values) * size / whole)


def _points(given: Any, kept: Estimate, units: Floats, witness: Witness) -> None:
    points = given.points[""]
    centre = statistics.mean(given, "", witness).value if given.is_centred else 0 * units
    offsets, reach = (points - centre) / units, np.abs(points).max(axis=0) / units
    projections = kept.value @ offsets.T
    moved = kept.size.max() * np.abs(offsets).sum(axis=1) + reach.sum()
    for index, projection in enumerate(projections, 1):
        witness.agree(("projection", str(index)), projection, moved)
    rebuilt = centre + projections.T @ kept.value * units
    witness.agree(("reconstruction",), rebuilt, 2 * len(projections) * moved[:, None] * units)
