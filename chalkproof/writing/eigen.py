"""The working for eigenvalues and eigenvectors."""

from dataclasses import replace

from chalkproof.writing.sheet import Sheet, T
from derive.algebra import linear
from derive.algebra.exact import ONE, ZERO, Number, is_exact, reciprocal, root
from derive.algebra.linear import Matrix, Vector
from derive.algebra.spectrum import Eigenspace, Projection, Spectrum, squared_length
from derive.typeset import ROUNDED, Typesetter, bracketed, parenthesised
from reports.document import Math, Text

LAMBDA = r"\lambda"
PHI = r"\boldsymbol{\phi}"
V = r"\mathbf{v}"
U = r"\mathbf{u}"

LARGEST_DETERMINANT = 4


def show_spectrum(spectrum: Spectrum, symbol: str, sheet: Sheet) -> None:
    if len(spectrum.matrix) == 1:
        sheet.say("spectrum.single", value=stated_value(1, spectrum.values[0], sheet))
        return
    if not sheet.first_time("spectrum", symbol, spectrum.matrix):
        sheet.say("spectrum.again", symbol=Math(symbol))
        return
    show_eigenvalues(spectrum, symbol, sheet)
    if any(space.basis for space in spectrum.spaces):
        sheet.say("spectrum.vectors", symbol=Math(symbol))
    for first, space in numbered(spectrum):
        if space.basis and space.is_real:
            _show_space(spectrum, space, first, symbol, sheet)
        elif space.basis:
            _show_complex_space(spectrum, space, first, symbol, sheet)
    decimal = [
        (index, vector)
        for first, space in numbered(spectrum)
        for index, vector in enumerate(space.units, first)
        if not space.basis
    ]
    if decimal:
        sheet.say("spectrum.decimal-vectors", symbol=Math(symbol))
    for index, vector in decimal:
        if all(entry.is_real for entry in vector):
            sheet.chain(f"{PHI}_{{{index}}}{T}", result=(vector,))
        else:
            sheet.chain(f"{PHI}_{{{index}}}", _complex_column(vector, sheet.tex))


def show_eigenvalues(spectrum: Spectrum, symbol: str, sheet: Sheet) -> None:
    if spectrum.matrix[1:] and sheet.first_time("eigenvalues", symbol, spectrum.matrix):
        _show_values(spectrum, symbol, sheet)


def numbered(spectrum: Spectrum) -> list[tuple[int, Eigenspace]]:
    """Each eigenspace, after the subscript of its first eigenvalue."""
    return [(spectrum.values.index(space.value) + 1, space) for space in spectrum.spaces]


def listed_values(values: Vector, sheet: Sheet) -> Text:
    return sheet.words.listing(stated_value(i, value, sheet) for i, value in enumerate(values, 1))


def stated_value(index: int, value: Number, sheet: Sheet) -> Math:
    name = f"{LAMBDA}_{{{index}}}"
    if value.is_real:
        return sheet.stated(name, result=value)
    decimals = [sheet.tex._replace(decimals_only=True)] * is_exact(value)
    return sheet.stated(name, *(_complex(value, tex) for tex in (sheet.tex, *decimals)))


def _complex(value: Number, tex: Typesetter) -> str:
    return tex.combination(zip(value.as_real_imag(), ("", r"\mathrm{i}"), strict=True))


def _complex_rows(rows: Matrix, tex: Typesetter) -> str:
    return bracketed([[_complex(entry, tex) for entry in row] for row in rows])


def _complex_column(vector: Vector, tex: Typesetter) -> str:
    return _complex_rows(linear.transpose((vector,)), tex)


def _shifted(spectrum: Spectrum, value: Number) -> Matrix:
    shift = linear.diagonal((value,) * len(spectrum.matrix))
    return linear.subtract_matrices(spectrum.matrix, shift)


def _show_complex_space(
    spectrum: Spectrum, space: Eigenspace, first: int, symbol: str, sheet: Sheet
) -> None:
    tex, count = sheet.tex, len(space.basis)
    value = sheet.stated(f"{LAMBDA}_{{{first}}}", _complex(space.value, tex))
    sheet.say("spectrum.repeated" if count > 1 else "spectrum.simple", value=value, count=count)
    shifted = _complex_rows(_shifted(spectrum, space.value), tex)
    for index, vector in enumerate(space.basis, first):
        left = f"({symbol} - {LAMBDA}_{{{first}}} I) {V}_{{{index}}}"
        sheet.chain(left, f"{shifted} {_complex_column(vector, tex)}", r"\mathbf{0}")
    sheet.say("spectrum.normalise-complex")
    for index, (vector, unit) in enumerate(zip(space.basis, space.units, strict=True), first):
        name, square = f"{V}_{{{index}}}", tex(squared_length(vector))
        numbers = rf"\frac{{1}}{{\sqrt{{{square}}}}} {_complex_column(vector, tex)}"
        formula = rf"\frac{{{name}}}{{\|{name}\|}}"
        sheet.chain(f"{PHI}_{{{index}}}", formula, numbers, _complex_column(unit, tex))


def _show_values(spectrum: Spectrum, symbol: str, sheet: Sheet) -> None:
    tex, matrix = sheet.tex, spectrum.matrix
    sheet.say("spectrum.polynomial")
    entry = tex.alike(x for row in matrix for x in row)
    cells = [
        [
            entry.combination([(ONE if i == j else ZERO, LAMBDA), (-x, "")])
            for j, x in enumerate(row)
        ]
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
    sentences = [sheet.words("spectrum.values", values=listed_values(spectrum.values, sheet))]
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
    shifted = _shifted(spectrum, space.value)
    if not is_repeated and ROUNDED in tex(space.value) + tex(shifted):
        # Beside rounded numbers, a solution that starts with 1 is the one that a reader finds.
        (vector,) = space.basis
        vector = linear.scale(reciprocal(next(x for x in vector if x != 0)), vector)
        space = replace(space, basis=(vector,), projections=(Projection(vector, (), vector),))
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
