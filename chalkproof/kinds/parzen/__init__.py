"""The Parzen window estimate of a density."""

import numpy as np

from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import LISTED_DISTANCES, require_few_distances
from chalkproof.kinds.parzen.draw import GENERATOR
from chalkproof.mistakes.parzen import MISTAKES
from chalkproof.writing import plots
from chalkproof.writing.densities import conclude, estimate_symbol, graph
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet, X
from chalkproof.writing.wording import Filling
from derive.algebra.exact import sign, total
from derive.solvers.parzen import WINDOWS, Smoothed, Task, offsets_from, parzen
from numeric.parzen import estimate, window_heights
from numeric.witnesses.witness import ROUNDING, Witness, floats
from reports.document import Math, Text
from reports.figures.geometry import Curve, Mark, Plot, Points

Result = tuple[Smoothed, ...]

FARTHEST_GAUSSIAN = 300


def read(request: Request) -> Task:
    data, field = request.data, request.required("h", "2")
    request.require_points()
    request.require_query()
    require_few_distances(request, len(request.data.points), LISTED_DISTANCES)
    if sign(h := field.number()) <= 0:
        raise field.refusal(f"the width {h} is not positive", "Use a width above 0.")
    task = Task(data, h, request.option("window", "box").choice(WINDOWS))
    offsets = (offsets_from(query, task) for query in data.queries if task.window == "gaussian")
    if any(np.abs(floats(rows)).max() > FARTHEST_GAUSSIAN for rows in offsets):
        cause = f"a point is past the limit of {FARTHEST_GAUSSIAN} widths from a query"
        raise field.refusal(cause, "Use a wider window.")
    return task


def confirm(task: Task, result: Result, witness: Witness) -> None:
    points, h, size = floats(task.data.points), float(task.h), task.data.dimension
    for name, query in task.data.named_queries:
        offsets, reach = (floats(query) - points) / h, (np.abs(floats(query)) + np.abs(points)) / h
        # Rounding may move a point across the edge of the box, which counts as inside.
        inner, outer = (
            window_heights(task.window, (np.abs(offsets) + way * ROUNDING * reach).clip(0))
            for way in (-1, 1)
        )
        sizes = (
            (inner - outer) / ROUNDING + size * inner * (1 + np.sum(offsets**2, axis=1)) + 1e-290
        )
        witness.agree(("window", name), inner, sizes)
        witness.agree(("density", name), inner.mean() / h**size, sizes.mean() / h**size)


def question(task: Task, sheet: Sheet) -> Text:
    window = sheet.words(f"parzen.{task.window}")
    return sheet.words("parzen.ask", window=window, h=sheet.math(sheet.given(task.h)))


def explain(task: Task, result: Result, sheet: Sheet) -> None:
    tex, points, size = sheet.tex, task.data.points, task.data.dimension
    if sheet.first_time("parzen"):
        sheet.say("parzen.rule")
    if task.window == "gaussian":
        scale = {1: r"\sqrt{2\pi}", 2: r"2\pi"}.get(size, rf"(2\pi)^{{{size}/2}}")
        sheet.say("parzen.normal")
        bell = r"\exp\left(-\frac{\|\mathbf{q} - \mathbf{x}_{i}\|^{2}}{2 h^{2}}\right)"
        sheet.chain(r"\varphi_{i}", rf"\frac{{1}}{{{scale}}} {bell}")
    for position, found in sheet.worked(result):
        q = sheet.query_symbol(position)
        key = "parzen.first" if points[LONGEST_TABLE:] else "parzen.table"
        sheet.say(key, query=sheet.query(position), count=LONGEST_TABLE)
        header = (f"{X}_{{i}}", rf"({q} - {X}_{{i}})/h", r"\varphi_{i}")
        rows = zip(points[:LONGEST_TABLE], found.offsets, found.heights, strict=False)
        footer: list[Filling] = [sheet.words("common.sum"), "", sheet.value(total(found.heights))]
        sheet.table(
            map(Math, header),
            ((sheet.point(x), sheet.point(u), sheet.value(y)) for x, u, y in rows),
            footer,
        )
        sheet.say("parzen.average", count=len(points))
        volume, width = (
            ("h", tex.factor(task.h))
            if size == 1
            else (f"h^{{{size}}}", tex.power(task.h, str(size)))
        )
        formula = rf"\frac{{1}}{{N {volume}}} \sum_{{i=1}}^{{N}} \varphi_{{i}}"
        numbers = rf"\frac{{{tex(total(found.heights))}}}{{{len(points)} \cdot {width}}}"
        sheet.chain(estimate_symbol(position, sheet), formula, numbers, result=found.density)
    if size == 1:
        sheet.figure(sheet.words("parzen.graph"), _graph(task, result, sheet))
    elif size == 2:
        caption = "parzen.circles" if task.window == "gaussian" else "parzen.squares"
        sheet.figure(sheet.words(caption), _outlines(task, sheet))
    conclude([found.density for found in result], sheet)


def _graph(task: Task, result: Result, sheet: Sheet) -> Plot:
    points, h = floats(task.data.points), float(task.h)
    reach = h * (3 if task.window == "gaussian" else 0.6)
    samples = Points(plots.positions(points))
    frame = plots.window(
        [samples, *plots.queries(sheet)],
        sheet,
        [(points.min() - reach, 0.0), (points.max() + reach, 0.0)],
    )
    corners = points[:LONGEST_TABLE] + h * np.array([-0.5001, -0.4999, 0, 0.4999, 0.5001])
    xs = np.unique([*np.linspace(frame.left, frame.right, 200), *corners.ravel()])
    ys = estimate(task.window, h, points, xs[:, None])
    marked = floats([found.density for found in result])
    return graph(xs, ys, marked, 1.15 * max(ys.max(), marked.max()), sheet)


def _outlines(task: Task, sheet: Sheet) -> Plot:
    outline = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) / 2
    if task.window == "gaussian":
        outline = np.array(plots.contour(np.zeros(2), np.eye(2)).lines[0])
    centres = floats(task.data.queries)
    outlines = tuple(plots.positions(centre + float(task.h) * outline) for centre in centres)
    marks: list[Mark] = [Points(plots.positions(task.data.points)), Curve(outlines, style="dashed")]
    return plots.plot([*marks, *plots.queries(sheet)], sheet)


KIND = Kind(
    name="parzen",
    options=("h", "window"),
    read=read,
    solve=parzen,
    confirm=confirm,
    question=question,
    conventions=lambda task, sheet: [sheet.words(f"parzen.about-{task.window}")],
    explain=explain,
    generator=GENERATOR,
    mistakes=MISTAKES,
)
