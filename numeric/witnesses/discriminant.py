"""Discriminant functions in floating point, each as a form in (x, 1)."""

from itertools import combinations
from typing import Any

import numpy as np

from numeric.witnesses.witness import ROUNDING, Floats, Witness


def _bordered(form: Any) -> Floats:
    return np.block([[form.a, form.b[:, None] / 2], [form.b / 2, form.c]])


def confirm(given: Any, witness: Witness) -> None:
    names, forms = list(given.classes), np.array([_bordered(form) for form in given.forms])
    for label, query in given.queries.items():
        z = np.append(query, 1)
        scores, sizes = forms @ z @ z, np.abs(forms) @ np.abs(z) @ np.abs(z)
        for name, score, size in zip(names, scores, sizes, strict=True):
            witness.agree(("score", label, name), score, size)
        witness.least(("decision", label), names, -scores, sizes)
    for (first, a), (second, b) in combinations(zip(names, forms, strict=True), 2):
        key, found, size = ("boundary", first, second), a - b, np.abs(a) + np.abs(b)
        exact = _bordered(witness.claimed(*key).scaled)
        # It is a positive multiple of the difference.
        factor = max(0, np.sum(exact * found) / np.sum(exact**2)) if exact.any() else 0
        error = np.abs(factor * exact - found).max()
        if error > ROUNDING * size.max():
            raise witness.contradiction(key, found)
        if found.any() == exact.any() and error <= 1e-6 * np.abs(found).max():
            witness.confirm(key)
