"""The mean and covariance of each class, or of unlabelled points."""

from chalkproof.engine.explaining import show_step
from chalkproof.engine.generators import Generator
from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sentences import say
from chalkproof.engine.specs import Sentence
from chalkproof.engine.work import Givens, Scope
from chalkproof.kinds.common.classes import draw_statistics
from chalkproof.writing.sheet import Sheet
from numeric.witnesses.statistics import confirm


def read(request: Request) -> Givens:
    data = request.data
    if not (groups := data.classes + (data.unlabelled,) * bool(data.points)):
        raise request.entry.refusal("needs data", "Add `classes:` or `points:`.")
    request.require_covariances(groups)
    return givens(data, groups, has_classes=bool(data.classes))


def explain(run: Scope, sheet: Sheet) -> None:
    *moments, figure = run.work.lines
    if not sum(show_step(step, sheet) for step in moments):
        sheet.say("statistics.known")
    show_step(figure, sheet)
    result = Sentence("statistics.result" if run.data.dimension <= 3 else "statistics.mean-only")
    first, *others = (say(result, scope, sheet) for scope in run.each("C in classes"))
    sheet.conclude(sheet.words("statistics.summary", clause=first), *others)


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    explain=explain,
    generator=Generator(draw_statistics, rank=10, needs=("points",)),
)
