import csv

import pytest

import chalkproof
from chalkproof.exams.asked import asked_steps, wrong_values
from chalkproof.exams.items import problem_item
from chalkproof.exams.showing import shown
from chalkproof.exams.variants import trial
from chalkproof.kinds import KINDS
from chalkproof.writing.sheet import Sheet
from derive.typeset import Typesetter
from reports.document import Math

CLASSES = {"C1": "(0,0) (4,1) (4,-1) (8,0)", "C2": "(4,2) (8,3) (8,1) (12,2)"}
MICD = {"classes": CLASSES, "query": "(4,3)", "ask": "micd"}
WHITENING = {"covariance": [[2, 1], [1, 2]], "query": "(1,0)", "ask": "whitening"}
REPEATED = {"covariance": [[2, 1, 1], [1, 2, 1], [1, 1, 2]], "ask": "whitening"}
KNN = MICD | {"ask": {"knn": {"k": "1..3"}}}
LETTERS = KNN | {"classes": dict(zip("AB", CLASSES.values(), strict=True))}


def write(path, rows, **options):
    with open(path, "w", newline="", encoding="utf-8-sig") as file:
        csv.writer(file, **options).writerows(rows)
    return path


@pytest.fixture
def marked(tmp_path):
    def mark(problem, answers, **options):
        sheet = write(tmp_path / "a.csv", [["student", *answers], ["s", *answers.values()]])
        return chalkproof.mark(problem, sheet, **options).to_json()["students"][0]["answers"]

    return mark


def as_typed(text):
    return "".join(part.latex if isinstance(part, Math) else part for part in text)


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_answer_of_a_key_earns_full_marks(name, lang, marked):
    for variant in trial({"ask": name}, 6, seed=lang):
        item = problem_item({"marks": 10}, variant.solved, lang, 4, with_gaps=False)
        found = marked(variant.record, {f"1.{e.column}": as_typed(e.answer) for e in item.entries})
        assert {
            column: a["verdict"] for column, a in found.items() if a["verdict"] != "right"
        } == {}


@pytest.mark.parametrize("name", KINDS)
def test_every_result_of_a_starter_is_right_as_json_spells_it(name, marked):
    source = chalkproof.example(name)
    parts = enumerate(chalkproof.solve(source).to_json()["parts"], 1)
    typed = {f"{n}.{k}": str(v).replace("'", "") for n, p in parts for k, v in p["results"].items()}
    assert {c: typed[c] for c, a in marked(source, typed).items() if a["verdict"] != "right"} == {}


@pytest.mark.parametrize("name", KINDS)
def test_every_listed_mistake_is_recognised(name, marked):
    (variant,) = trial({"ask": name}, 1)
    sheet = Sheet("en", Typesetter(), variant.solved.problem.data)
    for asked in asked_steps(variant.solved.parts):
        for mistake, value in wrong_values(asked):
            column = f"1.{asked.step.name}"
            found = marked(variant.record, {column: as_typed(shown(asked, value, sheet))})[column]
            assert found["verdict"] == "wrong", mistake.name
            if asked.step.quantity != "decision":
                sentence = sheet.words.plain(f"{name}.mistake-{mistake.name}")
                assert found["mistakes"][mistake.name] == sentence


@pytest.mark.parametrize(
    ("problem", "column", "text", "verdict"),
    [
        (MICD, "distance2.q1.C1", r"d^2 = \frac{27}{2} = 13.5", "right"),
        (MICD, "distance2.q1.C1", "１３．５", "right"),
        (MICD, "distance2.q1.C1", "3³/2", "right"),
        (MICD, "distance2.q1.C1", "14", "wrong"),
        (MICD, "distance2.q1.C1", "13.5 or 3", "unreadable"),
        (MICD, "distance2.q1.C1", "13.5 = 12", "unreadable"),
        (MICD, "distance2.q1.C1", "27-Feb", "unreadable"),
        (MICD, "distance2.q1.C1", "2026/2/27", "unreadable"),
        (MICD, "distance2.q1.C1", "9^9^9^9", "unreadable"),
        (MICD, "distance2.q1.C1", "1/0", "unreadable"),
        (MICD, "distance2.q1.C1", "__import__('os')", "unreadable"),
        (
            MICD,
            "covariance.C1",
            r"\begin{bmatrix} \frac{32}{3} & 0 \\ 0 & \frac23 \end{bmatrix}",
            "right",
        ),
        (MICD, "covariance.C1", "[10.66 0; 0 0.67]", "wrong"),
        (MICD, "covariance.C1", "[10.7 0; 0 0.7]", "wrong"),
        (MICD, "covariance.C1", "[32/3 0]", "wrong"),
        (MICD, "inverse.C1", "[0.0938 0; 0 1.5]", "right"),
        (MICD, "inverse.C1", "[0.0937 0; 0 1.5]", "wrong"),
        (MICD, "mean.C1", "[4; 0]", "right"),
        (MICD, "mean.C1", "(0, 4)", "wrong"),
        (MICD, "boundary.C1.C2", "x₂ = -0.125x₁ + 1.75", "right"),
        (MICD, "boundary.C1.C2", "y = (14 - x)/8", "right"),
        (MICD, "boundary.C1.C2", "x2 = -0.13 x1 + 1.75", "right"),
        (MICD, "boundary.C1.C2", "x2 = -0.14 x1 + 1.75", "wrong"),
        (MICD, "boundary.C1.C2", "0 = 0", "wrong"),
        (MICD, "boundary.C1.C2", "x1(x1 + 8x2 - 14) = 0", "wrong"),
        (MICD, "boundary.C1.C2", "x1 + 8x3 = 14", "unreadable"),
        (MICD, "shape.C1.C2", "A straight line", "right"),
        (MICD, "shape.C1.C2", "椭圆", "wrong"),
        (MICD, "decision.q1", "tie", "wrong"),
        (MICD, "decision.q1", "not C1", "unreadable"),
        (KNN, "decision.q1.k2", "c2, c1", "right"),
        (KNN, "decision.q1.k2", "并列", "right"),
        (KNN, "decision.q1.k2", "C1", "wrong"),
        (LETTERS, "decision.q1.k2", "A or B", "right"),
        (LETTERS, "decision.q1.k2", "A tie between A and B", "right"),
        (LETTERS, "decision.q1.k2", "tie, A", "unreadable"),
        (LETTERS, "decision.q1.k2", "distance", "unreadable"),
        (MICD, "decision.q1", "x ∈ C2", "right"),
        (MICD, "distance2.q1.C1", "√12 = 13.5", "unreadable"),
        (MICD, "distance2.q1.C1", "0.01*1000", "wrong"),
        (MICD, "covariance.C1", "diag(32/3, 2/3)", "right"),
        (MICD, "covariance.C1", "1/3 [32 0; 0 2]", "right"),
        (MICD, "covariance.C1", "[32 0; 0 2]/4", "wrong"),
        (MICD, "boundary.C1.C2", "X + 8Y = 14", "right"),
        (MICD, "boundary.C1.C2", "y = -0.12x + 1.75", "wrong"),
        (MICD, "boundary.C1.C2", "0.01x + 0.05y = 0.10", "unreadable"),
        (MICD, "boundary.C1.C2", "0.01x + 0.08y = 0.14", "right"),
        (WHITENING, "eigenvalues", "λ1 = 3, λ2 = 1", "right"),
        (WHITENING, "eigenvectors", "1/√2 [1 1; 1 -1]", "right"),
        (KNN, "tie.q1.k3", "Distance", "right"),
        (WHITENING, "eigenvalues", "1, 3", "right"),
        (WHITENING, "eigenvalues", "3, 3", "wrong"),
        (WHITENING, "eigenvectors", "(-0.71, 0.71) (0.707, 0.707)", "right"),
        (WHITENING, "eigenvectors", "(1, 1) (1, -1)", "wrong"),
        (WHITENING, "W", "[0.789 -0.211; -0.211 0.789]", "right"),
        (WHITENING, "W", "[0.799 -0.211; -0.211 0.789]", "wrong"),
        (
            WHITENING | {"ask": {"whitening": {"form": "pca"}}},
            "W",
            "[0.789 -0.211; -0.211 0.789]",
            "wrong",
        ),
        (REPEATED, "eigenvectors", "(0,1/√2,-1/√2) (2/√6,-1/√6,-1/√6) (1/√3,1/√3,1/√3)", "right"),
        (REPEATED, "eigenvectors", "(0,1/√2,-1/√2) (1/√2,-1/√2,0) (1/√3,1/√3,1/√3)", "wrong"),
    ],
)
def test_one_answer(problem, column, text, verdict, marked):
    assert marked(problem, {f"1.{column}": text})[f"1.{column}"]["verdict"] == verdict


def verdicts(found):
    return [answer["verdict"] for answer in found.values()]


def test_an_error_costs_once_even_across_parts(marked):
    answers = {
        "1.mean.C1": "(4,1)",
        "1.distance2.q1.C1": "4",
        "2.covariance.C1": "[32/3 0; 0 2]",
        "2.distance2.q1.C1": "2",
        "2.decision.q1": "C1",
        "2.distance2.q1.C2": "5",
    }
    found = marked(MICD | {"ask": "med, micd"}, answers)
    assert sorted(verdicts(found)) == ["follows"] * 4 + ["wrong"] * 2


def test_a_rounded_value_may_be_carried_forward(marked):
    answers = {
        "1.covariance.C1": "[10.67 0; 0 0.67]",
        "1.inverse.C1": "[0.0937 0; 0 1.4925]",
        "1.distance2.q1.C1": "13.43",
    }
    assert verdicts(marked(MICD, answers)) == ["right"] * 3


def test_wrong_eigenvalues_are_followed_in_any_order(marked):
    answers = {"1.eigenvalues": "2, 4", "1.W": "[1/2 -1/2; 1/√8 1/√8]"}
    assert verdicts(marked(WHITENING, answers)) == ["wrong", "follows"]


def test_another_whitening_matrix_is_followed_without_blame(marked):
    answers = {"1.W": "[-1/√2 1/√2; 1/√6 1/√6]", "1.whitened.q1": "(-0.71, 0.41)"}
    assert verdicts(marked(WHITENING, answers)) == ["right"] * 2


def test_another_multiple_of_fishers_direction_is_followed_without_blame(marked):
    # The scatter is diag(64, 4) and the means differ by (-4, -2), so w is along (1, 8).
    problem = MICD | {"ask": "fisher"}
    answers = {"1.w": "(1, 8)", "1.threshold": "14", "1.projection.q1": "28", "1.decision.q1": "C2"}
    assert verdicts(marked(problem, answers)) == ["right"] * 4
    assert verdicts(marked(problem, answers | {"1.threshold": "15"}))[1] == "wrong"


@pytest.mark.parametrize("covariance", ["[1 1; 1 1]", "[0 0; 0 0]", "[1 5; -3 1]", "[pi 0; 0 1]"])
def test_an_impossible_value_does_not_stop_the_run(covariance, marked):
    found = marked(MICD, {"1.covariance.C1": covariance, "1.distance2.q1.C2": "3"})
    assert verdicts(found) == ["wrong", "right"]


def test_a_slip_is_found_from_its_consequence(marked):
    for lang, start in (("en", "Divided by $N$"), ("zh", "除以")):
        (found,) = marked(MICD, {"1.distance2.q1.C1": "18"}, lang=lang).values()
        assert found["mistake"] == "divide-by-n"
        assert found["mistakes"]["divide-by-n"].startswith(start)


def test_the_audit_finds_the_three_errors(tmp_path):
    (tmp_path / "a.csv").write_text(chalkproof.example("audit"), encoding="utf-8")
    (key,) = chalkproof.mark(chalkproof.example("lecture"), tmp_path / "a.csv").to_json()[
        "students"
    ]
    wrong = [column for column, a in key["answers"].items() if a["verdict"] != "right"]
    assert wrong == ["2.decision.q1.k5", "2.decision.q1.k6", "3.covariance.C1"]


@pytest.fixture
def sat(tmp_path):
    """An exam's folder, and rows that hold every student's means and right letter."""
    write(
        tmp_path / "r.csv",
        [["id", "name"], ["007", "甲"], ["8", "=SUM(A1)"], *([i, ""] for i in "abc")],
    )
    questions = [
        {"ask": "med", "marks": 7},
        {"derive": "med-boundary", "marks": 5},
        {"ask": "micd", "choice": True, "marks": 2},
    ]
    exam = chalkproof.exam(
        {"questions": questions}, tmp_path / "x", roster=tmp_path / "r.csv", seed=1, to="md"
    )
    rows = [["Student", "1.MEAN.C1", "2.choice"]]
    for variant in exam.to_json()["variants"]:
        med, _, choice = variant["questions"]
        mean = ", ".join(med["parts"][0]["results"]["mean.C1"])
        rows.append([variant["id"].lstrip("0"), mean, "abcd"[choice["choice"]["correct"]]])
    return tmp_path / "x", rows


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_an_exam_is_marked_with_overrides_and_every_result_is_written(
    sat, lang, tmp_path, monkeypatch
):
    folder, rows = sat
    rows[2][1] = "what?"
    write(
        folder / "overrides.csv",
        [["student", "answer", "marks", "reason"], ["007", "q2", "4.5", "=neat"]],
    )
    monkeypatch.setattr("chalkproof.generating.dice.Dice.__init__", None)
    marks = chalkproof.mark(folder, write(tmp_path / "a.csv", rows[:-1], delimiter=";"), lang=lang)
    first, second, *_ = marks.to_json()["students"]
    assert (first["student"], first["total"], first["out_of"]) == ("007", 7.5, 14)
    assert second["answers"]["1.mean.C1"]["to_review"]
    assert marks.to_json()["absent"] == ["c"]
    marks.save(tmp_path / "g.csv", tmp_path / "s.pdf", tmp_path / "s.tex")
    marks.save(feedback=tmp_path / "f", to="md")
    assert "=neat" in (tmp_path / "f" / "007.md").read_text("utf-8").replace("\\", "")
    assert "what?" in str(marks)
    with open(tmp_path / "g.csv", encoding="utf-8-sig") as file:
        book = list(csv.DictReader(file))
    assert [row["name"] for row in book[:2]] == ["甲", "'=SUM(A1)"]
    assert (book[0]["total"], book[1]["1.mean.C1"]) == ("7.5", "")
    with pytest.raises(chalkproof.InputError, match="input file"):
        marks.save(tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("row", "column", "text", "cause"),
    [
        (1, 0, "nobody", "no student"),
        (2, 0, "007", "repeated from line 2"),
        (0, 1, "1.maen.C1", "no answer"),
    ],
)
def test_what_does_not_belong_in_the_sheet_is_named(sat, row, column, text, cause, tmp_path):
    folder, rows = sat
    rows[row][column] = text
    with pytest.raises(chalkproof.InputError, match=cause):
        chalkproof.mark(folder, write(tmp_path / "a.csv", rows))
