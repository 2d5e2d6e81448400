"""The cross-check of a matrix's eigenvalues and eigenvectors."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from derive.algebra.linear import Vector
from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import CONFIRMING, ROUNDING, Floats, Witness, floats

CLUSTER = 1e-7
"""Eigenvalues this close, relative to the largest, share an eigenspace in floating point."""


def confirm_spectrum(values: Floats, vectors: Floats, size: float, witness: Witness) -> Estimate:
    """For a symmetric matrix. Returns numpy's eigenvectors, turned to face the exact ones."""
    witness.agree(("eigenvalues",), values, size)
    exact = floats(witness.exact("eigenvectors"))
    gaps = -np.diff(values)
    is_apart = gaps > CLUSTER * np.abs(values).max()
    aligned = vectors.copy()
    for rows in np.split(np.arange(len(values)), np.flatnonzero(is_apart) + 1):
        left, _, right = np.linalg.svd(exact[rows] @ vectors[rows].T)
        aligned[rows] = left @ right @ vectors[rows]
    sensitivity = np.full(aligned.shape, 1 + size / gaps[is_apart].min(initial=np.inf))
    witness.agree(("eigenvectors",), aligned, sensitivity)
    return Estimate(aligned, sensitivity)


def confirm_any_values(matrix: Floats, witness: Witness) -> None:
    """Rounding moves a k-fold defective eigenvalue by ε^(1/k), so only stable things are compared.

    They are the characteristic polynomial, the least singular value of A − λI, and the mean
    of the cluster into which a repeated eigenvalue splits.
    """
    key, size = ("eigenvalues",), _norm(matrix)
    exact = _complexes(witness.exact(*key)) / size
    found = np.linalg.eigvals(matrix / size)
    slack = ROUNDING * len(matrix)
    if (
        len(exact) != len(found)
        or np.any(np.diff(exact.real) > slack)
        or np.any(np.abs(np.poly(exact) - np.poly(found)) > slack * np.poly(-np.ones(len(found))))
        or not all(_nullity(matrix / size, value) for value in exact)
    ):
        raise witness.contradiction(key, found * size)
    errors = [
        abs(found[np.argsort(np.abs(found - value))[:count]].mean() - value)
        for value, count in Counter(exact.tolist()).items()
    ]
    if max(errors) <= CONFIRMING * (np.abs(exact).max() or 1):
        witness.confirm(key)


def confirm_any_vectors(matrix: Floats, values: Vector, witness: Witness) -> bool:
    """Checks each vector against its one of `values`. True if none can be missing."""
    key, scaled = ("eigenvectors",), matrix / _norm(matrix)
    vectors = np.array([_complexes(row) for row in witness.exact(*key)])
    owners = _complexes(values) / _norm(matrix)
    leading = np.array([row[np.argmax(row != 0)] for row in vectors])
    faults = (
        vectors @ scaled.T - owners[:, None] * vectors,
        leading - np.abs(leading),
        np.linalg.norm(vectors, axis=1) - 1,
    )
    if max(np.abs(fault).max() for fault in faults) > ROUNDING * len(matrix):
        raise witness.contradiction(key, np.linalg.eig(matrix).eigenvectors.T)
    is_complete = all(
        _nullity(scaled, value) == count == np.linalg.matrix_rank(vectors[owners == value])
        for value, count in Counter(owners.tolist()).items()
    )
    if is_complete:
        witness.confirm(key)
    return is_complete


def _complexes(exact: Vector) -> NDArray[np.complex128]:
    return np.array([complex(value) for value in exact])


def _norm(matrix: Floats) -> float:
    return float(np.linalg.norm(matrix, 2)) or 1.0


def _nullity(scaled: Floats, value: complex) -> int:
    singular = np.linalg.svd(scaled - value * np.eye(len(scaled)), compute_uv=False)
    return int(np.sum(singular <= ROUNDING * len(scaled)))
