"""The cross-check of principal components."""

import numpy as np

from chalkproof.confirming import moments
from chalkproof.confirming.spectrum import confirm_spectrum
from derive.solvers.pca import Reduced, Task
from numeric.witnesses.witness import Witness, floats


def confirm(task: Task, result: Reduced, witness: Witness) -> None:
    points = floats(task.group.points)
    reach = np.abs(points).max(axis=0)
    if task.is_centred:
        centre = moments.mean(task.group, witness).value
        matrix = moments.covariance(task.group, task.divisor, witness)
    else:
        centre = np.zeros_like(reach)
        matrix = moments.given(points.T @ points / len(points))
        witness.agree(("autocorrelation",), matrix.value, matrix.size)
    ascending, columns = np.linalg.eigh(matrix.value)
    values, size = ascending[::-1], float(matrix.size.sum())
    vectors = confirm_spectrum(values, columns.T[::-1], size, witness)
    kept, offsets = vectors.value[: task.components], points - centre
    projections = kept @ offsets.T
    moved = vectors.size.max() * np.abs(offsets).sum(axis=1) + reach.sum()
    for index, projection in enumerate(projections, 1):
        witness.agree(("projection", str(index)), projection, moved)
    rebuilt = centre + projections.T @ kept
    witness.agree(("reconstruction",), rebuilt, 2 * len(kept) * moved[:, None])
    # Points that differ only beyond the last digit of a float leave no variance to share out.
    if (whole := values.sum()) > 0:
        witness.agree(("explained",), values[: len(kept)].sum() / whole, len(values) * size / whole)
