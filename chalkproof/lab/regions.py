"""The decision regions of a rule, under the training points."""

from dataclasses import replace

import numpy as np

from chalkproof.input.lab import Lab, Tabled
from chalkproof.lab.rules import Rule
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet
from reports.figures.geometry import Curve, Label, Plot, Points, Region, Window, window_around

MOST_DRAWN = 150
_MOST_STRETCH = 5
"""If one feature spans this many times the other, equal axes would flatten the picture."""
_STEPS_ON_A_LINE = 1000


def region_plot(lab: Lab, rule: Rule, sheet: Sheet) -> Plot:
    marks = [
        Points(plots.positions(points[:: -(-len(points) // MOST_DRAWN)]), series, legend=name)
        for series, (name, points) in enumerate(zip(lab.names, lab.training, strict=True))
    ]
    spots = [spot for mark in marks for spot in mark.positions]
    narrow, wide = sorted(np.ptp(spots, axis=0).tolist())
    is_stretched = 0 < _MOST_STRETCH * narrow < wide
    frame = window_around(spots, "graph") if is_stretched else plots.window(marks, sheet)
    if lab.dimension == 1:
        regions = _intervals(frame, rule)
    else:
        from reports.figures.contours import decision_regions

        regions = [region for region in decision_regions(frame, rule.costs)[0] if region.rings]
    outline = Curve(tuple(ring for region in regions for ring in region.rings))
    plot = plots.plot([*regions, *[outline] * bool(regions), *marks], sheet, frame)
    plot = replace(plot, axes="graph") if is_stretched else plot
    if isinstance(lab.source, Tabled):
        features = lab.source.features
        return replace(plot, x_label=Label(features[0]), y_label=Label(features[-1]))
    return plot


def _intervals(frame: Window, rule: Rule) -> list[Region]:
    edges = np.linspace(frame.left, frame.right, _STEPS_ON_A_LINE + 1)
    costs = rule.costs((edges[1:, None] + edges[:-1, None]) / 2)
    least = costs == costs.min(axis=1, keepdims=True)
    regions = []
    for series, wins in enumerate(least.T & (least.sum(axis=1) == 1)):
        ends = edges[np.flatnonzero(np.diff(wins, prepend=False, append=False))]
        for left, right in ends.reshape(-1, 2).tolist():
            ring = ((left, -1.0), (right, -1.0), (right, 1.0), (left, 1.0))
            regions.append(Region((ring,), series))
    return regions
