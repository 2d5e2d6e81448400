"""The Parzen window estimate of a density."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from sympy import Integer

from chalkproof.confirming.witness import ROUNDING, Witness, floats
from chalkproof.generating.brief import Brief, Draft, Generator, Mistake
from chalkproof.solving.kind import Kind
from chalkproof.solving.problem import Request
from chalkproof.writing import plots
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet, X
from chalkproof.writing.wording import Filling
from derive.algebra import linear
from derive.algebra.exact import HALF, ZERO, magnitude, sign, tidy, total
from derive.data import Data
from derive.solvers.parzen import Smoothed, Task, Window, height, offsets_from, parzen
from derive.work import Step
from numeric.parzen import estimate, window_heights
from reports.document import Math, Text
from reports.figures import geometry
from reports.figures.geometry import Curve, Label, Mark, Plot, Points

Result = tuple[Smoothed, ...]

WINDOWS: tuple[Window, ...] = ("box", "triangle", "gaussian")
FARTHEST_GAUSSIAN = 300


def read(request: Request) -> Task:
    data, field = request.data, request.required("h", "2")
    if not data.points:
        raise request.entry.refusal("needs points", "Add a line such as `points: 1 2 4 7`.")
    request.require_query()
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
    return sheet.words("parzen.ask", window=window, h=sheet.math(sheet.tex(task.h)))


def explain(task: Task, result: Result, sheet: Sheet) -> None:
    tex, points, size = sheet.tex, task.data.points, task.data.dimension
    sheet.say("parzen.rule")
    conclusions = []
    for position, found in enumerate(result):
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
        symbol = rf"\hat{{p}}({q})"
        formula = rf"\frac{{1}}{{N {volume}}} \sum_{{i=1}}^{{N}} \varphi_{{i}}"
        numbers = rf"\frac{{{tex(total(found.heights))}}}{{{len(points)} \cdot {width}}}"
        sheet.chain(symbol, formula, numbers, result=found.density)
        density = sheet.stated(symbol, result=found.density)
        conclusions.append(
            sheet.words("density.conclusion", query=sheet.query(position), density=density)
        )
    if plots.can_draw(sheet):
        plot = _graph(task, result, sheet) if size == 1 else _squares(task, sheet)
        sheet.figure(sheet.words("parzen.graph" if size == 1 else "parzen.squares"), plot)
    sheet.conclude_each(conclusions)


def _graph(task: Task, result: Result, sheet: Sheet) -> Plot:
    points, queries, h = floats(task.data.points), floats(task.data.queries), float(task.h)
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
    spots = tuple(
        zip(queries[:, 0].tolist(), [float(found.density) for found in result], strict=True)
    )
    top = 1.15 * max(ys.max(), *(y for _, y in spots))
    curve = Curve((tuple(zip(xs.tolist(), ys.tolist(), strict=True)),), 0, "bold")
    marks = (curve, samples, Points(spots, role="query", legend=sheet.words.plain("common.query")))
    window = geometry.Window(frame.left, frame.right, -0.06 * top, top)
    return Plot(window, marks, "graph", Label("x", symbol=True), Label("p", symbol=True))


def _squares(task: Task, sheet: Sheet) -> Plot:
    square = float(task.h) / 2 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)])
    outlines = tuple(plots.positions(centre + square) for centre in floats(task.data.queries))
    marks: list[Mark] = [Points(plots.positions(task.data.points)), Curve(outlines, style="dashed")]
    return plots.plot([*marks, *plots.queries(sheet)], sheet)


def draw(brief: Brief) -> Draft | None:
    if "window" in brief.options and brief.options["window"].choice(WINDOWS) == "gaussian":
        raise brief.entry.refusal(
            "a Gaussian window cannot be worked by hand", "Use box or triangle."
        )
    dice, size = brief.dice, brief.dimension or 1
    h = Integer(dice.between(2, 3 + brief.difficulty) if size == 1 else 2)
    h = brief.options["h"].number() if "h" in brief.options else h
    if brief.data:
        return Draft(brief.data, {"h": h})
    reach = max(int(2 * h) if size == 1 else int(h), 3)

    def point() -> linear.Vector:
        return tuple(Integer(dice.between(1, reach)) for _ in range(size))

    # Half steps keep every point off the edge of an even window.
    queries = (
        tuple(linear.add(point(), (ZERO if h % 2 else HALF,) * size) for _ in range(2))
        if h.is_Integer
        else (point(), point())
    )
    points = tuple(point() for _ in range(4 + brief.difficulty))
    is_varied = len(set(queries)) == 2 and len(set(points)) >= len(points) - 1
    return Draft(Data(size, points=points, queries=queries), {"h": h}) if is_varied else None


def _profile(task: Task, result: Result) -> object:
    is_telling = all(0 < found.heights.count(0) < len(found.heights) for found in result)
    on_edge = any(magnitude(u) == HALF for found in result for row in found.offsets for u in row)
    return len(task.data.points) if is_telling and not on_edge else None


def _half_width(step: Step, task: Task, earlier: Mapping[str, Step]) -> Any:
    return tuple(height(task.window, linear.scale(HALF, u)) for u in step.operands["offsets"])


KIND = Kind(
    name="parzen",
    options=("h", "window"),
    read=read,
    solve=parzen,
    confirm=confirm,
    question=question,
    conventions=lambda task, sheet: [sheet.words(f"parzen.about-{task.window}")],
    explain=explain,
    generator=Generator(draw, ("window", "density"), rank=3, profile=_profile),
    mistakes=(
        Mistake("half-width", "window", _half_width),
        Mistake(
            "no-volume",
            "density",
            lambda s, task, _: tidy(s.answer.value * task.h**task.data.dimension),
        ),
        Mistake(
            "no-count", "density", lambda s, task, _: tidy(s.answer.value * len(task.data.points))
        ),
    ),
)
