"""Squared distances to the means, and the boundaries between them, in floating point."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from numeric import MED, MICD
from numeric.errors import SingularCovariance
from numeric.witnesses import statistics
from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import ROUNDING, Floats, Witness


@dataclass(frozen=True)
class Prototypes:
    """A class's squared distance is (x − mean)ᵀ form (x − mean)."""

    names: list[str]
    model: MED | MICD
    means: list[Estimate]
    forms: list[Estimate]

    def confirm(self, queries: dict[str, Floats], witness: Witness) -> None:
        for name, query in queries.items():
            squares = self.squares(name, query, witness)
            if self.names[1:]:
                witness.least(("decision", name), self.names, *squares)
        self.confirm_boundaries(Estimate(*np.zeros((2, len(self.names)))), witness)

    def squares(self, name: str, query: Floats, witness: Witness) -> tuple[Floats, Floats]:
        """With the sizes that bound their rounding."""
        (squares,) = self.model.squared_distances(query[None])
        pairs = zip(self.means, self.forms, strict=True)
        sizes = np.array([square_size(query, mean, form) for mean, form in pairs])
        for label, square, size in zip(self.names, squares, sizes, strict=True):
            witness.agree(("distance2", name, label), square, size)
        return squares, sizes

    def confirm_boundaries(self, penalties: Estimate, witness: Witness) -> None:
        sizes = list(map(_expansion_size, self.means, self.forms, penalties.size))
        for (i, first), (j, second) in combinations(enumerate(self.names), 2):
            a, b, c = self.model.boundary(i, j)
            found = _bordered(a, b, c + penalties.value[j] - penalties.value[i])
            _confirm_boundary((first, second), found, sizes[i] + sizes[j], witness)


def ellipsoids(given: Any, witness: Witness) -> tuple[Prototypes, list[Estimate]] | None:
    """Each class under its own covariance. None if floating point cannot invert one."""
    names, forms = list(given.classes), []
    means = [statistics.mean(given, name, witness) for name in names]
    covariances = [statistics.covariance(given, name, witness) for name in names]
    try:
        model = MICD.from_moments([m.value for m in means], [c.value for c in covariances])
    except SingularCovariance:
        return None
    for name, inverse, covariance in zip(names, model.inverses_, covariances, strict=True):
        if (size := statistics.inverse_size(inverse, covariance)) is None:
            return None
        witness.agree(("inverse", name), inverse, size)
        forms.append(Estimate(inverse, size))
    return Prototypes(names, model, means, forms), covariances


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


def _confirm_boundary(pair: tuple[str, str], found: Floats, size: Floats, witness: Witness) -> None:
    key, shape = ("boundary", *pair), ("shape", *pair)
    equation = witness.claimed(*key)
    exact = _bordered(equation.scaled.a, equation.scaled.b, equation.scaled.c)
    # It is a positive multiple of the difference. The surest coefficient tells which.
    sureness = np.abs(found) / np.where(size > 0, size, np.inf)
    surest = np.unravel_index(sureness.argmax(), sureness.shape)
    if exact[surest] * np.sign(found[surest]) > 0:
        exact *= found[surest] / exact[surest]
    elif sureness[surest] > ROUNDING:
        raise witness.contradiction(key, found)
    elif exact.any():
        return
    # So the others are as uncertain as that one, and only their agreement confirms anything.
    doubt = np.abs(exact) / sureness[surest] if exact.any() else 0
    others = np.ones_like(found)
    others[surest] = others[surest[::-1]] = 0
    if not witness.close(key, others * exact, others * found, size + doubt):
        return
    witness.confirm(key)
    if witness.claimed(*shape) != equation.shape:
        raise witness.contradiction(shape, equation.shape)
    # The shape follows from the signs of two spectra; rounding can hide a sign but not flip it.
    (positive, negative, _), level = equation.form.squares, equation.form.level
    is_open = equation.form.centre is None
    whole = positive + (is_open or level > 0), negative + (is_open or level < 0)
    seen = (_signs(found[:-1, :-1], size[:-1, :-1]), _signs(found, size))
    expected = np.array(((positive, negative), whole))
    if np.any(seen > expected):
        raise witness.contradiction(shape, f"the signatures {seen}")
    if np.all(seen == expected):
        witness.confirm(shape)


def _signs(matrix: Floats, size: Floats) -> tuple[int, int]:
    """How many eigenvalues are clearly positive and clearly negative, in any units."""
    units = np.sqrt(np.where(size.diagonal() > 0, size.diagonal(), 1))
    scale = np.outer(units, units)
    values, noise = np.linalg.eigvalsh(matrix / scale), ROUNDING * np.linalg.norm(size / scale)
    return int(np.sum(values > noise)), int(np.sum(values < -noise))
