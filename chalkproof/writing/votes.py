"""The regions in which a class wins the vote of the k nearest points outright."""

import numpy as np

from chalkproof.confirming.metrics import in_floats
from chalkproof.floats import Floats, floats
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet
from derive.algebra import linear
from derive.algebra.exact import by_size
from derive.algebra.metrics import Metric
from derive.algebra.quadric import Quadric
from reports.figures.geometry import Curve, Label, Plot, Region

_LEVEL = 1e-9
"""Distances count as equal within this share of the greatest."""


def vote_plot(k: int, metric: Metric, sheet: Sheet) -> Plot:
    data, measure, marks = sheet.data, in_floats(metric), plots.samples(sheet)
    classes = [floats(group.points) for group in data.classes]

    def leads(points: Floats) -> Floats:
        return _leads([measure.distances(points, sites) for sites in classes], k)

    if data.dimension == 1:
        spots = sorted((p for g in data.classes for p in g.points), key=lambda p: by_size(p[0]))
        squares = [Quadric.around(spot, linear.identity(1)) for spot in spots]
        # The voters change only midway between points that are k places apart.
        cuts = [left - right for left, right in zip(squares, squares[k:], strict=False)]
        return plots.decision_plot(marks, lambda x: np.where(leads(x) > 0, 0.0, 1.0), cuts, sheet)
    from reports.figures.contours import decision_regions

    def costs(points: Floats) -> Floats:
        """One more column takes the ties: it is the least wherever no class leads."""
        found = leads(points)
        return np.column_stack([-found, found.max(axis=1)])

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
