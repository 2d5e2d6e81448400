"""What students get wrong in whitening."""

from collections.abc import Callable

from chalkproof.engine.work import Step
from chalkproof.mistakes.mistake import Earlier, Mistake
from derive.algebra import linear
from derive.algebra.exact import Number, is_exact, reciprocal, root
from derive.algebra.linear import Matrix
from derive.solvers.whitening import Task, combined


def _transposed(step: Step, task: Task, earlier: Earlier) -> Matrix:
    vectors = linear.transpose(step.operands["vectors"])
    return combined(step.operands["scaling"], vectors, task.form)


def _scaled_by(power: Callable[[Number], Number]) -> Callable[[Step, Task, Earlier], Matrix]:
    def slip(step: Step, task: Task, earlier: Earlier) -> Matrix:
        scaling = linear.diagonal(tuple(map(power, step.operands["values"])))
        return combined(scaling, step.operands["vectors"], task.form)

    return slip


def _mismatched(step: Step, task: Task, earlier: Earlier) -> Matrix:
    scaling = tuple(row[::-1] for row in step.operands["scaling"][::-1])
    return combined(scaling, step.operands["vectors"], task.form)


def _scaled_first(step: Step, task: Task, earlier: Earlier) -> Matrix | None:
    vectors, scaling = step.operands["vectors"], step.operands["scaling"]
    return linear.product(vectors, scaling) if task.form == "pca" else None


def _not_turned_back(step: Step, task: Task, earlier: Earlier) -> Matrix | None:
    vectors, scaling = step.operands["vectors"], step.operands["scaling"]
    return combined(scaling, vectors, "pca") if task.form == "zca" else None


def _unnormalised(step: Step, task: Task, earlier: Earlier) -> Matrix | None:
    rows = step.answer.value
    if not all(is_exact(entry) for row in rows for entry in row):
        return None
    return tuple(linear.primitive(linear.scale(reciprocal(next(filter(None, r))), r)) for r in rows)


def _unwhitened(step: Step, task: Task, earlier: Earlier) -> Number:
    return linear.dot(step.operands["offset"], step.operands["offset"])


MISTAKES = (
    Mistake("phi-for-transpose", "W", _transposed),
    Mistake("inverse-for-inverse-root", "W", _scaled_by(reciprocal)),
    Mistake("root-for-inverse-root", "W", _scaled_by(root)),
    Mistake("mismatched-eigenvalues", "W", _mismatched),
    Mistake("scaled-first", "W", _scaled_first),
    Mistake("not-turned-back", "W", _not_turned_back),
    Mistake("unnormalised", "eigenvectors", _unnormalised),
    Mistake("unsquared", "distance2", lambda step, task, earlier: root(step.answer.value)),
    Mistake("unwhitened", "distance2", _unwhitened),
)
