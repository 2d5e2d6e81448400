"""The minimum Euclidean distance classifier."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from chalkproof.confirming import moments as confirming
from chalkproof.confirming.metrics import in_floats
from chalkproof.confirming.prototypes import confirm_classification, confirm_pointwise
from chalkproof.engine.generators import Generator
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import RANKED_DISTANCES, require_few_distances
from chalkproof.engine.work import Work
from chalkproof.kinds.common.classes import draw_med
from chalkproof.kinds.common.metric_options import METRIC_OPTIONS, read_metric
from chalkproof.lab.neighbours import nearest_point
from chalkproof.lab.rules import Rule, nearest_prototype
from chalkproof.mistakes import classifiers as slips
from chalkproof.writing import metrics, plots, prototypes
from chalkproof.writing.inverse import show_mean, squares_added
from chalkproof.writing.pointwise import show_pointwise
from chalkproof.writing.sheet import MU, Sheet, T
from derive.algebra import linear
from derive.algebra.exact import root, tidy
from derive.algebra.metrics import EUCLIDEAN, Metric
from derive.data import Data
from derive.solvers.prototypes import Classification, Pointwise, Prototype, med, pointwise
from numeric import MED, MICD
from numeric.errors import SingularCovariance
from numeric.witnesses.witness import Witness, floats
from reports.document import Text

Result = Classification | Pointwise


@dataclass(frozen=True)
class Task:
    data: Data
    metric: Metric
    by_nearest: bool

    @property
    def has_equation(self) -> bool:
        return self.metric.is_quadratic and not self.by_nearest


def variant(task: Task) -> str:
    """The E of MED stands for Euclidean."""
    return "" if task.metric == EUCLIDEAN else "-other"


def read(request: Request) -> Task:
    request.require_classes()
    by_nearest = request.option("prototype", "mean").choice(("mean", "nearest")) == "nearest"
    request = request.on_training_points() if by_nearest else request
    task = Task(request.data, read_metric(request), by_nearest)
    if by_nearest:
        request.require_class_points()
        count = sum(len(group.points) for group in request.data.classes)
        require_few_distances(request, count, RANKED_DISTANCES)
    if not task.has_equation and not request.is_lab:
        request.require_query()
    return task


def solve(task: Task, work: Work) -> Result:
    if task.has_equation:
        return med(task.data, work, task.metric.form)
    return pointwise(task.data, task.metric, task.by_nearest, work)


def confirm(task: Task, result: Result, witness: Witness) -> None:
    data, metric = task.data, task.metric
    if isinstance(result, Pointwise):
        confirm_pointwise(data, metric, task.by_nearest, witness)
        return
    means = [confirming.mean(group, witness) for group in data.classes]
    centres, form = [mean.value for mean in means], in_floats(metric).form
    if form is None:
        forms = [confirming.given(np.eye(data.dimension))] * len(means)
        confirm_classification(data, result, MED.from_means(centres), means, forms, witness)
        return
    covariance = floats(metric.covariance) if metric.covariance else np.linalg.pinv(form, 0)
    covariance = (covariance + covariance.T) / 2
    if (size := confirming.inverse_size(form, confirming.given(np.abs(covariance)))) is not None:
        with suppress(SingularCovariance):
            model = MICD.from_moments(centres, [covariance] * len(means))
            forms = [confirming.Estimate(form, size)] * len(means)
            confirm_classification(data, result, model, means, forms, witness)


def question(task: Task, sheet: Sheet) -> Text:
    key = ("med.ask-query" if task.data.queries else "med.ask") + variant(task)
    only = "med.ask-only" if task.data.queries else "lab.ask-med"
    asks = [sheet.words(key if task.has_equation else only)]
    if task.metric != EUCLIDEAN:
        asks.append(sheet.words("med.using", metric=metrics.named(task.metric, sheet)))
    return sheet.words.joined(asks + [sheet.words("med.nearest")] * task.by_nearest)


def explain(task: Task, result: Result, sheet: Sheet) -> None:
    data, metric = task.data, task.metric
    method = sheet.words(f"med.short{variant(task)}")
    if isinstance(result, Pointwise):
        show_pointwise(result, metric, method, sheet)
        return
    letter = {"euclidean": "E", "weighted": "w"}.get(metric.name, "M")

    def stages(prototype: Prototype, position: int) -> tuple[str, ...]:
        query = data.queries[position]
        offset = f"({sheet.query_symbol(position)} - {sheet.of(MU, prototype.name)})"
        if metric.form:
            return (metrics.substituted(metric, query, prototype.centre, sheet),)
        squares = [tidy(x**2) for x in linear.subtract(query, prototype.centre)]
        return (
            offset + T + offset,
            squares_added(query, prototype.centre, sheet),
            sheet.tex.sum(squares),
        )

    sheet.say("med.rule-metric" if metric.form else "med.rule")
    if metric.form:
        metrics.show_definition(metric, sheet)
    for group, prototype in zip(data.classes, result.prototypes, strict=True):
        show_mean(group, prototype.centre, sheet)
    prototypes.show_queries(result, letter, stages, sheet)
    prototypes.show_boundaries(result, letter, sheet)
    if plots.can_draw(sheet):
        _figure(result, metric, sheet)
    prototypes.conclude(result, method, sheet)


def _figure(result: Classification, metric: Metric, sheet: Sheet) -> None:
    means = [plots.mean(p.name, p.centre, sheet) for p in result.prototypes]
    marks = [*plots.samples(sheet), *means, *plots.queries(sheet)]
    centres, measure = floats([p.centre for p in result.prototypes]), in_floats(metric)
    equations = [boundary.equation for boundary in result.boundaries]
    plot = plots.decision_plot(
        marks, lambda x: measure.distances(x, centres) ** 2, equations, sheet
    )
    if any(equation.shape == "everywhere" for equation in equations):
        caption = "med.figure-shared"
    elif metric.form:
        caption = "med.figure-metric"
    else:
        caption = "med.figure-line" if sheet.data.dimension == 1 else "med.figure"
    sheet.figure(sheet.words(caption), plot)


def reason(task: Task, result: Result, position: int, sheet: Sheet) -> Text:
    distances = (
        sheet.words("med.away", name=name, distance=sheet.math(sheet.tex.decimal(root(square))))
        for name, square in zip(task.data.names, result.queries[position].squares, strict=True)
    )
    is_plain = task.metric == EUCLIDEAN and not task.by_nearest
    key = "med.reason" if is_plain else "med.reason-metric"
    return sheet.words(key, distances=sheet.words.listing(distances, "common.while"))


def rules(task: Task, result: Result) -> list[Rule]:
    if isinstance(result, Classification):
        return [nearest_prototype(result.prototypes)]
    means: list[linear.Matrix] = [(mean,) for mean in result.means]
    return [nearest_point(means or [group.points for group in task.data.classes], task.metric)]


KIND = Kind(
    name="med",
    read=read,
    options=("prototype", *METRIC_OPTIONS),
    solve=solve,
    confirm=confirm,
    question=question,
    conventions=lambda task, sheet: [
        sheet.words("med.convention" if task.by_nearest else "prototypes.convention")
    ],
    explain=explain,
    derivations=("mean-prototype", "med-boundary"),
    reason=reason,
    rules=rules,
    variant=variant,
    trains_on_points=lambda task: task.by_nearest,
    generator=Generator(
        draw_med,
        asked=("mean", "distance2", "decision", "boundary", "shape"),
        rank=20,
        constraints=("shape",),
        sketch=True,
    ),
    mistakes=slips.MEAN + slips.MANHATTAN + slips.PROTOTYPES,
)
