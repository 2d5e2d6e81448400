"""A step's label and value in words."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import sympy

from chalkproof.engine.asked import Asked, numbers_in
from chalkproof.engine.sentences import latex_of, said
from chalkproof.engine.work import Step
from chalkproof.writing.sheet import Sheet, unmarked
from chalkproof.writing.wording import Filling, entries
from derive.algebra.exact import Number
from derive.algebra.quadric import Quadric
from derive.answers import Answer, Coordinates, Decision, Expression, Shape, Word
from derive.formulas.arrays import is_number, shape
from derive.typeset import Typesetter
from reports.document import Math, Text


def label(asked: Asked, sheet: Sheet) -> Text:
    step = asked.step
    sentences = step.spec.sentences.get("label") or step.spec.sentences.get("ask", ())
    if step.spec.place:
        return (Math(step.symbol),)
    return next(said(sentences, step.scope, sheet), (step.name,))


def whose(step: Step, others: Sequence[Step], sheet: Sheet) -> Text:
    """What tells it from the other results of its quantity, such as its class."""
    names: list[Filling] = []
    for variable, member in step.scope.members.items():
        if any(x.scope.members.get(variable, member).label != member.label for x in others):
            if variable == "q":
                names.append(Math(latex_of("q", step.scope, sheet)))
            elif is_number(member.value):
                names.append(sheet.stated(variable, sheet.tex(member.value)))
            else:
                names.append(member.label)
    return sheet.words.named(sheet.words.joined(names, "common.comma"))


@lru_cache(maxsize=4096, typed=True)
def complex_parts(number: Number) -> tuple[float, float]:
    if number.is_Rational:
        return number.p / number.q, 0
    real, imaginary = number.as_real_imag() if number.has(sympy.I) else (number, 0)
    return float(real), float(imaginary)


def is_point(answer: Answer[Any]) -> bool:
    return isinstance(answer, Coordinates | Expression) and len(shape(answer.value)) == 1


def as_latex(value: Any, as_point: bool, tex: Typesetter) -> str:
    if isinstance(value, Quadric):
        return unmarked(" = ".join(tex.sides(value.reduced().upright())))
    if any(number.has(sympy.I) for number in numbers_in(value)):
        exact = sympy.Matrix([value] if as_point else value) if isinstance(value, tuple) else value
        return sympy.latex(exact.evalf(tex.digits + 1) if exact.has(sympy.Float) else exact)
    return unmarked(tex.point(value) if as_point else tex(value))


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
    return (Math(as_latex(value, is_point(answer), sheet.tex)),)


def vocabulary(asked: Asked) -> dict[str, str]:
    """Each value of a word, with its wording key."""
    if isinstance(asked.step.answer, Shape):
        return {name: f"shapes.{name}" for name in entries("shapes")}
    return {word: key for word, (key, *_) in asked.step.spec.words.items()}
