"""The minimum intra-class distance classifier."""

from functools import partial

from chalkproof.confirming.mahalanobis import fit
from chalkproof.confirming.prototypes import confirm_classification
from chalkproof.engine.generators import Generator
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import require_few_boundaries
from chalkproof.kinds.micd.draw import draw_micd
from chalkproof.lab.rules import nearest_prototype
from chalkproof.mistakes import classifiers as slips
from chalkproof.writing import plots, prototypes
from chalkproof.writing.inverse import divisor_convention
from chalkproof.writing.mahalanobis import show_fit, show_regions, square_stages
from chalkproof.writing.sheet import Sheet
from derive.algebra import linear
from derive.algebra.exact import quotient, root
from derive.data import Data
from derive.solvers.prototypes import Classification, micd
from numeric.witnesses.witness import Witness
from reports.document import Text


def read(request: Request) -> Data:
    request.require_classes()
    require_few_boundaries(request)
    request.require_covariances(request.data.classes)
    return request.data


def confirm(data: Data, result: Classification, witness: Witness) -> None:
    if fitted := fit(data, witness):
        confirm_classification(data, result, fitted.model, fitted.means, fitted.forms, witness)


def question(data: Data, sheet: Sheet) -> Text:
    return sheet.words("micd.ask-query" if data.queries else "micd.ask")


def conventions(data: Data, sheet: Sheet) -> list[Text]:
    return [sheet.words("prototypes.convention"), *divisor_convention(data.classes, sheet)]


def explain(data: Data, result: Classification, sheet: Sheet) -> None:
    sheet.say("micd.rule")
    show_fit(result, sheet)
    prototypes.show_queries(result, "M", partial(square_stages, sheet=sheet), sheet)
    prototypes.show_boundaries(result, "M", sheet)
    if plots.can_draw(sheet):
        show_regions(result, sheet.words("micd.figure"), sheet)
    prototypes.conclude(result, sheet.words("micd.short"), sheet)


def reason(data: Data, result: Classification, position: int, sheet: Sheet) -> Text:
    found, clauses = result.queries[position], []
    for prototype, square in zip(result.prototypes, found.squares, strict=True):
        if square == 0:
            clauses.append(sheet.words("micd.at-mean", name=prototype.name))
            continue
        offset = linear.subtract(found.query, prototype.centre)
        spread = root(quotient(linear.dot(offset, offset), square))
        shown = [sheet.math(sheet.tex.decimal(x)) for x in (spread, root(square))]
        clauses.append(
            sheet.words("micd.away", name=prototype.name, spread=shown[0], units=shown[1])
        )
    return sheet.words("micd.reason", distances=sheet.words.joined(clauses, "common.semicolon"))


KIND = Kind(
    name="micd",
    read=read,
    solve=micd,
    confirm=confirm,
    question=question,
    conventions=conventions,
    explain=explain,
    derivations=("micd-boundary",),
    reason=reason,
    rules=lambda _, result: [nearest_prototype(result.prototypes)],
    generator=Generator(
        draw_micd,
        asked=("mean", "covariance", "inverse", "distance2", "decision", "boundary", "shape"),
        rank=50,
        constraints=("shape", "disagree"),
        profile=lambda _, result: tuple(b.equation.shape for b in result.boundaries),
        sketch=True,
    ),
    mistakes=slips.MEAN + slips.COVARIANCE + slips.INVERSE + slips.MAHALANOBIS + slips.PROTOTYPES,
)
