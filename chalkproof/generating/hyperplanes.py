"""Hyperplanes built from the foot of a query, and the slips made in measuring from them."""

from sympy import Integer

from chalkproof.generating.brief import Brief, Draft, Generator, Mistake
from derive.algebra import linear
from derive.algebra.exact import Number, quotient, total
from derive.algebra.linear import Vector
from derive.data import Data
from derive.work import Step

_TRIES = 20


def _draw(brief: Brief) -> Draft | None:
    dice, data = brief.dice, brief.data
    given = brief.options["w"].vector() if "w" in brief.options else None
    if data and not data.queries:
        cause = "hyperplane needs a query, which the other kinds do not give"
        raise brief.entry.refusal(cause, "Ask for hyperplane in a question of its own.")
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


def _not_divided(step: Step, *_: object) -> Number:
    return total((step.operands["dot"], step.operands["alpha"]))


def _no_offset(step: Step, *_: object) -> Number:
    return quotient(step.operands["dot"], step.operands["norm"])


def _moved_away(step: Step, *_: object) -> Vector:
    move = linear.scale(step.operands["distance"], step.operands["normal"])
    return linear.add(step.operands["query"], move)


GENERATOR = Generator(
    _draw, asked=("unit_normal", "origin_distance", "signed_distance", "side", "foot"), rank=4
)
MISTAKES = (
    Mistake("squared-norm", "norm", lambda _, task, __: linear.dot(task.w, task.w)),
    Mistake("not-divided", "signed_distance", _not_divided),
    Mistake("no-offset", "signed_distance", _no_offset),
    Mistake("moved-away", "foot", _moved_away),
)
