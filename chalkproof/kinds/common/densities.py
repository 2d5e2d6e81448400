"""What the density estimates share: their graph, and a result stated with its decimals."""

from collections.abc import Callable

import numpy as np

from chalkproof.engine.sentences import latex_of
from chalkproof.engine.work import Scope
from chalkproof.floats import Floats, floats
from chalkproof.writing.plots import positions
from chalkproof.writing.sheet import Sheet
from reports.document import Math
from reports.figures.geometry import Curve, Label, Plot, Points, Window


def stated(name: str) -> Callable[[Scope, Sheet], Math]:
    return lambda scope, sheet: sheet.stated(latex_of(name, scope, sheet), result=scope[name])


def graph(xs: Floats, ys: Floats, highest: float, run: Scope, sheet: Sheet) -> Plot:
    """An estimate along the line, with the points on the axis and each query on the curve."""
    marked = floats(run["density"])
    top = 1.15 * max(highest, *marked)
    curve = Curve((positions(np.column_stack([xs, ys.clip(0, 2 * top)])),), 0, "bold")
    spots = positions(np.column_stack([floats(run["queries"]), marked]))
    stars = Points(spots, role="query", legend=sheet.words.plain("common.query"))
    marks = (curve, Points(positions(run["points"])), stars)
    frame = Window(float(xs[0]), float(xs[-1]), -0.06 * top, top)
    return Plot(frame, marks, "graph", Label("x", symbol=True), Label("p", symbol=True))
