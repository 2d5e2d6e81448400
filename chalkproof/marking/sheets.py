"""Marking a whole answer sheet, with the marks that a person has overridden."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

from chalkproof.errors import InputError, shortened, suggestion
from chalkproof.exams.records import Record, Solutions
from chalkproof.marking.scripts import (
    Marked,
    Override,
    Script,
    Slot,
    judge_question,
    question_slots,
)
from chalkproof.reading.numbers import plain, read_number
from chalkproof.reading.tables import Row, Table, heading, read_table
from derive.answers import Scalar

STUDENT_COLUMNS = ("student", "id", "学号")
_IGNORED = ("name", "姓名", "class", "班级")

Paper = Sequence[Sequence[Slot]]
"""The slots of each question."""


@dataclass(frozen=True)
class Candidates:
    """Who may hand in a script, with their names; None admits anyone."""

    names: Mapping[str, str] | None
    paper: Callable[[str], Paper]


def exam_candidates(exam: Record, solutions: Solutions) -> Candidates:
    variants = {variant["id"]: variant for variant in exam["variants"]}

    def paper(student: str) -> Paper:
        questions, first = [], 1
        for number, record in enumerate(variants[student]["questions"], 1):
            if record["problem"] is None:
                questions.append([Slot(f"Q{number}", Fraction(str(record["marks"])))])
                continue
            solved = solutions[record["problem"]]
            questions.append(question_slots(solved, first, record))
            first += len(solved.parts)
        return questions

    return Candidates({key: variant["name"] for key, variant in variants.items()}, paper)


def _student(table: Table, row: Row, known: Mapping[str, object] | None) -> str:
    text = re.sub(r"""^="(.*)"$|^'(.*)$""", r"\1\2", row.cells[table.column(*STUDENT_COLUMNS)])
    if not text:
        raise table.refusal(row, "the student is not named", "Fill in the id, or delete the row.")
    if known is None or text in known:
        return text
    # A spreadsheet drops leading zeros when it opens the sheet.
    alike = [
        name for name in known if name.lstrip("0").casefold() == plain(text).lstrip("0").casefold()
    ]
    if len(alike) != 1:
        raise table.refusal(
            row, f"there is no student {shortened(text)}", "Use the ids of answers.csv."
        )
    return alike[0]


def _column(text: str, columns: Sequence[str], table: Table, row: Row) -> str:
    found = [c for c in columns if c == text] or [c for c in columns if heading(c) == heading(text)]
    if len(found) != 1:
        raise table.refusal(row, f"there is no answer {shortened(text)}", suggestion(text, columns))
    return found[0]


def _positions(table: Table, paper: Paper) -> dict[str, int]:
    columns = [slot.column for slots in paper for slot in slots if slot.asked]
    positions: dict[str, int] = {}
    for position, title in enumerate(table.header.cells):
        if heading(title) not in (*STUDENT_COLUMNS, *_IGNORED):
            column = _column(title, columns, table, table.header)
            if positions.setdefault(column, position) != position:
                raise table.refusal(table.header, f"the column {column} is repeated", "Remove one.")
    return positions


def mark_sheet(path: Path, candidates: Candidates, places: int, encoding: str) -> list[Script]:
    table = read_table(path, encoding, STUDENT_COLUMNS)
    rows: dict[str, Row] = {}
    for row in table.rows:
        student = _student(table, row, candidates.names)
        if (first := rows.setdefault(student, row)) is not row:
            cause = f"the student {shortened(student)} is repeated from line {first.line}"
            raise table.refusal(row, cause, "Give each student one row.")
    positions, scripts = _positions(table, candidates.paper(next(iter(rows)))), []
    for student, row in rows.items():
        cells = {column: row.cells[position] for column, position in positions.items()}
        answers = []
        for slots in candidates.paper(student):
            typed = _with_decimal_points(cells, slots) if table.delimiter == ";" else cells
            verdicts = judge_question(slots, typed, places)
            # An exam counts all that it asked. For a problem file, the sheet says what was asked.
            kept = [
                s for s in slots if s.column in cells or (candidates.names is not None and s.worth)
            ]
            answers += [Marked(s, cells.get(s.column, ""), verdicts[s.column]) for s in kept]
        scripts.append(Script(student, (candidates.names or {}).get(student, ""), tuple(answers)))
    return scripts


def _with_decimal_points(cells: dict[str, str], slots: Sequence[Slot]) -> dict[str, str]:
    """Where cells are separated by semicolons, a spreadsheet writes the number 13.5 as 13,5."""
    scalars = [s.column for s in slots if s.asked and isinstance(s.asked.step.answer, Scalar)]
    return cells | {
        c: re.sub(r"^(-?\d+),(\d+)$", r"\1.\2", cells[c]) for c in scalars if c in cells
    }


def overridden(scripts: Sequence[Script], path: Path, encoding: str) -> list[Script]:
    table = read_table(path, encoding, STUDENT_COLUMNS)
    answer, marks, reason = (
        table.column(*n) for n in (("answer", "答案"), ("marks", "得分"), ("reason", "理由"))
    )
    by_student = {script.student: {a.slot.column: a for a in script.answers} for script in scripts}
    for row in table.rows:
        answers = by_student[_student(table, row, by_student)]
        marked = answers[_column(row.cells[answer], list(answers), table, row)]
        try:
            given = read_number(row.cells[marks].replace(",", "."))
        except InputError as error:
            raise table.refusal(row, error.cause, error.remedy) from None
        if not given.is_Rational or not 0 <= Fraction(given.p, given.q) <= marked.slot.worth:
            cause = f"{marked.slot.column} is worth {float(marked.slot.worth):g}, not {given}"
            raise table.refusal(row, cause, "Give marks from 0 up to that.")
        if marked.override or not row.cells[reason]:
            cause = "this answer is overridden twice" if marked.override else "the reason is empty"
            raise table.refusal(row, cause, "Give each override one row, with its reason.")
        override = Override(Fraction(given.p, given.q), row.cells[reason])
        answers[marked.slot.column] = replace(marked, override=override)
    return [
        replace(script, answers=tuple(by_student[script.student].values())) for script in scripts
    ]
