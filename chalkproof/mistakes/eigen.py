"""What students get wrong in finding eigenpairs."""

from chalkproof.engine.work import Step
from chalkproof.mistakes.mistake import Mistake
from derive.algebra import linear
from derive.algebra.exact import by_size
from derive.algebra.linear import Matrix, Vector
from derive.algebra.spectrum import spectrum
from derive.solvers.eigen import Task


def _is_real(step: Step) -> bool:
    return all(value.is_real for value in step.answer.value)


def _negated(step: Step, *_: object) -> Vector | None:
    return tuple(-value for value in reversed(step.answer.value)) if _is_real(step) else None


def _diagonal_entries(_: Step, task: Task, __: object) -> Vector:
    return tuple(sorted((row[i] for i, row in enumerate(task.matrix)), key=by_size, reverse=True))


def _unnormalised(step: Step, *_: object) -> Matrix | None:
    """Only where the directions are whole numbers."""
    rows = []
    for unit in step.answer.value:
        first = next(x for x in unit if x != 0)
        ratios = tuple(x / first for x in unit)
        if not all(ratio.is_Rational for ratio in ratios):
            return None
        rows.append(linear.primitive(ratios))
    return tuple(rows)


def _transposed(_: Step, task: Task, __: object) -> Matrix:
    return spectrum(linear.transpose(task.matrix)).vectors


MISTAKES = (
    Mistake("negated-eigenvalues", "eigenvalues", _negated),
    Mistake("diagonal-entries", "eigenvalues", _diagonal_entries),
    Mistake("unnormalised", "eigenvectors", _unnormalised),
    Mistake("transposed", "eigenvectors", _transposed),
)
