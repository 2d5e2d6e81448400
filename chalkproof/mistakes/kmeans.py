"""What students get wrong in k-means."""

from sympy import Integer, Rational

from chalkproof.engine.work import Step
from chalkproof.mistakes.mistake import Earlier, Mistake
from derive.algebra import linear
from derive.algebra.linear import Matrix
from derive.solvers.kmeans import Task, members, updated


def _old_centre_counted(step: Step, task: Task, _: object) -> Matrix:
    own = tuple(map(Integer, range(1, len(task.start) + 1)))
    return updated(task.points + task.start, step.operands["assignment"] + own, task.start)


def _divided_by_all(step: Step, task: Task, _: object) -> Matrix:
    assignment = step.operands["assignment"]
    return tuple(
        linear.scale(Rational(len(members(assignment, j)), len(assignment)), mean)
        for j, mean in enumerate(step.answer.value, 1)
    )


def _stopped_early(step: Step, task: Task, steps: Earlier) -> object:
    return steps["first_centres"].answer.value


MISTAKES = (
    Mistake("old-centre-counted", "first_centres", _old_centre_counted),
    Mistake("divided-by-all", "first_centres", _divided_by_all),
    Mistake("not-reassigned", "assignment", lambda _, __, steps: steps["clusters.1"].answer.value),
    Mistake("stopped-early", "centres", _stopped_early),
    Mistake("last-not-counted", "iterations", lambda step, *_: step.answer.value - 1),
)
