"""The regions in which each class has the nearest prototype."""

from itertools import pairwise

import numpy as np

from chalkproof.engine.work import Step
from chalkproof.floats import Floats, InFloats, floats
from chalkproof.kinds.common.boundaries import equations
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet
from derive.algebra.exact import ONE, ZERO, by_size
from derive.algebra.quadric import Quadric
from numeric.witnesses.metrics import measure


def draw(step: Step, sheet: Sheet) -> None:
    run, caption = step.scope, "-pieces"
    groups = run("if(by_nearest, points, [[m] for m in mean])")
    candidates, metric = list(map(floats, groups)), measure(InFloats(run["metric"]))

    def costs(x: Floats) -> Floats:
        lengths = np.column_stack([metric.distances(x, own).min(axis=1) for own in candidates])
        # A difference of squares is linear, which places a straight boundary exactly.
        return lengths**2 if run["has_equation"] else lengths

    cuts = equations(run)
    if any(cut.shape == "everywhere" for cut in cuts):
        caption = "-shared"
    elif cuts:
        caption = "-metric" if run["has_form"] else "-line" if run["dimension"] == 1 else ""
    elif run["dimension"] == 1:
        spots = sorted({x for group in groups for (x,) in group}, key=by_size)
        cuts = [Quadric(((ZERO,),), (ONE,), -(a + b) / 2) for a, b in pairwise(spots)]
    named = () if run["by_nearest"] else zip(run["classes"], run["mean"], strict=True)
    means = [plots.mean(name, mean, sheet) for name, mean in named]
    marks = [*plots.samples(sheet), *means, *plots.queries(sheet)]
    sheet.figure(
        sheet.words(f"med.figure{caption}"), plots.decision_plot(marks, costs, cuts, sheet)
    )
