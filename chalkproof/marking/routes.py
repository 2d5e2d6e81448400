"""Ways of reaching a step from a student's own earlier values that the solver does not take.

Each needs the earlier value to be in the sheet or to follow from it, so none excuses a first error.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sympy import Integer

from derive.algebra import linear
from derive.algebra.exact import ONE, Number, magnitude, quotient, sign, tidy, total
from derive.answers import Answer, Coordinates
from derive.matching import matched
from chalkproof.engine.work import Step


@dataclass(frozen=True)
class Working:
    """`computed` has the steps as they come out, and `used` with the student's values put in."""

    task: Any
    typed: Mapping[str, Any]
    computed: Mapping[str, Step]
    used: Mapping[str, Step]

    def of(self, quantity: str) -> list[Step]:
        return [step for step in self.used.values() if step.quantity == quantity]

    def has_typed(self, name: str, answer: Answer[Any]) -> bool:
        return name in self.typed and matched(answer, self.typed[name]) is not None

    def departs(self, name: str) -> bool:
        return name in self.typed and not self.has_typed(name, self.computed[name].answer)


def _posterior(step: Step, working: Working) -> Iterator[Number]:
    """The last is what the others leave of 1. Priors left out of the evidence stay out."""
    likelihoods, evidence = working.task.likelihoods, working.used["evidence"].answer.value
    others = [other.answer.value for other in working.of("posterior")]
    if len(others) == len(likelihoods) - 1:
        yield total((ONE, -total(others)))
    if evidence == total(likelihoods):
        yield quotient(likelihoods[step.operands["position"]], evidence)


def _scales(working: Working) -> Iterator[Number]:
    """What the student multiplied w by to get their normal, if it is a multiple."""
    w, normal = working.task.w, working.used["unit_normal"].answer.value
    scale = quotient(linear.dot(normal, w), linear.dot(w, w))
    if sign(scale) and not any(map(sign, linear.subtract(normal, linear.scale(scale, w)))):
        yield scale


def _origin_distance(step: Step, working: Working) -> Iterator[Number]:
    for scale in _scales(working):
        yield magnitude(tidy(scale * step.operands["alpha"]))


def _signed_distance(step: Step, working: Working) -> Iterator[Number]:
    for scale in _scales(working):
        yield tidy(scale * total((step.operands["dot"], step.operands["alpha"])))


def _reconstruction(step: Step, working: Working) -> Iterator[Any]:
    """Who has not taken the mean away does not add it back."""
    points, projections = working.task.group.points, working.of("projection")
    is_uncentred = all(
        working.has_typed(p.name, Coordinates(linear.apply(points, p.operands["vector"])))
        for p in projections
    )
    if is_uncentred and any(working.departs(p.name) for p in projections):
        yield step.operands["offsets"]


def _iterations(_: Step, working: Working) -> Iterator[Number]:
    """Who ends with an earlier assignment has found it unchanged in the next iteration."""
    if working.departs("assignment"):
        for number, clusters in enumerate(working.of("clusters"), 1):
            if working.has_typed("assignment", clusters.answer):
                yield Integer(number + 1)


_ROUTES: dict[tuple[str, str], Callable[[Step, Working], Iterator[Any]]] = {
    ("bayes", "posterior"): _posterior,
    ("hyperplane", "origin_distance"): _origin_distance,
    ("hyperplane", "signed_distance"): _signed_distance,
    ("pca", "reconstruction"): _reconstruction,
    ("kmeans", "iterations"): _iterations,
}


def other_answers(kind: str, step: Step, working: Working) -> list[Answer[Any]]:
    route = _ROUTES.get((kind, step.quantity))
    return [replace(step.answer, value=value) for value in route(step, working)] if route else []
