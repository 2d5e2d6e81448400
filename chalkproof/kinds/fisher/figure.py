"""The projections of the training points, as a table and as a figure."""

import numpy as np

from chalkproof.engine.work import Scope, Step
from chalkproof.floats import Floats, floats
from chalkproof.writing import plots
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet
from derive.algebra import linear
from derive.algebra.exact import ZERO
from derive.algebra.quadric import Quadric
from reports.figures.geometry import Arrow, Curve, Mark


def show_projections(step: Step, sheet: Sheet) -> None:
    if 0 < step.scope("sum(size)") <= LONGEST_TABLE:
        sheet.say("fisher.points")
        sheet.table(
            map(sheet.words, ("common.class-header", "common.point", "fisher.projection")),
            (
                (own["C"], sheet.point(point), sheet.value(own["projections"][i]))
                for own in step.scope.each("C in classes")
                for i, point in enumerate(own["points"])
            ),
        )


def draw(step: Step, sheet: Sheet) -> None:
    run = step.scope
    w, threshold = floats(run["w"]), float(run["threshold"])
    means = [plots.mean(own["C"], own["mean"], sheet) for own in run.each("C in classes")]
    marks = [
        *(_axis(run, w) if len(w) == 2 else []),
        *plots.samples(sheet),
        *means,
        *plots.queries(sheet),
    ]
    boundary = Quadric(linear.diagonal((ZERO,) * len(w)), run["w"], -run["threshold"])
    plot = plots.decision_plot(
        marks, lambda x: np.outer(x @ w - threshold, [-1, 1]), [boundary], sheet
    )
    sheet.figure(sheet.words(f"fisher.figure-{len(w)}"), plot)


def draw_classes(step: Step, sheet: Sheet) -> None:
    run = step.scope
    is_along = run["has_criterion"] and run.data.dimension == 2
    marks = _axis(run, floats(run["direction"])) if is_along else []
    marks += plots.samples(sheet)
    marks += [plots.mean(own["C"], own["mean"], sheet) for own in run.each("C in classes")]
    caption = "fisher.figure-direction" if is_along else "fisher.figure-classes"
    sheet.figure(sheet.words(caption), plots.plot(marks, sheet))


def _axis(run: Scope, w: Floats) -> list[Mark]:
    """An arrow along w through the midpoint of the means, and each point's drop onto it."""
    unit, middle = w / np.linalg.norm(w), floats(run("mean(mean)"))
    drops: list[Mark] = []
    reach = 0.0
    for series, own in enumerate(run.each("C in classes")):
        points = floats(own["points"] or (own["mean"],))
        along = (points - middle) @ unit
        feet = plots.positions(middle + np.outer(along, unit))
        drops.append(
            Curve(tuple(zip(plots.positions(points), feet, strict=True)), series, "dashed")
        )
        reach = max(reach, 1.15 * np.abs(along).max())
    start, end = plots.positions(middle + np.outer([-1, 1], (reach or 1) * unit))
    return [*drops, Arrow(start, end)]
