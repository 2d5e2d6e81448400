"""From `given` and `steps` alone: variants, marks, choices and quizzes."""

import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import chalkproof

STEP = """
given: {w: (1, -2), x: (3, 1), t: -1, eta: 1/4}
steps:
  y: dot(w, x)
  g: {is: (y - t) * x, marks: 2, mistakes: {no-target: {is: y * x, say: Left out the target}}}
  w_new: w - eta * g
"""
SORTS = """
unknowns: [x1, x2]
given: {a: 3, A: [[2, 1], [1, 2]]}
steps:
  n: a / 7
  M: inv(A)
  u: {is: (a, 6), answer: direction}
  line: dot(u, (x1, x2)) == a
  f: diff(x1^a * x2, x1)
  who: least((n, 1), ("cat", "dog"))
  is_small: n < 1
  values: {is: eigenvalues(A), answer: unordered}
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def exam(text, variants=1, to="md", folder="out", **more):
    Path("q.yaml").write_text(text, encoding="utf-8")
    plan = {"questions": [{"file": "q.yaml", **more}]}
    record = chalkproof.exam(plan, folder, variants=variants, seed=1, to=to).to_json()
    return [variant["questions"][0] for variant in record["variants"]]


def marked(source, answers):
    with open("a.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["student", *answers], ["1", *answers.values()]])
    return chalkproof.mark(source, "a.csv").to_json()["students"][0]


def test_each_student_has_other_values_that_meet_the_requirements():
    questions = exam(chalkproof.example("own"), 30)
    assert len({json.dumps(q["parts"]) for q in questions}) == 30
    for question in questions:
        w, x, t = (np.array(question["problem"]["given"][name]) for name in "wxt")
        assert w @ x != t and x.all()
        assert question["parts"][0]["results"]["g"] == [str(v) for v in (w @ x - t) * x]
        assert chalkproof.solve(question["problem"]).to_json()["parts"] == question["parts"]
    assert exam(chalkproof.example("own"), 3, folder="few") == questions[:3]


def test_the_record_alone_is_enough_to_mark_and_to_print_again():
    (question,) = exam(chalkproof.example("own"))
    Path("q.yaml").unlink()
    results = question["parts"][0]["results"]
    student = marked("out", {f"1.{k}": str(v).replace("'", "") for k, v in results.items()})
    assert (student["total"], student["out_of"]) == (4, 4)
    chalkproof.exam("out/exam.json", "again", to="md")
    assert Path("again/keys/1.md").read_bytes() == Path("out/keys/1.md").read_bytes()


def test_drawn_matrices_and_chances_are_what_they_are_called():
    text = """
given:
  S: {draw: covariance, size: 3}
  A: {draw: invertible}
  p: {draw: probabilities, size: 4}
  r: {draw: 0.5..1.5, step: 0.25}
steps:
  z: det(S) + det(A) + p[1] + r
"""
    for given in (question["problem"]["given"] for question in exam(text, 12)):
        assert np.array_equal(given["S"], np.transpose(given["S"]))
        assert np.linalg.eigvalsh(given["S"]).min() > 1e-9 < abs(np.linalg.det(given["A"]))
        assert sum(map(float, given["p"])) == pytest.approx(1)
        assert float(given["r"]) in (0.5, 0.75, 1, 1.25, 1.5)


def test_too_few_draws_are_refused_with_their_number():
    with pytest.raises(chalkproof.InputError, match="only 2 different variants"):
        exam("given:\n  a: {draw: 0..2}\nsteps:\n  b: 1/a\n", 3)


def test_what_only_builds_other_givens_is_not_printed():
    exam("given:\n  secret: {draw: 7001..7009}\n  a: 2 * secret\nsteps:\n  half: a / 2\n")
    paper = Path("out/papers/1.md").read_text(encoding="utf-8")
    assert "700" not in paper and "140" in paper


@pytest.mark.parametrize(
    ("total", "shares"),
    [({}, ["1", "2", "1"]), ({"marks": 6}, ["2", "2", "2"]), ({"marks": 2}, ["1/2", "1", "1/2"])],
)
def test_a_step_keeps_its_marks_where_it_can(total, shares):
    assert [x["marks"] for x in exam(STEP, **total)[0]["scheme"]] == shares


def test_a_slip_is_named_and_costs_once():
    student = marked(STEP, {"1.y": "1", "1.g": "(3, 1)", "1.w_new": "(0.25, -2.25)"})
    assert [x["verdict"] for x in student["answers"].values()] == ["right", "wrong", "follows"]
    assert student["answers"]["1.g"]["mistakes"] == {"no-target": "Left out the target"}
    assert (student["total"], student["out_of"]) == (2, 4)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("n", "0.4286", "0.44"),
        ("M", "[[2/3, -1/3], [-1/3, 2/3]]", "[[2, -1], [-1, 2]]"),
        ("u", "(-1, -2)", "(2, 1)"),
        ("line", "x2 = (1 - x1)/2", "x1 + 2x2 = 3"),
        ("f", "3 x2 x1^2", "3 x1^2"),
        ("who", "Cat", "dog"),
        ("is_small", "是", "no"),
        ("values", "1, 3", "1, 2"),
    ],
)
def test_every_sort_of_answer_is_marked(name, right, wrong):
    verdicts = [
        marked(SORTS, {f"1.{name}": x})["answers"][f"1.{name}"]["verdict"] for x in (right, wrong)
    ]
    assert verdicts == ["right", "wrong"]


def test_a_wrong_expression_is_followed():
    text = "unknowns: [θ]\nsteps:\n  slope: diff(3 ln(θ) - 12θ, θ)\n  best: solve(slope == 0, θ)\n"
    answers = marked(text, {"1.slope": "3/theta - 6", "1.best": "1/2"})["answers"]
    assert [x["verdict"] for x in answers.values()] == ["wrong", "follows"]


def test_every_sort_of_answer_goes_into_moodle_and_canvas():
    exam(SORTS, to="moodle,qti,html")
    text = "".join(ElementTree.parse("out/moodle.xml").getroot().itertext())
    assert text.count("NUMERICAL") == 1 + 4 + 2 + 3 + 1 + 2
    assert text.count("MULTICHOICE") == 2
    assert Path("out/qti.zip").is_file()


def test_the_author_s_mistakes_are_the_distractors():
    for question in exam(chalkproof.example("own"), 4, choice="g"):
        assert {x["mistake"] for x in question["choice"]["options"]} == {
            None,
            "no-target",
            "wrong-sign",
        }


def test_eigenvalues_may_come_in_any_order_but_the_largest_stays_the_largest():
    text = "given:\n  A: [[2, 1], [1, 2]]\nsteps:\n  l: eigenvalues(A)\n"
    text += "  V: eigenvectors(A)\n  top: l[1]\n"
    typed = {"1.l": "1, 3", "1.V": "[[-0.7071, 0.7071], [0.7071, 0.7071]]", "1.top": "1"}
    assert [x["verdict"] for x in marked(text, typed)["answers"].values()] == [
        "right",
        "right",
        "wrong",
    ]
