"""The working and figure of a classifier that ranks classes by their Mahalanobis distances."""

import numpy as np

from chalkproof.floats import Floats, floats
from chalkproof.writing import plots
from chalkproof.writing.inverse import sandwich, show_inverse, show_moments
from chalkproof.writing.sheet import MU, Sheet, T
from derive.algebra import linear
from derive.solvers.prototypes import Classification, Prototype
from reports.document import Text


def show_fit(result: Classification, sheet: Sheet) -> None:
    for found in result.moments:
        show_moments(found, sheet)
    for found, prototype in zip(result.moments, result.prototypes, strict=True):
        show_inverse(sheet.sigma(prototype.name), found.covariance, prototype.form, sheet)


def square_stages(prototype: Prototype, position: int, sheet: Sheet) -> tuple[str, str]:
    """The squared distance of a query, as a formula and with the numbers put in."""
    offset = f"({sheet.query_symbol(position)} - {sheet.of(MU, prototype.name)})"
    numbers = linear.subtract(sheet.data.queries[position], prototype.centre)
    formula = f"{offset}{T} {sheet.sigma(prototype.name)}^{{-1}} {offset}"
    return formula, sandwich(prototype.form, numbers, sheet)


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
