"""The minimum intra-class distance classifier."""

from collections.abc import Iterator

from chalkproof.engine.generators import Generator
from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import require_few_boundaries
from chalkproof.engine.work import Givens, Scope
from chalkproof.kinds.common.boundaries import equations
from chalkproof.kinds.common.conics import draw_conic
from chalkproof.kinds.common.prototypes import FUNCTIONS, SLOTS
from chalkproof.kinds.micd.wide import train
from chalkproof.lab.rules import nearest_prototype
from chalkproof.writing.sheet import Sheet
from numeric.witnesses.micd import confirm
from reports.document import Text


def read(request: Request) -> Givens:
    request.require_classes(2 if request.is_lab else 1)
    require_few_boundaries(request)
    request.require_covariances(request.data.classes)
    return givens(request.data, is_alone=len(request.data.classes) == 1, **FUNCTIONS)


def _in_spreads(query: Scope, sheet: Sheet) -> Iterator[Text]:
    for own in query.each("C in classes"):
        if own["distance2"] == 0:
            yield sheet.words("micd.at-mean", name=own["C"])
            continue
        formulas = "sqrt(dot(q - mean, q - mean) / distance2)", "sqrt(distance2)"
        spread, units = (sheet.math(sheet.tex.decimal(own(formula))) for formula in formulas)
        yield sheet.words("micd.away", name=own["C"], spread=spread, units=units)


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=Generator(
        draw_conic,
        rank=50,
        constraints=("shape", "disagree"),
        needs=("mahalanobis",),
        profile=lambda run: tuple(equation.shape for equation in equations(run)),
        sketch=True,
    ),
    slots=SLOTS
    | {"distances": lambda q, sheet: sheet.words.joined(_in_spreads(q, sheet), "common.semicolon")},
    trainer=train,
    rules=lambda run: [] if run["is_alone"] else [nearest_prototype(run["mean"], run["inverse"])],
)
