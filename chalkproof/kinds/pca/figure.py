"""Each point with its projections and its reconstruction, as a table and as a figure."""

import numpy as np

from chalkproof.engine.work import Scope, Step
from chalkproof.floats import floats
from chalkproof.writing import plots
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet, X
from reports.document import Math
from reports.figures.geometry import Curve, Mark, Points


def show_points(step: Step, sheet: Sheet) -> None:
    points, projections = step.scope["points"], step.scope["projection"]
    key = "pca.first-rows" if points[LONGEST_TABLE:] else "pca.rows"
    sheet.say(key, count=LONGEST_TABLE, total=len(points))
    scores = (f"y_{{{j}}}" for j in range(1, len(projections) + 1))
    rows = zip(points[:LONGEST_TABLE], *projections, step.value, strict=False)
    sheet.table(
        map(Math, (f"{X}_{{i}}", *scores, rf"\hat{{{X}}}_{{i}}")),
        (
            [sheet.point(x), *(sheet.math(sheet.tex(y)) for y in ys), sheet.point(rebuilt)]
            for x, *ys, rebuilt in rows
        ),
    )


def draw(step: Step, sheet: Sheet) -> None:
    scope = step.scope
    if not scope["has_points"]:
        _draw_outline(scope, sheet)
        return
    points, rebuilt = plots.positions(scope["points"]), plots.positions(scope["reconstruction"])
    marks: list[Mark] = [Points(points)] if sheet.data.points else plots.samples(sheet)
    marks.append(Points(rebuilt, None, "ring", legend=sheet.words.plain("pca.rebuilt")))
    centre = floats(scope("if(is_centred, mean, 0 * example)"))
    marks += [plots.mean("", centre, sheet)] * scope["is_centred"]
    frame = plots.window(marks, sheet, plots.positions(centre[None]))
    if len(centre) == 1:
        sheet.figure(sheet.words("pca.figure-line"), plots.plot(marks, sheet, frame))
        return
    reach = np.hypot(frame.right - frame.left, frame.top - frame.bottom)
    axes = floats(scope("if(is_standardised, axis @ D, axis)"))
    axes /= np.linalg.norm(axes, axis=1)[:, None]
    lines = (plots.positions(centre + np.outer((-reach, reach), v)) for v in axes)
    curves = [Curve(tuple(lines), style="bold", legend=sheet.words.plain("pca.axis"))]
    lost = tuple((a, b) for a, b in zip(points, rebuilt, strict=True) if a != b)
    curves += [Curve(lost, style="dotted")] * bool(lost)
    key = "pca.figure-standardised" if scope["is_standardised"] else "pca.figure"
    caption = sheet.words(key if lost else "pca.figure-lossless")
    sheet.figure(caption, plots.plot([*curves, *marks], sheet, frame))


def _draw_outline(scope: Scope, sheet: Sheet) -> None:
    if sheet.data.dimension == 2:
        reach = 1.3 * np.sqrt(floats(scope["eigenvalues"])[0])
        lines = tuple(plots.positions(np.outer((-reach, reach), v)) for v in floats(scope["axis"]))
        axes = Curve(lines, style="bold", legend=sheet.words.plain("pca.axis"))
        marks = [plots.contour(np.zeros(2), floats(scope["matrix"])), axes]
        sheet.figure(sheet.words("pca.figure-covariance"), plots.plot(marks, sheet))
