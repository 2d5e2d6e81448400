"""The working for a covariance."""

from itertools import combinations_with_replacement

from chalkproof.engine.explaining import show_chain
from chalkproof.engine.sentences import latex_of
from chalkproof.engine.work import Scope, Step
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet, X
from chalkproof.writing.wording import Filling
from derive.algebra import linear
from derive.algebra.exact import tidy
from derive.algebra.quadric import coordinates
from derive.typeset import monomial
from reports.document import Math


def show_covariance(step: Step, sheet: Sheet) -> None:
    scope, owner = step.scope, sheet.owner(step.scope["C"])
    if scope["size"] <= LONGEST_TABLE:
        sheet.say("moments.centring", owner=owner)
        centring_table(scope, sheet)
    divisor = sheet.stated(
        scope.data.divisor.upper(), str(scope["size"] - int(scope["is_unbiased"]))
    )
    key = "moments.covariance" if scope["dimension"] > 1 else "moments.variance"
    sheet.say(key, owner=owner, divisor=divisor)
    show_chain(step, sheet)


def centring_table(scope: Scope, sheet: Sheet) -> None:
    """Of the `points` about their `mean`."""
    size, centred, scatter = (
        scope.data.dimension,
        scope("centred(points, mean)"),
        scope("scatter(points, mean)"),
    )
    pairs = list(combinations_with_replacement(range(size), 2)) if size <= 3 else []
    offset = r"\mathbf{u}" if size > 1 else "u"
    products = [monomial((i + 1, j + 1), coordinates(size)).replace("x", "u") for i, j in pairs]
    header = [f"{X}_{{i}}", f"{offset} = {X}_{{i}} - {latex_of('mean', scope, sheet)}", *products]
    rows = [
        [sheet.point(point), sheet.point(u)]
        + [sheet.math(sheet.tex(tidy(u[i] * u[j]))) for i, j in pairs]
        for point, u in zip(scope["points"], centred, strict=True)
    ]
    sums = [sheet.math(sheet.tex(scatter[i][j])) for i, j in pairs]
    footer: list[Filling] = [sheet.words("common.sum"), sheet.point(linear.add(*centred)), *sums]
    sheet.table(map(Math, header), rows, footer)
