"""Principal components in floating point."""

from typing import Any

import numpy as np

from numeric.witnesses import eigen, statistics
from numeric.witnesses.witness import Witness


def confirm(given: Any, witness: Witness) -> None:
    points = given.points[""]
    reach = np.abs(points).max(axis=0)
    if given.is_centred:
        centre = statistics.mean(given, "", witness).value
        matrix = statistics.covariance(given, "", witness)
    else:
        centre, matrix = np.zeros_like(reach), statistics.stated(points.T @ points / len(points))
        witness.agree(("autocorrelation",), matrix.value, matrix.size)
    ascending, columns = np.linalg.eigh(matrix.value)
    values, size = ascending[::-1], float(matrix.size.sum())
    vectors = eigen.symmetric(values, columns.T[::-1], size, witness)
    kept, offsets = vectors.value[: int(given.components)], points - centre
    projections = kept @ offsets.T
    moved = vectors.size.max() * np.abs(offsets).sum(axis=1) + reach.sum()
    for index, projection in enumerate(projections, 1):
        witness.agree(("projection", str(index)), projection, moved)
    rebuilt = centre + projections.T @ kept
    witness.agree(("reconstruction",), rebuilt, 2 * len(kept) * moved[:, None])
    # Points that differ only beyond the last digit of a float leave no variance to share out.
    if (whole := values.sum()) > 0:
        witness.agree(("explained",), values[: len(kept)].sum() / whole, len(values) * size / whole)
