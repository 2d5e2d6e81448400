"""Eigenvalues and eigenvectors of any real square matrix, and the check of a given pair."""

from dataclasses import replace

import numpy as np

from chalkproof.confirming.spectrum import confirm_any_values, confirm_any_vectors
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.kinds.eigen.draw import GENERATOR
from chalkproof.mistakes.eigen import MISTAKES
from chalkproof.writing import plots
from chalkproof.writing.eigen import LAMBDA, V, numbered, show_spectrum, stated_value
from chalkproof.writing.sheet import SIGMA, Sheet
from derive.algebra import linear
from derive.algebra.exact import sign
from derive.algebra.spectrum import Spectrum
from derive.solvers.eigen import Decomposed, Pair, Task, decompose, leading_position
from numeric.witnesses.witness import ROUNDING, Witness, floats
from reports.document import Math, Text
from reports.figures.geometry import Arrow, Curve, Label, Mark, Points


def read(request: Request) -> Task:
    matrix = request.data.matrix or request.data.covariance
    if not matrix:
        raise request.entry.refusal("needs a matrix", "Add a line such as `matrix: [[2,1],[1,2]]`.")
    vector = value = None
    if request.options:
        field = request.required("vector", "[1, 2], value: 3")
        vector = field.vector()
        if len(vector) != len(matrix):
            cause = f"the dimension is {len(vector)}, but the matrix is {len(matrix)}×{len(matrix)}"
            raise field.refusal(cause, "Give one entry for each column.")
        if not any(map(sign, vector)):
            cause = "the zero vector is never an eigenvector"
            raise field.refusal(cause, "Make at least one entry non-zero.")
        value = request.options["value"].number() if "value" in request.options else None
    return Task(matrix, vector, value)


def confirm(task: Task, result: Decomposed, witness: Witness) -> None:
    matrix = floats(task.matrix)
    confirm_any_values(matrix, witness)
    if confirm_any_vectors(matrix, result.spectrum.vector_values, witness):
        witness.same(("diagonalisable",), len(witness.exact("eigenvectors")) == len(matrix))
    if not task.vector:
        return
    vector, first = floats(task.vector), leading_position(task.vector)
    image, size = matrix @ vector, np.abs(matrix) @ np.abs(vector)
    witness.agree(("image",), image, size)
    if task.value is None:
        value, value_size = image[first] / vector[first], size[first] / abs(vector[first])
        witness.agree(("ratio",), value, value_size)
    else:
        value, value_size = float(task.value), abs(float(task.value))
    residual, size = image - value * vector, size + value_size * np.abs(vector)
    witness.agree(("residual",), residual, size)
    vanishes = bool(np.all(np.abs(residual) <= ROUNDING * size))
    # A residual below the rounding error cannot be told from zero.
    if not vanishes or not floats(witness.exact("residual")).any():
        witness.same(("eigenpair",), vanishes)


def _symbol(sheet: Sheet) -> str:
    return "A" if sheet.data.matrix else SIGMA


def question(task: Task, sheet: Sheet) -> Text:
    symbol, words = Math(_symbol(sheet)), sheet.words
    asks = [words("eigen.ask", symbol=symbol)]
    if task.vector:
        vector = sheet.stated(V, sheet.given.point(task.vector))
        if task.value is None:
            asks.insert(0, words("eigen.ask-vector", vector=vector, symbol=symbol))
        else:
            value = sheet.stated(LAMBDA, sheet.given(task.value))
            asks.insert(0, words("eigen.ask-pair", vector=vector, value=value, symbol=symbol))
    return words.joined(asks)


def conventions(task: Task, sheet: Sheet) -> list[Text]:
    is_symmetric = task.matrix == linear.transpose(task.matrix)
    keys = ["spectrum.convention", "eigen.orthogonal" if is_symmetric else "eigen.order"]
    return [sheet.words(key) for key in keys]


def explain(task: Task, result: Decomposed, sheet: Sheet) -> None:
    words, spectrum, symbol = sheet.words, result.spectrum, _symbol(sheet)
    verdicts = []
    if result.pair:
        sheet.subheading("eigen.checking")
        verdicts.append(_show_pair(task, result.pair, sheet))
        sheet.subheading("eigen.all")
    show_spectrum(spectrum, symbol, sheet)
    is_real = all(space.is_real for space in spectrum.spaces)
    if not is_real:
        sheet.say("eigen.complex")
    for first, space in numbered(spectrum):
        if space.is_defective:
            value = stated_value(first, space.value, sheet)
            sheet.say(
                "eigen.defective", value=value, times=space.multiplicity, count=len(space.units)
            )
    if len(task.matrix) <= 2:
        _figure(spectrum, symbol, sheet)
    values = words.listing(stated_value(i, x, sheet) for i, x in enumerate(spectrum.values, 1))
    case = "deficient" if not result.is_diagonalisable else "real" if is_real else "complex"
    summary = words(f"eigen.is-{case}", symbol=Math(symbol), count=len(spectrum.vectors))
    sheet.conclude_each([*verdicts, words("eigen.values", values=values), summary])


def _show_pair(task: Task, pair: Pair, sheet: Sheet) -> Text:
    tex, symbol = sheet.tex, _symbol(sheet)
    sheet.say("eigen.multiply", symbol=Math(symbol))
    sheet.chain(f"{symbol} {V}", tex.times(task.matrix, pair.vector), result=pair.image)
    if task.value is None:
        first = leading_position(pair.vector)
        sheet.say("eigen.ratio", position=first + 1)
        ratio = rf"\frac{{{tex(pair.image[first])}}}{{{tex(pair.vector[first])}}}"
        sheet.chain(LAMBDA, ratio, result=pair.value)
    sheet.say("eigen.compare")
    numbers = f"{tex(pair.image)} - {tex.times(pair.value, pair.vector)}"
    sheet.chain(f"{symbol} {V} - {LAMBDA} {V}", numbers, result=pair.residual)
    sheet.say("eigen.zero" if pair.holds else "eigen.non-zero")
    vector = sheet.stated(V, tex.point(pair.vector))
    if task.value is None and not pair.holds:
        return sheet.words("eigen.no-vector", vector=vector)
    value = sheet.stated(LAMBDA, tex(pair.value))
    return sheet.words("eigen.pair" if pair.holds else "eigen.no-pair", vector=vector, value=value)


def _figure(spectrum: Spectrum, symbol: str, sheet: Sheet) -> None:
    """Vectors beside their images: the real eigenvectors or, if there is none, the axes."""
    matrix, is_real = floats(spectrum.matrix), spectrum.spaces[0].is_real
    vectors = floats(spectrum.vectors) if is_real else np.eye(2)
    letter, name = "φ" if is_real else "e", "A" if symbol == "A" else "Σ"
    panels = []
    for tips, prefix, title in ((vectors, "", "before"), (vectors @ matrix.T, name, "after")):
        spots = plots.positions(tips)
        frame = plots.window([], sheet, [*spots, *plots.positions(np.vstack([vectors, -vectors]))])
        reach = 2 * (frame.right - frame.left + frame.top - frame.bottom)
        lines = tuple(plots.positions(reach * np.array([-v, v])) for v in vectors)
        marks: list[Mark] = [Curve(lines, style="dotted")]
        for index, spot in enumerate(spots, 1):
            label = Label(prefix + letter, str(index), symbol=True)
            is_zero = is_real and prefix and spectrum.vector_values[index - 1] == 0
            origin = (0.0, 0.0)
            marks.append(
                Points((origin,), labels=(label,)) if is_zero else Arrow(origin, spot, label)
            )
        plot = plots.plot(marks, sheet, frame)
        panels.append(replace(plot, title=sheet.words.plain(f"eigen.{title}")))
    sheet.figure(sheet.words("eigen.figure" if is_real else "eigen.figure-complex"), *panels)


KIND = Kind(
    name="eigen",
    options=("vector", "value"),
    read=read,
    solve=decompose,
    confirm=confirm,
    question=question,
    conventions=conventions,
    explain=explain,
    derivations=("eigen-equation",),
    generator=GENERATOR,
    mistakes=MISTAKES,
)
