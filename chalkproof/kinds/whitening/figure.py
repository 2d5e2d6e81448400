"""The data and an outline at distance 1, before and after whitening."""

from dataclasses import replace

import numpy as np

from chalkproof.engine.work import Step
from chalkproof.floats import floats
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet
from reports.figures.geometry import Mark, Points


def draw(step: Step, sheet: Sheet) -> None:
    run, panels = step.scope, []
    w, shape = floats(run["W"]), floats(run["matrix"])
    centres = {
        own["C"]: floats(own["stated_mean"] or own("mean(points)"))
        for own in run.each("C in sources" if run["sources"] else "C in others")
    }
    for matrix, letter, title in ((np.eye(len(w)), "x", "before"), (w, "y", "after")):
        marks: list[Mark] = []
        for mark in plots.samples(sheet) + plots.queries(sheet):
            assert isinstance(mark, Points)
            moved = np.array(mark.positions)[:, : len(w)] @ matrix.T
            marks.append(replace(mark, positions=plots.positions(moved)))
        for name, mean in (centres or {"": np.zeros(len(w))}).items():
            centre = plots.mean(name, matrix @ mean, sheet)
            outline = plots.contour(matrix @ mean, matrix @ shape @ matrix.T, centre.series)
            marks += [outline, centre] if centres else [outline]
        plot = plots.plot(marks, sheet, letter=letter)
        panels.append(replace(plot, title=sheet.words.plain(f"whitening.{title}")))
    sheet.figure(sheet.words("whitening.figure"), *panels)
