"""The table of distances, its ties, and the paths of the centres."""

from collections.abc import Iterable

from chalkproof.engine.work import Scope, Step
from chalkproof.kinds.common.metrics import power_symbol, substituted
from chalkproof.writing import plots
from chalkproof.writing.sheet import MU, Sheet, X
from chalkproof.writing.wording import Filling
from derive.algebra.exact import smallest
from reports.document import Math, Text
from reports.figures.geometry import Curve, Label, Mark, Points

MOST_COLUMNS = 5


def numbered(symbol: str, positions: Iterable[int], sheet: Sheet) -> Text:
    return sheet.words.listing([Math(f"{symbol}_{{{i + 1}}}") for i in positions])


def listed(name: str, scope: Scope, sheet: Sheet) -> Text:
    centres = enumerate(map(sheet.tex.point, scope[name]), 1)
    return sheet.words.listing([sheet.stated(f"{MU}_{{{j}}}", centre) for j, centre in centres])


def show_rule(step: Step, sheet: Sheet) -> None:
    sheet.chain(f"{MU}_{{j}}", rf"\frac{{1}}{{N_{{j}}}} \sum_{{{X} \in C_{{j}}}} {X}")


def show_distances(step: Step, sheet: Sheet) -> None:
    scope, words = step.scope, sheet.words
    if not scope["is_listed"]:
        return
    points, old, d = scope["points"], scope["old"], power_symbol(scope["metric"])
    if old == scope["start"]:
        i = next((i for i, x in enumerate(points) if x != old[0]), 0)
        sheet.say("kmeans.example")
        numbers = substituted(points[i], old[0], scope, sheet)
        sheet.chain(f"{d}({X}_{{{i + 1}}}, {MU}_{{1}})", numbers, result=step.value[i][0])
    for first in range(0, len(old), MOST_COLUMNS):
        columns = range(len(old))[first : first + MOST_COLUMNS]
        is_last = columns.stop == len(old)
        header = (Math(f"{d}({X}, {MU}_{{{j + 1}}})") for j in columns)
        rows: list[list[Filling]] = []
        for i, (row, own) in enumerate(zip(step.value, scope["clusters"], strict=True)):
            joins = words("kmeans.joins-tied" if smallest(row)[1:] else "kmeans.joins", j=int(own))
            point = sheet.stated(f"{X}_{{{i + 1}}}", sheet.tex.point(points[i]))
            rows.append([point, *(sheet.value(row[j]) for j in columns), *[joins] * is_last])
        sheet.table([words("common.point"), *header, *[words("kmeans.cluster")] * is_last], rows)


def show_ties(step: Step, sheet: Sheet) -> None:
    nearest = list(map(smallest, step.scope["distances"]))
    for tied in dict.fromkeys(own for own in nearest if own[1:]):
        points = numbered(X, (i for i, own in enumerate(nearest) if own == tied), sheet)
        sheet.say("kmeans.tie", points=points, centres=numbered(MU, tied, sheet), j=tied[0] + 1)


def draw(step: Step, sheet: Sheet) -> None:
    marks: list[Mark] = []
    for j, own in enumerate(step.scope.each("j in numbers")):
        name, path = f"C{j + 1}", plots.positions((own("start[j]"), *own["centre"]))
        if own["final"]:
            marks.append(Points(plots.positions(own["final"]), j, legend=name))
        marks += [
            Curve((path,), j, "dashed"),
            Points(path[:1], j, "ring"),
            Points(path[-1:], j, "mean", (Label("μ", str(j + 1), symbol=True),), name),
        ]
    sheet.figure(sheet.words("kmeans.figure"), plots.plot(marks, sheet))
