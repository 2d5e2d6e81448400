"""The window's definition and values, and the estimate's graph or outlines."""

import numpy as np

from chalkproof.engine.sentences import position
from chalkproof.engine.work import Scope, Step
from chalkproof.floats import floats
from chalkproof.kinds.common.densities import graph
from chalkproof.writing import plots
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet, X
from derive.formulas.arrays import Member
from derive.formulas.printing import Printer
from numeric.parzen import estimate
from reports.document import Math
from reports.figures.geometry import Curve, Label, Mark, Plot, Points, Window


def show_definition(step: Step, sheet: Sheet) -> None:
    scope = step.scope.bound("u", Member(step.scope["queries"][0], "", ""))
    formula = Printer(scope, sheet.tex, "symbols").whole(scope["phi"].body)
    sheet.chain(r"\varphi(\mathbf{u})", formula.latex.replace("_{i}", "_{j}"))  # i counts points


def show_table(step: Step, sheet: Sheet) -> None:
    query, at = step.scope, position(step.scope)
    key = "parzen.first" if query["size"] > LONGEST_TABLE else "parzen.table"
    sheet.say(key, query=sheet.query(at), count=LONGEST_TABLE)
    header = (
        f"{X}_{{i}}",
        rf"\mathbf{{u}} = ({sheet.query_symbol(at)} - {X}_{{i}})/h",
        r"\varphi_{i}",
    )
    rows = zip(query["points"][:LONGEST_TABLE], query["offsets"], step.value, strict=False)
    sheet.table(
        map(Math, header),
        ((sheet.point(x), sheet.point(u), sheet.value(y)) for x, u, y in rows),
        [sheet.words("common.sum"), "", sheet.value(query["total"])],
    )


def draw(step: Step, sheet: Sheet) -> None:
    run = step.scope
    if run["dimension"] == 1:
        sheet.figure(sheet.words("parzen.graph" + "s" * run["has_classes"]), _graph(run, sheet))
        return
    caption, outline = "squares", np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) / 2
    if run["form"] == "gaussian":
        caption, outline = "circles", np.array(plots.contour(np.zeros(2), np.eye(2)).lines[0])
    outlines = tuple(plots.positions(q + float(run["h"]) * outline) for q in floats(run["queries"]))
    marks: list[Mark] = [*_samples(run, sheet), Curve(outlines, style="dashed")]
    sheet.figure(sheet.words(f"parzen.{caption}"), plots.plot(marks + plots.queries(sheet), sheet))


def _samples(run: Scope, sheet: Sheet) -> list[Mark]:
    return (
        plots.samples(sheet) if run["has_classes"] else [Points(plots.positions(run.data.points))]
    )


def _graph(run: Scope, sheet: Sheet) -> Plot:
    groups, h = list(map(floats, run["points"])), float(run["h"])
    points = np.concatenate(groups)
    reach = h * (3 if run["form"] == "gaussian" else 0.6)
    ends = [(points.min() - reach, 0.0), (points.max() + reach, 0.0)]
    frame = plots.window([Points(plots.positions(points)), *plots.queries(sheet)], sheet, ends)
    listed = np.concatenate([own[:LONGEST_TABLE] for own in groups])
    corners = listed + h * np.array([-0.5001, -0.4999, 0, 0.4999, 0.5001])
    xs = np.unique([*np.linspace(frame.left, frame.right, 200), *corners.ravel()])
    heights = [estimate(run["form"], h, own, xs[:, None]) for own in groups]
    if not run["has_classes"]:
        return graph(xs, heights[0], heights[0].max(), run, sheet)
    top = 1.15 * float(np.max(heights))
    curves = [
        Curve((plots.positions(np.column_stack([xs, ys])),), series, "bold", legend=name)
        for series, (name, ys) in enumerate(zip(run["classes"], heights, strict=True))
    ]
    marks = (*curves, *_samples(run, sheet), *plots.queries(sheet))
    window = Window(float(xs[0]), float(xs[-1]), -0.06 * top, top)
    return Plot(window, marks, "graph", Label("x", symbol=True), Label("p", symbol=True))
