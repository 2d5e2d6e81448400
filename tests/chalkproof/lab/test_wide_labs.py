"""Labs with too many features for the algebra."""

import csv

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer, load_digits, load_iris
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import confusion_matrix
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid

import chalkproof
from chalkproof.input.lab import Lab

CANCER, DIGITS = load_breast_cancer(return_X_y=True), load_digits(return_X_y=True)
pytestmark = pytest.mark.filterwarnings("ignore:self.within_class_std_dev_")


@pytest.fixture
def problem(tmp_path):
    """Even rows train and odd rows test."""

    def written(X, y, ask, **keys):
        for name, rows in (("file", slice(0, None, 2)), ("test", slice(1, None, 2))):
            with open(tmp_path / f"{name}.csv", "w", newline="") as file:
                header = [*(f"f{i}" for i in range(1, len(X[0]) + 1)), "kind"]
                body = ([*x, label] for x, label in zip(X[rows].tolist(), y[rows], strict=True))
                csv.writer(file).writerows([header, *body])
        files = {name: str(tmp_path / f"{name}.csv") for name in ("file", "test")}
        return {"data": {**files, "label": "kind"}, "ask": ask, **keys}

    return written


def confusions(problem):
    """On the test points, with the classes sorted as scikit-learn has them."""
    lab = chalkproof.solve(problem).to_json()["lab"]
    order = np.argsort(lab["classes"]).tolist()
    return [np.array(c["test"]["confusion"])[order][:, [*order, -1]] for c in lab["classifiers"]]


@pytest.mark.parametrize(
    ("data", "ask", "peer"),
    [
        (CANCER, "med", NearestCentroid()),
        (CANCER, "centroid", NearestCentroid()),
        (CANCER, {"med": {"prototype": "nearest"}}, KNeighborsClassifier(1)),
        (CANCER, {"knn": {"k": 5}}, KNeighborsClassifier(5)),
        (CANCER, {"knn": {"k": 3, "metric": "manhattan"}}, KNeighborsClassifier(3, p=1)),
        (DIGITS, "med", NearestCentroid()),
    ],
)
def test_the_counts_are_scikit_learns(problem, data, ask, peer):
    X, y = data
    (ours,) = confusions(problem(X, y, ask))
    theirs = confusion_matrix(y[1::2], peer.fit(X[::2], y[::2]).predict(X[1::2]))
    assert ours[:, :-1].tolist() == theirs.tolist()


def test_fisher_is_scikit_learns_discriminant_with_the_threshold_midway(problem):
    X, y = CANCER
    peer = LinearDiscriminantAnalysis().fit(X[::2], y[::2])
    decided = (X[1::2] - peer.means_.mean(axis=0)) @ peer.coef_[0] > 0
    (ours,) = confusions(problem(X, y, "fisher"))
    assert ours[:, :-1].tolist() == confusion_matrix(y[1::2], decided).tolist()


def test_micd_and_gaussian_follow_their_formulas(problem):
    X, y = CANCER
    squares, spreads = [], []
    for own in (X[::2][y[::2] == label] for label in (0, 1)):
        offsets, covariance = X[1::2] - own.mean(axis=0), np.cov(own.T)
        squares.append((offsets * np.linalg.solve(covariance, offsets.T).T).sum(axis=1))
        spreads.append([np.linalg.slogdet(covariance)[1]])
    expected = [confusion_matrix(y[1::2], np.argmin(np.add(squares, s), 0)) for s in (0, spreads)]
    ours = confusions(problem(X, y, ["micd", "gaussian"]))
    assert [c[:, :-1].tolist() for c in ours] == [c.tolist() for c in expected]


def test_on_digits_knn_differs_from_scikit_learn_only_by_its_ties(problem):
    X, y = DIGITS
    (ours,) = confusions(problem(X, y, {"knn": {"k": 5}}))
    decided = KNeighborsClassifier(5).fit(X[::2], y[::2]).predict(X[1::2])
    broken_ties = confusion_matrix(y[1::2], decided) - ours[:, :-1]
    assert (broken_ties >= 0).all() and 0 < broken_ties.sum() < 15


@pytest.mark.parametrize(
    ("rows", "ask"),
    [
        (slice(None), ["med", "micd", "gaussian", {"knn": {"k": [1, 2, 6]}}]),
        (slice(None), [{"med": {"prototype": "nearest"}}, {"med": {"metric": "chebyshev"}}]),
        (slice(None), [{"knn": {"k": 2, "weights": [1, 2, 3, 4]}}]),
        (slice(0, 100), ["perceptron", {"perceptron": {"bias": False, "rate": 2}}, "centroid"]),
        (slice(50, 112), [{"fisher": {"scatter": s}} for s in ("sum", "weighted", "covariance")]),
        (slice(50, 112), [{"fisher": {"scatter": "weighted-covariance"}}]),
    ],
)
def test_the_estimators_give_what_the_algebra_gives_ties_included(problem, monkeypatch, rows, ask):
    X, y = load_iris(return_X_y=True)
    asked = problem(X[rows], y[rows], ask, query="(6, 2.85, 4.9, 1.65) (5, 3, 2, 0.5)")
    exact = chalkproof.solve(asked).to_json()
    monkeypatch.setattr(Lab, "is_wide", True)
    floating = chalkproof.solve(asked).to_json()
    assert floating["lab"] == {**exact["lab"], "arithmetic": "floating-point"}
    for ours, theirs in zip(floating["parts"], exact["parts"], strict=True):
        decisions = {k: v for k, v in theirs["results"].items() if k.startswith("decision.")}
        assert ours["results"] == decisions


def level(*values):
    return np.repeat(np.array(values)[:, None], 21, axis=1)


def test_a_query_midway_between_decimals_is_a_tie_and_is_not_called_confirmed(problem):
    asked = problem(level(0.1, 0.1, 0.2, 0.2), "aabb", "med", query=level(0.15, 0.16).tolist())
    results = {"decision.q1": ["a", "b"], "decision.q2": ["b"]}
    assert chalkproof.solve(asked).to_json()["parts"] == [
        {"kind": "med", "results": results, "unconfirmed": list(results)}
    ]


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", ["computed in floating point and are not cross-checked", "without converging"]),
        ("zh", ["由浮点运算得到", "尚未收敛"]),
    ],
)
def test_the_page_says_how_its_results_were_found(problem, lang, said):
    X, y = CANCER
    ask = ["med", "micd", "gaussian", "fisher", "centroid", "perceptron", {"knn": {"k": 3}}]
    text = chalkproof.solve(problem(X, y, ask, query=X[0].tolist()), lang=lang).to_text(10_000)
    assert [words for words in [*said, "17.99"] if words not in text] == []


@pytest.mark.parametrize(
    ("rows", "ask", "keys", "message"),
    [
        (1797, "micd", {}, r"class 0 is singular.*rank 4\d of 64.*constant in \d+ of .*f1"),
        (100, "gaussian", {}, "needs at least 65 training points, and has 1"),
        (100, ["med", "pca"], {}, "pca.*64 features, and the limit is 20.*med, micd"),
        (100, "fisher", {}, "exactly two classes"),
        (100, {"perceptron": {"mode": "batch"}}, {}, "trained online"),
        (100, "med", {"query": "(1, 2)"}, "dimension is 2, but data has dimension 64"),
        (1797, {"knn": {"k": "1..20", "p": 3}}, {}, "the limit is 1000000000 in this metric"),
    ],
)
def test_refusals(problem, rows, ask, keys, message):
    with pytest.raises(chalkproof.InputError, match=f"(?s){message}"):
        chalkproof.solve(problem(DIGITS[0][:rows], DIGITS[1][:rows], ask, **keys))


def test_it_has_no_steps_to_mark(problem, tmp_path):
    (tmp_path / "answers.csv").write_text("id,1.mean.a\n1,0\n")
    with pytest.raises(chalkproof.InputError, match="21 features, and steps are worked only up"):
        chalkproof.mark(problem(level(0, 0, 1, 1), "aabb", "med"), tmp_path / "answers.csv")
