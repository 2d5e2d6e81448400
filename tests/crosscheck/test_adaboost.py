"""AdaBoost against floating point and scikit-learn."""

import numpy as np
import pytest
import sympy
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from sklearn.ensemble import AdaBoostClassifier

import chalkproof

pairs = st.lists(st.integers(-4, 4).map(lambda n: n / 10), min_size=2, max_size=2)
clouds = st.lists(pairs, min_size=3, max_size=6)


def solved(a, b, query=None, **options):
    problem = {"classes": {"A": a, "B": b}, "ask": [{"adaboost": options}]}
    solution = chalkproof.solve(problem | ({"query": query} if query else {}))
    return solution.to_json()["parts"][0], " ".join(str(solution).split())


@settings(max_examples=20)
@given(clouds, clouds, pairs, st.sampled_from([{}, {"vote": "whole"}, {"constant": True}]))
def test_every_step_is_confirmed(a, b, query, options):
    try:
        part, _ = solved(a, b, query, rounds=3, **options)
    except chalkproof.InputError:
        reject()
    assert set(part["unconfirmed"]) <= {"training_error"}


def test_whole_votes_are_those_of_scikit_learn():
    """Its stumps go by the Gini index, which on these points chooses as the error does."""
    a, b = [0, 1, 2, 6, 7, 8], [3, 4, 5, 9]
    model = AdaBoostClassifier(n_estimators=3).fit(np.array(a + b)[:, None], [1] * 6 + [0] * 4)
    part, page = solved(a, b, rounds=3, vote="whole")
    votes = [float(sympy.sympify(x)) for x in part["results"]["votes"]]
    assert votes == pytest.approx(model.estimator_weights_)
    assert part["results"]["training_error"] == "0"
    assert "This is a tie" in page


def test_a_constant_is_a_stump_only_on_request():
    assert solved("0 1 3 4", "2", rounds=1)[0]["results"]["errors"] == ["2/5"]
    assert solved("0 1 3 4", "2", rounds=1, constant=True)[0]["results"]["errors"] == ["1/5"]


@pytest.mark.parametrize(
    ("a", "b", "cause"),
    [
        ("1 2", "3 4", "vote is infinite"),
        ("(0,0) (1,1)", "(0,1) (1,0)", "below 1/2"),
        ("1 1", "1", "all the points are the same"),
        (list(range(200)), "7", "limit of 200"),
    ],
)
def test_bad_data_are_refused(a, b, cause):
    with pytest.raises(chalkproof.InputError, match=cause):
        solved(a, b, rounds=2)
