"""The margins at the start and the visits, as tables, and the last weights' regions."""

from sympy import Integer

from chalkproof.engine.work import Scope, Step
from chalkproof.kinds.common.margins import linear_plot
from chalkproof.kinds.perceptron.training import Perceptron, joined
from chalkproof.writing.course import course
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet, W, X
from chalkproof.writing.wording import Filling
from derive.algebra.exact import Number
from derive.formulas.arrays import Member
from reports.document import Math
from reports.figures.geometry import Region

MOST_VISITS = 60
KEPT = LONGEST_TABLE // 2
Z = r"\mathbf{z}"


def _is_negated(run: Scope) -> bool:
    return run["two"] and course().has("samples negated")


def show_margins(step: Step, sheet: Sheet) -> None:
    run = step.scope
    if run["total"] > LONGEST_TABLE:
        return

    def cell(value: Number) -> Math:
        return sheet.math(sheet.tex(value))

    constraints, is_negated = run["constraints"], _is_negated(run)
    rows: list[list[Filling]] = [
        [i, sheet.point(constraints.extended(point)), run.data.names[own]]
        for i, (point, own) in enumerate(constraints.labelled, 1)
    ]
    header: list[Filling] = [Math("i"), Math(f"{X}_{{i}}"), sheet.words("common.class-header")]
    header += [Math(f"{Z}_{{i}}")] * is_negated
    for row, z, *values in zip(
        rows, run["signed"], step.value, run("max(0, -margins)"), strict=True
    ):
        row += [*[sheet.point(z)] * is_negated, *map(cell, values)]
    sheet.table([*header, Math("m_{i}"), Math(r"\max(0, -m_{i})")], rows)


def listed_visits(run: Scope) -> list[Member]:
    """Every visit of a short run, and only the first and last updates of a long one.

    Each has the weights before it, its z, each z that it adds, and the number of earlier updates.
    """
    perceptron: Perceptron = run["perceptron"]
    visits, rows = perceptron.training.visits, perceptron.constraints.rows
    history, rivals = (perceptron.start, *perceptron.training.trace), len(run.data.classes) - 1
    stride = len(perceptron.order) if perceptron.is_batch else 1
    ends = range(stride - 1, len(visits), stride)
    wrong = {
        n: [
            joined([rows[row] for row in v.losers])
            for v in visits[n + 1 - stride : n + 1]
            if v.losers
        ]
        for n in ends
    }
    shown = [n for n in range(len(visits)) if len(visits) <= MOST_VISITS or wrong.get(n)]
    shown = shown[:KEPT] + shown[-KEPT:] if len(shown) > MOST_VISITS else shown
    return [
        Member(
            (history[made], rows[row], tuple(wrong.get(n, ())), Integer(made)),
            str(n),
            str(row // rivals + 1),
        )
        for n in shown
        for row, _, made, _ in visits[n : n + 1]
    ]


def show_visits(step: Step, sheet: Sheet) -> None:
    run, words = step.scope, sheet.words
    visits, constraints = run["perceptron"].training.visits, run["constraints"]
    owners = [""] if run["two"] else run.data.names
    is_long = len(visits) > MOST_VISITS
    by_pass, is_negated = is_long and run["is_batch"], _is_negated(run)

    def row(visit: Scope) -> list[Filling]:
        number, x = int(visit.members["v"].label), visit.filled((Z if is_negated else X) + "_{{v}}")
        own = constraints.parties(visits[number].row)[1]
        losers = [constraints.parties(row)[2] for row in visits[number].losers]
        change: Filling = words("perceptron.none")
        if losers and run["two"]:
            change = Math(rf"{'+-'[own and not is_negated]}\eta {x}")
        elif losers:
            others = (words.named((owners[rival],)) for rival in losers)
            change = words("perceptron.shift", own=owners[own], rival=words.listing(others))
        cells: list[Filling] = [Math(x), sheet.math(sheet.tex(visit["margin"])), change]
        after = map(sheet.point, constraints.split(visit["after"])[: len(owners)])
        middle = [len(visit["due"])] if by_pass else cells
        return [number // int(run["total"]) + 1, *middle, *after]

    if not (rows := [*map(row, run.each("v in listed_visits"))]):
        return
    said = [words("perceptron.table-of-passes" if by_pass else "perceptron.table")]
    said += [words("perceptron.only-mistakes", visits=len(visits))] * (is_long and not by_pass)
    header: list[Filling] = [words("common.point"), Math("m_{i}"), words("perceptron.update")]
    header = [
        words("perceptron.pass"),
        *([words("perceptron.mistake-count")] if by_pass else header),
    ]
    header += [Math(sheet.of(W, name)) for name in owners]
    if len(step.value) > MOST_VISITS:
        said.append(words("perceptron.abridged", updates=len(step.value), kept=KEPT))
        rows.insert(KEPT, [Math(r"\vdots")] * len(header))
    sheet.paragraph(*said)
    sheet.table(header, rows)


def draw(step: Step, sheet: Sheet) -> None:
    scores = step.scope["constraints"].scores(step.scope["weights"])
    plot = linear_plot(scores, sheet.data.names, [], sheet)
    has_regions = any(isinstance(mark, Region) for mark in plot.marks)
    sheet.figure(
        sheet.words("perceptron.figure" if has_regions else "perceptron.figure-tied"), plot
    )
