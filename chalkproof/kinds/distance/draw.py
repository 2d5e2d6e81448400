"""Points around a query, at simple distances."""

from typing import Any

from sympy import Integer

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.kinds.common.integers import exact_rows
from chalkproof.kinds.common.metrics import NAMES
from derive.data import Data

_POINTS = 4
_SIZED = ("weights", "covariance", "inverse")


def _draw(brief: Brief) -> Draft | None:
    dice, options = brief.dice, brief.options
    name = options["metric"].choice(NAMES) if "metric" in options else None
    data = brief.data or _around_a_query(brief, name)
    if not (data.points and data.queries):
        cause = "distance needs unlabelled points and a query, which the other kinds do not give"
        raise brief.mismatch(cause)
    if len(set(data.points)) < len(data.points) and not brief.data:
        return None
    size, drawn = data.dimension, dict[str, Any]()
    if name == "minkowski" and "p" not in options:
        drawn["p"] = Integer(3)
    if name == "weighted" and "weights" not in options:
        drawn["weights"] = tuple(map(Integer, dice.shuffled(range(1, size + 3))[:size]))
    if name == "mahalanobis" and not (options.keys() & _SIZED or data.covariance):
        # I + uuᵀ has the determinant 1 + uᵀu, which is all that the inverse divides by.
        u = [dice.pick((-1, 1) if size > 2 else (-2, -1, 1, 2)) for _ in range(size)]
        rows = ([a * b + (i == j) for j, b in enumerate(u)] for i, a in enumerate(u))
        drawn["covariance"] = exact_rows(rows)
    return Draft(data, drawn)


def _around_a_query(brief: Brief, metric: str | None) -> Data:
    dice, options = brief.dice, brief.options
    sizes = [
        len(options[key].vector() if key == "weights" else options[key].matrix())
        for key in _SIZED
        if key in options
    ]
    size = brief.dimension or (sizes[0] if sizes else 2)
    # Without squares, larger differences cost nothing and give more answers.
    is_linear = size == 1 or metric in ("manhattan", "chebyshev")
    reach = (6 if is_linear else 3) + 2 * brief.difficulty
    query = [dice.pick((-2, -1, 1, 2)) for _ in range(size)]
    points = tuple(
        tuple(Integer(x + dice.pick((-1, 1)) * dice.between(1, reach)) for x in query)
        for _ in range(_POINTS)
    )
    return Data(size, points=points, queries=(tuple(map(Integer, query)),))


GENERATOR = Generator(_draw, rank=5)
