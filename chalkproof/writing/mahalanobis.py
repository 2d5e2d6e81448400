"""The figure of a classifier that ranks classes by their Mahalanobis distances."""

import numpy as np

from chalkproof.confirming.witness import Floats, floats
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet
from derive.solvers.prototypes import Classification
from reports.document import Text


def show_regions(
    result: Classification, caption: Text, sheet: Sheet, penalties: Floats | float = 0.0
) -> None:
    centres = floats([p.centre for p in result.prototypes])
    forms = floats([p.form for p in result.prototypes])

    def scores(points: Floats) -> Floats:
        offsets = points[None] - centres[:, None]
        squares: Floats = np.sum(offsets @ forms * offsets, axis=2).T
        return squares + penalties

    marks = plots.samples(sheet)
    for series, found in enumerate(result.moments):
        shape = floats(found.covariance)
        marks += [plots.contour(centres[series], c**2 * shape, series) for c in (1, 2)]
        marks.append(plots.mean(found.group.name, found.mean, sheet))
    equations = [boundary.equation for boundary in result.boundaries]
    plot = plots.decision_plot(marks + plots.queries(sheet), scores, equations, sheet)
    sheet.figure(caption, plot)
