"""The mean and covariance of each class, or of unlabelled points."""

from chalkproof.confirming import moments as confirming
from numeric.witnesses.witness import Witness, floats
from chalkproof.engine.generators import Generator
from chalkproof.kinds.common.classes import draw_statistics
from chalkproof.mistakes import classifiers as slips
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.writing import plots
from chalkproof.writing.moments import divisor_convention, show_moments
from chalkproof.writing.sheet import MU, SIGMA, Sheet
from derive.data import Data, Group
from derive.solvers.moments import Moments, moments
from chalkproof.engine.work import Work
from reports.document import Text

Result = tuple[Moments, ...]


def _groups(data: Data) -> tuple[Group, ...]:
    return data.classes + (data.unlabelled,) * bool(data.points)


def read(request: Request) -> Data:
    if not _groups(request.data):
        raise request.entry.refusal("needs data", "Add `classes:` or `points:`.")
    request.require_covariances(_groups(request.data))
    return request.data


def solve(data: Data, work: Work) -> Result:
    return tuple(moments(group, data.divisor, work) for group in _groups(data))


def confirm(data: Data, result: Result, witness: Witness) -> None:
    for group in _groups(data):
        confirming.mean(group, witness)
        confirming.covariance(group, data.divisor, witness)


def question(data: Data, sheet: Sheet) -> Text:
    return sheet.words("statistics.ask-classes" if data.classes else "statistics.ask-points")


def explain(data: Data, result: Result, sheet: Sheet) -> None:
    start = len(sheet.blocks)
    for found in result:
        show_moments(found, sheet)
    if len(sheet.blocks) == start:
        sheet.say("statistics.known")
    if plots.can_draw(sheet):
        _figure(result, sheet)
    key = "statistics.result" if data.dimension <= 3 else "statistics.mean-only"
    clauses = [
        sheet.words(
            key,
            owner=sheet.owner(found.group.name),
            mean=sheet.stated(sheet.of(MU, found.group.name), sheet.tex.point(found.mean)),
            covariance=sheet.stated(sheet.of(SIGMA, found.group.name), sheet.tex(found.covariance)),
        )
        for found in result
    ]
    sheet.conclude(sheet.words("statistics.summary", clause=clauses[0]), *clauses[1:])


def _figure(result: Result, sheet: Sheet) -> None:
    marks = plots.samples(sheet)
    for found in result:
        centre = plots.mean(found.group.name, found.mean, sheet)
        marks += [
            plots.contour(floats(found.mean), floats(found.covariance), centre.series),
            centre,
        ]
    sheet.figure(sheet.words("statistics.figure"), plots.plot(marks, sheet))


KIND = Kind(
    name="statistics",
    read=read,
    solve=solve,
    confirm=confirm,
    question=question,
    conventions=lambda data, sheet: divisor_convention(_groups(data), sheet),
    explain=explain,
    derivations=("mean-prototype",),
    generator=Generator(draw_statistics, asked=("mean", "covariance"), rank=10),
    mistakes=slips.MEAN + slips.COVARIANCE,
)
