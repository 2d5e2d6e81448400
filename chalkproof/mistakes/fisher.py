"""What students get wrong in Fisher's discriminant."""

from collections.abc import Callable

from chalkproof.mistakes.classifiers import diagonal_of, without_cofactor_signs
from chalkproof.mistakes.mistake import Mistake, within_step
from derive.algebra import linear
from derive.algebra.exact import HALF, sign
from derive.algebra.linear import Matrix, Vector
from derive.solvers.fisher import outer_square
from chalkproof.engine.work import Step


def _turns(wrong: Vector, right: Vector) -> bool:
    """A multiple of w is a right answer, so no mistake may lead to one."""
    lengths = linear.dot(wrong, wrong) * linear.dot(right, right)
    return bool(sign(lengths - linear.dot(wrong, right) ** 2))


def _in_within(name: str, wrong: Callable[[Step], Matrix]) -> Mistake:
    def slip(step: Step) -> Matrix | None:
        matrix, gap = wrong(step), step.operands["gap"]
        w = linear.solution_of(step.answer.value, gap)
        return matrix if w and _turns(linear.apply(matrix, w), gap) else None

    return within_step(name, "within", slip)


def _in_w(name: str, wrong: Callable[[Step], Matrix]) -> Mistake:
    """`wrong` gives what is used in place of the inverse."""

    def slip(step: Step) -> Vector | None:
        w = linear.apply(wrong(step), step.operands["gap"])
        return w if _turns(w, step.answer.value) else None

    return within_step(name, "w", slip)


MISTAKES = (
    _in_within("one-class", lambda s: s.operands["terms"][0]),
    _in_within("diagonal-only", lambda s: diagonal_of(s.answer.value)),
    within_step("means-added", "between", lambda s: outer_square(linear.add(*s.operands["means"]))),
    _in_w("not-inverted", lambda s: s.operands["within"]),
    _in_w("mean-difference", lambda s: linear.identity(len(s.answer.value))),
    _in_w("adjugate-sign", lambda s: without_cofactor_signs(s.operands["inverse"])),
    within_step("not-halved", "threshold", lambda s: 2 * s.answer.value),
    within_step(
        "half-gap", "threshold", lambda s: linear.dot((HALF, -HALF), s.operands["centres"])
    ),
)
