from pathlib import Path

import pytest
import sympy

import chalkproof
from derive.formulas.functions import FUNCTIONS, Function

CLASSES = {"C1": "(0,0) (4,1) (4,-1) (8,0)", "C2": "(4,2) (8,3) (8,1) (12,2)"}
LECTURE = {"classes": CLASSES, "query": "(4,3)"}


def test_med_and_micd_disagree_at_4_3(results):
    med, micd = (results(LECTURE | {"ask": kind}) for kind in ("med", "micd"))
    assert (med["distance2.q1.C1"], med["distance2.q1.C2"]) == ("9", "17")
    assert (med["decision.q1"], med["boundary.C1.C2"]) == (["C1"], "-2*x1 - x2 + 13")
    assert micd["covariance.C1"] == [["32/3", "0"], ["0", "2/3"]]
    assert (micd["distance2.q1.C1"], micd["distance2.q1.C2"]) == ("27/2", "3")
    assert (micd["decision.q1"], micd["boundary.C1.C2"]) == (["C2"], "-x1 - 8*x2 + 14")


def test_knn_tells_vote_ties_from_distance_ties(results):
    found = results(LECTURE | {"ask": {"knn": {"k": "1..8"}}})
    ties = [found[f"tie.q1.k{k}"] for k in range(1, 9)]
    assert ties == ["none", "vote", "distance", "vote", "none", "vote", "none", "vote"]
    assert [found[f"decision.q1.k{k}"] for k in (1, 5, 7)] == [["C2"], ["C2"], ["C1"]]


def test_the_page_shows_shared_work_once_and_compares():
    text = " ".join(str(chalkproof.solve(LECTURE | {"ask": "med, micd, statistics"})).split())
    assert text.count("The mean of class C1") == text.count("The covariance of class C1") == 1
    assert "MED says C1" in text
    assert "MICD says C2" in text
    assert "confirmed by an independent numerical calculation" in text


@pytest.mark.parametrize(
    ("whose", "squares"),
    [("C1", ["27/2"]), ("pooled", ["27/2", "3"]), ("all", ["27/4", "13/4"])],
)
def test_whitened_distance_is_mahalanobis_distance(results, whose, squares):
    found = results(LECTURE | {"ask": {"whitening": {"of": whose}}})
    assert [value for name, value in found.items() if name.startswith("distance2")] == squares


def test_a_rational_zca_matrix_is_exact_although_the_eigenvalues_are_not_rational(results):
    found = results({"covariance": [[5, 3], [3, 2]], "ask": {"whitening": {"form": "zca"}}})
    assert found["W"] == [["1", "-1"], ["-1", "2"]]


def test_surds_stay_exact(results):
    classes = {"A": "(0,0) (sqrt(2),1) (1,sqrt(3))", "B": "(4,0) (5,2) (7,1)"}
    found = results({"classes": classes, "query": "(1,1)", "ask": "micd"})
    covariance, inverse = (sympy.Matrix(found[f"{name}.A"]) for name in ("covariance", "inverse"))
    assert (covariance * inverse).expand() == sympy.eye(2)


def test_data_too_delicate_for_floating_point_are_said_to_be():
    covariance = "[[1, 1], [1, 1.00000000000000000001]]"
    solution = chalkproof.solve({"covariance": covariance, "ask": "whitening"})
    assert "W" in solution.to_json()["parts"][0]["unconfirmed"]
    assert "confirmed independently" not in " ".join(str(solution).split())


@pytest.fixture
def run(run, tmp_path):
    (tmp_path / "p.yaml").write_text(chalkproof.example("lecture"), encoding="utf-8")
    return run


def test_a_disagreement_stops_the_output(run, monkeypatch, tmp_path):
    monkeypatch.setitem(FUNCTIONS, "mean", Function(lambda points: points[0]))
    status, out, message = run("solve", "p.yaml", "-o", "p.html")
    assert (status, out) == (3, "")
    assert "mean.C1" in message
    assert not (tmp_path / "p.html").exists()


@pytest.mark.parametrize("bad", ["p.txt", "missing/p.md"])
def test_one_bad_output_leaves_the_others_untouched(run, tmp_path, bad):
    (tmp_path / "p.html").write_text("old")
    status, _, message = run("solve", "p.yaml", "-o", "p.html", "-o", bad)
    assert status == 2
    assert message.startswith(bad)
    assert (tmp_path / "p.html").read_text() == "old"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["p.html", "p.yaml"]


def test_an_output_that_another_program_holds_leaves_the_others_untouched(run, monkeypatch):
    for name in ("p.html", "p.md"):
        Path(name).write_text("old")
    rename = Path.rename

    def locked(source, target):
        if source.name == "p.md":
            raise PermissionError(13, "in use")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", locked)
    status, _, message = run("solve", "p.yaml", "-o", "p.html", "-o", "p.tex", "-o", "p.md")
    assert (status, message.splitlines()[0]) == (2, "p.md: cannot be written: in use")
    assert {p.name: p.read_text() for p in Path().iterdir() if p.suffix != ".yaml"} == {
        "p.html": "old",
        "p.md": "old",
    }


def test_the_reference_document_is_not_written_over(run):
    status, _, message = run("solve", "p.yaml", "-o", "a.docx", "--reference-doc", "a.docx")
    assert status == 2
    assert "an input file" in message


def test_examples_are_listed_and_a_near_miss_is_named(run):
    assert "lecture" in run("example")[1]
    status, _, message = run("example", "lectur")
    assert status == 2
    assert "Did you mean lecture?" in message


def test_a_boundary_between_two_of_three_classes_claims_no_decision():
    text = " ".join(str(chalkproof.solve(chalkproof.example("med"))).split())
    assert "A beats B" in text
    assert "is chosen where" not in text


def test_a_boundary_on_a_line_is_solved_for_x():
    classes = {"A": {"mean": 0, "covariance": 1}, "B": {"mean": 3, "covariance": 4}}
    text = " ".join(str(chalkproof.solve({"classes": classes, "ask": "micd"})).split())
    assert "x = −3 or x = 1" in text


def test_not_the_first_class_is_never_called_a_tie():
    classes = {"A": "0 1", "B": "10 11", "C": "20 21"}
    text = str(chalkproof.solve({"classes": classes, "query": 20, "ask": "med, centroid"}))
    assert "tie between" not in " ".join(text.split())
