"""The working for a minimum-distance classifier whose boundary has no one equation."""

from itertools import pairwise

import numpy as np

from chalkproof.confirming.metrics import in_floats
from chalkproof.floats import Floats, floats
from chalkproof.writing import metrics, plots
from chalkproof.writing.inverse import show_mean
from chalkproof.writing.sheet import MU, Sheet
from derive.algebra import linear
from derive.algebra.exact import by_size
from derive.algebra.metrics import Metric
from derive.algebra.quadric import Quadric
from derive.solvers.prototypes import Pointwise
from reports.document import Text

PROTOTYPE = r"\mathbf{z}"


def show_pointwise(result: Pointwise, metric: Metric, method: Text, sheet: Sheet) -> None:
    data = sheet.data
    sheet.say("med.rule-metric" if result.means else "med.rule-nearest")
    metrics.show_definition(metric, sheet)
    for group, mean in zip(data.classes, result.means, strict=False):
        show_mean(group, mean, sheet)
    if not data.queries:
        sheet.say("lab.see-below")
        return
    for position, found in sheet.worked(result.queries):
        sheet.subheading("prototypes.classifying", query=sheet.query(position))
        for name, centre in zip(data.names, result.chosen[position], strict=True):
            symbol = sheet.of(MU if result.means else PROTOTYPE, name)
            point = sheet.stated(symbol, sheet.tex.point(centre))
            sheet.say("med.to-mean" if result.means else "med.to-nearest", name=name, point=point)
            names = f"{sheet.query_symbol(position)}, {symbol}"
            metrics.show_distance(metric, names, found.query, centre, sheet)
        squares = sheet.words.listing(map(sheet.value, found.squares))
        sheet.say("med.squares", squares=squares)
        sheet.say("med.smallest", decision=sheet.decision(position, found.winners))
    if plots.can_draw(sheet):
        _figure(result, metric, sheet)
    first, *others = (sheet.decision(i, found.winners) for i, found in enumerate(result.queries))
    sheet.conclude(sheet.words("common.under", method=method, clause=first), *others)


def _figure(result: Pointwise, metric: Metric, sheet: Sheet) -> None:
    data, measure = sheet.data, in_floats(metric)
    groups: list[linear.Matrix] = [(mean,) for mean in result.means]
    groups = groups or [group.points for group in data.classes]
    candidates = list(map(floats, groups))

    def costs(points: Floats) -> Floats:
        return np.column_stack([measure.distances(points, c).min(axis=1) for c in candidates])

    cuts = []
    if data.dimension == 1:
        spots = sorted({point for group in groups for point in group}, key=lambda x: by_size(x[0]))
        squares = [Quadric.around(spot, linear.identity(1)) for spot in spots]
        cuts = [left - right for left, right in pairwise(squares)]
    means = [plots.mean(name, m, sheet) for name, m in zip(data.names, result.means, strict=False)]
    marks = [*plots.samples(sheet), *means, *plots.queries(sheet)]
    sheet.figure(sheet.words("med.figure-pieces"), plots.decision_plot(marks, costs, cuts, sheet))
