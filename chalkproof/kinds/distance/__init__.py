"""The distance from each query to each point, under a chosen metric."""

from dataclasses import dataclass

from chalkproof.confirming.metrics import measured
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import LISTED_DISTANCES, require_few_distances
from chalkproof.kinds.common.metric_options import METRIC_OPTIONS, read_metric
from chalkproof.kinds.distance.draw import GENERATOR
from chalkproof.mistakes.distance import MISTAKES
from chalkproof.writing import metrics, plots
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet, X
from derive.algebra.exact import smallest
from derive.algebra.linear import Matrix, Vector
from derive.algebra.metrics import Metric
from derive.data import Data
from derive.solvers.distances import distances
from numeric.witnesses.witness import Witness, floats
from reports.document import Math, Text
from reports.figures.geometry import Label, Mark, Points

MOST_WORKED = 8
MOST_CONTOURS = 4


@dataclass(frozen=True)
class Task:
    data: Data
    metric: Metric


def read(request: Request) -> Task:
    request.require_points()
    request.require_query()
    require_few_distances(request, len(request.data.points), LISTED_DISTANCES)
    return Task(request.data, read_metric(request))


def confirm(task: Task, result: Matrix, witness: Witness) -> None:
    for name, query in task.data.named_queries:
        lengths, sizes = measured(task.metric, floats(query), floats(task.data.points))
        witness.agree(("distance", name), lengths, sizes)


def question(task: Task, sheet: Sheet) -> Text:
    return sheet.words("distance.ask", metric=metrics.named(task.metric, sheet))


def explain(task: Task, result: Matrix, sheet: Sheet) -> None:
    points = task.data.points
    metrics.show_definition(task.metric, sheet)
    for position, row in sheet.worked(result):
        query = task.data.queries[position]
        key = "distance.first" if points[MOST_WORKED:] else "distance.each"
        sheet.say(key, query=sheet.query(position))
        for i, point in enumerate(points[: 1 if points[MOST_WORKED:] else None], 1):
            names = f"{X}_{{{i}}}, {sheet.query_symbol(position)}"
            metrics.show_distance(task.metric, names, point, query, sheet)
        if points[MOST_WORKED:]:
            rows = zip(
                range(1, LONGEST_TABLE + 1),
                map(sheet.point, points),
                map(sheet.value, row),
                strict=False,
            )
            sheet.table([Math("i"), Math(f"{X}_{{i}}"), Math("d")], rows)
        if points[LONGEST_TABLE:]:
            sheet.say("distance.more", count=LONGEST_TABLE)
        if plots.can_draw(sheet):
            _figure(task, result, position, sheet)
    sheet.conclude_each(_conclusion(row, position, sheet) for position, row in enumerate(result))


def _conclusion(row: Vector, position: int, sheet: Sheet) -> Text:
    if row[MOST_WORKED:]:
        key, row = "distance.least", (row[smallest(row)[0]],)
    else:
        key = "distance.all" if row[1:] else "distance.one"
    values = sheet.words.listing(map(sheet.value, row))
    return sheet.words(key, query=sheet.query(position), values=values)


def _figure(task: Task, result: Matrix, position: int, sheet: Sheet) -> None:
    points, centre = task.data.points, floats(task.data.queries[position])
    numbers = range(1, len(points) + 1) if len(points) <= MOST_WORKED else ()
    labels = tuple(Label("x", str(i), symbol=True) for i in numbers)
    radii = sorted({float(length) for length in result[position]} - {0})[:MOST_CONTOURS]
    marks: list[Mark] = [
        metrics.contour(
            task.metric,
            centre,
            radius,
            level,
            f"d = {radius:.3g}" if float(f"{radius:.3g}") == radius else f"d ≈ {radius:.3g}",
        )
        for level, radius in enumerate(radii)
    ]
    marks += [Points(plots.positions(points), labels=labels), *plots.queries(sheet, position)]
    sheet.figure(sheet.words("distance.figure"), plots.plot(marks, sheet))


KIND = Kind(
    name="distance",
    options=METRIC_OPTIONS,
    read=read,
    solve=lambda task, work: distances(task.data, task.metric, work),
    confirm=confirm,
    question=question,
    conventions=lambda _, sheet: [],
    explain=explain,
    derivations=("metric-axioms", "iso-distance"),
    generator=GENERATOR,
    mistakes=MISTAKES,
)
