"""What students get wrong in measuring distances."""

from typing import Any

from chalkproof.engine.work import Step
from chalkproof.mistakes.mistake import Mistake
from derive.algebra.exact import ONE, magnitude, total
from derive.algebra.linear import Vector
from derive.algebra.metrics import EUCLIDEAN, Metric


def _under(metric: Metric, step: Step) -> Vector:
    return tuple(metric.length(metric.power(offset)) for offset in step.operands["offsets"])


def _no_root(step: Step, task: Any, _: object) -> Vector:
    return tuple(map(task.metric.power, step.operands["offsets"]))


def _other_metric(step: Step, task: Any, _: object) -> Vector | None:
    other = {"euclidean": Metric("manhattan", ONE), "manhattan": EUCLIDEAN}.get(task.metric.name)
    return _under(other, step) if other else None


def _signed_differences(step: Step, task: Any, _: object) -> Vector | None:
    offsets, name = step.operands["offsets"], task.metric.name
    if name == "chebyshev":
        return tuple(map(max, offsets))
    return tuple(magnitude(total(offset)) for offset in offsets) if name == "manhattan" else None


def _no_form(step: Step, task: Any, _: object) -> Vector | None:
    return _under(EUCLIDEAN, step) if task.metric.form else None


def _not_inverted(step: Step, task: Any, _: object) -> Vector | None:
    metric = task.metric
    if metric.name != "mahalanobis" or not metric.covariance:
        return None
    return _under(Metric(metric.name, form=metric.covariance), step)


MISTAKES = (
    Mistake("no-root", "distance", _no_root),
    Mistake("other-metric", "distance", _other_metric),
    Mistake("signed-differences", "distance", _signed_differences),
    Mistake("no-form", "distance", _no_form),
    Mistake("not-inverted", "distance", _not_inverted),
)
