"""What the classifiers of a wide lab share, which the estimators of `numeric` train."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from chalkproof import limits
from chalkproof.engine.request import Request
from chalkproof.errors import InputError, shortened
from chalkproof.floats import Floats
from chalkproof.input.lab import Lab, Tabled
from chalkproof.lab.rules import Rule, Winners
from chalkproof.writing.sheet import Sheet
from derive.algebra.linear import Matrix, Vector
from derive.algebra.metrics import EUCLIDEAN, Metric
from numeric import MICD
from numeric.errors import SingularCovariance
from reports.document import Text

_ROUNDING = 1e-12
"""Costs that differ by less than this share of their terms are a tie."""


class Cloud:
    """A lab's points as floats. Scaled by `unit` to whole numbers, decimals keep their ties."""

    def __init__(self, lab: Lab) -> None:
        self.lab = lab
        points = [point for own in (*lab.training, *lab.test) for point in own]
        numbers = {(x.p, x.q) for point in points for x in point}
        asked = {(x.p, x.q) for point in lab.queries for x in point if x.is_Rational}
        self.unit = _common_unit(numbers | asked) or _common_unit(numbers) or 1
        # By identity, since hashing a point costs as much as converting it.
        self._rows = {id(point): self._row(point) for point in points}
        self.classes = [self.floats(own) for own in lab.training]
        self.labels = np.repeat(range(len(self.classes)), [len(own) for own in self.classes])

    @cached_property
    def training(self) -> Floats:
        return np.vstack(self.classes)

    def floats(self, points: Matrix) -> Floats:
        return np.array(
            [self._rows[id(p)] if id(p) in self._rows else self._row(p) for p in points]
        )

    def rule(self, winners: Callable[[Floats], Winners], k: int | None = None) -> Rule:
        return Rule(
            lambda points: winners(self.floats(points)),
            lambda x: np.where(winners(x * self.unit), 0.0, 1.0),
            k,
        )

    def _row(self, point: Vector) -> Floats:
        unit = self.unit
        return np.array([x.p * unit / x.q if x.is_Rational else float(x * unit) for x in point])


def _common_unit(fractions: set[tuple[int, int]]) -> int | None:
    """The common denominator, if floats hold every number times it exactly."""
    unit = math.lcm(*{q for _, q in fractions})
    return unit if all(abs(p) * (unit // q) <= 2**53 for p, q in fractions) else None


@dataclass(frozen=True)
class Trained:
    rules: Sequence[Rule]
    method: Callable[[Sheet], list[Text]]
    """What the page says in place of the algebra: enough to repeat the counts."""
    variant: str = ""


def require_few_terms(request: Request, cloud: Cloud, metric: Metric, sites: int) -> None:
    lab = cloud.lab
    count = sites * sum(map(len, (*lab.training, *lab.test))) * lab.dimension
    limit = limits.EUCLIDEAN_TERMS if metric == EUCLIDEAN else limits.OTHER_METRIC_TERMS
    if count > limit:
        raise request.entry.refusal(
            f"training points × all points × features × values of k is {count}, "
            f"and the limit is {limit} in this metric",
            "Use fewer rows, features or values of k.",
        )


def least(costs: Floats) -> Winners:
    """The exact step of `MICD.winners` is left out: with many features it takes minutes."""
    return np.asarray(costs <= costs.min(axis=1, keepdims=True) * (1 + _ROUNDING))


def divisor_note(sheet: Sheet) -> Text:
    return sheet.words(f"wide.divisor-{sheet.data.divisor}")


def ellipsoids(request: Request, cloud: Cloud) -> MICD:
    for place, own in enumerate(cloud.classes):
        if len(own) == 1:
            raise _singular(request, cloud, SingularCovariance(place, 0, own.size))
    try:
        return MICD(request.data.divisor).fit(cloud.training, cloud.labels)
    except SingularCovariance as error:
        raise _singular(request, cloud, error) from None


def _singular(request: Request, cloud: Cloud, error: SingularCovariance) -> InputError:
    lab, kind, size = cloud.lab, request.entry.key, error.dimension
    place = int(str(error.label))
    name, points = lab.names[place], cloud.classes[place]
    constant = np.flatnonzero(np.ptp(points, axis=0) == 0).tolist()
    if len(points) <= size:
        remedy = (
            f"It needs at least {size + 1} training points, and has {len(points)}. "
            f"Choose fewer `features`, or take {kind} out of `ask`."
        )
    elif constant and isinstance(lab.source, Tabled):
        first = shortened(lab.source.features[constant[0]])
        remedy = (
            f"It is constant in {len(constant)} of the features, such as {first}. "
            f"Choose `features` that vary in every class, or take {kind} out of `ask`."
        )
    else:
        remedy = f"Leave out a feature that others determine, or take {kind} out of `ask`."
    cause = (
        f"the covariance of class {name} is singular to working precision "
        f"(rank {error.rank} of {size}), so {kind} cannot invert it"
    )
    return request.entry.refusal(cause, remedy)


def require_two_classes(request: Request) -> None:
    if (count := len(request.data.classes)) != 2:
        cause = f"needs exactly two classes, and there are {count}"
        raise request.entry.refusal(cause, "Keep the rows of two classes, or ask for `med`.")
