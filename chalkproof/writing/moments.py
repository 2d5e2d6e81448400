"""The working for means, covariances, determinants and inverses."""

from collections.abc import Iterable
from itertools import combinations_with_replacement

from chalkproof.writing.sheet import LONGEST_TABLE, MU, SIGMA, Sheet, T, X
from chalkproof.writing.wording import Filling
from derive.algebra import linear
from derive.algebra.exact import Number, tidy
from derive.algebra.linear import Matrix, Vector
from derive.data import Group
from derive.solvers.moments import Moments
from derive.typeset import bracketed, monomial, parenthesised
from reports.document import Math, Text

LONGEST_SUM = 12
LARGEST_WRITTEN = 6
"""A matrix with more rows is not written out again inside a product."""


def divisor_convention(groups: Iterable[Group], sheet: Sheet) -> list[Text]:
    is_used = any(not group.covariance for group in groups)
    return [sheet.words(f"moments.divisor-{sheet.data.divisor}")] * is_used


def show_mean(group: Group, mean: Vector, sheet: Sheet) -> None:
    if not group.points or not sheet.first_time("mean", group):
        return
    tex, count = sheet.tex, len(group.points)
    sheet.say("moments.mean", owner=sheet.owner(group.name), count=count)
    share = rf"\frac{{1}}{{{count}}}"
    listed = share + parenthesised(tex.sum(group.points)) if 1 < count <= LONGEST_SUM else ""
    summed = _scaled(share, linear.add(*group.points), sheet) if count > 1 else ""
    formula = rf"\frac{{1}}{{N}} \sum_{{i=1}}^{{N}} {X}_{{i}}"
    sheet.chain(sheet.of(MU, group.name), formula, listed, summed, result=mean)


def show_moments(found: Moments, sheet: Sheet) -> None:
    group = found.group
    show_mean(group, found.mean, sheet)
    if not found.centred or not sheet.first_time("covariance", group):
        return
    mu = sheet.of(MU, group.name)
    if len(group.points) <= LONGEST_TABLE:
        sheet.say("moments.centring", owner=sheet.owner(group.name))
        _centring_table(found, mu, sheet)
    divisor = sheet.data.divisor.upper()
    sheet.say(
        "moments.covariance" if found.mean[1:] else "moments.variance",
        owner=sheet.owner(group.name),
        divisor=sheet.stated(divisor, str(found.divisor)),
    )
    offset = f"({X}_{{i}} - {mu})"
    sheet.chain(
        sheet.of(SIGMA, group.name),
        rf"\frac{{1}}{{{divisor}}} \sum_{{i=1}}^{{N}} {offset}{offset}{T}",
        _scaled(rf"\frac{{1}}{{{found.divisor}}}", found.scatter, sheet),
        result=found.covariance,
    )


def _scaled(factor: str, value: Vector | Matrix, sheet: Sheet) -> str:
    return factor + (" " if len(value) > 1 else r" \cdot ") + sheet.tex.factor(value)


def _centring_table(found: Moments, mu: str, sheet: Sheet) -> None:
    size = len(found.mean)
    pairs = list(combinations_with_replacement(range(size), 2)) if size <= 3 else []
    offset = r"\mathbf{u}" if size > 1 else "u"
    products = [monomial((i + 1, j + 1), size).replace("x", "u") for i, j in pairs]
    header = [f"{X}_{{i}}", f"{offset} = {X}_{{i}} - {mu}", *products]
    rows = [
        [sheet.point(point), sheet.point(u)]
        + [sheet.math(sheet.tex(tidy(u[i] * u[j]))) for i, j in pairs]
        for point, u in zip(found.group.points, found.centred, strict=True)
    ]
    sums = [sheet.math(sheet.tex(found.scatter[i][j])) for i, j in pairs]
    footer: list[Filling] = [
        sheet.words("common.sum"),
        sheet.point(linear.add(*found.centred)),
        *sums,
    ]
    sheet.table(map(Math, header), rows, footer)


def show_inverse(symbol: str, matrix: Matrix, inverse: Matrix, sheet: Sheet) -> None:
    """Once for each different matrix; a repeat points to the first."""
    if not sheet.first_time("inverse", symbol, matrix):
        return
    tex, inverted = sheet.tex, symbol + "^{-1}"
    if not sheet.first_time("inverse", matrix):
        sheet.say("moments.inverse-again", symbol=Math(symbol))
        sheet.chain(inverted, result=inverse)
    elif len(matrix) == 1:
        sheet.say("moments.reciprocal", symbol=Math(symbol))
        sheet.chain(inverted, tex.power(matrix[0][0], "-1"), result=inverse)
    else:
        determinant = linear.determinant(matrix)
        sheet.say("moments.determinant", symbol=Math(symbol))
        sheet.chain(rf"\det {symbol}", _expansion(matrix, sheet), result=determinant)
        sheet.say("moments.inverse-2" if len(matrix) == 2 else "moments.inverse")
        formula = rf"\frac{{1}}{{\det {symbol}}} \operatorname{{adj}} {symbol}"
        sheet.chain(inverted, formula, _adjugate_over(determinant, inverse, sheet), result=inverse)


def _adjugate_over(determinant: Number, inverse: Matrix, sheet: Sheet) -> str:
    tex = sheet.tex
    if len(inverse) > 3:
        return ""
    is_tall = r"\frac" in tex(determinant)
    share = tex.power(determinant, "-1") if is_tall else rf"\frac{{1}}{{{tex(determinant)}}}"
    return f"{share} {tex(linear.scale_matrix(determinant, inverse))}"


def _expansion(matrix: Matrix, sheet: Sheet) -> str:
    tex = sheet.tex
    if len(matrix) == 2:
        (a, b), (c, d) = matrix
        return f"{tex.times(a, d)} - {tex.times(b, c)}"
    if len(matrix) > 3:
        return ""
    minors = (
        bracketed([[tex(x) for x in row[:j] + row[j + 1 :]] for row in matrix[1:]], "vmatrix")
        for j in range(3)
    )
    terms = [f"{tex.factor(x)} {minor}" for x, minor in zip(matrix[0], minors, strict=True)]
    return "{} - {} + {}".format(*terms)


def squares_added(first: Vector, second: Vector, sheet: Sheet) -> str:
    """(4 − 8)² + (3 − 2)², unevaluated."""
    differences = map(sheet.tex.minus, first, second)
    return " + ".join(parenthesised(difference) + "^{2}" for difference in differences)


def sandwich(matrix: Matrix, vector: Vector, sheet: Sheet) -> str:
    """vᵀ M v, unevaluated."""
    return sheet.tex.times((vector,), matrix, vector) if len(vector) <= LARGEST_WRITTEN else ""
