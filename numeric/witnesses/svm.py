"""The support vector machine in floating point. The KKT conditions prove the multipliers best."""

from collections.abc import Callable
from typing import Any

import numpy as np

from numeric.witnesses.witness import ROUNDING, Floats, Witness

OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": np.add,
    "-": np.subtract,
    "/": np.divide,
    "^": np.power,
    "negate": np.negative,
    "group": np.asarray,
    "index": lambda v, i: v[..., int(i) - 1, None],
    "norm": lambda v: np.linalg.norm(v, axis=-1, keepdims=True),
    "sum": lambda v: v.sum(axis=-1, keepdims=True),
    **dict.fromkeys(("*", "beside"), np.multiply),
    "dot": lambda u, v: np.atleast_1d(u * v).sum(axis=-1, keepdims=True),
    **{name: getattr(np, name) for name in ("exp", "sqrt", "abs", "tanh")},
}
"""What a kernel may use. The last axis holds a vector's entries, or one number."""


def kernel_matrix(tree: Any, rows: Floats, columns: Floats) -> Floats:
    names = {"x": rows[:, None], "y": columns[None], "e": np.e}

    def value(node: Any) -> Any:
        op, args, text = node
        if not args:
            return names[text] if op == "name" else float(text)
        return OPERATIONS[text if op == "call" else op](*map(value, args))

    with np.errstate(all="ignore"):
        return np.broadcast_to(value(tree), (len(rows), len(columns), 1))[..., 0]


def confirm(given: Any, witness: Witness) -> None:
    x, y, tree = np.array(list(given.samples.values())), given.labels, given.kernel.body
    best, cost = witness.claimed("multipliers"), given.cost or np.inf
    gram, shares = kernel_matrix(tree, x, x), best * y
    size = 1 + 8 * np.abs(gram).max() * np.abs(best).sum()
    # Each point that could weigh more bounds the bias on one side, and on the other if less.
    levels, more, less = y - gram @ shares, best < cost, best > 0
    low = levels[np.where(y > 0, more, less)].max(initial=-np.inf)
    high = levels[np.where(y > 0, less, more)].min(initial=np.inf)
    is_feasible = 0 <= best.min() <= best.max() <= cost and abs(y @ best) <= ROUNDING * best.sum()
    if not is_feasible or low - high > ROUNDING * size:
        raise witness.contradiction(("multipliers",), "a breach of the KKT conditions")
    if ROUNDING * size < 1e-6:
        witness.confirm(("multipliers",))
    bias = (low + high) / 2
    witness.agree(("alpha",), bias, size)
    if given.is_linear:
        witness.agree(("w",), shares @ x, best @ np.abs(x))
    if (square := shares @ gram @ shares) > 1e3 * ROUNDING * size * best.sum():
        margin = given.sides / np.sqrt(square)
        witness.agree(("margin",), margin, margin * size * best.sum() / square)
    for name, query in given.queries.items():
        row = kernel_matrix(tree, x, query[None])[:, 0]
        score, reach = shares @ row + bias, size + 8 * best @ np.abs(row)
        witness.agree(("score", name), score, reach)
        costs = np.array([-score, score])
        witness.least(("decision", name), list(given.classes), costs, np.full(2, reach))
