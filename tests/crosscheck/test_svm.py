"""The support vector machine. `solve` raises if the witness finds a KKT condition broken."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog
from sklearn.svm import SVC
from sympy import sympify

import chalkproof
from chalkproof.errors import InputError
from chalkproof.exams.variants import trial

points = st.lists(st.tuples(st.integers(-2, 2), st.integers(-2, 2)), min_size=1, max_size=4)
KERNELS = {
    "linear": {"kernel": "linear"},
    "(1 + dot(x, y))^2": {"kernel": "poly", "degree": 2, "gamma": 1, "coef0": 1},
    "exp(-norm(x - y)^2 / 2)": {"kernel": "rbf", "gamma": 0.5},
}


def solved(first, second, **options):
    problem = {"classes": {"A": first, "B": second}, "query": "(1,3)", "ask": [{"svm": options}]}
    return chalkproof.solve(problem)


def results_of(solution):
    (part,) = solution.to_json()["parts"]
    assert not part["unconfirmed"]
    return part["results"]


@settings(max_examples=40)
@given(points, points, st.sampled_from(list(KERNELS)), st.sampled_from([0.25, 1, 10]))
def test_a_soft_margin_is_that_of_scikit_learn(first, second, kernel, cost):
    y = [1] * len(first) + [-1] * len(second)
    model = SVC(C=cost, tol=1e-9, **KERNELS[kernel]).fit(first + second, y)
    try:
        found = results_of(solved(first, second, kernel=kernel, C=cost))
    except InputError as error:
        assert "weights are zero" in str(error)
        assert np.ptp(model.decision_function(first + second)) < 1e-3
        return
    (score,) = model.decision_function([(1, 3)])
    assert float(sympify(found["score.q1"])) == pytest.approx(score, abs=1e-3)


@settings(max_examples=60)
@given(points, points)
def test_separability_and_uniqueness_are_those_of_a_linear_program(first, second):
    z = np.array([(*p, 1) for p in first] + [(-a, -b, -1) for a, b in second])
    if not linprog(np.zeros(3), -z, -np.ones(len(z)), bounds=(None, None)).success:
        with pytest.raises(InputError, match="not separable"):
            solved(first, second)
        return
    solution = solved(first, second)
    best = np.array([float(sympify(m)) for m in results_of(solution)["multipliers"]])
    rows = np.vstack([z.T, np.ones(len(z))])
    least = [linprog(c, A_eq=rows, b_eq=rows @ best).fun for c in (*np.eye(len(z)), best)]
    assert np.allclose(least[:-1], best) == ("not unique" not in str(solution))
    assert least[-1] == pytest.approx(best @ best)  # no other optimum is shorter


def test_a_bias_that_is_not_unique_is_named():
    solution = solved("(0,0)", "(2,0)", C="1/4", margin="full")
    found = results_of(solution)
    assert (found["w"], found["alpha"], found["margin"]) == (["-1/2", "0"], "1/2", "4")
    assert "the bias is not unique" in str(solution)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"C": 0}, "not positive"),
        ({"kernel": "rbf"}, "no formula for a kernel"),
        ({"kernel": "x - y"}, "one number"),
        ({"kernel": "x[1] * y[2]"}, "not symmetric"),
        ({"kernel": "-dot(x, y)"}, "semidefinite"),
        ({"kernel": "1", "C": 1}, "weights are zero"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(InputError, match=cause):
        solved("(1,2) (2,0)", "(3,4)", **options)


@pytest.mark.parametrize("options", [{}, {"C": 1}, {"kernel": "(1 + dot(x, y))^2"}])
def test_variants_differ(options):
    assert len({v.answers for v in trial({"ask": [{"svm": options}]}, 5)}) == 5


def test_variants_with_a_soft_margin_have_points_at_the_bound():
    for variant in trial({"ask": [{"svm": {"C": 1}}]}, 5):
        assert variant.solved.parts[0].run["multipliers"].count(1) == 2
