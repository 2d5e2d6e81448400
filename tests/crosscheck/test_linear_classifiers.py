"""The perceptron and the centroid classifier. `solve` raises if exact and numeric disagree."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

import chalkproof
from numeric.perceptron import Perceptron

points = st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), min_size=1, max_size=4)
groups = st.lists(points, min_size=2, max_size=3)


def results(classes, ask, unit=""):
    written = [" ".join(f"({a}{unit},{b}{unit})" for a, b in group) for group in classes]
    problem = {"classes": dict(zip("ABC", written, strict=False)), "query": "(1,1)", "ask": [ask]}
    solution = chalkproof.solve(problem)
    assert str(solution)
    return solution.to_json()["parts"][0]["results"]


@settings(max_examples=30)
@given(groups, st.sampled_from(["online", "batch"]), st.booleans(), st.sampled_from(["", "/10"]))
def test_only_separable_data_converge(classes, mode, bias, unit):
    found = results(classes, {"perceptron": {"mode": mode, "bias": bias, "passes": 30}}, unit)
    assert found["separable"] or not found["converged"]


@settings(max_examples=25)
@given(groups)
def test_the_estimator_makes_the_same_run(classes):
    found = results(classes, {"perceptron": {"passes": 30}})
    labels = [i for i, group in enumerate(classes) for _ in group]
    model = Perceptron(passes=30).fit(np.vstack(classes), labels)
    assert model.converged_ == found["converged"]
    if model.converged_:
        assert model.weights_.ravel().tolist() == [int(w) for w in found["weights"]]


@settings(max_examples=30)
@given(groups, st.sampled_from(["", "/10", "*sqrt(2)"]))
def test_separability_agrees_with_linear_programming(classes, unit):
    rows = np.array(
        [np.array([*p, 1]) * (1 if i else -1) for i, g in enumerate(classes) for p in g]
    )
    program = linprog(np.zeros(3), rows, -np.ones(len(rows)), bounds=(None, None))
    assert results(classes, "centroid", unit)["separable"] == program.success


@settings(max_examples=25)
@given(groups, st.sampled_from(["online", "batch"]), st.sampled_from(["1", "sqrt(2)"]))
def test_the_formulas_of_each_visit_give_the_trace(classes, mode, rate):
    ask = {"perceptron": {"mode": mode, "rate": rate, "passes": 4}}
    problem = {"classes": dict(zip("ABC", classes, strict=False)), "ask": [ask]}
    run = chalkproof.solve(problem)._parts[0].run
    updating = (visit for visit in run.each("v in listed_visits") if visit["due"])
    assert tuple(visit["after"] for visit in updating) == run["trace"]


def test_a_point_on_the_boundary_is_misclassified():
    assert results([[(0, 0), (4, 0)], [(6, 0)]], "centroid")["misclassified"] == "1"


def test_a_given_order_is_followed():
    found = results([[(1, 0)], [(0, 1)]], {"perceptron": {"order": [2, 1]}})
    assert found["trace"][0] == ["0", "-1", "-1"]


@pytest.mark.parametrize("option", [{"order": [1, 1]}, {"start": [0, 0]}, {"rate": 0}])
def test_bad_options_are_refused(option):
    with pytest.raises(chalkproof.InputError, match=next(iter(option))):
        results([[(1, 0)], [(0, 1)]], {"perceptron": option})
