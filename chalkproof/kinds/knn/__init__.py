"""The k-nearest-neighbour classifier."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from chalkproof.confirming.metrics import measured
from chalkproof.engine.generators import Generator
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import RANKED_DISTANCES, require_few_distances
from chalkproof.kinds.common.classes import draw_knn
from chalkproof.kinds.common.metric_options import METRIC_OPTIONS, read_metric
from chalkproof.lab.neighbours import neighbour_vote
from chalkproof.lab.rules import Rule
from chalkproof.mistakes import classifiers as slips
from chalkproof.writing import metrics, plots
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet
from chalkproof.writing.votes import vote_plot
from chalkproof.writing.wording import Filling
from derive.algebra.exact import compare
from derive.algebra.metrics import EUCLIDEAN, Metric
from derive.data import Data
from derive.solvers.neighbours import Neighbourhood, Outcome, Vote, knn
from numeric.knn import outcome
from numeric.witnesses.witness import ROUNDING, Witness, floats
from reports.document import Math, Text

Result = tuple[Neighbourhood, ...]

MOST_CIRCLES = 4
MOST_REGION_FIGURES = 4
MOST_REGION_POINTS = 200


@dataclass(frozen=True)
class Task:
    data: Data
    ks: tuple[int, ...]
    metric: Metric
    asks_regions: bool = False


def read(request: Request) -> Task:
    request = request.on_training_points()
    request.require_classes()
    request.require_class_points()
    data = request.data
    count = sum(len(group.points) for group in data.classes)
    asks_regions = not (data.queries or request.is_lab)
    if asks_regions and (data.dimension > 2 or count > MOST_REGION_POINTS):
        cause = (
            "needs a query, since regions are drawn only in one or two dimensions"
            f" and for up to {MOST_REGION_POINTS} points"
        )
        raise request.entry.refusal(cause, "Add a line such as `query: (4,3)`.")
    require_few_distances(request, count, RANKED_DISTANCES)
    ks = request.required("k", "3").counts(count)
    return Task(data, ks, read_metric(request), asks_regions)


def confirm(task: Task, result: Result, witness: Witness) -> None:
    data = task.data
    points = floats([point for group in data.classes for point in group.points])
    labels = np.repeat(np.arange(len(data.classes)), [len(group.points) for group in data.classes])
    for found in result:
        lengths, sizes = measured(task.metric, floats(found.query), points)
        exponent = float(task.metric.exponent)
        for i, name in enumerate(data.names):
            with np.errstate(over="ignore"):
                powers = np.sort(lengths[labels == i]) ** exponent
                size = exponent * sizes[labels == i].max() ** exponent
            if np.isfinite(size):
                witness.agree(("distances", found.name, name), powers, size)
        order = np.argsort(lengths)
        slack = ROUNDING * sizes[order]
        # Distances within rounding of each other count as equal, as 0.3 − 0.1 and 0.5 − 0.3 do.
        is_apart = np.diff(lengths[order]) > slack[1:] + slack[:-1]
        levels = np.concatenate([[0], np.cumsum(is_apart)])
        exact_levels = sum(compare(a.power, b.power) != 0 for a, b in pairwise(found.ranked))
        if levels[-1] < exact_levels:
            continue
        for k in task.ks:
            winners, tie = outcome(levels, labels[order], k, len(data.classes))
            names = tuple(name for name, wins in zip(data.names, winners, strict=True) if wins)
            witness.same(("decision", found.name, f"k{k}"), names)
            witness.same(("tie", found.name, f"k{k}"), tie)


def _ks(ks: Iterable[int]) -> Math:
    return Math("k = " + ", ".join(map(str, ks)))


def question(task: Task, sheet: Sheet) -> Text:
    key = "knn.ask" if task.data.queries else "lab.ask-knn"
    key = "knn.ask-regions" if task.asks_regions else key
    asks = [sheet.words(key, k=_ks(task.ks), metric=metrics.named(task.metric, sheet))]
    if task.data.queries and sum(len(g.points) for g in task.data.classes) <= LONGEST_TABLE:
        key = "knn.ask-distances" if task.metric.exponent == 1 else "knn.ask-powers"
        asks.append(sheet.words(key, power=Math(metrics.power_symbol(task.metric))))
    return sheet.words.joined(asks)


def explain(task: Task, result: Result, sheet: Sheet) -> None:
    sheet.say("knn.rule")
    if task.metric != EUCLIDEAN:
        metrics.show_definition(task.metric, sheet)
    if task.asks_regions:
        _show_regions(task, sheet)
        return
    if not result:
        sheet.say("lab.see-below")
        return
    for position, found in sheet.worked(result):
        if result[1:]:
            sheet.subheading("prototypes.classifying", query=sheet.query(position))
        _neighbour_table(found, task.metric, position, sheet)
        _vote_table(found, sheet)
        if plots.can_draw(sheet):
            _figure(found, task.metric, position, sheet)
    sheet.conclude_each(
        sheet.words("knn.conclusion", query=sheet.query(i), outcomes=_outcomes(found, sheet))
        for i, found in enumerate(result)
    )


def _show_regions(task: Task, sheet: Sheet) -> None:
    shown = task.ks
    sheet.say("knn.regions")
    if len(shown) > MOST_REGION_FIGURES:
        shown = (*shown[: MOST_REGION_FIGURES - 1], shown[-1])
        sheet.note(sheet.words("knn.some-regions", k=_ks(shown)))
    for k in shown:
        caption = sheet.words("knn.figure-regions", k=_ks([k]))
        sheet.figure(caption, vote_plot(k, task.metric, sheet))
    sheet.conclude(sheet.words("knn.regions-conclusion", k=_ks(shown)))


def _neighbour_table(found: Neighbourhood, metric: Metric, position: int, sheet: Sheet) -> None:
    words, tex = sheet.words, sheet.tex
    needed = max(sum(o.vote.certain) + sum(o.vote.level) for o in found.outcomes)
    shown = found.ranked if len(found.ranked) <= LONGEST_TABLE else found.ranked[: needed + 1]
    key = "knn.sorted" if len(shown) == len(found.ranked) else "knn.nearest"
    if len(shown) > 2 * LONGEST_TABLE:
        key, shown = "knn.first", shown[:LONGEST_TABLE]
    sheet.say(key, query=sheet.query(position), count=len(shown))
    rows: list[list[Filling]] = []
    counts = Counter(neighbour.power for neighbour in found.ranked)
    for power, level in groupby(shown, key=lambda neighbour: neighbour.power):
        first, count = len(rows) + 1, counts[power]
        for neighbour in level:
            is_short = len(found.query) <= (2 if metric.form else 3)
            sums = metrics.substituted(metric, neighbour.point, found.query, sheet) * is_short
            rank = f"{first}–{first + count - 1}" if count > 1 else first
            working = sheet.stated(sums, tex(power)) if sums else sheet.value(power)
            row: list[Filling] = [
                sheet.point(neighbour.point),
                neighbour.label,
                working,
                *[sheet.value(metric.length(power))] * (metric.exponent != 1),
            ]
            rows.append([rank, *row])
    header = [words("knn.rank"), words("common.point"), words("common.class-header")]
    sheet.table([*header, *map(Math, dict.fromkeys((metrics.power_symbol(metric), "d")))], rows)


def _vote_table(found: Neighbourhood, sheet: Sheet) -> None:
    words, names = sheet.words, sheet.data.names
    sheet.say("knn.counting")
    header: list[Filling] = [
        Math("k"),
        *(words("knn.votes", name=name) for name in names),
        words("knn.outcome"),
    ]
    rows: list[list[Filling]] = [
        [o.vote.k, *(_votes(o.vote, i) for i in range(len(names))), _outcome(o, sheet)]
        for o in found.outcomes
    ]
    sheet.table(header, rows)
    sentences, harmless = [], []
    for o in found.outcomes:
        if o.tie == "distance":
            count, seats = sum(o.vote.level), o.vote.seats
            sentences.append(words("knn.choice-matters", k=o.vote.k, count=count, seats=seats))
        elif any(o.vote.least(i) < o.vote.most(i) for i in range(len(names))):
            harmless.append(o.vote.k)
    if harmless:
        sentences.append(words("knn.choice-harmless", k=_ks(harmless)))
    if any(o.tie == "vote" for o in found.outcomes):
        sentences.append(words("knn.vote-tie"))
    if sentences:
        sheet.paragraph(*sentences)


def _votes(vote: Vote, i: int) -> str:
    return "–".join(map(str, dict.fromkeys((vote.least(i), vote.most(i)))))


def _outcome(found: Outcome, sheet: Sheet) -> Text:
    last = "common.or" if found.tie == "distance" else "common.and"
    return sheet.words(f"knn.tie-{found.tie}", names=sheet.words.listing(found.winners, last))


def _outcomes(found: Neighbourhood, sheet: Sheet) -> Text:
    grouped: dict[Text, list[int]] = {}
    for o in found.outcomes:
        grouped.setdefault(_outcome(o, sheet), []).append(o.vote.k)
    clauses = (sheet.words("knn.for", outcome=text, k=_ks(ks)) for text, ks in grouped.items())
    return sheet.words.joined(clauses, "common.semicolon")


def _figure(found: Neighbourhood, metric: Metric, position: int, sheet: Sheet) -> None:
    circles: dict[float, list[int]] = {}
    for k in sorted(o.vote.k for o in found.outcomes):
        circles.setdefault(float(metric.length(found.ranked[k - 1].power)), []).append(k)
    marks = plots.samples(sheet)
    for level, (radius, ks) in enumerate(list(circles.items())[:MOST_CIRCLES]):
        marks.append(metrics.contour(metric, floats(found.query), radius, level, _ks(ks).latex))
    marks += plots.queries(sheet, position)
    sheet.figure(sheet.words("knn.figure"), plots.plot(marks, sheet))


def reason(task: Task, result: Result, position: int, sheet: Sheet) -> Text:
    return sheet.words("knn.reason", outcomes=_outcomes(result[position], sheet))


def rules(task: Task, result: Result) -> list[Rule]:
    classes = [group.points for group in task.data.classes]
    return [neighbour_vote(classes, k, task.metric) for k in task.ks]


KIND = Kind(
    name="knn",
    options=("k", *METRIC_OPTIONS),
    read=read,
    solve=lambda task, work: knn(task.data, task.ks, task.metric, work),
    confirm=confirm,
    question=question,
    conventions=lambda _, sheet: [sheet.words("knn.convention")],
    explain=explain,
    reason=reason,
    rules=rules,
    trains_on_points=lambda _: True,
    generator=Generator(
        draw_knn, asked=("distances", "decision"), rank=40, constraints=("disagree",)
    ),
    mistakes=slips.NEIGHBOURS,
)
