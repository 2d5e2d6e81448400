"""What students get wrong in measuring from a hyperplane."""

from chalkproof.engine.work import Step
from chalkproof.mistakes.mistake import Mistake
from derive.algebra import linear
from derive.algebra.exact import Number, quotient, total
from derive.algebra.linear import Vector


def _not_divided(step: Step, *_: object) -> Number:
    return total((step.operands["dot"], step.operands["alpha"]))


def _no_offset(step: Step, *_: object) -> Number:
    return quotient(step.operands["dot"], step.operands["norm"])


def _moved_away(step: Step, *_: object) -> Vector:
    move = linear.scale(step.operands["distance"], step.operands["normal"])
    return linear.add(step.operands["query"], move)


MISTAKES = (
    Mistake("squared-norm", "norm", lambda _, task, __: linear.dot(task.w, task.w)),
    Mistake("not-divided", "signed_distance", _not_divided),
    Mistake("no-offset", "signed_distance", _no_offset),
    Mistake("moved-away", "foot", _moved_away),
)
