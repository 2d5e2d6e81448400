"""What students get wrong in a kNN density estimate."""

from chalkproof.engine.work import Step
from chalkproof.mistakes.mistake import Mistake
from derive.algebra.exact import Number, root, tidy


def _next_neighbour(step: Step, *_: object) -> Number | None:
    beyond = step.operands["ranked"][step.operands["k"] :]
    return root(beyond[0][1]) if beyond else None


def _radius_for_volume(step: Step, *_: object) -> Number | None:
    size = step.operands["dimension"]
    return tidy(step.operands["radius"] ** size) if size <= 2 else None


def _no_count(step: Step, *_: object) -> Number:
    return tidy(step.answer.value * step.operands["count"])


MISTAKES = (
    Mistake("next-neighbour", "radius", _next_neighbour),
    Mistake("radius-for-volume", "volume", _radius_for_volume),
    Mistake("no-count", "density", _no_count),
)
