"""A step's label and value in words."""

import re
from functools import lru_cache
from typing import Any

import sympy

from chalkproof.exams.asked import Asked, numbers_in
from chalkproof.writing.boundaries import upright
from chalkproof.writing.sheet import Sheet, unmarked
from chalkproof.writing.wording import Filling, entries
from derive.algebra.exact import Number
from derive.algebra.quadric import Quadric
from derive.answers import Coordinates, Decision, Word
from derive.typeset import Typesetter
from reports.document import Math, Text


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


@lru_cache(maxsize=4096, typed=True)
def complex_parts(number: Number) -> tuple[float, float]:
    if number.is_Rational:
        return number.p / number.q, 0
    real, imaginary = number.as_real_imag() if number.has(sympy.I) else (number, 0)
    return float(real), float(imaginary)


def as_latex(value: Any, is_point: bool, tex: Typesetter) -> str:
    if isinstance(value, Quadric):
        return unmarked(" = ".join(tex.sides(upright(value.reduced()))))
    if any(complex_parts(number)[1] for number in numbers_in(value)):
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
    if not isinstance(value, tuple | Quadric) and not complex_parts(value)[1]:
        return (sheet.value(value),)
    return (Math(as_latex(value, isinstance(answer, Coordinates), sheet.tex)),)


def vocabulary(asked: Asked) -> dict[str, str]:
    """Each value of a word, with its wording key."""
    file = asked.part.kind.name
    if asked.step.quantity == "shape":
        return {shape: f"shapes.{shape}" for shape in entries("shapes")}
    return {key[5:]: f"{file}.{key}" for key in entries(file) if key.startswith("word-")}
