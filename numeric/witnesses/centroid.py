"""The centroid classifier in floating point."""

from typing import Any

import numpy as np

from numeric.witnesses import statistics
from numeric.witnesses.margins import confirm_separability, constraint_rows
from numeric.witnesses.witness import ROUNDING, Witness


def confirm(given: Any, witness: Witness) -> None:
    names = given.data.names
    own = statistics.mean(given, names[0], witness)
    rest = np.vstack([group.points for group in given.data.classes[1:]])
    other, size = rest.mean(axis=0), own.size + np.abs(rest).max(axis=0)
    witness.agree(("rest_mean",) if names[2:] else ("mean", names[1]), other, size)
    w, alpha = own.value - other, (other @ other - own.value @ own.value) / 2
    witness.agree(("w",), w, size)
    witness.agree(("alpha",), alpha, size @ size)
    weights, sizes = np.append(w, alpha), np.append(size, size @ size)
    signs = np.array([-1] + [1] * len(names[1:]))
    for name, query in given.queries.items():
        x = np.append(query, 1)
        witness.agree(("score", name), weights @ x, sizes @ abs(x))
        witness.least(("decision", name), names, signs * (weights @ x), sizes @ abs(x))
    rows = constraint_rows(given.data, 2, True)[:, 0]
    found, slack = rows @ weights, ROUNDING * np.abs(rows) @ sizes
    least, most = int(np.sum(found <= -slack)), int(np.sum(found <= slack))
    if witness.claimed("misclassified") not in range(least, most + 1):
        raise witness.contradiction(("misclassified",), f"between {least} and {most}")
    if witness.claimed("misclassified") == most:
        witness.confirm(("misclassified",))
    confirm_separability(rows, given.constraints.proof, witness)
