"""What students get wrong in means, covariances, inverses and nearest-class decisions."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sympy import Rational

from chalkproof.engine.work import Step
from chalkproof.mistakes.mistake import Earlier, Mistake, within_step
from derive.algebra import linear
from derive.algebra.exact import (
    ZERO,
    by_size,
    magnitude,
    reciprocal,
    root,
    sign,
    smallest,
    tidy,
    total,
)
from derive.algebra.linear import Matrix, Vector


def _divided(step: Step, divisor: int) -> Matrix | None:
    if divisor in (0, step.operands["divisor"]):
        return None
    return linear.scale_matrix(Rational(1, divisor), step.operands["scatter"])


def _uncentred(step: Step) -> Matrix:
    points = step.operands["points"]
    products = linear.product(linear.transpose(points), points)
    return linear.scale_matrix(Rational(1, step.operands["divisor"]), products)


def diagonal_of(matrix: Matrix) -> Matrix:
    return linear.diagonal(tuple(row[i] for i, row in enumerate(matrix)))


def _adjugate(step: Step) -> Matrix:
    return linear.scale_matrix(linear.determinant(step.operands["covariance"]), step.answer.value)


def without_cofactor_signs(inverse: Matrix) -> Matrix:
    rows = enumerate(inverse)
    return tuple(tuple(-x if (i + j) % 2 else x for j, x in enumerate(row)) for i, row in rows)


def _unswapped(step: Step) -> Matrix | None:
    if len(step.answer.value) != 2:
        return None
    (a, b), (c, d) = step.answer.value
    return (d, b), (c, a)


def _entrywise(step: Step) -> Matrix:
    rows = step.operands["covariance"]
    return tuple(tuple(reciprocal(x) if x != 0 else ZERO for x in row) for row in rows)


def _first_inverse(step: Step, task: Any, earlier: Earlier) -> Any:
    first = next((found for found in earlier.values() if found.quantity == "inverse"), step)
    return None if first.name == step.name else first.answer.value


def _in_form(change: Callable[[Matrix], Matrix]) -> Callable[[Step], Any]:
    return lambda s: linear.quadratic_form(change(s.operands["form"]), s.operands["offset"])


def _cross_term_once(form: Matrix) -> Matrix:
    return tuple((ZERO,) * i + row[i:] for i, row in enumerate(form))


def _farthest(step: Step) -> tuple[str, ...]:
    return tuple(step.operands["names"][i] for i in smallest([-c for c in step.operands["costs"]]))


def _no_constant(step: Step) -> Any:
    return replace(step.answer.value, c=ZERO).reduced() if any(step.answer.value.b) else None


def _undoubled(step: Step) -> Any:
    equation = step.answer.value
    halved = linear.scale(Rational(1, 2), equation.b)
    return replace(equation, b=halved).reduced() if any(halved) else None


def _absolute_sum(offset: Vector) -> Any:
    return total(map(magnitude, offset))


def _most_voted(step: Step, voters: slice) -> tuple[str, ...]:
    labels = [neighbour.label for neighbour in step.operands["ranked"][voters]]
    names = step.operands["names"]
    return tuple(name for name in names if labels.count(name) == max(map(labels.count, names)))


def _rooted(step: Step) -> Any:
    return root(step.answer.value) if sign(step.answer.value) >= 0 else None


def _all_rooted(step: Step, task: Any, earlier: Earlier) -> Vector | None:
    return tuple(map(root, step.answer.value)) if task.metric.is_quadratic else None


def _all_manhattan(step: Step, task: Any, earlier: Earlier) -> Vector | None:
    if task.metric.name != "euclidean":
        return None
    offsets = (linear.subtract(x, step.operands["query"]) for x in step.operands["points"])
    return tuple(sorted((tidy(_absolute_sum(x) ** 2) for x in offsets), key=by_size))


MEAN = (within_step("sum-for-mean", "mean", lambda s: linear.add(*s.operands["group"].points)),)
COVARIANCE = (
    within_step("divide-by-n", "covariance", lambda s: _divided(s, len(s.operands["points"]))),
    within_step(
        "divide-by-n-minus-1", "covariance", lambda s: _divided(s, len(s.operands["points"]) - 1)
    ),
    within_step("no-divisor", "covariance", lambda s: _divided(s, 1)),
    within_step("uncentred", "covariance", _uncentred),
    within_step("variances-only", "covariance", lambda s: diagonal_of(s.answer.value)),
)
INVERSE = (
    within_step("not-inverted", "inverse", lambda s: s.operands["covariance"]),
    within_step("no-determinant", "inverse", _adjugate),
    within_step("adjugate-sign", "inverse", lambda s: without_cofactor_signs(s.answer.value)),
    within_step("diagonal-not-swapped", "inverse", _unswapped),
    within_step("entrywise-inverse", "inverse", _entrywise),
    Mistake("one-covariance", "inverse", _first_inverse),
)
MAHALANOBIS = (
    within_step("euclidean", "distance2", _in_form(lambda form: linear.identity(len(form)))),
    within_step("cross-term-once", "distance2", _in_form(_cross_term_once)),
)
MANHATTAN = (
    within_step("manhattan", "distance2", lambda s: tidy(_absolute_sum(s.operands["offset"]) ** 2)),
)
PROTOTYPES = (
    within_step("not-squared", "distance2", _rooted),
    within_step("farthest", "decision", _farthest),
    within_step("no-constant", "boundary", _no_constant),
    within_step("linear-terms-halved", "boundary", _undoubled),
)
NEIGHBOURS = (
    Mistake("not-squared", "distances", _all_rooted),
    Mistake("manhattan", "distances", _all_manhattan),
    within_step("nearest-only", "decision", lambda s: _most_voted(s, slice(1))),
    within_step("farthest", "decision", lambda s: _most_voted(s, slice(-s.operands["k"], None))),
)
