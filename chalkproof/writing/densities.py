"""What the density estimates share: their symbol, graph and conclusion."""

from collections.abc import Sequence

import numpy as np

from chalkproof.floats import Floats, floats
from chalkproof.writing.plots import positions
from chalkproof.writing.sheet import Sheet
from derive.algebra.exact import Number
from reports.figures.geometry import Curve, Label, Plot, Points, Window


def estimate_symbol(position: int, sheet: Sheet) -> str:
    return rf"\hat{{p}}({sheet.query_symbol(position)})"


def graph(xs: Floats, ys: Floats, at_queries: Floats, top: float, sheet: Sheet) -> Plot:
    """An estimate along the line, with the points on the axis and each query on the curve."""
    data = sheet.data
    curve = Curve((positions(np.column_stack([xs, ys])),), 0, "bold")
    spots = positions(np.column_stack([floats(data.queries), at_queries]))
    stars = Points(spots, role="query", legend=sheet.words.plain("common.query"))
    marks = (curve, Points(positions(data.points)), stars)
    frame = Window(float(xs[0]), float(xs[-1]), -0.06 * top, top)
    return Plot(frame, marks, "graph", Label("x", symbol=True), Label("p", symbol=True))


def conclude(densities: Sequence[Number], sheet: Sheet) -> None:
    sheet.conclude_each(
        sheet.words(
            "density.conclusion",
            query=sheet.query(position),
            density=sheet.stated(estimate_symbol(position, sheet), result=density),
        )
        for position, density in enumerate(densities)
    )
