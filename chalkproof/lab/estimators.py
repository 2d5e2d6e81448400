"""The rules of a wide lab, trained in floating point by the estimators of `numeric`."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from chalkproof import limits
from chalkproof.floats import Floats
from chalkproof.errors import InputError, shortened
from chalkproof.input.lab import Lab, Tabled
from chalkproof.lab.neighbours import nearest_point, neighbour_vote
from chalkproof.lab.rules import Rule, Winners
from chalkproof.kinds.common.metric_options import read_metric
from chalkproof.engine.request import Request
from chalkproof.writing import metrics
from chalkproof.writing.sheet import Sheet
from derive.algebra.exact import sign
from derive.algebra.linear import Matrix, Vector
from derive.algebra.metrics import EUCLIDEAN, Metric
from derive.solvers.fisher import FORMS
from derive.solvers.moments import average
from numeric import KNN, MED, MICD, Perceptron, moments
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


def _med(request: Request, cloud: Cloud) -> Trained:
    prototype = request.option("prototype", "mean").choice(("mean", "nearest"))
    metric, classes = read_metric(request), cloud.lab.training
    if prototype == "nearest":
        _require_few_terms(request, cloud, metric, len(cloud.labels))
    if metric == EUCLIDEAN:
        model = MED() if prototype == "mean" else KNN(1)
        rule = cloud.rule(model.fit(cloud.training, cloud.labels).winners)
    else:
        means = prototype == "mean"
        rule = nearest_point([(average(own),) for own in classes] if means else classes, metric)
    return Trained(
        [rule],
        lambda sheet: [sheet.words(f"wide.med-{prototype}", metric=metrics.named(metric, sheet))],
        "" if metric == EUCLIDEAN else "-other",
    )


def _knn(request: Request, cloud: Cloud) -> Trained:
    ks, metric = request.required("k", "3").counts(len(cloud.labels)), read_metric(request)
    _require_few_terms(request, cloud, metric, len(ks) * len(cloud.labels))

    def rule(k: int) -> Rule:
        if metric != EUCLIDEAN:
            return neighbour_vote(cloud.lab.training, k, metric)
        # Fitted when it is used, so that a hundred values of k do not hold a hundred copies.
        return cloud.rule(lambda x: KNN(k).fit(cloud.training, cloud.labels).winners(x), k)

    return Trained(
        list(map(rule, ks)),
        lambda sheet: [
            sheet.words("wide.knn", metric=metrics.named(metric, sheet)),
            sheet.words("knn.convention"),
        ],
    )


def _require_few_terms(request: Request, cloud: Cloud, metric: Metric, sites: int) -> None:
    lab = cloud.lab
    count = sites * sum(map(len, (*lab.training, *lab.test))) * lab.dimension
    limit = limits.EUCLIDEAN_TERMS if metric == EUCLIDEAN else limits.OTHER_METRIC_TERMS
    if count > limit:
        raise request.entry.refusal(
            f"training points × all points × features × values of k is {count}, "
            f"and the limit is {limit} in this metric",
            "Use fewer rows, features or values of k.",
        )


def _micd(request: Request, cloud: Cloud) -> Trained:
    model = _ellipsoids(request, cloud)
    return Trained(
        [cloud.rule(lambda x: _least(model.squared_distances(x)))],
        lambda sheet: [sheet.words("wide.micd"), _divisor(sheet)],
    )


def _gaussian(request: Request, cloud: Cloud) -> Trained:
    """The classes of a table have equal priors, so only the determinants count."""
    model = _ellipsoids(request, cloud)
    spreads = np.linalg.slogdet(model.covariances_).logabsdet
    keys = ("gaussian.convention", "gaussian.equal-priors")
    return Trained(
        [cloud.rule(lambda x: _least(model.squared_distances(x) + (spreads - spreads.min())))],
        lambda sheet: [*map(sheet.words, keys), _divisor(sheet)],
    )


def _least(costs: Floats) -> Winners:
    """The exact step of `MICD.winners` is left out: with many features it takes minutes."""
    return np.asarray(costs <= costs.min(axis=1, keepdims=True) * (1 + _ROUNDING))


def _divisor(sheet: Sheet) -> Text:
    return sheet.words(f"wide.divisor-{sheet.data.divisor}")


def _ellipsoids(request: Request, cloud: Cloud) -> MICD:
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


def _fisher(request: Request, cloud: Cloud) -> Trained:
    """With the threshold midway, it is the nearest mean in the within-class scatter's metric."""
    _require_two_classes(request)
    form = request.option("scatter", "sum").choice(FORMS)
    divides = form.endswith("covariance")
    if divides:
        request.require_covariances(request.data.classes)
    within = sum(
        moments.covariance(own, request.data.divisor if divides else "n")
        * (1 if divides else len(own))
        * (len(own) if form.startswith("weighted") else 1)
        for own in cloud.classes
    )
    means = np.array([moments.mean(own) for own in cloud.classes])
    if (means[0] == means[1]).all():
        cause = "the two means are equal, so no direction separates them"
        raise request.entry.refusal(cause, "Move one of the classes.")
    try:
        model = MICD.from_moments(means, np.array([within, within]))
    except SingularCovariance as error:
        cause = f"the within-class scatter is singular (rank {error.rank} of {error.dimension})"
        remedy = "Add points in other directions, or drop a feature."
        raise request.entry.refusal(cause, remedy) from None
    keys = ("wide.fisher", f"wide.scatter-{form}")
    return Trained(
        [cloud.rule(lambda x: _least(model.squared_distances(x)))],
        lambda sheet: [*map(sheet.words, keys), *[_divisor(sheet)] * divides],
    )


def _centroid(request: Request, cloud: Cloud) -> Trained:
    _require_two_classes(request)
    rule = cloud.rule(MED().fit(cloud.training, cloud.labels).winners)
    return Trained([rule], lambda sheet: [sheet.words("wide.centroid")])


def _require_two_classes(request: Request) -> None:
    if (count := len(request.data.classes)) != 2:
        cause = f"needs exactly two classes, and there are {count}"
        raise request.entry.refusal(cause, "Keep the rows of two classes, or ask for `med`.")


def _perceptron(request: Request, cloud: Cloud) -> Trained:
    for name, field in request.options.items():
        if name not in ("bias", "rate", "passes", "mode") or (
            name == "mode" and field.choice(("online", "batch")) != "online"
        ):
            raise field.refusal(
                f"with more than {limits.DIMENSION} features, the perceptron is trained online, "
                "from zero weights and class by class",
                f"Remove this option, or choose at most {limits.DIMENSION} `features`.",
            )
    # From zero weights, the rate changes no decision.
    if sign(rate := (field := request.option("rate", "1")).number()) <= 0:
        raise field.refusal(f"{rate} is not positive", "Use a rate such as 1 or 0.5.")
    bias, passes = request.option("bias", "true").flag(), None
    if "passes" in request.options:
        passes = request.options["passes"].integer(1, limits.WIDE_VISITS // len(cloud.labels))

    def extended(x: Floats) -> Floats:
        """The constant coordinate is scaled like the others."""
        return np.column_stack([x, np.full(len(x), float(bias * cloud.unit))])

    model = Perceptron(bias=False, passes=passes).fit(extended(cloud.training), cloud.labels)
    return Trained(
        [cloud.rule(lambda x: model.winners(extended(x)))],
        lambda sheet: [
            sheet.words("wide.perceptron-many" if cloud.classes[2:] else "wide.perceptron-two"),
            sheet.words("perceptron.bias" if bias else "perceptron.no-bias"),
            sheet.words(
                "wide.converged" if model.converged_ else "wide.averaged", passes=model.n_passes_
            ),
        ],
    )


TRAINERS: dict[str, Callable[[Request, Cloud], Trained]] = {
    "med": _med,
    "micd": _micd,
    "gaussian": _gaussian,
    "knn": _knn,
    "perceptron": _perceptron,
    "fisher": _fisher,
    "centroid": _centroid,
}
