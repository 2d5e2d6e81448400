"""The k-nearest-neighbour estimate of a density."""

from dataclasses import dataclass

import numpy as np

from chalkproof.confirming.metrics import measured
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import RANKED_DISTANCES, require_few_distances
from chalkproof.kinds.density.draw import GENERATOR
from chalkproof.mistakes.density import MISTAKES
from chalkproof.writing import metrics, plots
from chalkproof.writing.densities import conclude, estimate_symbol, graph
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet
from derive.algebra.exact import root
from derive.algebra.metrics import EUCLIDEAN
from derive.data import Data
from derive.solvers.distances import Density, densities, unit_ball
from numeric.density import KNNDensity
from numeric.witnesses.witness import ROUNDING, Witness, floats
from reports.document import Math, Text
from reports.figures.geometry import Mark, Plot, Points

Result = tuple[Density, ...]


@dataclass(frozen=True)
class Task:
    data: Data
    k: int


def read(request: Request) -> Task:
    data, field = request.data, request.required("k", "3")
    request.require_points()
    request.require_query()
    require_few_distances(request, len(request.data.points), RANKED_DISTANCES)
    k, *others = field.counts(len(data.points))
    if others:
        raise field.refusal("density takes one value of k", "Ask once for each value.")
    for name, query in data.named_queries:
        if (count := data.points.count(query)) >= k:
            cause = (
                f"query {name} lies on its {k} nearest points, "
                "so the radius is 0 and the estimate is undefined"
            )
            raise field.refusal(cause, f"Use k above {count}, or move the query.")
    return Task(data, k)


def confirm(task: Task, result: Result, witness: Witness) -> None:
    points = floats(task.data.points)
    model = KNNDensity(task.k).fit(points)
    for name, exact in task.data.named_queries:
        query = floats(exact)
        (radius,), size = model.radius(query[None]), measured(EUCLIDEAN, query, points)[1].max()
        witness.agree(("radius", name), radius, size)
        if radius <= 100 * ROUNDING * size:
            continue
        (density,) = model.density(query[None])
        loss = task.data.dimension * (size / radius + abs(np.log(radius)))
        if 0 < density < np.inf:
            volume = task.k / len(points) / density
            witness.agree(("volume", name), volume, volume * loss)
            witness.agree(("density", name), density, density * loss)


def explain(task: Task, result: Result, sheet: Sheet) -> None:
    tex, size, count = sheet.tex, task.data.dimension, len(task.data.points)
    sheet.say("density.rule", k=task.k, count=count)
    ball = tex.combination([(unit_ball(size), "r" if size == 1 else f"r^{{{size}}}")])
    for position, found in sheet.worked(result):
        sheet.say("density.sorted", query=sheet.query(position))
        shown = list(enumerate(found.ranked, 1))[max(task.k + 2 - LONGEST_TABLE, 0) : task.k + 2]
        sheet.table(
            [sheet.words("knn.rank"), sheet.words("common.point"), Math("d^{2}"), Math("d")],
            (
                (i, sheet.point(x), sheet.math(tex(square)), sheet.value(root(square)))
                for i, (x, square) in shown
            ),
        )
        sheet.say("density.radius", k=task.k, radius=sheet.stated("r", result=found.radius))
        sheet.say({1: "density.interval", 2: "density.disc"}.get(size, "density.ball"), size=size)
        length = tex.factor(found.radius) if size == 1 else tex.power(found.radius, str(size))
        sheet.chain("V", ball, rf"{tex(unit_ball(size))} \cdot {length}", result=found.volume)
        sheet.say("density.estimate")
        numbers = rf"\frac{{{task.k}}}{{{count} \cdot {tex.factor(found.volume)}}}"
        sheet.chain(
            estimate_symbol(position, sheet), r"\frac{k}{N V}", numbers, result=found.density
        )
    if size == 1:
        sheet.figure(sheet.words("density.graph"), _graph(task, result, sheet))
    elif size == 2:
        balls: list[Mark] = [
            metrics.contour(EUCLIDEAN, floats(query), float(found.radius), 0, "")
            for query, found in zip(task.data.queries, result, strict=True)
        ]
        marks = [Points(plots.positions(task.data.points)), *balls, *plots.queries(sheet)]
        sheet.figure(sheet.words("density.figure"), plots.plot(marks, sheet))
    conclude([found.density for found in result], sheet)


def _graph(task: Task, result: Result, sheet: Sheet) -> Plot:
    points, queries = floats(task.data.points), floats(task.data.queries)
    samples = Points(plots.positions(points))
    frame = plots.window([samples, *plots.queries(sheet)], sheet)
    # The peaks lie midway between a point and the (k − 1)-th after it.
    ordered = np.sort(points[:, 0])
    peaks = (ordered[task.k - 1 :] + ordered[: len(ordered) - task.k + 1]) / 2
    xs = np.unique([*np.linspace(frame.left, frame.right, 300), *peaks, *queries[:, 0]])
    heights = KNNDensity(task.k).fit(points).density(xs[:, None])
    marked = floats([found.density for found in result])
    finite = heights[np.isfinite(heights)]
    top = 1.15 * max(*marked, min(finite.max(), 3 * np.quantile(finite, 0.8)))
    return graph(xs, heights.clip(0, 2 * top), marked, top, sheet)


def question(task: Task, sheet: Sheet) -> Text:
    return sheet.words("density.ask", k=task.k)


KIND = Kind(
    name="density",
    options=("k",),
    read=read,
    solve=lambda task, work: densities(task.data, task.k, work),
    confirm=confirm,
    question=question,
    conventions=lambda _, sheet: [sheet.words("density.convention")],
    explain=explain,
    derivations=("knn-density",),
    generator=GENERATOR,
    mistakes=MISTAKES,
)
