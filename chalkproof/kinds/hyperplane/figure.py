"""The hyperplane with its normal, and each query's drop onto it."""

import numpy as np

from chalkproof.engine.work import Step
from chalkproof.floats import floats
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet
from reports.figures.geometry import Arrow, Curve, Label, Mark, Points


def draw(step: Step, sheet: Sheet) -> None:
    run = step.scope
    normal = floats(run["unit_normal"])
    base = -float(run["alpha"]) / float(run["norm"]) * normal
    origin = Points(((0.0, 0.0),), labels=(Label("O", symbol=True),))
    marks: list[Mark] = [*plots.samples(sheet), origin, *plots.queries(sheet)]
    for own in run.each("q in queries"):
        if own["side"] != "on":
            drop = plots.positions((own["q"], own["foot"]))
            label = Label("p", own.members["q"].subscript, symbol=True)
            marks += [Curve((drop,), style="dashed"), Points(drop[1:], labels=(label,))]
    frame = plots.window(marks, sheet, plots.positions(base[None]))
    ends = plots.positions(np.array([base, base + 0.15 * (frame.right - frame.left) * normal]))
    if len(normal) == 1:
        ends = tuple((x, 0.5) for x, _ in ends)
    frame = plots.window(marks, sheet, ends)
    line = plots.positions(np.array([[base[0], -1], [base[0], 1]]))
    if len(normal) == 2:
        reach = frame.right - frame.left + frame.top - frame.bottom
        along = reach * np.array([-normal[1], normal[0]])
        line = plots.positions(np.array([base - along, base + along]))
    plane = Curve((line,), style="bold", label=Label("H", symbol=True))
    plot = plots.plot([plane, Arrow(ends[0], ends[1]), *marks], sheet, frame)
    sheet.figure(sheet.words("hyperplane.figure" + "-queries" * run["has_queries"]), plot)
