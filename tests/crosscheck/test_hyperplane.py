"""derive against floating point. `solve` raises if the two disagree."""

import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import chalkproof
from chalkproof.errors import InputError


def vectors(size):
    return st.lists(st.integers(-3, 3), min_size=size, max_size=size)


def solved(**problem):
    solution = chalkproof.solve(problem)
    assert "\ue000" not in solution._repr_html_()
    (part,) = solution.to_json()["parts"]
    return part["results"], part["unconfirmed"]


@settings(max_examples=30)
@given(st.integers(1, 5).flatmap(lambda n: st.tuples(vectors(n), vectors(n))), st.integers(-5, 5))
def test_the_foot_is_on_the_hyperplane_at_the_distance_found(case, alpha):
    w, query = case
    assume(any(w))
    results, unconfirmed = solved(query=[query], ask=[{"hyperplane": {"w": w, "alpha": alpha}}])
    foot = sympy.Matrix(sympy.S(results["foot.q1"]))
    assert foot.dot(w) + alpha == 0
    assert (foot - sympy.Matrix(query)).norm() == abs(sympy.S(results["signed_distance.q1"]))
    assert not unconfirmed


def test_a_hyperplane_needs_no_data():
    results, _ = solved(ask=[{"hyperplane": {"w": [1, 0], "alpha": -2}}])
    assert results["origin_distance"] == "2"


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        ({"hyperplane": {"w": [0, 0]}}, "zero vector"),
        ({"hyperplane": {"w": [1, 2, 3]}}, "dimension is 3"),
    ],
)
def test_refusals(ask, cause):
    with pytest.raises(InputError, match=cause):
        solved(query=[[1, 2]], ask=[ask])
