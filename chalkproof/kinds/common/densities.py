"""What the density estimates share: priors, their graph, and a result stated with its decimals."""

from collections.abc import Callable

import numpy as np

from chalkproof.engine.request import Request
from chalkproof.engine.sentences import latex_of
from chalkproof.engine.work import Scope
from chalkproof.floats import Floats, floats
from chalkproof.writing.plots import positions
from chalkproof.writing.sheet import Sheet
from derive.algebra.exact import ONE, compare, total
from reports.document import Math
from reports.figures.geometry import Curve, Label, Plot, Points, Window


def has_priors(request: Request) -> bool:
    """Whether the classes have them. They must all have, or none, and they must sum to 1."""
    data = request.data
    priors = [group.prior for group in data.classes if group.prior is not None]
    if priors and (missing := [group.name for group in data.classes if group.prior is None]):
        cause = f"class {missing[0]} has no prior, but another class has one"
        remedy = "Give every class a `prior:`, or none for equal priors."
        raise request.class_refusal(missing[0], cause, remedy)
    if priors and compare(whole := total(priors), ONE):
        cause = f"the priors sum to {whole}, not 1"
        remedy = "Make them sum to 1; write a third as 1/3."
        raise request.class_refusal(data.names[-1], cause, remedy)
    return bool(priors)


def stated(name: str) -> Callable[[Scope, Sheet], Math]:
    return lambda scope, sheet: sheet.stated(latex_of(name, scope, sheet), result=scope[name])


def graph(xs: Floats, ys: Floats, highest: float, run: Scope, sheet: Sheet) -> Plot:
    """An estimate along the line, with the points on the axis and each query on the curve."""
    marked = floats(run["density"]).ravel()
    top = 1.15 * max(highest, *marked)
    curve = Curve((positions(np.column_stack([xs, ys.clip(0, 2 * top)])),), 0, "bold")
    spots = positions(np.column_stack([floats(run["queries"]), marked]))
    stars = Points(spots, role="query", legend=sheet.words.plain("common.query"))
    marks = (curve, Points(positions(run.data.points)), stars)
    frame = Window(float(xs[0]), float(xs[-1]), -0.06 * top, top)
    return Plot(frame, marks, "graph", Label("x", symbol=True), Label("p", symbol=True))
