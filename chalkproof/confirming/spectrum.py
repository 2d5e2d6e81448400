"""The cross-check of a symmetric matrix's eigenvalues and eigenvectors."""

import numpy as np

from chalkproof.confirming.moments import Estimate
from chalkproof.witness import Floats, Witness, floats

CLUSTER = 1e-7
"""Eigenvalues this close, relative to the largest, share an eigenspace in floating point."""


def confirm_spectrum(values: Floats, vectors: Floats, size: float, witness: Witness) -> Estimate:
    """Returns numpy's eigenvectors, turned within each eigenspace to face the exact ones."""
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
