"""The working for eigenvalues and eigenvectors."""

from chalkproof.working.sheet import Sheet, T
from derive import linear
from derive.exact import ONE, ZERO, is_exact, root
from derive.linear import Vector
from derive.spectrum import Eigenspace, Spectrum
from derive.typeset import bracketed, parenthesised
from reports.document import Math

LAMBDA = r"\lambda"
PHI = r"\boldsymbol{\phi}"
V = r"\mathbf{v}"
U = r"\mathbf{u}"

LARGEST_DETERMINANT = 4


def show_spectrum(spectrum: Spectrum, symbol: str, sheet: Sheet) -> None:
    _show_values(spectrum, symbol, sheet)
    if any(space.basis for space in spectrum.spaces):
        sheet.say("spectrum.vectors", symbol=Math(symbol))
    first = 1
    for space in spectrum.spaces:
        if space.basis:
            _show_space(spectrum, space, first, symbol, sheet)
        first += space.multiplicity
    decimal = [
        (index, vector)
        for index, (value, vector) in enumerate(
            zip(spectrum.values, spectrum.vectors, strict=True), 1
        )
        if not is_exact(value)
    ]
    if decimal:
        sheet.say("spectrum.decimal-vectors", symbol=Math(symbol))
    for index, vector in decimal:
        sheet.chain(f"{PHI}_{{{index}}}{T}", result=(vector,))


def _show_values(spectrum: Spectrum, symbol: str, sheet: Sheet) -> None:
    tex, matrix = sheet.tex, spectrum.matrix
    sheet.say("spectrum.polynomial")
    cells = [
        [tex.combination([(ONE if i == j else ZERO, LAMBDA), (-x, "")]) for j, x in enumerate(row)]
        for i, row in enumerate(matrix)
    ]
    written = bracketed(cells, "vmatrix") if 1 < len(matrix) <= LARGEST_DETERMINANT else ""
    factored = "".join(
        parenthesised(tex.polynomial(factor, LAMBDA)) + (f"^{{{count}}}" if count > 1 else "")
        for factor, count in spectrum.factors
    )
    splits = len(spectrum.factors[0][0]) < len(spectrum.polynomial)
    expanded = tex.polynomial(spectrum.polynomial, LAMBDA)
    sheet.chain(rf"\det({LAMBDA} I - {symbol})", written, expanded, factored if splits else "")
    values = sheet.words.listing(
        sheet.stated(f"{LAMBDA}_{{{i}}}", result=value)
        for i, value in enumerate(spectrum.values, 1)
    )
    sentences = [sheet.words("spectrum.values", values=values)]
    if not all(map(is_exact, spectrum.values)):
        sentences.append(sheet.words("spectrum.certified"))
    sheet.paragraph(*sentences)


def _show_space(
    spectrum: Spectrum, space: Eigenspace, first: int, symbol: str, sheet: Sheet
) -> None:
    tex = sheet.tex
    value = sheet.stated(f"{LAMBDA}_{{{first}}}", tex(space.value))
    is_repeated = len(space.basis) > 1
    key = "spectrum.repeated" if is_repeated else "spectrum.simple"
    sheet.say(key, value=value, count=len(space.basis))
    shift = linear.diagonal((space.value,) * len(spectrum.matrix))
    shifted = linear.subtract_matrices(spectrum.matrix, shift)
    for index, vector in enumerate(space.basis, first):
        left = f"({symbol} - {LAMBDA}_{{{first}}} I) {V}_{{{index}}}"
        sheet.chain(left, tex.times(shifted, vector), r"\mathbf{0}")
    found = tuple(projection.remainder for projection in space.projections)
    is_oblique = found != space.basis
    if is_oblique:
        _show_gram_schmidt(space, first, sheet)
    elif is_repeated:
        sheet.say("spectrum.already-orthogonal")
    sheet.say("spectrum.normalise")
    for index, (vector, unit) in enumerate(zip(found, space.units, strict=True), first):
        _show_unit(U if is_oblique else V, index, vector, unit, sheet)


def _show_gram_schmidt(space: Eigenspace, first: int, sheet: Sheet) -> None:
    tex = sheet.tex
    sheet.say("spectrum.gram-schmidt", first=first)
    for index, projection in enumerate(space.projections[1:], first + 1):
        v = f"{V}_{{{index}}}"
        earlier = [f"{U}_{{{i}}}" for i in range(first, index)]
        formula = "".join(rf" - \frac{{{u}{T} {v}}}{{{u}{T} {u}}} {u}" for u in earlier)
        numbers = "".join(
            f" - {tex.times(weight, before.remainder)}"
            for weight, before in zip(projection.weights, space.projections, strict=False)
        )
        numbers = tex(projection.vector) + numbers
        sheet.chain(f"{U}_{{{index}}}", v + formula, numbers, tex(projection.remainder))


def _show_unit(letter: str, index: int, vector: Vector, unit: Vector, sheet: Sheet) -> None:
    tex, name = sheet.tex, f"{letter}_{{{index}}}"
    square = linear.dot(vector, vector)
    length = tex(root(square)) if root(square).is_Rational else rf"\sqrt{{{tex(square)}}}"
    minus = "-" if linear.leading_sign(vector) < 0 else ""
    numbers = rf"{minus}\frac{{1}}{{{length}}} {tex.factor(vector)}"
    formula = rf"{minus}\frac{{{name}}}{{\|{name}\|}}"
    sheet.chain(f"{PHI}_{{{index}}}", formula, "" if square == 1 else numbers, result=unit)
