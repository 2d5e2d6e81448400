"""A step as gaps for a learning management system: a choice, or one for each real number."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from chalkproof.exams.asked import Asked
from chalkproof.exams.answer_text import complex_parts, label, shown, vocabulary
from chalkproof.writing.boundaries import upright
from chalkproof.writing.sheet import Sheet
from derive.algebra.exact import ZERO
from derive.algebra.quadric import Quadric
from derive.answers import Decision, Word
from derive.typeset import monomial
from reports.document import Math, Text
from reports.quizzes.quiz import ChoiceGap, Gap, NumberGap

TOLERANCE, RELATIVE_TOLERANCE, ZERO_TOLERANCE = 0.001, 0.05, 0.0001
_PLANE_SHAPES = (
    "line",
    "circle",
    "ellipse",
    "parabola",
    "hyperbola",
    "crossing-lines",
    "parallel-lines",
)


class _Place(NamedTuple):
    """Which number of a value: an entry by row and column, or the coefficient of a `term`."""

    entry: tuple[int, ...] = ()
    term: tuple[int, ...] | None = None
    part: str = ""


def step_gaps(
    asked: Asked, marks: Fraction, wrong: list[tuple[Text, Any]], sheet: Sheet
) -> list[Gap]:
    answer, title = asked.step.answer, label(asked, sheet)
    if options := _options(asked, sheet):
        texts = tuple(shown(asked, option, sheet) for option in options)
        return [ChoiceGap(title, marks, texts, options.index(answer.value))]
    if not (cells := dict(_cells(answer.value))):
        return [ChoiceGap(title, marks, (sheet.words("exam.none"), sheet.words("exam.some")), 0)]
    slips, share = [(name, dict(_cells(value))) for name, value in wrong], marks / len(cells)
    found: list[Gap] = []
    for place, value in cells.items():
        tolerance = min(TOLERANCE, RELATIVE_TOLERANCE * abs(value)) or ZERO_TOLERANCE
        others = {theirs[place]: name for name, theirs in slips if place in theirs}
        apart = tuple((x, name) for x, name in others.items() if abs(x - value) > 2 * tolerance)
        found.append(NumberGap((*title, *_named(place, sheet)), share, value, tolerance, apart))
    return found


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


def _cells(value: Any, entry: tuple[int, ...] = ()) -> Iterator[tuple[_Place, float]]:
    if isinstance(value, Quadric):
        size, terms = len(value.b), upright(value.reduced()).terms
        for degree in range(max(map(len, terms), default=0), -1, -1):
            for term in combinations_with_replacement(range(1, size + 1), degree):
                yield _Place(term=term), complex_parts(terms.get(term, ZERO))[0]
    elif isinstance(value, tuple):
        for position, each in enumerate(value, 1):
            is_lone = not (value[1:] or entry or isinstance(each, tuple))
            yield from _cells(each, entry if is_lone else (*entry, position))
    else:
        real, imaginary = complex_parts(value)
        yield _Place(entry, part="real" if imaginary else ""), real
        if imaginary:
            yield _Place(entry, part="imaginary"), imaginary


def _named(place: _Place, sheet: Sheet) -> Text:
    words = sheet.words
    if place.term is not None:
        term = Math(monomial(place.term, sheet.data.dimension))
        return words("exam.coefficient" if place.term else "exam.constant", term=term)
    keys = dict(zip(("row", "column"), place.entry, strict=False))
    entry = words("exam.cell" if place.entry[1:] else "exam.entry", **keys) if keys else ()
    return (*entry, *words(f"exam.{place.part}")) if place.part else entry
