"""The working for a determinant and an inverse."""

from chalkproof.writing.sheet import Sheet
from derive.algebra import linear
from derive.algebra.exact import Number
from derive.algebra.linear import Matrix
from derive.typeset import bracketed
from reports.document import Math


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
