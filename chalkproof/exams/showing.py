"""A step's label and value in words, and as gaps for a learning management system."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import Any

import sympy

from chalkproof.exams.asked import Asked, numbers_in
from chalkproof.writing.boundaries import upright
from chalkproof.writing.sheet import Sheet, unmarked
from chalkproof.writing.wording import Filling, entries
from derive.algebra.exact import ZERO
from derive.algebra.quadric import Quadric
from derive.answers import Coordinates, Decision, Word
from derive.typeset import Typesetter, monomial
from reports.document import Math, Text
from reports.quizzes.quiz import ChoiceGap, Gap, NumberGap

TOLERANCE, RELATIVE_TOLERANCE, ZERO_TOLERANCE = 0.001, 0.05, 0.0001


def label(asked: Asked, sheet: Sheet) -> Text:
    step, file = asked.step, asked.part.kind.name
    if f"asked-{step.quantity}" not in entries(file):
        return (step.name,)
    labels = list(step.labels)
    fillings: dict[str, Filling] = {}
    # The labels are a query first, if there is one, then classes or a setting such as k3.
    is_query = (
        labels
        and re.fullmatch(r"q\d+", labels[0])
        and (labels[1:] or labels[0] not in sheet.data.names)
    )
    if is_query and "{{query}}" in sheet.words.plain(f"{file}.asked-{step.quantity}"):
        fillings["query"] = Math(sheet.query_symbol(int(labels.pop(0)[1:]) - 1))
    name, other = [*labels, "", ""][:2]
    fillings |= {"name": name, "other": other, "owner": sheet.owner(name)}
    if re.fullmatch(r"k\d+", name):
        fillings["k"] = int(name[1:])
    return sheet.words(f"{file}.asked-{step.quantity}", **fillings)


def as_latex(value: Any, is_point: bool, tex: Typesetter) -> str:
    if isinstance(value, Quadric):
        return unmarked(" = ".join(tex.sides(upright(value.reduced()))))
    if any(number.has(sympy.I) for number in numbers_in(value)):
        exact = sympy.Matrix([value] if is_point else value) if isinstance(value, tuple) else value
        return sympy.latex(exact.evalf(tex.digits + 1) if exact.has(sympy.Float) else exact)
    return unmarked(tex.point(value) if is_point else tex(value))


def shown(asked: Asked, value: Any, sheet: Sheet) -> Text:
    answer = asked.step.answer
    if isinstance(value, bool):
        return sheet.words("exam.yes" if value else "exam.no")
    if isinstance(answer, Decision):
        return sheet.verdict(value)
    if isinstance(answer, Word):
        return sheet.words(vocabulary(asked)[value])
    if value == ():
        return sheet.words("exam.none")
    if not isinstance(value, tuple | Quadric) and not value.has(sympy.I):
        return (sheet.value(value),)
    return (Math(as_latex(value, isinstance(answer, Coordinates), sheet.tex)),)


_PLANE_SHAPES = (
    "line",
    "circle",
    "ellipse",
    "parabola",
    "hyperbola",
    "crossing-lines",
    "parallel-lines",
)


def vocabulary(asked: Asked) -> dict[str, str]:
    """Each value of a word, with its wording key."""
    file = asked.part.kind.name
    if asked.step.quantity == "shape":
        return {shape: f"shapes.{shape}" for shape in entries("shapes")}
    return {key[5:]: f"{file}.{key}" for key in entries(file) if key.startswith("word-")}


def gaps(asked: Asked, marks: Fraction, wrong: list[tuple[Text, Any]], sheet: Sheet) -> list[Gap]:
    answer, title = asked.step.answer, label(asked, sheet)
    if options := _options(asked, sheet):
        texts = tuple(shown(asked, option, sheet) for option in options)
        return [ChoiceGap(title, marks, texts, options.index(answer.value))]
    cells = dict(_cells(answer.value, sheet))
    slips = [(name, dict(_cells(value, sheet))) for name, value in wrong]
    found: list[Gap] = []
    for place, value in cells.items():
        tolerance = min(TOLERANCE, RELATIVE_TOLERANCE * abs(value)) or ZERO_TOLERANCE
        others = {theirs[place]: name for name, theirs in slips if place in theirs}
        apart = tuple((x, name) for x, name in others.items() if abs(x - value) > 2 * tolerance)
        found.append(NumberGap((*title, *place), marks / len(cells), value, tolerance, apart))
    return found or [
        ChoiceGap(title, marks, (sheet.words("exam.none"), sheet.words("exam.some")), 0)
    ]


def _options(asked: Asked, sheet: Sheet) -> list[Any]:
    answer = asked.step.answer
    if isinstance(answer.value, bool):
        return [True, False]
    if isinstance(answer, Decision):
        names = asked.step.operands.get("names", sheet.data.names)
        return list(dict.fromkeys([*((name,) for name in names), answer.value]))
    if not isinstance(answer, Word):
        return []
    words = list(vocabulary(asked))
    if asked.step.quantity == "shape":
        usual = {1: ("point", "two-points"), 2: _PLANE_SHAPES}.get(sheet.data.dimension)
        solid = [word for word in words if word not in (*_PLANE_SHAPES, "two-points")]
        words = [word for word in words if word in (usual or solid) or word == answer.value]
    return words


def _cells(value: Any, sheet: Sheet, place: tuple[int, ...] = ()) -> Iterator[tuple[Text, float]]:
    """Each real number of a value, with the words that say which it is."""
    if isinstance(value, Quadric):
        size, terms = len(value.b), upright(value.reduced()).terms
        for degree in range(max(map(len, terms), default=0), -1, -1):
            for powers in combinations_with_replacement(range(1, size + 1), degree):
                term = Math(monomial(powers, size))
                key = "exam.coefficient" if powers else "exam.constant"
                yield sheet.words(key, term=term), float(terms.get(powers, ZERO))
    elif isinstance(value, tuple):
        for position, entry in enumerate(value, 1):
            yield from _cells(
                entry,
                sheet,
                (*place, position) if value[1:] or place or isinstance(entry, tuple) else place,
            )
    else:
        keys = dict(zip(("row", "column"), place, strict=False))
        words = sheet.words("exam.cell" if place[1:] else "exam.entry", **keys) if place else ()
        real, imaginary = (value, 0) if value.is_Number else value.as_real_imag()
        yield (*words, *sheet.words("exam.real") * bool(imaginary)), float(real)
        if imaginary:
            yield (*words, *sheet.words("exam.imaginary")), float(imaginary)
