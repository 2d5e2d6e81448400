"""Margins in floating point, and the check of a separating plane or of a certificate."""

from typing import Any

import numpy as np

from numeric.witnesses.witness import ROUNDING, Floats, Witness


def constraint_rows(data: Any, sides: int, bias: bool) -> Floats:
    """Shape (points, rivals, weights): each row times the weights is a margin."""
    codes, found = np.eye(sides), []
    for index, group in enumerate(data.classes):
        own = min(index, sides - 1)
        contrasts = np.delete(codes[own] - codes, own, axis=0)[:, : sides if sides > 2 else 1]
        found += [np.kron(contrasts, [*point, *[1.0] * bias]) for point in group.points]
    return np.array(found)


def confirm_separability(rows: Floats, proof: Any, witness: Witness) -> None:
    rows, key, plane = rows.reshape(-1, rows.shape[-1]), ("separable",), np.array(proof.plane)
    if witness.claimed(*key) != bool(plane.size):
        raise witness.contradiction(key, bool(plane.size))
    if plane.size:
        margins, slack = rows @ plane, ROUNDING * np.abs(rows) @ np.abs(plane)
        if np.any(margins <= -slack):
            raise witness.contradiction(key, f"a margin of {margins.min()}")
        if np.all(margins > slack):
            witness.confirm(key)
        return
    used = rows[[position for position, _ in proof.certificate]]
    shares = np.array([share for _, share in proof.certificate])
    is_convex = np.all(shares >= 0) and abs(shares.sum() - 1) <= ROUNDING
    if not is_convex or np.any(np.abs(shares @ used) > ROUNDING * shares @ np.abs(used)):
        raise witness.contradiction(key, f"{shares @ used} from the shares {shares}")
    witness.confirm(key)
