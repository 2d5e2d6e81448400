"""Who sits the exam."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from chalkproof import limits
from chalkproof.errors import InputError, shortened
from chalkproof.input.numbers import plain
from chalkproof.input.people import student_rows
from chalkproof.input.rows import Row
from chalkproof.input.tables import Table, heading, read_table

ID_COLUMNS = ("id", "学号", "student id", "student number")
OTHER_ID_COLUMNS = ("id number", "student no", "student no.", "学生学号", "考号")
# A Moodle site may show no ID number.
LOGIN_COLUMNS = (
    ("username", "用户名"),
    ("email address", "email", "电子邮件地址", "电子邮件", "email地址"),
)
NAME_COLUMNS = ("name", "姓名", "student name", "full name", "学生姓名")
GIVEN_NAME_COLUMNS = ("first name", "given name", "firstname", "名")
FAMILY_NAME_COLUMNS = ("last name", "family name", "surname", "lastname", "姓")
CLASS_COLUMNS = (
    "class",
    "班级",
    "班级名称",
    "行政班",
    "教学班",
    "section",
    "group",
    "groups",
    "小组",
)
ACCOUNT = ("number", "username", "email", "canvas")
LONGEST_ID, LONGEST_NAME = 60, 200

_NUMBERED_ID = re.compile(r"[A-Za-z]*[0-9][A-Za-z0-9]*")
_CANVAS_ID, _CANVAS_LOGIN = "sis user id", "sis login id"
_TEST_STUDENT = re.compile(r"student,? test|test,? student|学生,? ?测[试验]|测[试验],? ?学生")


@dataclass(frozen=True)
class Student:
    """`group` is the class. `account` has those ids of `ACCOUNT` by which an LMS knows them."""

    id: str
    name: str = ""
    group: str = ""
    account: Mapping[str, str] = field(default_factory=dict)


def file_stem(student_id: str) -> str:
    """A name that is safe on every system. Windows keeps CON, NUL and the like for devices."""
    stem = re.sub(r"[^\w-]|^-", "_", student_id)
    return f"_{stem}" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem) else stem


def read_roster(path: Path, encoding: str) -> list[Student]:
    groups = (ID_COLUMNS, OTHER_ID_COLUMNS, *LOGIN_COLUMNS)
    table = read_table(path, encoding, [name for group in groups for name in group])
    _require_few(table, table.rows, 2 * limits.VARIANTS)  # with room for what is no student
    found = (table.find(*group) for group in groups)
    filled = (i for i in found if i is not None and _has_ids(table, i))
    ids = next(filled, None)
    if ids is None:
        raise table.refusal(table.header, "no row holds a student's id", "Fill in the ids.")
    names, rows = _name_columns(table), student_rows(table, ids)
    # Such as a header's second row, a spare numbered row, or Canvas's posting row.
    rows = [row for row in rows if not names or _identifies(row, [ids, *names])]
    group, accounts = _first(table, CLASS_COLUMNS), _account_columns(table, ids)
    if _is_canvas(table):
        ids, rows = _canvas_students(table, ids, rows)
    _require_few(table, rows, limits.VARIANTS)
    _require_no_remark(table, ids, names, rows)
    students = []
    first_seen: dict[str, tuple[str, int]] = {}
    for row in rows:
        student_id = _as_entered(row.cells[ids])
        name = _name(row, names)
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
            shown = shortened(student_id)
            cause = (
                f"the id {shown} is repeated from line {line}"
                if other == student_id
                else f"the id {shown} gets the file name of {shortened(other)} on line {line}"
            )
            raise table.refusal(row, cause, "Give every student a different id.")
        account = {key: text for key, i in accounts.items() if (text := _cell(row, i))}
        students.append(Student(student_id, name, _cell(row, group), account))
    return students


def read_paper_names(text: str) -> list[Student]:
    """`A,B`. The word 卷 is added when they are printed."""
    names = [name.removesuffix("卷") for name in re.findall(r"[^\s,;]+", plain(text))]
    is_fit = all(0 < len(name) <= LONGEST_ID and name.isprintable() for name in names)
    if not (
        is_fit
        and 0 < len({file_stem(x).casefold() for x in names}) == len(names) <= limits.VARIANTS
    ):
        cause = f"{shortened(text)} is no list of different names for the papers"
        raise InputError(cause, "Give their number, or names such as --variants A,B.")
    return list(map(Student, names))


def _as_entered(cell: str) -> str:
    """Excel users write ="007" or '007 to keep the zeros."""
    return re.sub(r"""^="(.*)"$|^'(\d+)$""", r"\1\2", cell)


def _cell(row: Row, column: int | None) -> str:
    text = "" if column is None else " ".join(_as_entered(row.cells[column]).split())
    return "".join(filter(str.isprintable, text))[:LONGEST_NAME]


def _first(table: Table, names: Sequence[str]) -> int | None:
    """Of the columns that are not empty, the one whose name comes first."""
    titles = list(map(heading, table.header.cells))
    found = (i for name in names for i, title in enumerate(titles) if title == name)
    return next((i for i in found if any(row.cells[i] for row in table.rows)), None)


def _is_canvas(table: Table) -> bool:
    return table.find(_CANVAS_ID) is not None or table.find(_CANVAS_LOGIN) is not None


def _account_columns(table: Table, ids: int) -> dict[str, int | None]:
    """A roster with no logins has nothing to add to the id."""
    if _is_canvas(table):
        names = {"number": _CANVAS_ID, "username": _CANVAS_LOGIN, "canvas": "id"}
        return {key: _first(table, [name]) for key, name in names.items()}
    username, email = (_first(table, names) for names in LOGIN_COLUMNS)
    if username is email is None:
        return {}
    number = _first(table, ["id number"])
    if number is None and ids not in (username, email):
        number = ids
    return {"number": number, "username": username, "email": email}


def _require_few(table: Table, rows: Sequence[Row], most: int) -> None:
    if len(rows) > most:
        cause = f"the limit is {limits.VARIANTS:,} students"
        raise table.refusal(rows[limits.VARIANTS], cause, "Split the roster.")


def _has_ids(table: Table, column: int) -> bool:
    return any(row.cells[column] for row in student_rows(table, column))


def _identifies(row: Row, columns: Sequence[int]) -> bool:
    return any(row.cells[i] for i in columns) or any("@" in cell for cell in row.cells)


def _canvas_students(table: Table, ids: int, rows: Sequence[Row]) -> tuple[int, list[Row]]:
    """`ID` is Canvas's own number, so it serves only if someone has no student number."""
    numbers, names = table.find(_CANVAS_ID), _name_columns(table)
    students = [
        row
        for row in rows
        if (row.cells[ids] or "points possible" not in map(heading, row.cells))
        and (
            (numbers is not None and row.cells[numbers])
            or not _TEST_STUDENT.fullmatch(heading(_name(row, names)))
        )
    ]
    if not students:
        raise table.refusal(table.header, "no row holds a student's id", "Fill in the ids.")
    if numbers is not None and all(row.cells[numbers] for row in students):
        return numbers, students
    return ids, students


def _require_no_remark(table: Table, ids: int, names: Sequence[int], rows: Sequence[Row]) -> None:
    """Words without a name, below nothing but student numbers, may be a closing line."""
    has_numbers = False
    for row in rows:
        text = row.cells[ids]
        if _NUMBERED_ID.fullmatch(text):
            has_numbers = True
        elif _name(row, names) or not re.search(r"[ \u4e00-\u9fff]|^\d{4}-\d\d-\d\d$|^_+$", text):
            return
        elif has_numbers:
            cause = f"{shortened(text)} may be a student or a closing line"
            raise table.refusal(row, cause, "Delete the row, or give the student a name.")


def _name(row: Row, columns: Sequence[int]) -> str:
    return " ".join(word for column in columns for word in row.cells[column].split())


def _name_columns(table: Table) -> list[int]:
    if (whole := table.find(*NAME_COLUMNS)) is not None:
        return [whole]
    halves = [table.find(*GIVEN_NAME_COLUMNS), table.find(*FAMILY_NAME_COLUMNS)]
    if table.find("姓") is not None:
        halves.reverse()
    columns = halves if halves != [None, None] else [table.find("student", "学生")]
    return [column for column in columns if column is not None]
