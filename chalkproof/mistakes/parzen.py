"""What students get wrong in a Parzen estimate."""

from typing import Any

from chalkproof.engine.work import Step
from chalkproof.mistakes.mistake import Earlier, Mistake
from derive.algebra import linear
from derive.algebra.exact import HALF, tidy
from derive.solvers.parzen import Task, height


def _half_width(step: Step, task: Task, earlier: Earlier) -> Any:
    return tuple(height(task.window, linear.scale(HALF, u)) for u in step.operands["offsets"])


MISTAKES = (
    Mistake("half-width", "window", _half_width),
    Mistake(
        "no-volume",
        "density",
        lambda s, task, _: tidy(s.answer.value * task.h**task.data.dimension),
    ),
    Mistake("no-count", "density", lambda s, task, _: tidy(s.answer.value * len(task.data.points))),
)
