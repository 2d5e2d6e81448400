"""Margins in floating point, and the check of a separating plane or of a certificate."""

import numpy as np

from derive.data import Data
from derive.solvers.margins import Separability
from numeric.witnesses.witness import ROUNDING, Floats, Witness, floats


def constraint_rows(data: Data, sides: int, bias: bool) -> Floats:
    """Shape (points, rivals, weights): each row times the weights is a margin."""
    codes, found = np.eye(sides), []
    for index, group in enumerate(data.classes):
        own = min(index, sides - 1)
        contrasts = np.delete(codes[own] - codes, own, axis=0)[:, : sides if sides > 2 else 1]
        found += [np.kron(contrasts, [*point, *[1.0] * bias]) for point in floats(group.points)]
    return np.array(found)


def confirm_separability(data: Data, found: Separability, witness: Witness) -> None:
    rows = np.concatenate(list(constraint_rows(data, found.sides, found.bias)))
    key, proof = ("separable",), found.proof
    if witness.exact(*key) != bool(proof.plane):
        raise witness.contradiction(key, bool(proof.plane))
    if proof.plane:
        plane = floats(proof.plane)
        margins, slack = rows @ plane, ROUNDING * np.abs(rows) @ np.abs(plane)
        if np.any(margins <= -slack):
            raise witness.contradiction(key, f"a margin of {margins.min()}")
        if np.all(margins > slack):
            witness.confirm(key)
        return
    used = rows[[position for position, _ in proof.certificate]]
    shares = floats([share for _, share in proof.certificate])
    is_convex = np.all(shares >= 0) and abs(shares.sum() - 1) <= ROUNDING
    if not is_convex or np.any(np.abs(shares @ used) > ROUNDING * shares @ np.abs(used)):
        raise witness.contradiction(key, f"{shares @ used} from the shares {shares}")
    witness.confirm(key)
