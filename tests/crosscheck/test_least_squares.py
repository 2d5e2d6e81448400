"""Least squares and Widrow–Hoff. `solve` raises if exact and numeric disagree."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from sklearn.linear_model import LinearRegression, Ridge, SGDRegressor

import chalkproof

small = st.integers(-4, 4)
samples = st.lists(st.tuples(small, small, small), min_size=4, max_size=6).map(np.array)


def results(kind, options, notation=None, **data):
    solution = chalkproof.solve({**data, "ask": [{kind: options}]}, notation=notation)
    assert str(solution)
    (part,) = solution.to_json()["parts"]
    assert not part["unconfirmed"]
    return part["results"]


def weights(kind, rows, **options):
    found = results(kind, {"targets": rows[:, 2].tolist(), **options}, points=rows[:, :2].tolist())
    return [float(Fraction(w)) for w in found["weights"]]


@settings(max_examples=20)
@given(samples, st.booleans(), st.sampled_from([0, 0.5, 3]))
def test_least_squares_agrees_with_scikit_learn(rows, bias, ridge):
    assume(ridge or np.linalg.matrix_rank(np.c_[rows[:, :2], np.ones(len(rows))]) == 3)
    model = Ridge(ridge, fit_intercept=bias) if ridge else LinearRegression(fit_intercept=bias)
    model.fit(rows[:, :2], rows[:, 2])
    expected = [*model.coef_, *[model.intercept_] * bias]
    assert weights("least-squares", rows, bias=bias, ridge=ridge) == pytest.approx(expected)


@settings(max_examples=20)
@given(samples, st.booleans(), st.integers(1, 3))
def test_widrow_hoff_agrees_with_scikit_learn(rows, bias, passes):
    model = SGDRegressor(
        penalty=None, fit_intercept=bias, learning_rate="constant", eta0=0.05, shuffle=False
    )
    for _ in range(passes):
        model.partial_fit(rows[:, :2], rows[:, 2])
    found = weights("widrow-hoff", rows, bias=bias, rate=0.05, steps=passes * len(rows))
    assert found == pytest.approx([*model.coef_, *model.intercept_[:bias]])


def test_least_squares_may_penalise_the_bias():
    options = {"targets": [2, 3, 7], "ridge": 1, "penalise-bias": True}
    assert results("least-squares", options, points="1 2 4")["weights"] == ["20/13", "4/13"]


@pytest.mark.parametrize(
    ("kind", "options"),
    [("least-squares", {}), ("least-squares", {"ridge": 2}), ("widrow-hoff", {"start": [1, 2, 3]})],
)
def test_the_bias_first_changes_no_result(kind, options):
    data = {"classes": {"A": "(1,2) (2,0)", "B": "(3,1) (2,3)"}, "query": "(1,1)"}
    assert results(kind, options, {"bias": "first"}, **data) == results(kind, options, **data)


@pytest.mark.parametrize(
    ("kind", "options", "data", "cause"),
    [
        ("least-squares", {"targets": [1, 2]}, {"points": "3 3"}, "singular"),
        ("least-squares", {"targets": [1, 2]}, {"points": "1 2 3"}, "2 values for 3"),
        ("least-squares", {"targets": [1, 2], "ridge": -1}, {"points": "1 2"}, "negative"),
        ("least-squares", {}, {"points": "1 2"}, "targets is missing"),
        ("least-squares", {"margins": [1, -1]}, {"classes": {"A": "1", "B": "2"}}, "margin"),
        ("widrow-hoff", {"targets": [1, -1]}, {"classes": {"A": "1", "B": "2"}}, "not targets"),
        ("widrow-hoff", {}, {"classes": {"A": "1", "B": "2", "C": "3"}}, "two classes"),
        ("widrow-hoff", {"targets": [1], "rate": 9, "steps": 200}, {"points": "9"}, "limit"),
    ],
)
def test_bad_data_are_refused(kind, options, data, cause):
    with pytest.raises(chalkproof.InputError, match=cause):
        results(kind, options, **data)


def test_a_widrow_hoff_trace_that_stands_still_may_be_listed_with_its_start(tmp_path):
    ask = {"widrow-hoff": {"targets": [1, 4], "start": [1, 0], "rate": "1/2"}}
    sheet = tmp_path / "answers.csv"
    sheet.write_text('student,1.trace\n1,"(1,0) (3,1)"\n2,"(1,0) (1,0) (3,1)"\n')
    students = chalkproof.mark({"points": "1 2", "ask": [ask]}, sheet).to_json()["students"]
    assert [own["answers"]["1.trace"]["verdict"] for own in students] == ["right", "right"]
