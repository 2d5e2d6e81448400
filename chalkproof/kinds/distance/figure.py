"""The distances from one query, as a table and as contours."""

from chalkproof.engine.sentences import position
from chalkproof.engine.work import Step
from chalkproof.floats import floats
from chalkproof.kinds.common.metrics import contour
from chalkproof.writing import plots
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet, X
from reports.document import Math
from reports.figures.geometry import Label, Mark, Points

MOST_CONTOURS = 4


def show_table(step: Step, sheet: Sheet) -> None:
    rows = zip(range(1, LONGEST_TABLE + 1), step.scope["points"], step.value, strict=False)
    cells = ((i, sheet.point(point), sheet.value(length)) for i, point, length in rows)
    sheet.table(map(Math, ("i", f"{X}_{{i}}", "d")), cells)
    if step.value[LONGEST_TABLE:]:
        sheet.say("distance.more", count=LONGEST_TABLE)


def draw(step: Step, sheet: Sheet) -> None:
    query, points = step.scope, step.scope["points"]
    numbers = range(1, len(points) + 1) if query["is_short"] else ()
    labels = tuple(Label("x", str(i), symbol=True) for i in numbers)
    marks: list[Mark] = []
    for level, radius in enumerate(
        sorted(set(map(float, query["distance"])) - {0})[:MOST_CONTOURS]
    ):
        label = f"d {'=' if float(f'{radius:.3g}') == radius else '≈'} {radius:.3g}"
        marks.append(contour(query["metric"], floats(query["q"]), radius, level, label))
    marks += [
        Points(plots.positions(points), labels=labels),
        *plots.queries(sheet, position(query)),
    ]
    sheet.figure(sheet.words("distance.figure"), plots.plot(marks, sheet))
