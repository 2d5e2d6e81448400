"""Cross-checks of distances to prototypes, decisions, boundaries and their shapes."""

from collections.abc import Sequence

import numpy as np

from chalkproof.confirming import metrics, moments
from derive.algebra.metrics import Metric
from derive.algebra.quadric import Quadric
from derive.data import Data
from derive.solvers.prototypes import Boundary, Classification
from numeric import MED, MICD
from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import ROUNDING, Floats, Witness, floats


def confirm_classification(
    data: Data,
    result: Classification,
    model: MED | MICD,
    means: Sequence[Estimate],
    forms: Sequence[Estimate],
    witness: Witness,
) -> None:
    for name, query in data.named_queries:
        squares, sizes = confirm_squares(data, name, floats(query), model, means, forms, witness)
        witness.least(("decision", name), data.names, squares, sizes)
    zeros = np.zeros(len(means))
    confirm_boundaries(data, result, model, means, forms, Estimate(zeros, zeros), witness)


def confirm_squares(
    data: Data,
    name: str,
    point: Floats,
    model: MED | MICD,
    means: Sequence[Estimate],
    forms: Sequence[Estimate],
    witness: Witness,
) -> tuple[Floats, Floats]:
    """Returns a query's squared distances, and the sizes that bound their rounding."""
    (squares,) = model.squared_distances(point[None])
    sizes = np.array([square_size(point, *pair) for pair in zip(means, forms, strict=True)])
    for label, square, size in zip(data.names, squares, sizes, strict=True):
        witness.agree(("distance2", name, label), square, size)
    return squares, sizes


def confirm_boundaries(
    data: Data,
    result: Classification,
    model: MED | MICD,
    means: Sequence[Estimate],
    forms: Sequence[Estimate],
    penalties: Estimate,
    witness: Witness,
) -> None:
    sizes = list(map(_expansion_size, means, forms, penalties.size))
    for boundary in result.boundaries:
        i, j = map(data.names.index, boundary.names)
        a, b, c = model.boundary(i, j)
        found = _bordered(a, b, c + penalties.value[j] - penalties.value[i])
        _confirm_boundary(boundary, found, sizes[i] + sizes[j], witness)


def confirm_pointwise(data: Data, metric: Metric, by_nearest: bool, witness: Witness) -> None:
    means = [] if by_nearest else [moments.mean(group, witness) for group in data.classes]
    candidates = [m.value[None] for m in means] or [floats(g.points) for g in data.classes]
    reach = np.array([m.size for m in means] or np.zeros((1, data.dimension)))
    for name, query in data.named_queries:
        found = [metrics.measured(metric, floats(query), points) for points in candidates]
        lengths = np.array([length.min() for length, _ in found])
        sizes = np.array([size.max() for _, size in found])
        sizes += metrics.measured(metric, floats(query), reach)[1].max()
        squares = zip(data.names, lengths**2, metrics.square_size(lengths, sizes), strict=True)
        for label, square, size in squares:
            witness.agree(("distance2", name, label), square, size)
        witness.least(("decision", name), data.names, lengths, sizes)


def square_size(point: Floats, mean: Estimate, form: Estimate) -> float:
    offset, reach = np.abs(point - mean.value), np.abs(point) + mean.size
    moved = 2 * reach @ np.abs(form.value) @ (offset + ROUNDING * reach)
    return float(offset @ form.size @ offset + moved)


def _expansion_size(mean: Estimate, form: Estimate, penalty_size: float) -> Floats:
    size = form.size + np.abs(form.value)
    return _bordered(size, 2 * size @ mean.size, float(mean.size @ size @ mean.size + penalty_size))


def _bordered(a: Floats, b: Floats, c: float) -> Floats:
    """The symmetric matrix M for which (x, 1)ᵀ M (x, 1) = xᵀAx + bᵀx + c."""
    matrix = np.empty((len(b) + 1, len(b) + 1))
    matrix[:-1, :-1], matrix[-1, :-1], matrix[:-1, -1], matrix[-1, -1] = a, b / 2, b / 2, c
    return matrix


def _confirm_boundary(boundary: Boundary, found: Floats, size: Floats, witness: Witness) -> None:
    key = ("boundary", *boundary.names)
    equation: Quadric = witness.exact(*key).times(boundary.difference.content)
    exact = _bordered(floats(equation.a), floats(equation.b), float(floats(equation.c)))
    if not witness.close(key, exact, found, size):
        return
    witness.confirm(key)
    if witness.exact("shape", *boundary.names) != equation.shape:
        raise witness.contradiction(("shape", *boundary.names), equation.shape)
    # The shape follows from the signs of two spectra; rounding can hide a sign but not flip it.
    squares, form = equation.form.squares, equation.form
    whole = (
        squares.positive + (form.centre is None or form.level > 0),
        squares.negative + (form.centre is None or form.level < 0),
    )
    seen = (_signs(found[:-1, :-1], size[:-1, :-1]), _signs(found, size))
    expected = np.array((squares[:2], whole))
    if np.any(seen > expected):
        raise witness.contradiction(("shape", *boundary.names), f"the signatures {seen}")
    if np.all(seen == expected):
        witness.confirm(("shape", *boundary.names))


def _signs(matrix: Floats, size: Floats) -> tuple[int, int]:
    """How many eigenvalues are clearly positive and clearly negative, in any units."""
    units = np.sqrt(np.where(size.diagonal() > 0, size.diagonal(), 1))
    scale = np.outer(units, units)
    values, noise = np.linalg.eigvalsh(matrix / scale), ROUNDING * np.linalg.norm(size / scale)
    return int(np.sum(values > noise)), int(np.sum(values < -noise))
