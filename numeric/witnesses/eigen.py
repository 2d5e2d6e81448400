"""Eigenvalues and eigenvectors in floating point."""

from collections import Counter
from typing import Any

import numpy as np

from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import CONFIRMING, ROUNDING, Floats, Witness

CLUSTER = 1e-7
"""Eigenvalues this close, relative to the largest, share an eigenspace in floating point."""


def confirm(given: Any, witness: Witness) -> None:
    matrix, vector = given.matrix, given.vector
    norm = float(np.linalg.norm(matrix, 2)) or 1.0
    _values(matrix / norm, norm, witness)
    if _vectors(matrix / norm, witness.claimed("eigenvalues") / norm, witness):
        witness.same(("diagonalisable",), len(witness.claimed("eigenvectors")) == len(matrix))
    if vector is None:
        return
    image, size = matrix @ vector, np.abs(matrix) @ np.abs(vector)
    witness.agree(("image",), image, size)
    if given.value is None:
        first = np.flatnonzero(vector)[0]
        value, value_size = image[first] / vector[first], size[first] / abs(vector[first])
        witness.agree(("ratio",), value, value_size)
    else:
        value, value_size = given.value, abs(given.value)
    residual, size = image - value * vector, size + value_size * np.abs(vector)
    witness.agree(("residual",), residual, size)
    vanishes = bool(np.all(np.abs(residual) <= ROUNDING * size))
    # A residual below the rounding error cannot be told from zero.
    if not vanishes or not witness.claimed("residual").any():
        witness.same(("eigenpair",), vanishes)


def symmetric(values: Floats, vectors: Floats, size: float, witness: Witness) -> Estimate:
    """Checks the spectrum of a symmetric matrix, and turns `vectors` to face the exact ones."""
    witness.agree(("eigenvalues",), values, size)
    exact, gaps, aligned = witness.claimed("eigenvectors"), -np.diff(values), vectors.copy()
    is_apart = gaps > CLUSTER * np.abs(values).max()
    for rows in np.split(np.arange(len(values)), np.flatnonzero(is_apart) + 1):
        left, _, right = np.linalg.svd(exact[rows] @ vectors[rows].T)
        aligned[rows] = left @ right @ vectors[rows]
    sensitivity = np.full(aligned.shape, 1 + size / gaps[is_apart].min(initial=np.inf))
    witness.agree(("eigenvectors",), aligned, sensitivity)
    return Estimate(aligned, sensitivity)


def _values(scaled: Floats, norm: float, witness: Witness) -> None:
    """Rounding moves a k-fold defective eigenvalue by ε^(1/k), so only stable things are compared.

    They are the characteristic polynomial, the least singular value of A − λI, and the mean
    of the cluster into which a repeated eigenvalue splits.
    """
    key, slack = ("eigenvalues",), ROUNDING * len(scaled)
    exact, found = witness.claimed(*key) / norm, np.linalg.eigvals(scaled)
    if (
        len(exact) != len(found)
        or np.any(np.diff(exact.real) > slack)
        or np.any(np.abs(np.poly(exact) - np.poly(found)) > slack * np.poly(-np.ones(len(found))))
        or not all(_nullity(scaled, value) for value in exact)
    ):
        raise witness.contradiction(key, found * norm)
    errors = [
        abs(found[np.argsort(np.abs(found - value))[:count]].mean() - value)
        for value, count in Counter(exact.tolist()).items()
    ]
    if max(errors) <= CONFIRMING * (np.abs(exact).max() or 1):
        witness.confirm(key)


def _vectors(scaled: Floats, values: Floats, witness: Witness) -> bool:
    """Each must belong to a later one of `values` than the last. True if none can be missing."""
    key, slack, later, owners = ("eigenvectors",), ROUNDING * len(scaled), iter(values), []
    for v in (vectors := witness.claimed(*key)):
        owner = next((x for x in later if np.abs(scaled @ v - x * v).max() <= slack), None)
        leading = v[np.argmax(v != 0)]
        if owner is None or max(abs(leading - abs(leading)), abs(np.linalg.norm(v) - 1)) > slack:
            raise witness.contradiction(key, np.linalg.eig(scaled).eigenvectors.T)
        owners.append(owner)
    spaces = ((x, vectors[np.array(owners) == x]) for x in set(values))
    is_complete = all(
        _nullity(scaled, x) == len(own) == np.linalg.matrix_rank(own) for x, own in spaces
    )
    if is_complete:
        witness.confirm(key)
    return is_complete


def _nullity(scaled: Floats, value: complex) -> int:
    singular = np.linalg.svd(scaled - value * np.eye(len(scaled)), compute_uv=False)
    return int(np.sum(singular <= ROUNDING * len(scaled)))
