"""Distances from a hyperplane in floating point."""

from typing import Any

import numpy as np

from numeric.witnesses.witness import ROUNDING, Witness


def confirm(given: Any, witness: Witness) -> None:
    w, alpha = given.w, given.alpha
    norm = np.linalg.norm(w)
    witness.agree(("norm",), norm, norm)
    witness.agree(("unit_normal",), w / norm, 1)
    witness.agree(("origin_distance",), abs(alpha) / norm, 0)
    for name, query in given.queries.items():
        terms = np.abs(w) @ np.abs(query)
        distance, size = (w @ query + alpha) / norm, (terms + abs(alpha)) / norm
        witness.agree(("dot", name), w @ query, terms)
        witness.agree(("signed_distance", name), distance, size)
        if abs(distance) > ROUNDING * size:
            witness.same(("side", name), "positive" if distance > 0 else "negative")
        elif witness.claimed("side", name) == "on":
            witness.confirm(("side", name))
        # The shortest move that reaches the hyperplane, found without the distance formula.
        move = np.linalg.lstsq(w[None], [-alpha - w @ query], rcond=None)[0]
        witness.agree(("foot", name), query + move, np.abs(query) + size)
