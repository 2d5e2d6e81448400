"""Data tables, rosters and answer sheets in the layouts of real files."""

import datetime
import re
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from scipy.io import savemat

import chalkproof
from chalkproof.input import workbooks
from chalkproof.input.rosters import read_roster

ROWS = [[0, 0, "A"], [2, 0.1, "A"], [1, 3.2, "A"], [5, 5, "B"], [7, 4, "B"], [6, 9, "B"]]
HEADER = ["x", "y", "class"]
MEANS = {"A": ["1", "11/10"], "B": ["6", "6"]}
X = np.array([row[:2] for row in ROWS])
LABELS = np.array([row[2] for row in ROWS], dtype=object)
PROBLEM = "classes: {A: 0 1.5, B: 5 7}\nask: med\n"


@pytest.fixture(autouse=True)
def in_a_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def text(rows, delimiter=","):
    return "".join(delimiter.join(map(str, row)) + "\n" for row in rows)


def saved(content, name="t.csv"):
    Path(name).write_text(content, encoding="utf-8")
    return name


def workbook(rows, name="t.xlsx", change=lambda sheet: None, **others):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    for title, own in others.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in own:
            sheet.append(row)
    book.save(name)
    return name


def lab(file, label="class", lang="en", **options):
    data = {"file": file, "label": label, **options}
    return chalkproof.solve({"data": data, "ask": "med", "lang": lang})


def means(solution):
    results = solution.to_json()["parts"][0]["results"]
    return {key[5:]: value for key, value in results.items() if key.startswith("mean.")}


@pytest.mark.parametrize("label", [3, "３"])
@pytest.mark.parametrize(
    "content",
    [
        text(ROWS),
        text(ROWS, ", "),
        text(ROWS, "\t"),
        text(ROWS, "   ").replace("\n", " \n  "),
        text(ROWS, "\t").replace("5\t5", "5\t\t5"),
        text(ROWS, ";").replace(".", ","),
        "Two classes\n\n" + text(ROWS),
        "Lab two,,\n" + text(ROWS),
        text([HEADER, *ROWS]),
        "# " + text([HEADER, *ROWS], " "),
        f"```csv\n{text(ROWS)}```\n",
        text([[450, 500, "class"], *ROWS]),
        "Two classes\n" + text([HEADER, *ROWS], " "),
    ],
)
def test_columns_by_number_lose_no_row_and_gain_none(content, label):
    assert means(lab(saved(content), label)) == MEANS


def test_a_numeric_label_in_the_first_row_is_no_heading():
    solution = lab(saved("1 0.5 7\n1 1.5 8\n2 4 1\n2 6 3\n"), 1, features=[3, 2])
    assert means(solution) == {"1": ["15/2", "1"], "2": ["2", "5"]}
    assert "= column 3" in solution.to_text(500)


def test_a_header_of_pandas_numbers_names_the_columns():
    assert means(lab(saved(text([[0, 1, 2], *ROWS])), 2)) == MEANS


def test_a_first_row_that_counts_may_need_a_word():
    file = saved("1,2,3\n3,2,3\n5,6,4\n")
    with pytest.raises(chalkproof.InputError, match="header: yes"):
        lab(file, 3)
    assert means(lab(file, 3, header="no"))["3"] == ["2", "2"]
    assert means(lab(file, 3, header="yes"))["3"] == ["3", "2"]


@pytest.mark.parametrize(
    ("content", "label", "message"),
    [
        (text(ROWS), "A", "no header.*\n.*label: 3"),
        (text(ROWS), "B", "no header"),
        (text(ROWS), "species", "no header"),
        (text(ROWS), 4, "from 1 to 3"),
        (text(ROWS), 0, "from 1 to 3"),
        ("0x" + text(ROWS), 3, "'0x0' is no number"),
        ("?,?,A\n" + text(ROWS), 3, "value is missing"),
        (",,A\n" + text(ROWS), 3, "value is missing"),
        (text([HEADER, *ROWS, [1, "A"]], " "), "class", "has 2 cells"),
        ("", 3, "empty"),
        pytest.param("1," * 3000 + "A\n", 3001, "limit of 2,000 columns", id="wide"),
    ],
)
def test_what_might_lose_a_row_is_refused(content, label, message):
    with pytest.raises(chalkproof.InputError, match=message):
        lab(saved(content), label)


@pytest.mark.parametrize(
    "name", ["rownames", "row.names", "", "Unnamed: 0", "Id", "PassengerId", "序 号", "S.No"]
)
def test_row_numbers_are_no_feature(name):
    file = saved(text([[name, *HEADER], *([i, *row] for i, row in enumerate(ROWS, 1))]))
    with pytest.raises(chalkproof.InputError, match=r"identifier.*\n.*features: \[x, y\]"):
        lab(file)
    assert means(lab(file, features=["x", "y"])) == MEANS


def test_the_row_names_of_r_have_no_heading():
    rows = ([f'"{i}"', *row] for i, row in enumerate(ROWS, 1))
    file = saved(text([['"x"', '"y"', '"class"'], *rows], " "))
    with pytest.raises(chalkproof.InputError, match="column 1 looks like an identifier"):
        lab(file)
    assert means(lab(file, features="x, y")) == MEANS


@pytest.mark.parametrize("ids", [range(1, 13), [842302 + 17 * i * i for i in range(12)]])
def test_identifiers_without_a_header_are_no_feature(ids):
    file = saved(text([i, c, x, y, 0] for i, (x, y, c) in zip(ids, ROWS * 2, strict=True)))
    with pytest.raises(chalkproof.InputError, match=r"features: \[3\.\.5\]"):
        lab(file, 2)
    assert means(lab(file, 2, features=["3..4"])) == MEANS


@pytest.mark.parametrize(("lang", "said"), [("en", "3 rows of"), ("zh", "有 3 行")])
def test_incomplete_rows_are_dropped_and_counted(lang, said):
    rows = [[*HEADER, "unused"], ["?", 8, "A"], [1, "", "B"], [1, 1, "NA"], *ROWS]
    solution = lab(saved(text(rows)), features="x, y", missing="drop", lang=lang)
    assert means(solution) == MEANS
    assert said in solution.to_text(500)
    assert solution.to_json()["lab"]["dropped"] == {"file": 3}


def test_a_test_file_has_its_own_count_of_dropped_rows():
    test = saved("?,1,A\n1,1,A\n6,6,B\n", "u.csv")
    solution = lab(saved(text(ROWS)), 3, test=test, missing="drop")
    assert solution.to_json()["lab"]["dropped"] == {"file": 0, "test": 1}
    page = solution.to_text(500)
    assert "No row of t.csv" in page
    assert "1 row of u.csv" in page


@pytest.mark.parametrize("opening", ["table: |", "table:"])
@pytest.mark.parametrize("delimiter", [",", "，", " "])
def test_a_table_in_the_problem_file(opening, delimiter):
    rows = text([HEADER, *ROWS], delimiter).replace("\n", "\n  ")
    problem = f"query: (2,2)\n{opening}\n  {rows}\nask: med\n"
    assert means(chalkproof.solve(problem)) == MEANS
    with pytest.raises(chalkproof.InputError, match="is no number") as refusal:
        chalkproof.solve(problem.replace("3.2", "3x"))
    assert refusal.value.line == 6


def test_a_typed_feature_may_count_but_not_be_named_id():
    rows = text([i, "AB"[i // 5]] for i in range(10))
    assert means(chalkproof.solve({"table": "x,y\n" + rows, "ask": "med"}))["B"] == ["7"]
    with pytest.raises(chalkproof.InputError, match="identifier"):
        chalkproof.solve({"table": "ID,y\n" + rows, "ask": "med"})


def test_the_counts_above_a_file_of_scikit_learn_are_a_title():
    rows = [[6, 8, "A", "B"], *([*row[:2] * 4, row[2]] for row in ROWS)]
    assert means(lab(saved(text(rows)), 9, features="1..2")) == MEANS


def test_a_heading_may_be_a_year():
    assert means(lab(saved("x,2020\n1,0\n3,0\n8,1\n"), 2020)) == {"0": ["2"], "1": ["8"]}


def test_a_class_may_be_named_table():
    solution = chalkproof.solve("classes: {table: 0 2, chair: 5 7}\nask: med\n")
    assert means(solution) == {"table": ["1"], "chair": ["6"]}


def test_a_workbook_with_a_merged_title_and_other_sheets():
    rows = [["Lab 2"], [], HEADER, [0, "0", "A"], [2, 0.3 - 0.2, "A"], *ROWS[2:]]
    others = {"notes": [["Measured in May"]], "hidden": [HEADER, *ROWS]}
    file = workbook(rows, change=lambda sheet: sheet.merge_cells("A1:C1"), **others)
    assert means(lab(file)) == means(lab(file, 3)) == MEANS


@pytest.mark.parametrize("label", ["class", 3])
def test_of_two_sheets_one_is_named(label):
    file = workbook([HEADER, *ROWS[1:]], all=[HEADER, *ROWS])
    with pytest.raises(chalkproof.InputError, match="several sheets"):
        lab(file, label)
    assert means(lab(file, label, sheet="All")) == MEANS


def test_a_formula_gives_its_result_and_without_one_is_not_blank():
    file = workbook([HEADER, *ROWS[:-1], ["=2*3", 9, "B"]])
    with pytest.raises(chalkproof.InputError, match="is no number"):
        lab(file, missing="drop")
    with zipfile.ZipFile(file) as book, zipfile.ZipFile("u.xlsx", "w") as calculated:
        for part in book.namelist():
            calculated.writestr(
                part, re.sub(rb"</f><v ?(/|></v)>", b"</f><v>6</v>", book.read(part))
            )
    assert means(lab("u.xlsx")) == MEANS


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    with zipfile.ZipFile(workbook([HEADER, *ROWS]), "a", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/more.xml", b" " * workbooks.UNPACKED_BYTES)
    with pytest.raises(chalkproof.InputError, match="unpacked"):
        lab("t.xlsx")


ARFF = """% Two classes
@RELATION points
@ATTRIBUTE 'x 1' REAL
@attribute 宽 numeric
@attribute class {A, B, '丙 类'}

@DATA
% the rows
"""


@pytest.mark.parametrize("delimiter", [",", ", "])
def test_arff(delimiter):
    file = saved(ARFF + text([*ROWS, [3, 3, "'丙 类'"], ["?", 1, "A"]], delimiter), "t.arff")
    with pytest.raises(chalkproof.InputError, match=r"t\.arff:16: .*'x 1': the value is missing"):
        lab(file)
    assert means(lab(file, features="x 1, 宽", missing="drop")) == MEANS | {"丙 类": ["3", "3"]}


@pytest.mark.parametrize("row", ["1,A", "1,2,C", "{0 1, 2 A}", "1,2,A,5"])
def test_a_bad_arff_row_is_refused(row):
    with pytest.raises(chalkproof.InputError, match=r"ARFF|4 cells"):
        lab(saved(ARFF + text(ROWS) + row, "t.arff"))


@pytest.mark.parametrize(
    ("variables", "options"),
    [
        ({"X": X, "y": LABELS[:, None], "k": 3, "Xtest": X[:4]}, {}),
        ({"X": X.T.astype("float32"), "y": LABELS}, {}),
        ({"X": X, "y": np.array(list("AAABBB"))}, {}),
        ({"a": X[:, 0], "b": X[:, 1], "y": LABELS}, {}),
        ({"X": X, "Z": X + 1, "y": LABELS}, {"features": "X"}),
        ({"X": np.c_[X, X], "y": LABELS}, {"features": ["X(3)", "X(2)"]}),
    ],
)
def test_matlab(variables, options):
    savemat("t.mat", variables, do_compression=True)
    assert means(lab("t.mat", "y", **options)) == MEANS


def test_a_lone_matlab_matrix_has_numbered_columns():
    savemat("t.mat", {"data": np.c_[X, [1, 1, 1, 2, 2, 2]]})
    assert means(lab("t.mat", 3)) == {"1": MEANS["A"], "2": MEANS["B"]}


def test_two_matlab_matrices_are_not_joined_unasked():
    savemat("t.mat", {"X": X, "Xtest": X, "y": LABELS})
    with pytest.raises(chalkproof.InputError, match="several variables"):
        lab("t.mat", "y")
    with pytest.raises(chalkproof.InputError, match="version 7"):
        lab(saved(text(ROWS), "u.mat"), "y")


def roster(file):
    return [(student.id, student.name) for student in read_roster(Path(file), "utf-8")]


CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (501)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"A, Student",11,007,a11,Section 1,9.00
"B, Student",12,008,b12,Section 1,
"Student, Test",99,,9f2c,Section 1,
"""


def test_canvas_gives_student_numbers_if_all_have_one():
    assert roster(saved(CANVAS)) == [("007", "A, Student"), ("008", "B, Student")]
    assert roster(saved(CANVAS.replace("008", ""))) == [("11", "A, Student"), ("12", "B, Student")]
    halves = CANVAS.replace("Student,ID", "LastName,FirstName,ID").replace('"', "")
    halves = halves.replace("Possible", "Possible,")
    assert roster(saved(halves)) == [("007", "Student A"), ("008", "Student B")]


@pytest.mark.parametrize(
    ("content", "student"),
    [
        ("First name,Last name,ID number,Email address\nS,A,7,a@example.edu", ("7", "S A")),
        ("First name,Last name,Email address,Groups\nS,A,a@example.edu,", ("a@example.edu", "S A")),
        ("First name,Last name,ID number,Email\nS,A,,a@example.edu", ("a@example.edu", "S A")),
        ("名,姓,用户名,电子邮件地址\n乙,甲,s7,a@example.edu", ("s7", "甲 乙")),
    ],
)
def test_moodle_participants(content, student):
    assert roster(saved(content)) == [student]


@pytest.mark.parametrize("indent", [0, 1])
@pytest.mark.parametrize(
    "line",
    [
        ["任课教师签名："],
        ["任课教师签字", "", "年  月  日"],
        ["制表人：", "丙"],
        ["打印时间：2026-09-01 10:00"],
        ["日期", datetime.date(2026, 9, 1)],
        ["Signature: ________", "Date:"],
        ["Instructor's signature"],
        ["共 2 人"],
        ["Total", 2],
        ["序号", "学号", "姓名"],
    ],
)
def test_a_closing_line_is_no_student_and_hides_none(line, indent):
    line = [None] * indent * (len(line) < 3) + line
    rows = [["名单"], ["序号", "学号", "姓名"], [1, 7, "甲"], line, [2, 20260001, "乙"], line]
    file = workbook(rows, change=lambda sheet: setattr(sheet["B3"], "number_format", "000"))
    assert roster(file) == [("007", "甲"), ("20260001", "乙")]


@pytest.mark.parametrize("name", ["Max", "Min", "Date", "Signe", "Mean", "Count", "Note: new"])
def test_no_student_is_taken_for_a_closing_line(name):
    content = f"name,id\nA,1\nSignature:,\n{name},s2026\n"
    assert roster(saved(content)) == [("1", "A"), ("s2026", name)]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ([None, "丙"], "id is empty"),
        (["Office of the registrar"], "student or a closing line"),
        ([202600010002000300, "丙"], "digits are lost"),
    ],
)
def test_a_doubtful_roster_row_is_refused(row, message):
    with pytest.raises(chalkproof.InputError, match=message):
        roster(workbook([["学号", "姓名"], [1, "甲"], row]))


def test_a_second_header_row_and_spare_rows_are_no_students():
    rows = [["序号", "学号", "姓名", "成绩"], [None, None, None, "平时", "期末"], [1, 7, "甲"], [2]]
    assert roster(workbook(rows)) == [("7", "甲")]


def test_a_sheet_for_each_class_is_not_cut_to_the_first():
    with pytest.raises(chalkproof.InputError, match="several sheets"):
        roster(workbook([["学号"], [1]], second=[["学号"], [2]]))


def test_an_answer_workbook_with_dates_and_totals():
    rows = [
        ["student", "name", "1.mean.A"],
        ["Max", None, 0.75],
        ["Group: two", None, 1],
        [2, None, datetime.datetime(2026, 3, 4)],
        ["Total", None, 2],
        [None, "平均分", 1],
        ["Min", None, 0],
    ]
    students = chalkproof.mark(PROBLEM, workbook(rows)).to_json()["students"]
    verdicts = {each["student"]: each["answers"]["1.mean.A"]["verdict"] for each in students}
    assert verdicts == {"Max": "right", "Group: two": "wrong", "2": "unreadable"}


def test_an_open_quotation_swallows_no_last_student():
    with pytest.raises(chalkproof.InputError, match="never closed"):
        chalkproof.mark(PROBLEM, saved('student,1.mean.A\n1,"0.75\n2,0.75'))


def test_overrides_in_a_workbook_are_found_in_the_exam():
    exam = {"questions": [{"ask": "med", "marks": 7}]}
    chalkproof.exam(exam, "x", roster=saved("id\n007\n"), seed=1, to="md")
    header = ["student", "answer", "marks", "reason"]
    workbook([header, [7, "1.mean.C1", 0.5, "fine"], ["Total", None, 0.5]], "x/overrides.xlsx")
    sheet = saved("student,1.mean.C1\n7,what\nMean,3\n", "a.csv")
    assert [s["total"] for s in chalkproof.mark("x", sheet).to_json()["students"]] == [0.5]
    saved(text([header]), "x/overrides.csv")
    with pytest.raises(chalkproof.InputError, match="both"):
        chalkproof.mark("x", sheet)
