"""What students get wrong in PCA."""

from sympy import Rational

from chalkproof.engine.work import Step
from chalkproof.mistakes.classifiers import COVARIANCE
from chalkproof.mistakes.mistake import Earlier, Mistake
from chalkproof.mistakes.whitening import MISTAKES as WHITENING_MISTAKES
from derive.algebra import linear
from derive.algebra.exact import ONE, Number, root, sign
from derive.algebra.linear import Matrix, Vector
from derive.solvers.pca import Task, share


def _one_fewer(step: Step, task: Task, earlier: Earlier) -> Matrix | None:
    divisor = len(task.group.points) - 1
    return linear.scale_matrix(Rational(1, divisor), step.operands["scatter"]) if divisor else None


def _raw(step: Step, task: Task, earlier: Earlier) -> Vector:
    return linear.apply(task.group.points, step.operands["vector"])


def _smallest(step: Step, task: Task, earlier: Earlier) -> Vector:
    return linear.apply(step.operands["offsets"], step.operands["opposite"])


def _of_deviations(step: Step, task: Task, earlier: Earlier) -> Number | None:
    values = step.operands["values"]
    if not all(value.is_Rational and sign(value) >= 0 for value in values) or values[3:]:
        return None
    return share(tuple(map(root, values)), task.components)


MISTAKES = (
    *COVARIANCE,
    Mistake("autocorrelation-n-minus-1", "autocorrelation", _one_fewer),
    *(mistake for mistake in WHITENING_MISTAKES if mistake.quantity == "eigenvectors"),
    Mistake("projected-uncentred", "projection", _raw),
    Mistake("smallest-first", "projection", _smallest),
    Mistake("mean-not-added", "reconstruction", lambda step, *_: step.operands["offsets"]),
    Mistake("discarded-share", "explained", lambda step, *_: ONE - step.answer.value),
    Mistake("share-of-deviations", "explained", _of_deviations),
)
