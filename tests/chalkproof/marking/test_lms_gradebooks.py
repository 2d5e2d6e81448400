"""Gradebooks, read as strictly as Moodle and Canvas import them."""

import csv
import re

import pytest
from typer.testing import CliRunner

import chalkproof
from chalkproof.cli import app

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (501)
    Points Possible,,,,,10.00
"A, Student",902,007,a,Section 1,9.00
"B, Student",901,008,b,Section 1,
"C, Student",7,009,c,Section 2,
"D, Student",8,010,d,Section 2,
"E, Student",9,011,e,Section 2,
"Student, Test",99,,9f2c,Section 1,
"""
NUMBERS = ["007", "008", "009", "010", "011"]
EMAILS = [f"{x}@example.org" for x in "abcde"]
GRADES = [7.5, 0, None, None, None]


def roster_of(header, *columns):
    return "\n".join([header, *map(",".join, zip(*columns, strict=True))])


def marked(tmp_path, roster, ids, title="Final", more=""):
    """Of five students: one marked, a zero, one absent, one waiting, and one with no row."""
    (tmp_path / "roster.csv").write_text(roster, encoding="utf-8")
    exam = {"title": title, "questions": [{"text": "Why?", "marks": 5}] * 2}
    out, sheet = tmp_path / "out", tmp_path / "sheet.csv"
    chalkproof.exam(exam, out, roster=tmp_path / "roster.csv", variants="A,B", seed=1, to="md")
    rows = ["A,4,3.5", "B,0,0", "A,absent,", "B,5,"]
    sheet.write_text(roster_of("student,variant,Q1,Q2", ids[:4], rows) + more)
    return chalkproof.mark(out, sheet)


def exported(marks, tmp_path, lms):
    marks.save(path := tmp_path / "grades.csv", gradebook=lms)
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, strict=True))
    assert len(set(map(len, rows))) == 1
    return rows


def grade(cell, most):
    assert re.fullmatch(r"(\d+(\.\d+)?)?", cell)
    assert float(cell or 0) <= most
    return float(cell) if cell else None


def moodle_import(rows, field, users):
    """An unknown user, or a mark that is no number in range, aborts it."""
    column = rows[0].index(field)
    grades = {users.index(row[column]): grade(row[-1], 10) for row in rows[1:]}
    return [grades[user] for user in range(len(users))]


def canvas_import(rows, users):
    """`users` have an id, an SIS id and a login, which are tried in that order."""
    (*start, title), possible, *students = rows
    assert start == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    assert title not in start
    assert not re.search(r"\(\d+\)$|(Current|Final) (Score|Points|Grade)", title)
    assert [cell.strip() for cell in possible[:2]] == ["Points Possible", ""]
    grades = {}
    for row in students:
        found = (n for i in range(3) for n, ids in enumerate(users) if row[i + 1] == ids[i])
        grades[next(found)] = grade(row[-1], float(possible[-1]))
    assert len(grades) == len(students)
    return [grades[user] for user in range(len(users))]


@pytest.mark.parametrize("title", ["Final", "Exam (2026)", "Final Score", "Section"])
def test_canvas_finds_its_own_students_by_their_ids(tmp_path, title):
    rows = exported(marked(tmp_path, CANVAS, NUMBERS, title), tmp_path, "canvas")
    assert canvas_import(rows, [(x, None, None) for x in ("902", "901", "7", "8", "9")]) == GRADES
    assert rows[2] == ["A, Student", "902", "007", "a", "Section 1", "7.50"]


def test_a_student_number_is_not_taken_for_canvass_own_id(tmp_path):
    marks = marked(tmp_path, roster_of("学号,姓名", NUMBERS, "甲乙丙丁戊"), NUMBERS)
    users = list(zip(reversed(NUMBERS), NUMBERS, "abcde", strict=True))
    assert canvas_import(exported(marks, tmp_path, "canvas"), users) == GRADES
    assert moodle_import(exported(marks, tmp_path, "moodle"), "ID number", NUMBERS) == GRADES


def test_moodle_finds_students_by_each_id_that_its_roster_had(tmp_path):
    roster = roster_of("Last name,ID number,Email address", "ABCDE", NUMBERS, EMAILS)
    rows = exported(marked(tmp_path, roster, NUMBERS), tmp_path, "Moodle")
    assert moodle_import(rows, "ID number", NUMBERS) == GRADES
    assert moodle_import(rows, "Email address", EMAILS) == GRADES


def test_moodle_gets_no_column_that_would_abort_its_import(tmp_path):
    roster = roster_of("Last name,Email address", "ABCDE", EMAILS)
    rows = exported(marked(tmp_path, roster, EMAILS), tmp_path, "moodle")
    assert rows[0] == ["Email address", "Full name", "Final"]
    assert moodle_import(rows, "Email address", EMAILS) == GRADES
    with pytest.raises(chalkproof.InputError, match="could not find '12', who has no Email"):
        exported(marked(tmp_path, roster, EMAILS, more="\n12,A,1,1"), tmp_path, "moodle")


def test_the_options(tmp_path, monkeypatch):
    marks = marked(tmp_path, CANVAS, NUMBERS)
    for name, lms, cause in (("g.xlsx", "canvas", "needs a CSV"), ("g.csv", "canvs", "canvas")):
        with pytest.raises(chalkproof.InputError, match=cause):
            marks.save(tmp_path / name, gradebook=lms)
    monkeypatch.chdir(tmp_path)
    line = "mark out sheet.csv --gradebook canvas -o g.csv --analysis a.md"
    assert CliRunner().invoke(app, line).exit_code == 0
    assert "Points Possible" in (tmp_path / "g.csv").read_text(encoding="utf-8")
    assert "Provisional" in (tmp_path / "a.md").read_text(encoding="utf-8")
