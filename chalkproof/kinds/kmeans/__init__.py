"""k-means clustering, iteration by iteration."""

from collections.abc import Iterable

from chalkproof import limits
from chalkproof.confirming.kmeans import confirm
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import COSTLY, is_costly
from chalkproof.kinds.common.metric_options import METRIC_OPTIONS, read_metric
from chalkproof.kinds.kmeans.draw import GENERATOR
from chalkproof.mistakes.kmeans import MISTAKES
from chalkproof.writing import metrics, plots
from chalkproof.writing.sheet import LONGEST_TABLE, MU, Sheet, X
from chalkproof.writing.wording import Filling
from derive.algebra import linear
from derive.algebra.linear import Matrix
from derive.algebra.metrics import EUCLIDEAN
from derive.solvers.kmeans import Iteration, Run, Task, kmeans, members
from derive.typeset import parenthesised
from reports.document import Math, Text
from reports.figures.geometry import Curve, Label, Mark, Points

MOST_TERMS = 20_000
"""Points × centres × dimension: the work in one iteration."""
MOST_COLUMNS = 5
LONGEST_SUM = 6


def read(request: Request) -> Task:
    data, options = request.data, request.options
    request.require_points()
    if "start" in options:
        field = options["start"]
        start = field.points(data.dimension)
    elif "k" in options:
        field = options["k"]
        start = data.points[: field.integer(1, len(data.points))]
    else:
        remedy = "Give the centres as `start`, or write `kmeans: {k: 2}` for the first 2 points."
        raise request.entry.refusal("the starting centres are missing", remedy)
    if len(start[0]) != data.dimension:
        cause = f"the centres have dimension {len(start[0])}, but the points {data.dimension}"
        raise field.refusal(cause, "Give each centre one entry for each coordinate.")
    if "k" in options and options["k"].number() != len(start):
        cause = f"this is not the number of centres in start, which is {len(start)}"
        raise options["k"].refusal(cause, "Remove k.")
    clusters = COSTLY["classes"] if is_costly(request) else limits.CLASSES
    most = min(clusters, len(data.points), MOST_TERMS // len(data.points) // data.dimension)
    if len(start) > most:
        cause = f"there are {len(start)} centres, and the limit for these points is {most}"
        raise field.refusal(cause, "Use fewer centres.")
    return Task(data.points, start, read_metric(request))


def _centres(centres: Matrix, sheet: Sheet) -> Text:
    return sheet.words.listing(
        [sheet.stated(f"{MU}_{{{j}}}", sheet.tex.point(c)) for j, c in enumerate(centres, 1)]
    )


def _points(positions: Iterable[int], sheet: Sheet) -> Text:
    return sheet.words.listing([Math(f"{X}_{{{i + 1}}}") for i in positions])


def question(task: Task, sheet: Sheet) -> Text:
    metric, centres = metrics.named(task.metric, sheet), _centres(task.start, sheet)
    return sheet.words("kmeans.ask", k=len(task.start), metric=metric, centres=centres)


def explain(task: Task, run: Run, sheet: Sheet) -> None:
    words, count, last = sheet.words, len(run.iterations), run.iterations[-1]
    if task.metric != EUCLIDEAN:
        metrics.show_definition(task.metric, sheet)
    sheet.say("kmeans.rule")
    sheet.chain(f"{MU}_{{j}}", rf"\frac{{1}}{{N_{{j}}}} \sum_{{{X} \in C_{{j}}}} {X}")
    sheet.say("kmeans.least" if task.metric.is_quadratic else "kmeans.still-means")
    for number, iteration in enumerate(run.iterations, 1):
        sheet.subheading("kmeans.iteration", number=number)
        _show_assignment(task, iteration, number, sheet)
        _show_update(task, iteration, sheet)
        if number < count:
            sheet.say("kmeans.moved")
    if run.ending == "cycle":
        first = [each.centres for each in run.iterations].index(last.means) + 1
        sheet.say("kmeans.cycle", first=first, count=count)
    else:
        sheet.say(f"kmeans.{run.ending}")
    if plots.can_draw(sheet):
        _figure(task, run, sheet)
    clauses = [words(f"kmeans.end-{run.ending}", count=count, centres=_centres(last.means, sheet))]
    for j in range(1, len(task.start) + 1):
        own = members(last.assignment, j)
        if own and len(task.points) <= LONGEST_TABLE:
            clauses.append(words("kmeans.has", j=j, points=_points(own, sheet)))
        else:
            clauses.append(words("kmeans.size" if own else "kmeans.is-empty", j=j, count=len(own)))
    sheet.conclude(*clauses)


def _show_assignment(task: Task, found: Iteration, number: int, sheet: Sheet) -> None:
    words, k, symbol = sheet.words, len(found.centres), metrics.power_symbol(task.metric)
    assign = words("kmeans.assign", centres=_centres(found.centres, sheet))
    if len(task.points) > LONGEST_TABLE:
        sheet.paragraph(assign, words("kmeans.too-many"))
    else:
        sheet.paragraph(assign, *[words("kmeans.no-root")] * (number == 1 and symbol != "d"))
        if number == 1:
            i = next((i for i, x in enumerate(task.points) if x != found.centres[0]), 0)
            numbers = metrics.substituted(task.metric, task.points[i], found.centres[0], sheet)
            sheet.say("kmeans.example")
            left = f"{symbol}({X}_{{{i + 1}}}, {MU}_{{1}})"
            sheet.chain(left, numbers, result=found.powers[i][0])
        for first in range(0, k, MOST_COLUMNS):
            _table(task, found, range(first, min(k, first + MOST_COLUMNS)), sheet)
    ties: dict[tuple[int, ...], list[int]] = {}
    for i, nearest in enumerate(found.nearest):
        if nearest[1:]:
            ties.setdefault(nearest, []).append(i)
    for nearest, tied in ties.items():
        centres = words.listing([Math(f"{MU}_{{{j + 1}}}") for j in nearest])
        sheet.say("kmeans.tie", points=_points(tied, sheet), centres=centres, j=nearest[0] + 1)


def _table(task: Task, found: Iteration, columns: range, sheet: Sheet) -> None:
    words, symbol = sheet.words, metrics.power_symbol(task.metric)
    is_last = columns.stop == len(found.centres)
    header: list[Filling] = [
        words("common.point"),
        *(Math(f"{symbol}({X}, {MU}_{{{j + 1}}})") for j in columns),
        *[words("kmeans.cluster")] * is_last,
    ]
    rows: list[list[Filling]] = []
    for i, point in enumerate(task.points):
        key = "kmeans.joins-tied" if found.nearest[i][1:] else "kmeans.joins"
        rows.append(
            [
                sheet.stated(f"{X}_{{{i + 1}}}", sheet.tex.point(point)),
                *(sheet.value(found.powers[i][j]) for j in columns),
                *[words(key, j=int(found.assignment[i]))] * is_last,
            ]
        )
    sheet.table(header, rows)


def _show_update(task: Task, found: Iteration, sheet: Sheet) -> None:
    tex = sheet.tex
    sheet.say("kmeans.update")
    for j, mean in enumerate(found.means, 1):
        own = [task.points[i] for i in members(found.assignment, j)]
        if not own:
            sheet.say("kmeans.empty", j=j, centre=sheet.point(mean))
            continue
        terms = own if len(own) <= LONGEST_SUM else [linear.add(*own)]
        added = tex.sum(term if term[1:] else term[0] for term in terms)
        added = parenthesised(added) if terms[1:] else rf"\cdot {tex.factor(terms[0])}"
        numbers = rf"\frac{{1}}{{{len(own)}}} {added}" if own[1:] else ""
        sheet.chain(f"{MU}_{{{j}}}", numbers, result=mean if mean[1:] else mean[0])


def _figure(task: Task, run: Run, sheet: Sheet) -> None:
    last = run.iterations[-1]
    marks: list[Mark] = []
    for j, start in enumerate(task.start):
        name = f"C{j + 1}"
        path = plots.positions((start, *(each.means[j] for each in run.iterations)))
        if own := tuple(task.points[i] for i in members(last.assignment, j + 1)):
            marks.append(Points(plots.positions(own), j, legend=name))
        marks += [
            Curve((path,), j, "dashed"),
            Points(path[:1], j, "ring"),
            Points(path[-1:], j, "mean", (Label("μ", str(j + 1), symbol=True),), name),
        ]
    sheet.figure(sheet.words("kmeans.figure"), plots.plot(marks, sheet))


KIND = Kind(
    name="kmeans",
    options=("start", "k", *METRIC_OPTIONS),
    read=read,
    solve=kmeans,
    confirm=confirm,
    question=question,
    conventions=lambda _, sheet: [sheet.words("kmeans.convention")],
    explain=explain,
    derivations=("mean-prototype",),
    generator=GENERATOR,
    mistakes=MISTAKES,
)
