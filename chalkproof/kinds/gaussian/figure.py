"""The decision regions; on a line, under the densities times their priors."""

from dataclasses import replace

import numpy as np

from chalkproof.engine.work import Scope, Step
from chalkproof.floats import Floats, floats
from chalkproof.kinds.common.boundaries import equations
from chalkproof.kinds.common.prototypes import draw_with_contours
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet
from reports.figures.geometry import Curve, Label, Mark, Plot, Points, Window

REACH = 2.5
"""In standard deviations from each mean, before the window's own margin."""


def draw(step: Step, sheet: Sheet) -> None:
    run = step.scope
    penalties = floats(run("[ln_among(determinant, factors) - 2 * ln(prior) for C in classes]"))
    if run.data.dimension == 1:
        caption = "gaussian.figure-alone" if run["is_alone"] else "gaussian.figure-line"
        sheet.figure(sheet.words(caption), _densities(run, penalties, sheet))
    else:
        draw_with_contours(step, sheet, penalties)


def _densities(run: Scope, penalties: Floats, sheet: Sheet) -> Plot:
    means, spreads = floats(run["mean"]).ravel(), np.sqrt(floats(run["covariance"]).ravel())

    def scores(points: Floats) -> Floats:
        return ((points - means) / spreads) ** 2 + penalties

    def weighted(xs: Floats) -> Floats:
        return np.exp(-scores(xs[:, None]) / 2) / np.sqrt(2 * np.pi)

    data = [*plots.samples(sheet), *plots.queries(sheet)]
    ends = Points(plots.positions(np.r_[means - REACH * spreads, means + REACH * spreads][:, None]))
    frame, regions, cuts = plots.decided_line([ends, *data], scores, equations(run), sheet)
    # A narrow density needs points of its own.
    peaks = means + np.linspace(-4, 4, 65)[:, None] * spreads
    xs = np.union1d(np.linspace(frame.left, frame.right, 121), peaks.clip(frame.left, frame.right))
    heights, names = weighted(xs), sheet.data.names
    top = 1.25 * float(heights.max())
    marks: list[Mark] = [
        replace(
            region,
            rings=(tuple((x, top * (y > 0)) for x, y in region.rings[0]),),
            label=Label(names[region.series or 0]),
        )
        for region in regions
        if names[1:]
    ]
    marks += [
        Curve((plots.positions(np.column_stack([xs, ys])),), series, "bold", legend=name)
        for series, (name, ys) in enumerate(zip(names, heights.T, strict=True))
    ]
    if crossings := [line[0][0] for line in cuts.lines]:
        lines = tuple(((x, 0.0), (x, top)) for x in crossings)
        marks.append(Curve(lines, style="dotted", legend=sheet.words.plain("common.boundary")))
        spots = zip(crossings, weighted(np.array(crossings)).max(axis=1).tolist(), strict=True)
        marks.append(Points(tuple(spots), role="ring"))
    window = Window(frame.left, frame.right, -0.06 * top, top)
    up = Label(sheet.words.plain("gaussian.axis" if names[1:] else "gaussian.axis-alone"))
    return Plot(window, (*marks, *data), "graph", Label("x", symbol=True), up)
