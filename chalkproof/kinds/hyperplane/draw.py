"""Hyperplanes built from the foot of a query."""

from sympy import Integer

from chalkproof.engine.generators import Brief, Draft, Generator
from derive.algebra import linear
from derive.data import Data

_TRIES = 20


def _draw(brief: Brief) -> Draft | None:
    dice, data = brief.dice, brief.data
    given = brief.options["w"].vector() if "w" in brief.options else None
    if data and not data.queries:
        cause = "hyperplane needs a query, which the other kinds do not give"
        raise brief.mismatch(cause)
    size = data.dimension if data else brief.dimension or (len(given) if given else 2)
    if given and len(given) != size:
        cause = f"w has {len(given)} entries, but the dimension is {size}"
        raise brief.entry.refusal(cause, "Give w one entry for each coordinate.")
    reach, largest = 3 + 3 * brief.difficulty, max(1, 5 + brief.difficulty - max(size, 2))
    for _ in range(_TRIES):
        entries = (dice.pick((-1, 1)) * dice.between(1, largest) for _ in range(size))
        w = given or tuple(map(Integer, entries))
        spot = tuple(Integer(dice.between(-reach, reach)) for _ in range(size))
        query = data.queries[0] if data else spot
        square, dot = linear.dot(w, w), linear.dot(w, query)
        # The foot is then a whole number of steps w from the query.
        alpha = dice.pick((-2, -1, 1, 2)) * square - dot
        is_small = square <= 20 * brief.difficulty and abs(alpha) <= (4 if data else 2) * reach
        if alpha and dot and (given or is_small):
            return Draft(data or Data(size, queries=(query,)), {"w": w, "alpha": alpha})
    return None


GENERATOR = Generator(_draw, rank=4)
