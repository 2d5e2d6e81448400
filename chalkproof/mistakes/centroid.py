"""What students get wrong in the centroid classifier."""

from sympy import Integer

from chalkproof.engine.work import Step
from chalkproof.mistakes.mistake import Earlier, Mistake
from derive.algebra import linear
from derive.algebra.exact import ONE, ZERO, Number, sign
from derive.algebra.linear import Vector
from derive.data import Data


def _undivided(step: Step, data: Data, earlier: Earlier) -> Vector | None:
    points = step.operands["group"].points
    return linear.add(*points) if points else None


def _reversed(step: Step, data: Data, earlier: Earlier) -> Vector:
    return linear.scale(-ONE, step.answer.value)


def _unlabelled(step: Step, data: Data, earlier: Earlier) -> Number:
    return Integer(sum(sign(score) <= 0 for score in step.operands["scores"]))


MISTAKES = (
    Mistake("undivided", "mean", _undivided),
    Mistake("reversed", "w", _reversed),
    Mistake("alpha-sign", "alpha", lambda step, data, earlier: -step.answer.value),
    Mistake("no-half", "alpha", lambda step, data, earlier: 2 * step.answer.value),
    Mistake("no-alpha", "alpha", lambda step, data, earlier: ZERO),
    Mistake("unlabelled-count", "misclassified", _unlabelled),
)
