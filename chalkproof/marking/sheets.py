"""Marking a whole answer sheet, with the marks that a person has overridden."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from chalkproof.errors import InputError, shortened, suggestion
from chalkproof.exams.folder import OVERRIDES
from chalkproof.input.numbers import plain, read_number
from chalkproof.input.people import student_rows
from chalkproof.input.rosters import ID_COLUMNS, NAME_COLUMNS
from chalkproof.input.rows import Row
from chalkproof.input.tables import Table, heading, read_table
from chalkproof.marking.answer_keys import Paper, Sitting
from chalkproof.marking.scripts import (
    Marked,
    NumberStyle,
    Override,
    Script,
    as_entered,
    judge_question,
)

STUDENT_COLUMNS = ("student", *ID_COLUMNS)
_IGNORED = (*NAME_COLUMNS, "class", "班级", "notes", "备注", "序号")


def _student(table: Table, row: Row, known: Mapping[str, object] | None, remedy: str) -> str:
    text = as_entered(row.cells[table.column(*STUDENT_COLUMNS)])
    if not text:
        raise table.refusal(row, "the student is not named", "Fill in the id, or delete the row.")
    if known is None or text in known:
        return text
    if re.fullmatch(r"(?i)\d([.,]\d+)?E\+\d+", text):
        cause = f"the id {text} was shortened by a spreadsheet, and its digits are lost"
        raise table.refusal(row, cause, "Format the column as text, and enter the ids again.")
    # A spreadsheet drops leading zeros when it opens the sheet.
    bare = plain(text).lstrip("0").casefold()
    alike = [name for name in known if name.lstrip("0").casefold() == bare]
    if len(alike) != 1:
        raise table.refusal(row, f"there is no student {shortened(text)}", remedy)
    return alike[0]


def _column(text: str, columns: Sequence[str], table: Table, row: Row) -> str:
    if not text:
        raise table.refusal(row, "an answer's column is not named", f"Name it like {columns[0]}.")
    found = [c for c in columns if c == text] or [c for c in columns if heading(c) == heading(text)]
    if len(found) != 1:
        remedy = suggestion(text, columns)
        if row is table.header:
            remedy = f"{remedy} A column of your own may be named notes."
        raise table.refusal(row, f"there is no answer {shortened(text)}", remedy)
    return found[0]


def _positions(table: Table, paper: Paper) -> dict[str, int]:
    columns = [slot.column for slots in paper for slot in slots if slot.asked]
    by_hand = {str(s.question): s.column for slots in paper for s in slots if not s.asked}
    positions: dict[str, int] = {}
    for position, title in enumerate(table.header.cells):
        if question := by_hand.get(re.sub(r"^(question|q|第) ?| ?题$", "", heading(title))):
            cause = f"{question} is a question on a derivation, which a person marks"
            remedy = (
                f"Remove this column, and give the marks for {question} in {OVERRIDES} in the "
                "exam's folder, with the columns student, answer, marks and reason."
            )
            raise table.refusal(table.header, cause, remedy)
        if heading(title) not in (*STUDENT_COLUMNS, *_IGNORED):
            column = _column(title, columns, table, table.header)
            if positions.setdefault(column, position) != position:
                raise table.refusal(table.header, f"the column {column} is repeated", "Remove one.")
    return positions


def mark_sheet(path: Path, sitting: Sitting, places: int, encoding: str) -> list[Script]:
    table = read_table(path, encoding, STUDENT_COLUMNS)
    rows: dict[str, Row] = {}
    for row in student_rows(table, table.column(*STUDENT_COLUMNS), sitting.names or ()):
        student = _student(table, row, sitting.names, "Use the ids of the exam's answers.csv.")
        if (first := rows.setdefault(student, row)) is not row:
            cause = f"the student {shortened(student)} is repeated from line {first.line}"
            raise table.refusal(row, cause, "Give each student one row.")
    if not rows:
        raise table.refusal(table.header, "no row names a student", "Add a row.")
    positions, scripts = _positions(table, sitting.paper(next(iter(rows)))), []
    if not positions and sitting.names is None:
        raise table.refusal(table.header, "no column holds answers", "Add one, such as 1.mean.C1.")
    # Where cells are separated by semicolons, a spreadsheet writes the number 13.5 as 13,5.
    style = NumberStyle(places, has_decimal_commas=table.delimiter == ";")
    for student, row in rows.items():
        cells = {column: row.cells[position] for column, position in positions.items()}
        answers = []
        for slots in sitting.paper(student):
            verdicts = judge_question(slots, cells, style)
            # An exam counts all that it asked. For a problem file, the sheet says what was asked.
            kept = [
                s for s in slots if s.column in cells or (sitting.names is not None and s.worth)
            ]
            answers += [Marked(s, cells.get(s.column), verdicts[s.column]) for s in kept]
        scripts.append(Script(student, (sitting.names or {}).get(student, ""), tuple(answers)))
    return scripts


def overridden(scripts: Sequence[Script], path: Path, encoding: str) -> list[Script]:
    table = read_table(path, encoding, STUDENT_COLUMNS, may_be_empty=True)
    answer, marks, reason = (
        table.column(*n) for n in (("answer", "答案"), ("marks", "得分"), ("reason", "理由"))
    )
    by_student = {script.student: {a.slot.column: a for a in script.answers} for script in scripts}
    for row in student_rows(table, table.column(*STUDENT_COLUMNS), by_student):
        student = _student(table, row, by_student, "Give them a row in the answer sheet.")
        answers = by_student[student]
        marked = answers[_column(row.cells[answer], list(answers), table, row)]
        try:
            given = read_number(plain(row.cells[marks]).replace(",", "."))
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
