"""No work earns next to nothing: constant answers, repeated answers, and rules of thumb."""

import json
from collections import Counter
from fractions import Fraction

import pytest
from sympy import Rational

import chalkproof
from chalkproof.errors import InputWarning
from chalkproof.exams.variants import trial

OWN = {
    "given": {"x": {"draw": "2..9"}, "c": 3},
    "steps": {"square": {"is": "c^2", "ask": "Square the constant."}, "y": "square * x"},
}


def questions(folder, question, variants=1):
    exam = chalkproof.exam({"questions": [question]}, folder, variants=variants, seed=5, to="md")
    return [variant["questions"][0] for variant in exam.to_json()["variants"]]


def worths(question):
    return {x["result"]: Fraction(x["marks"]) for x in question["scheme"]}


@pytest.mark.parametrize(
    ("ask", "constant"),
    [
        ("eigen", ["diagonalisable"]),
        ("kmeans", ["iterations"]),
        ("med", ["shape.C1.C2"]),
        ("perceptron", ["separable"]),
        ("binomial", []),
        ({"binomial": {"n": 9, "p": "1/3"}}, ["mean"]),
    ],
)
def test_a_constant_answer_keeps_its_column_and_has_no_marks(ask, constant, tmp_path):
    (alone,) = questions(tmp_path / "one", {"ask": [ask]})
    assert [name for name, marks in worths(alone).items() if not marks] == constant
    assert sum(worths(alone).values()) == 10
    header = (tmp_path / "one" / "answers.csv").read_text("utf-8-sig").splitlines()[0]
    assert header.split(",") == ["student", *(f"1.{name}" for name in worths(alone))]
    several = questions(tmp_path / "several", {"ask": [ask]}, 3)
    assert several[0] == alone
    assert [x["scheme"] for x in several] == [alone["scheme"]] * 3


def test_it_is_asked_and_marked_only_with_parts(tmp_path):
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("student,1.diagonalisable\n1,yes\n")
    for name, parts, marks in (("usual", {}, 0), ("parts", {"parts": {"diagonalisable": 3}}, 3)):
        questions(tmp_path / name, {"ask": "eigen", **parts})
        paper = (tmp_path / name / "papers" / "1.md").read_text("utf-8")
        assert ("diagonalis" in paper) == bool(marks)
        assert chalkproof.mark(tmp_path / name, sheet).to_json()["students"][0]["total"] == marks


def test_a_record_without_a_scheme_still_pays_for_it(tmp_path):
    questions(tmp_path, {"ask": "eigen"})
    record = json.loads((tmp_path / "exam.json").read_text("utf-8"))
    for key in ("scheme", "seal"):
        del record["variants"][0]["questions"][0][key]
    (tmp_path / "exam.json").write_text(json.dumps(record))
    (sheet := tmp_path / "sheet.csv").write_text("student,1.diagonalisable\n1,yes\n")
    assert chalkproof.mark(tmp_path, sheet).to_json()["students"][0]["total"] == 2


def test_a_teacher_is_told_of_a_constant_step(tmp_path):
    with pytest.warns(InputWarning, match="Question 1 does not ask for square"):
        (question,) = questions(tmp_path, OWN)
    assert worths(question) == {"square": 0, "y": 10}
    assert "Square the constant" not in (tmp_path / "papers" / "1.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"steps": {"square": {"is": "c^2", "marks": 2}, "y": "square * x"}}, [2, 1]),
        ({"given": {"x": 2, "c": 3}}, [5, 5]),
        ({"steps": {"square": "c^2", "y": "x / x"}}, [5, 5]),
    ],
)
def test_stated_marks_and_a_question_with_one_answer_stay(change, expected, tmp_path):
    assert list(worths(questions(tmp_path, OWN | change)[0]).values()) == expected


@pytest.mark.parametrize(("kind", "most"), [("whitening", 0.6), ("pca", 0.45)])
def test_eigenvectors_are_often_not_the_diagonals(kind, most):
    drawn = trial({"ask": kind}, 200)
    bases = [x.solved.parts[0].work.steps["eigenvectors"].value for x in drawn]
    assert sum(abs(a) == abs(b) for (a, b), _ in bases) < most * 200


def test_the_right_option_takes_every_rank(tmp_path):
    mistakes = {f"off-{n + 3}": {"is": f"y + {n}", "say": "A slip"} for n in (-3, -2, -1, 1, 2, 3)}
    question = {
        "given": {"x": {"draw": "11..48"}},
        "steps": {"y": {"is": "2 * x", "mistakes": mistakes}},
        "choice": "y",
    }
    ranks = Counter()
    for choice in (x["choice"] for x in questions(tmp_path, question, 36)):
        values = [Rational(option["latex"]) for option in choice["options"]]
        ranks[sorted(values).index(values[choice["correct"]])] += 1
    assert len(ranks) == 4
    assert max(ranks.values()) <= 0.4 * 36
