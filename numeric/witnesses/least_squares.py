"""Least squares in floating point, from the design matrix and not its normal equations."""

from typing import Any

import numpy as np

from numeric.witnesses.witness import ROUNDING, Floats, Witness


def design(given: Any) -> Floats:
    data = given.data
    sides = [own.points for own in data.classes] if given.has_classes else [data.points]
    rows = [(-1) ** i * np.append(x, [1.0] * given.bias) for i, xs in enumerate(sides) for x in xs]
    return np.array(rows)


def confirm_queries(given: Any, w: Floats, size: Floats, witness: Witness) -> None:
    for name, query in given.queries.items():
        x = np.append(query, [1.0] * given.bias)
        witness.agree(("prediction", name), w @ x, size @ np.abs(x))
        if given.has_classes:
            costs, sizes = np.array([-1, 1]) * (w @ x), np.full(2, size @ np.abs(x))
            witness.least(("decision", name), given.data.names, costs, sizes)


def confirm(given: Any, witness: Witness) -> None:
    x, t = design(given), given.targets
    witness.agree(("design",), x, 0)
    witness.agree(("gram",), x.T @ x, np.abs(x).T @ np.abs(x))
    witness.agree(("moment",), x.T @ t, np.abs(x).T @ np.abs(t))
    # A ridge is a further equation √λ·w = 0 for each penalised weight.
    count = x.shape[1]
    stacked = np.vstack([x, np.sqrt(given.ridge) * np.eye(count)[: count - given.spares_bias]])
    units = np.linalg.norm(stacked, axis=0)
    spread = np.linalg.cond(stacked / units) ** 2
    if ROUNDING * spread > 0.1:
        return
    solver = np.linalg.pinv(stacked / units)[:, : len(x)] / units[:, None]
    if given.is_listed and not given.ridge:
        witness.agree(("pseudoinverse",), solver, spread / units[:, None])
    w, size = solver @ t, spread * np.linalg.norm(t) / units
    witness.agree(("weights",), w, size)
    residuals, reach = t - x @ w, np.abs(x) @ size + np.abs(t)
    witness.agree(("residuals",), residuals, reach)
    moved = 2 * reach @ (np.abs(residuals) + ROUNDING * reach)
    witness.agree(("squared_error",), residuals @ residuals, moved)
    confirm_queries(given, w, size, witness)
