"""Who sits the exam."""

import re
from dataclasses import dataclass
from pathlib import Path

from chalkproof import limits
from chalkproof.errors import shortened
from chalkproof.reading.tables import Table, read_table

ID_COLUMNS = ("id", "学号", "student id", "student number")
OTHER_ID_COLUMNS = ("id number", "student no", "student no.", "学生学号", "考号")
NAME_COLUMNS = ("name", "姓名", "student name", "full name", "学生姓名")
GIVEN_NAME_COLUMNS = ("first name", "given name")
FAMILY_NAME_COLUMNS = ("last name", "family name", "surname")
LONGEST_ID, LONGEST_NAME = 60, 200

_TOTAL = re.compile(r"(?i)(合计|总计|总人数|人数|total|count|共)[\s:：\d人]*(students)?")


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""


def file_stem(student_id: str) -> str:
    """A name that is safe on every system. Windows keeps CON, NUL and the like for devices."""
    stem = re.sub(r"[^\w-]|^-", "_", student_id)
    return f"_{stem}" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem) else stem


def read_roster(path: Path, encoding: str) -> list[Student]:
    table = read_table(path, encoding, ID_COLUMNS + OTHER_ID_COLUMNS)
    ids = table.find(*ID_COLUMNS)
    ids = table.column(*OTHER_ID_COLUMNS) if ids is None else ids
    names = _name_columns(table)
    *rows, last = table.rows
    rows += [] if rows and _TOTAL.fullmatch(next(filter(None, last.cells))) else [last]
    students = []
    first_seen: dict[str, tuple[str, int]] = {}
    for row in rows:
        # Excel users write ="007" or '007 to keep the zeros.
        student_id = re.sub(r"""^="(.*)"$|^'(\d+)$""", r"\1\2", row.cells[ids])
        name = " ".join(word for column in names for word in row.cells[column].split())
        if not student_id:
            raise table.refusal(row, "the id is empty", "Fill it in, or delete the row.")
        if re.fullmatch(r"\d([.,]\d+)?E\+\d+", student_id, re.IGNORECASE):
            cause = f"the id {student_id} was shortened by a spreadsheet, and its digits are lost"
            raise table.refusal(row, cause, "Format the column as text, and enter the ids again.")
        if not student_id.isprintable() or re.search(r"[\x00-\x1f]", name):
            raise table.refusal(row, "the row holds a control character", "Type it again.")
        if len(student_id) > LONGEST_ID or len(name) > LONGEST_NAME:
            cause = f"the limit is {LONGEST_ID} characters for an id and {LONGEST_NAME} for a name"
            raise table.refusal(row, cause, "Shorten it.")
        other, line = first_seen.setdefault(
            file_stem(student_id).casefold(), (student_id, row.line)
        )
        if line != row.line:
            clash = (
                "is repeated from"
                if other == student_id
                else f"gets the file name of {shortened(other)} on"
            )
            cause = f"the id {shortened(student_id)} {clash} line {line}"
            raise table.refusal(row, cause, "Give every student a different id.")
        students.append(Student(student_id, name))
    if len(students) > limits.VARIANTS:
        cause = f"the limit is {limits.VARIANTS:,} students"
        raise table.refusal(table.rows[limits.VARIANTS], cause, "Split the roster.")
    return students


def _name_columns(table: Table) -> list[int]:
    if (whole := table.find(*NAME_COLUMNS)) is not None:
        return [whole]
    halves = table.find(*GIVEN_NAME_COLUMNS), table.find(*FAMILY_NAME_COLUMNS)
    return [column for column in halves if column is not None]
