"""Answers that fit another paper."""

import csv
import json
from fractions import Fraction

import pytest
from sympy import Rational, sympify

import chalkproof
from chalkproof.marking.key_index import KeyIndex
from derive.answers import Direction, Scalar
from derive.matching import Typed

OWN = """
given: {a: {draw: 11..99}, b: {draw: 101..999}}
steps: {ratio: b / a, twice: 2 * ratio, product: a * b}
"""
PAPERS = "ABC"


@pytest.fixture(scope="module")
def sat(tmp_path_factory):
    folder = tmp_path_factory.mktemp("neighbours")
    (folder / "own.yaml").write_text(OWN)
    questions = "questions: [{ask: micd, marks: 12}, {file: own.yaml, marks: 6}]"
    (folder / "exam.yaml").write_text(questions)
    chalkproof.exam(folder / "exam.yaml", folder / "sat", variants=list(PAPERS), seed=1, to="md")
    return folder / "sat"


def key(sat, paper, number):
    variant = json.loads((sat / "exam.json").read_bytes())["variants"][PAPERS.index(paper)]
    results = variant["questions"][number - 1]["parts"][0]["results"]
    return {f"{number}.{name}": str(value).replace("'", "") for name, value in results.items()}


def marked(sat, tmp_path, cells):
    row = {"student": "s", "variant": "A", **cells}
    with open(tmp_path / "sheet.csv", "w", newline="") as file:
        csv.writer(file).writerows([row, row.values()])
    return chalkproof.mark(sat, tmp_path / "sheet.csv")


def student(*arguments):
    return marked(*arguments).to_json()["students"][0]


def flag(paper):
    return {"kind": "other-variant", "variant": paper}


def test_a_whole_key_earns_nothing_until_a_person_decides(sat, tmp_path):
    found = student(sat, tmp_path, key(sat, "B", 1) | key(sat, "B", 2))
    assert (found["flags"], found["total"], found["out_of"]) == ([flag("B")], 0, 18)
    assert [question["marks"] for question in found["questions"].values()] == [None, None]
    assert "follows" not in {answer["verdict"] for answer in found["answers"].values()}


def test_one_rounded_question_leaves_the_other_its_marks(sat, tmp_path):
    rounded = {column: f"{float(sympify(x)):.3f}" for column, x in key(sat, "C", 2).items()}
    found = student(sat, tmp_path, key(sat, "A", 1) | rounded)
    assert (found["flags"], found["total"]) == ([flag("C")], 12)


def test_each_question_names_its_own_paper(sat, tmp_path):
    found = student(sat, tmp_path, key(sat, "B", 1) | key(sat, "C", 2))
    assert sorted(x["variant"] for x in found["flags"]) == ["B", "C"]


def test_a_mark_settles_the_question_and_the_flag_stays(sat, tmp_path):
    found = student(sat, tmp_path, key(sat, "B", 1) | {"Q1": "5"})
    assert (found["flags"], found["total"]) == ([flag("B")], 5)


@pytest.mark.parametrize("column", ["1.mean.C1", "1.decision.q1", "1.covariance.C2"])
def test_one_answer_that_another_paper_has_is_no_flag(sat, tmp_path, column):
    assert not student(sat, tmp_path, key(sat, "A", 1) | {column: key(sat, "B", 1)[column]})[
        "flags"
    ]


def test_the_teacher_is_told_and_the_student_is_not(sat, tmp_path):
    outputs = [tmp_path / "summary.md", tmp_path / "grades.csv"]
    marked(sat, tmp_path, key(sat, "B", 1)).save(*outputs, feedback=tmp_path / "pages", to="md")
    assert "another paper" in outputs[0].read_text("utf-8")
    assert "other-variant B: Q1" in outputs[1].read_text("utf-8")
    assert "another paper" not in (tmp_path / "pages" / "s.md").read_text("utf-8")


def test_the_index_finds_roundings_and_multiples():
    thirds = {str(n): Scalar(Rational(n, 3)) for n in range(2000)}
    rounded = Typed(Rational("33.33"), Fraction(1, 200))
    assert [list(x) for x in KeyIndex(thirds).papers_with(rounded, thirds["0"])] == [["100"]]
    lines = {str(n): Direction((Rational(1), Rational(n))) for n in range(50)}
    typed = (Typed(Rational(-2)), Typed(Rational(-14)))
    assert [list(x) for x in KeyIndex(lines).papers_with(typed, lines["0"])] == [["7"]]
