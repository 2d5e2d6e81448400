"""What students get wrong in training a perceptron."""

from collections.abc import Callable
from dataclasses import replace

from chalkproof.engine.work import Step
from chalkproof.mistakes.mistake import Earlier, Mistake
from derive.algebra import linear
from derive.algebra.exact import ONE, ZERO, Number
from derive.algebra.linear import Matrix, Vector
from derive.solvers.margins import Constraint
from derive.solvers.perceptron import Task, Training, train


def _rerun(name: str, run: Callable[[Task, int], Training | None]) -> Mistake:
    """A wrong rule may never converge, so it gets only as many passes as the right one took."""

    def slip(step: Step, task: Task, earlier: Earlier) -> Matrix | None:
        training = run(task, step.operands["passes"])
        return training.trace if training and training.trace else None

    return Mistake(name, "trace", slip)


def _unsigned(task: Task, passes: int) -> Training | None:
    if task.sides > 2:
        return None
    return train(task, passes, update=lambda each: each.point + (ONE,) * task.bias)


def _fixed_bias(task: Task, passes: int) -> Training | None:
    size = task.data.dimension + 1

    def update(each: Constraint) -> Vector:
        return tuple(entry if i % size else ZERO for i, entry in enumerate(each.z, 1))

    return train(task, passes, update=update) if task.bias else None


def _other_mode(task: Task, passes: int) -> Training:
    return train(replace(task, mode="online" if task.mode == "batch" else "batch"), passes)


def _summed(step: Step, task: Task, earlier: Earlier) -> Number:
    return step.answer.value * len(task.order)


def _downhill(step: Step, task: Task, earlier: Earlier) -> Vector:
    return linear.scale(-ONE, step.answer.value)


MISTAKES = (
    _rerun("dropped-label", _unsigned),
    _rerun("strict-margin", lambda task, passes: train(task, passes, zero_is_wrong=False)),
    _rerun("fixed-bias", _fixed_bias),
    _rerun("other-mode", _other_mode),
    _rerun("one-pass", lambda task, passes: train(task, 1)),
    Mistake("summed-risk", "risk", _summed),
    Mistake("gradient-sign", "gradient", _downhill),
)
