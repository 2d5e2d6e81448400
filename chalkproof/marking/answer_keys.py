"""What was set: who may hand in a script, and the answers that each one's paper asks for."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from chalkproof.engine.asked import Asked, asked_steps
from chalkproof.engine.tasks import tasks_of
from chalkproof.engine.work import Step
from chalkproof.exams.mark_scheme import scheme
from chalkproof.exams.records import Record, Solutions, Solved, in_notation, notation_of, part_count
from chalkproof.exams.stored import read_exam
from chalkproof.input.lab import Lab, Tabled
from chalkproof.input.notation import Notation, read_notation
from chalkproof.input.problems import read_problem
from chalkproof.input.yaml_text import read_source
from chalkproof.solving.parts import require_results, solve_parts
from chalkproof.writing.course import Course


@dataclass(frozen=True)
class Slot:
    """A column of the answer sheet. One with no `asked` step is a question for a person to mark.

    `question` counts from 1, and is 0 in a problem file.
    """

    column: str
    question: int
    worth: Fraction
    asked: Asked | None = None
    solved: Solved | None = None
    choice: Record | None = None
    letter: str = ""
    """Of its part on the paper."""


Paper = Sequence[Sequence[Slot]]
"""The slots of each question."""


@dataclass(frozen=True)
class Sitting:
    """`names` has each student's name by id; None admits anyone. `files` were read to make it.

    `notation` is that of the papers, if they state one. A `paper` is in the one that is in force.
    """

    title: str
    lang: str
    names: Mapping[str, str] | None
    paper: Callable[[str], Paper]
    files: tuple[Path, ...]
    notation: Notation | None


def exam_sitting(path: Path) -> Sitting:
    solutions = Solutions()
    exam = read_exam(path, solutions)
    variants = {variant["id"]: variant for variant in exam["variants"]}
    notation = notation_of(exam)

    def paper(student: str) -> Paper:
        questions, first = [], 1
        for number, record in enumerate(variants[student]["questions"], 1):
            if record["problem"] is None:
                questions.append([Slot(f"Q{number}", number, Fraction(str(record["marks"])))])
            else:
                # The options of a choice were fixed in the notation of the record.
                with Course(notation).applied() if "choice" in record else nullcontext():
                    solved = in_notation(solutions[record["problem"]])
                questions.append(_exam_slots(solved, number, first, record))
            first += part_count(record)
        return questions

    names = {student: variant["name"] for student, variant in variants.items()}
    return Sitting(exam["title"], exam["lang"], names, paper, (path,), notation)


def problem_sitting(source: str | PathLike[str] | Mapping[str, Any], encoding: str) -> Sitting:
    root, path = read_source(source, encoding)
    problem = read_problem(root, folder := path.parent if path else Path(), encoding)
    parts = solve_parts(problem)
    require_results(problem, parts)

    @cache
    def paper() -> Paper:
        solved = in_notation(Solved(problem, parts))
        return [_slots(solved, 0, 1, _worth, asked_steps(solved.parts) * problem.is_own)]

    stated = problem.fields.get("notation")
    files: tuple[Path, ...] = (path,) if path else ()
    if isinstance(problem.data, Lab) and isinstance(problem.data.source, Tabled):
        files += problem.data.source.files
    notation = read_notation(stated, folder) if stated else None
    return Sitting(problem.title, problem.lang, None, lambda _: paper(), files, notation)


def _worth(step: Step) -> Fraction:
    """In a problem file every step has one mark, unless its author says otherwise."""
    spec = step.spec
    return Fraction(spec.is_asked or not spec.place) if spec.marks is None else spec.marks


def _exam_slots(solved: Solved, question: int, first: int, record: Record) -> list[Slot]:
    """The steps that the paper asks for share the question's marks."""
    if choice := record.get("choice"):
        part, marks = solved.parts[choice["part"] - 1], Fraction(str(record["marks"]))
        target = Asked(choice["part"] - 1, part, part.work.steps[choice["result"]])
        return [Slot(f"{first + target.position}.choice", question, marks, target, solved, choice)]
    listed = scheme(record, solved.parts)
    worths, asked = {each.step: marks for each, marks in listed}, [each for each, _ in listed]
    return _slots(solved, question, first, lambda step: worths.get(step, Fraction(0)), asked)


def _slots(
    solved: Solved,
    question: int,
    first: int,
    worth: Callable[[Step], Fraction],
    asked: Sequence[Asked],
) -> list[Slot]:
    """One for every step. The parts are numbered from `first`, and those `asked` are lettered."""
    letters = {step: task.letter for task in tasks_of(asked) for step in task.steps}
    return [
        Slot(
            f"{first + position}.{name}",
            question,
            worth(step),
            Asked(position, part, step),
            solved,
            letter=letters.get(step, ""),
        )
        for position, part in enumerate(solved.parts)
        for name, step in part.work.steps.items()
    ]
