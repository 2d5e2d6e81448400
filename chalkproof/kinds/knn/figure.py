"""A query's neighbourhoods or, with no query, the regions in which a class wins outright."""

import numpy as np

from chalkproof.engine.sentences import position
from chalkproof.engine.work import Step
from chalkproof.floats import Floats, InFloats, floats
from chalkproof.kinds.common.metrics import contour
from chalkproof.kinds.knn.tables import listed
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet
from derive.algebra import linear
from derive.algebra.exact import by_size
from derive.algebra.metrics import Metric
from derive.algebra.quadric import Quadric
from numeric.witnesses.metrics import measure
from reports.figures.geometry import Curve, Label, Plot, Region

MOST_CIRCLES = 4
MOST_REGION_FIGURES = 4
_LEVEL = 1e-9
"""Distances count as equal within this share of the greatest."""


def draw(step: Step, sheet: Sheet) -> None:
    query, metric, marks = step.scope, step.scope["metric"], plots.samples(sheet)
    circles: dict[float, list[int]] = {}
    for k in sorted(map(int, query["ks"])):
        circles.setdefault(float(metric.length(query["ranked"][k - 1][0])), []).append(k)
    for level, (radius, ks) in enumerate(list(circles.items())[:MOST_CIRCLES]):
        marks.append(contour(metric, floats(query["q"]), radius, level, listed(ks).latex))
    marks += plots.queries(sheet, position(query))
    sheet.figure(sheet.words("knn.figure"), plots.plot(marks, sheet))


def draw_regions(step: Step, sheet: Sheet) -> None:
    shown = list(map(int, step.scope["ks"]))
    if len(shown) > MOST_REGION_FIGURES:
        del shown[MOST_REGION_FIGURES - 1 : -1]
        sheet.note(sheet.words("knn.some-regions", k=listed(shown)))
    for k in shown:
        caption = sheet.words("knn.figure-regions", k=listed([k]))
        sheet.figure(caption, _regions(k, step.scope["metric"], sheet))
    if step.scope["asks_regions"]:
        sheet.conclude(sheet.words("knn.regions-conclusion", k=listed(shown)))


def _regions(k: int, metric: Metric, sheet: Sheet) -> Plot:
    data, found, marks = sheet.data, measure(InFloats(metric)), plots.samples(sheet)
    classes = [floats(group.points) for group in data.classes]

    def leads(points: Floats) -> Floats:
        return _leads([found.distances(points, sites) for sites in classes], k)

    if data.dimension == 1:
        spots = sorted((p for g in data.classes for p in g.points), key=lambda p: by_size(p[0]))
        squares = [Quadric.around(spot, linear.identity(1)) for spot in spots]
        # The voters change only midway between points that are k places apart.
        cuts = [left - right for left, right in zip(squares, squares[k:], strict=False)]
        return plots.decision_plot(marks, lambda x: np.where(leads(x) > 0, 0.0, 1.0), cuts, sheet)
    from reports.figures.contours import decision_regions

    def costs(points: Floats) -> Floats:
        """One more column takes the ties: it is the least wherever no class leads."""
        ahead = leads(points)
        return np.column_stack([-ahead, ahead.max(axis=1)])

    frame = plots.window(marks, sheet)
    traced = zip(data.names, decision_regions(frame, costs)[0], strict=False)
    regions = [Region(r.rings, r.series, Label(name)) for name, r in traced if r.rings]
    rings = tuple(ring for region in regions for ring in region.rings)
    return plots.plot([*regions, *[Curve(rings)] * bool(rings), *marks], sheet, frame)


def _leads(distances: list[Floats], k: int) -> Floats:
    """For each point and class: positive where it alone wins, whichever level points vote.

    Votes jump, but these gaps between distances do not, so the boundaries are traced smoothly.
    """
    far = max(each.max() for each in distances)
    nearest = [_smallest(each, k, 2 * far) for each in distances]
    # A class has v votes if its v-th point is nearer than the (k + 1 − v)-th of all the others.
    has = np.array(
        [
            _smallest(_without(nearest, i), k, 2 * far)[:, ::-1] - own
            for i, own in enumerate(nearest)
        ]
    )
    # It wins if, for some v, it has v votes and no rival has.
    leads = [
        np.minimum(own, -np.delete(has, i, axis=0).max(axis=0)).max(axis=1)
        for i, own in enumerate(has)
    ]
    found: Floats = np.column_stack(leads) - _LEVEL * far
    return found


def _without(blocks: list[Floats], position: int) -> Floats:
    return np.hstack(blocks[:position] + blocks[position + 1 :])


def _smallest(distances: Floats, k: int, beyond: float) -> Floats:
    """The k smallest of each row, ascending. `beyond` stands in for those that are lacking."""
    least = np.sort(distances, axis=1)[:, :k]
    return np.pad(least, ((0, 0), (0, k - least.shape[1])), constant_values=beyond)
