"""The points ranked by distance, and the estimate's graph or balls."""

import numpy as np

from chalkproof.engine.work import Scope, Step
from chalkproof.floats import floats
from chalkproof.kinds.common.densities import graph
from chalkproof.kinds.common.metrics import contour
from chalkproof.writing import plots
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet
from derive.algebra.exact import by_size, root
from numeric.density import KNNDensity
from reports.document import Math
from reports.figures.geometry import Plot, Points


def show_ranks(step: Step, sheet: Sheet) -> None:
    pairs, last = zip(step.value, step.scope["points"], strict=True), int(step.scope["k"]) + 2
    ranked = sorted(pairs, key=lambda pair: tuple(map(by_size, (pair[0], *pair[1]))))
    sheet.table(
        [sheet.words("knn.rank"), sheet.words("common.point"), Math("d^{2}"), Math("d")],
        (
            (i, sheet.point(x), sheet.math(sheet.tex(square)), sheet.value(root(square)))
            for i, (square, x) in list(enumerate(ranked, 1))[:last][-LONGEST_TABLE:]
        ),
    )


def draw(step: Step, sheet: Sheet) -> None:
    run = step.scope
    if run["dimension"] == 1:
        sheet.figure(sheet.words("density.graph"), _graph(run, sheet))
        return
    pairs = zip(floats(run["queries"]), run["radius"], strict=True)
    balls = [contour(run["metric"], query, float(radius), 0, "") for query, radius in pairs]
    marks = [Points(plots.positions(run["points"])), *balls, *plots.queries(sheet)]
    sheet.figure(sheet.words("density.figure"), plots.plot(marks, sheet))


def _graph(run: Scope, sheet: Sheet) -> Plot:
    points, k = floats(run["points"]), int(run["k"])
    frame = plots.window([Points(plots.positions(points)), *plots.queries(sheet)], sheet)
    # The peaks lie midway between a point and the (k − 1)-th after it.
    ordered = np.sort(points[:, 0])
    peaks = (ordered[k - 1 :] + ordered[: len(ordered) - k + 1]) / 2
    xs = np.unique(
        [*np.linspace(frame.left, frame.right, 300), *peaks, *floats(run["queries"]).flat]
    )
    heights = KNNDensity(k).fit(points).density(xs[:, None])
    finite = heights[np.isfinite(heights)]
    return graph(xs, heights, min(finite.max(), 3 * np.quantile(finite, 0.8)), run, sheet)
