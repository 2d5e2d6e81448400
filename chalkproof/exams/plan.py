"""An exam file, read and checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path

from chalkproof import limits
from chalkproof.errors import shortened
from chalkproof.exams.mark_scheme import stated_marks
from chalkproof.input.derivations import known_names
from chalkproof.input.fields import Field
from chalkproof.input.languages import read_language
from chalkproof.input.marks import read_marks
from chalkproof.input.problems import (
    DIVISORS,
    Problem,
    read_asks,
    read_problem,
    read_statement,
    require_known_format,
)
from chalkproof.input.yaml_text import read_source
from chalkproof.kinds import KINDS
from chalkproof.solving.parts import kind_of, require_results, solve_parts

DIFFICULTIES = ("easy", "medium", "hard")
USUAL_MARKS = Fraction(10)
SOURCES = ("ask", "file", "derive", "find-error")
_SHARED = ("difficulty", "divisor")
_KEYS = ("title", "instructions", "questions", "lang", "digits", "format", *_SHARED)
_DRAWN = ("dimension", "classes", "disagree", *_SHARED)
_QUESTION_KEYS = (*SOURCES, "marks", "space", "choice", *_DRAWN)


@dataclass(frozen=True)
class Question:
    """It has `asks` to draw, a fixed `problem`, or a `derivation`."""

    place: Field
    marks: Fraction
    space: int | None = None
    choice: Field | None = None
    asks: tuple[Field, ...] = ()
    dimension: int | None = None
    classes: int = 2
    difficulty: int = 1
    divisor: str = "n-1"
    constraints: Mapping[str, Field] = field(default_factory=dict)
    problem: Problem | None = None
    derivation: str = ""
    has_error: bool = False


@dataclass(frozen=True)
class Plan:
    title: str
    instructions: str
    lang: str
    digits: int
    questions: tuple[Question, ...]


def read_plan(root: Field, folder: Path, encoding: str) -> Plan:
    require_known_format(root)
    if "ask" in root.entries() and "questions" not in root.entries():
        remedy = "Name it in an exam file, as `questions: [{file: problem.yaml}]`."
        raise root.entries()["ask"].refusal("this is a problem file, not an exam file", remedy)
    fields = root.options(_KEYS)
    listed = fields.get("questions")
    if not listed or listed.is_mapping or isinstance(listed.value, str) or not listed.value:
        remedy = "List them under `questions:`, each like `- {ask: micd, marks: 10}`."
        raise (listed or root).refusal("there is no list of questions", remedy)
    if len(listed.value) > limits.QUESTIONS:
        raise listed.refusal(f"the limit is {limits.QUESTIONS} questions", "Use fewer.")
    defaults = {"title": "", "instructions": "", "lang": "en", "digits": "4"}
    given = {key: Field.of(text, key) for key, text in defaults.items()} | fields
    if "instructions" in fields:
        read_statement(fields["instructions"])
    with given["lang"].blamed():
        lang = read_language(given["lang"].text())
    shared = {key: fields[key] for key in _SHARED if key in fields}
    return Plan(
        " ".join(given["title"].text().split()),
        given["instructions"].text(),
        lang,
        given["digits"].integer(0, limits.DISPLAY_DIGITS),
        tuple(read_question(entry, shared, folder, encoding) for entry in listed.value),
    )


def read_question(
    place: Field, shared: Mapping[str, Field], folder: Path, encoding: str
) -> Question:
    fields = place.options((*_QUESTION_KEYS, *(constraints := _constraints(place))))
    drawn = (*_DRAWN, *constraints)
    sources = [key for key in SOURCES if key in fields]
    if len(sources) != 1:
        raise place.refusal(f"a question needs exactly one of {', '.join(SOURCES)}", "Give one.")
    (source,) = sources
    unfit = () if source == "ask" else drawn if source == "file" else (*drawn, "choice")
    for key in unfit:
        if key in fields:
            raise fields[key].refusal(f"a question with `{source}` does not take it", "Remove it.")
    space = fields["space"].integer(0, limits.ANSWER_LINES) if "space" in fields else None
    marks = read_marks(fields["marks"]) if "marks" in fields else None
    question = Question(place, marks or USUAL_MARKS, space, fields.get("choice"))
    if source == "ask":
        return _drawn(question, {**shared, **fields}, constraints)
    if source == "file":
        problem = _problem(fields["file"], folder, encoding)
        require_results(problem, parts := solve_parts(problem))  # a refusal names that file's line
        if (stated := stated_marks(parts)) == 0:
            raise problem.fields["steps"].refusal("no step has any marks", "Give one of them some.")
        return replace(question, problem=problem, marks=marks or stated or USUAL_MARKS)
    with fields[source].blamed():
        (name,) = known_names([fields[source].text()])
    return replace(question, derivation=name, has_error=source == "find-error")


def _constraints(place: Field) -> tuple[str, ...]:
    """The keys that kinds add. Only a question with an unusual key has every kind loaded."""
    if place.is_mapping and place.entries().keys() <= set(_QUESTION_KEYS):
        return ()
    return tuple(dict.fromkeys(c for kind in KINDS.values() for c in kind.generator.constraints))


def _drawn(question: Question, fields: Mapping[str, Field], keys: Sequence[str]) -> Question:
    asks = read_asks(fields["ask"])
    kinds = [kind_of(entry) for entry in asks]
    for entry, kind in zip(asks, kinds, strict=True):
        entry.options(kind.options)
    known = {name for kind in kinds for name in kind.generator.constraints}
    known -= {"disagree"}
    known |= {"disagree"} if sum(kind.is_classifier for kind in kinds) > 1 else set()
    constraints = {key: fields[key] for key in ("disagree", *keys) if key in fields}
    if "disagree" in constraints and not constraints["disagree"].flag():
        del constraints["disagree"]
    for key, constraint in constraints.items():
        if key not in known:
            names = " and ".join(kind.name for kind in kinds)
            rivals = "Ask for two classifiers, such as [med, micd]."
            remedy = rivals if key == "disagree" else "Remove it."
            raise constraint.refusal(f"it means nothing for {names}", remedy)
    return replace(
        question,
        asks=asks,
        dimension=fields["dimension"].integer(1, 6) if "dimension" in fields else None,
        classes=fields["classes"].integer(2, 6) if "classes" in fields else 2,
        difficulty=_difficulty(fields["difficulty"]) if "difficulty" in fields else 1,
        divisor=fields["divisor"].choice(DIVISORS) if "divisor" in fields else "n-1",
        constraints=constraints,
    )


def _difficulty(field: Field) -> int:
    if field.text().strip().isdigit():
        return field.integer(1, len(DIFFICULTIES))
    return DIFFICULTIES.index(field.choice(DIFFICULTIES)) + 1


def _problem(field: Field, folder: Path, encoding: str) -> Problem:
    path = folder / field.text()
    if not path.is_file():
        remedy = "Give its path relative to the exam file."
        raise field.refusal(f"there is no file {shortened(field.text())}", remedy)
    root, _ = read_source(path, encoding)
    problem = read_problem(root, path.parent, encoding)
    if {"data", "sample"} & problem.fields.keys():
        raise field.refusal("a lab cannot be worked by hand", "List the points in the file.")
    return problem
