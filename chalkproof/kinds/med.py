"""The minimum Euclidean distance classifier."""

import numpy as np

from chalkproof.confirming import moments as confirming
from chalkproof.confirming.prototypes import confirm_classification
from chalkproof.kind import Kind
from chalkproof.problem import Request
from chalkproof.witness import Witness, floats
from chalkproof.working import plots, prototypes
from chalkproof.working.moments import show_mean, squares_added
from chalkproof.working.sheet import MU, Sheet, T
from derive import linear
from derive.data import Data
from derive.exact import root, tidy
from derive.solvers.prototypes import Classification, Prototype, med
from numeric import MED
from reports.document import Text


def read(request: Request) -> Data:
    request.require_classes()
    return request.data


def confirm(data: Data, result: Classification, witness: Witness) -> None:
    means = [confirming.mean(group, witness) for group in data.classes]
    model = MED.from_means([mean.value for mean in means])
    forms = [confirming.given(np.eye(data.dimension))] * len(means)
    confirm_classification(data, result, model, means, forms, witness)


def question(data: Data, sheet: Sheet) -> Text:
    return sheet.words("med.ask-query" if data.queries else "med.ask")


def explain(data: Data, result: Classification, sheet: Sheet) -> None:
    def stages(prototype: Prototype, position: int) -> tuple[str, ...]:
        query = data.queries[position]
        offset = f"({sheet.query_symbol(position)} - {sheet.of(MU, prototype.name)})"
        squares = [tidy(x**2) for x in linear.subtract(query, prototype.centre)]
        return (
            offset + T + offset,
            squares_added(query, prototype.centre, sheet),
            sheet.tex.sum(squares),
        )

    sheet.say("med.rule")
    for group, prototype in zip(data.classes, result.prototypes, strict=True):
        show_mean(group, prototype.centre, sheet)
    prototypes.show_queries(result, "E", stages, sheet)
    prototypes.show_boundaries(result, "E", sheet)
    if plots.can_draw(sheet):
        _figure(result, sheet)
    prototypes.conclude(result, sheet.words("med.short"), sheet)


def _figure(result: Classification, sheet: Sheet) -> None:
    means = [plots.mean(p.name, p.centre, sheet) for p in result.prototypes]
    marks = [*plots.samples(sheet), *means, *plots.queries(sheet)]
    model = MED.from_means(floats([p.centre for p in result.prototypes]))
    equations = [boundary.equation for boundary in result.boundaries]
    plot = plots.decision_plot(marks, model.squared_distances, equations, sheet)
    if any(equation.shape == "everywhere" for equation in equations):
        caption = "med.figure-shared"
    else:
        caption = "med.figure-line" if sheet.data.dimension == 1 else "med.figure"
    sheet.figure(sheet.words(caption), plot)


def reason(data: Data, result: Classification, position: int, sheet: Sheet) -> Text:
    distances = (
        sheet.words("med.away", name=name, distance=sheet.math(sheet.tex.decimal(root(square))))
        for name, square in zip(data.names, result.queries[position].squares, strict=True)
    )
    return sheet.words("med.reason", distances=sheet.words.listing(distances, "common.while"))


KIND = Kind(
    name="med",
    read=read,
    solve=med,
    confirm=confirm,
    question=question,
    conventions=lambda _, sheet: [sheet.words("prototypes.convention")],
    explain=explain,
    derivations=("mean-prototype", "med-boundary"),
    reason=reason,
)
