"""The perceptron's page: the risk at the start, every visit, and how training ends."""

from chalkproof.writing import plots
from chalkproof.writing.margins import (
    linear_plot,
    separability_clause,
    show_separability,
)
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet, T, W, X
from chalkproof.writing.wording import Filling
from derive.algebra import linear
from derive.algebra.exact import ONE, ZERO, sign, tidy, total
from derive.algebra.linear import Vector
from derive.solvers.margins import weight_rows
from derive.solvers.perceptron import Task, Trained, Visit
from derive.typeset import parenthesised
from reports.document import Math, Text
from reports.figures.geometry import Region

MOST_VISITS = 60


def _variant(task: Task) -> str:
    return "two" if task.sides == 2 else "many"


def _written(weights: Vector, task: Task, sheet: Sheet) -> Text:
    if task.sides == 2:
        return (sheet.stated(W, sheet.tex.point(weights)),)
    rows = zip(task.data.names, weight_rows(weights, task.sides), strict=True)
    return sheet.words.listing(sheet.stated(sheet.of(W, n), sheet.tex.point(w)) for n, w in rows)


def conventions(task: Task, sheet: Sheet) -> list[Text]:
    words, names = sheet.words, task.data.names
    said = [words("margins.labels", owner=sheet.owner(names[0]))] * (task.sides == 2)
    said += [
        words("perceptron.bias" if task.bias else "perceptron.no-bias"),
        words(f"perceptron.rule-{_variant(task)}"),
        words("perceptron.mean-risk"),
        words(f"perceptron.{task.mode}"),
    ]
    if list(task.order) != sorted(task.order):
        order = words.joined((i + 1 for i in task.order), "common.comma")
        said.append(words("perceptron.order", order=order))
    start, rate = _written(task.start, task, sheet), sheet.stated(r"\eta", sheet.given(task.rate))
    said.append(words("perceptron.start", start=start, rate=rate))
    cap = "perceptron.cap" if task.passes == task.futile_passes else "perceptron.caps"
    return [
        *said,
        words("perceptron.stop"),
        words(cap, passes=task.passes, futile=task.futile_passes),
    ]


def explain(task: Task, result: Trained, sheet: Sheet) -> None:
    training, names = result.training, task.data.names
    _show_start(task, result, sheet)
    sheet.subheading("perceptron.training")
    _show_visits(task, result, sheet)
    passes = len(training.visits) // len(task.order)
    sheet.say(f"perceptron.end-{training.ending}", passes=passes)
    is_clean = training.ending == "clean"
    show_separability(result.separability, sheet, result.weights if is_clean else ())
    if not is_clean:
        sheet.say("perceptron.more" if result.separability.proof.plane else "perceptron.never")
    if task.data.queries:
        sheet.subheading("margins.queries")
    for position in range(len(task.data.queries)):
        _show_query(task, result, position, sheet)
    if plots.can_draw(sheet):
        plot = linear_plot(weight_rows(result.weights, task.sides), names, [], sheet)
        has_regions = any(isinstance(mark, Region) for mark in plot.marks)
        caption = "perceptron.figure" if has_regions else "perceptron.figure-tied"
        sheet.figure(sheet.words(caption), plot)
    key = "perceptron.converged" if is_clean else "perceptron.stopped"
    count = len(training.trace)
    updates = sheet.words("perceptron.one-update" if count == 1 else "perceptron.updates", n=count)
    sheet.conclude(
        sheet.words(key, updates=updates, w=_written(result.weights, task, sheet)),
        separability_clause(result.separability, sheet),
        *(sheet.decision(i, winners) for i, winners in enumerate(result.decisions)),
    )


def _show_start(task: Task, result: Trained, sheet: Sheet) -> None:
    tex, words, count = sheet.tex, sheet.words, len(task.order)
    sheet.subheading("perceptron.risk")
    sheet.say(f"perceptron.loss-{_variant(task)}")
    losses = [tidy(-m) if sign(m) < 0 else ZERO for _, m in result.start_margins]
    if count <= LONGEST_TABLE:
        header: list[Filling] = [Math("i"), Math(f"{X}_{{i}}"), words("common.class-header")]
        rows: list[list[Filling]] = [
            [
                each.position + 1,
                sheet.point(each.point + (ONE,) * task.bias),
                task.data.names[each.own],
                *(sheet.math(tex(value)) for value in (margin, loss)),
            ]
            for (each, margin), loss in zip(result.start_margins, losses, strict=True)
        ]
        sheet.table([*header, Math("m_{i}"), Math(r"\max(0, -m_{i})")], rows)
    share = rf"\frac{{1}}{{{count}}}"
    formula = r"\frac{1}{N} \sum_{i=1}^{N} \max(0, -m_{i})"
    sheet.chain("R", formula, rf"{share} \cdot {tex.factor(total(losses))}", result=result.risk)
    sheet.say(f"perceptron.gradient-{_variant(task)}")
    gradients = weight_rows(result.gradient, task.sides)
    for name, row in zip(task.data.names if task.sides > 2 else [""], gradients, strict=False):
        factor = "s_{i}" if name else "y_{i}"
        formula = rf"-\frac{{1}}{{N}} \sum_{{m_{{i}} \le 0}} {factor} {X}_{{i}}"
        summed = tex(linear.scale(-count * ONE, row))
        numbers = f"-{share} {summed if row[1:] else parenthesised(summed)}"
        sheet.chain(rf"\nabla_{{{sheet.of(W, name)}}} R", formula, numbers, result=row)


def _show_visits(task: Task, result: Trained, sheet: Sheet) -> None:
    """Every visit of a short run, and only the updates of a long one."""
    words, visits, count = sheet.words, result.training.visits, len(task.order)
    history = (task.start, *result.training.trace)
    names = task.data.names if task.sides > 2 else ("",)
    is_long = len(visits) > MOST_VISITS
    by_pass = is_long and task.mode == "batch"

    def row(number: int) -> list[Filling]:
        visit = visits[number]
        if by_pass:
            middle: list[Filling] = [
                sum(each.is_wrong for each in visits[number + 1 - count : number + 1])
            ]
        else:
            middle = _visit_cells(visit, history[visit.before], task, sheet)
        after = weight_rows(history[visit.after], task.sides)[: len(names)]
        return [number // count + 1, *middle, *map(sheet.point, after)]

    shown = [n for n, visit in enumerate(visits) if not is_long or visit.after > visit.before]
    if not shown:
        return
    said = [words("perceptron.table-of-passes" if by_pass else "perceptron.table")]
    said += [words("perceptron.only-mistakes", visits=len(visits))] * (is_long and not by_pass)
    header: list[Filling] = [words("common.point"), Math("m_{i}"), words("perceptron.update")]
    header = [words("perceptron.pass"), *([words("perceptron.mistakes")] if by_pass else header)]
    header += [Math(sheet.of(W, name)) for name in names]
    if len(shown) > MOST_VISITS:
        kept = LONGEST_TABLE // 2
        said.append(words("perceptron.abridged", updates=len(shown), kept=kept))
        gap: list[Filling] = [Math(r"\vdots")] * len(header)
        rows = [*map(row, shown[:kept]), gap, *map(row, shown[-kept:])]
    else:
        rows = [*map(row, shown)]
    sheet.paragraph(*said)
    sheet.table(header, rows)


def _visit_cells(visit: Visit, weights: Vector, task: Task, sheet: Sheet) -> list[Filling]:
    """The point, its margin under `weights`, and the update that it calls for."""
    each, names = visit.constraint, task.data.names
    x = f"{X}_{{{each.position + 1}}}"
    change: Filling = sheet.words("perceptron.none")
    if visit.is_wrong and task.sides == 2:
        change = Math(rf"{'+-'[each.own]}\eta {x}")
    elif visit.is_wrong:
        change = sheet.words("perceptron.shift", own=names[each.own], rival=names[each.rival])
    return [Math(x), sheet.math(sheet.tex(linear.dot(each.z, weights))), change]


def _show_query(task: Task, result: Trained, position: int, sheet: Sheet) -> None:
    x = task.data.queries[position] + (ONE,) * task.bias
    names, rows = (
        task.data.names if task.sides > 2 else ("",),
        weight_rows(result.weights, task.sides),
    )
    for name, row, score in zip(names, rows, result.scores[position], strict=False):
        left = f"{sheet.of(W, name)}{T} {sheet.query_symbol(position)}"
        sheet.chain(left, sheet.tex.dot(row, x), result=score)
    sheet.paragraph(reason(task, result, position, sheet))


def reason(task: Task, result: Trained, position: int, sheet: Sheet) -> Text:
    words, scores = sheet.words, result.scores[position]
    decision = sheet.decision(position, result.decisions[position])
    if task.sides == 2:
        side = words(f"margins.sign{sign(scores[0]):+}")
        said = words("perceptron.reason-two", score=sheet.value(scores[0]), side=side, so=decision)
    else:
        said = words("perceptron.reason-many", scores=sheet.point(scores), so=decision)
    caveat = [words("perceptron.provisional")] * (result.training.ending != "clean")
    return words.joined([said, *caveat])
