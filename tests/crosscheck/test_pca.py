"""Principal components against floating point. `solve` raises if the two disagree."""

import numpy as np
import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import chalkproof
from chalkproof.errors import InputError


def solved(options, **data):
    return chalkproof.solve({**data, "ask": [{"pca": options}]})


def clouds(size):
    point = st.tuples(*[st.integers(-4, 4)] * size)
    return st.tuples(st.lists(point, min_size=2, max_size=5), st.integers(1, size))


@settings(max_examples=25)
@given(st.integers(1, 3).flatmap(clouds), st.booleans())
def test_the_reconstruction_loses_the_share_that_is_not_explained(case, centred):
    points, components = case
    assume(len(set(points)) > 1)
    solution = solved({"components": components, "centred": centred}, points=points)
    assert "\ue000" not in solution._repr_html_()
    (part,) = solution.to_json()["parts"]
    assert not part["unconfirmed"]
    rebuilt = np.array(sympy.S(part["results"]["reconstruction"]), dtype=float)
    whole = np.sum((points - np.mean(points, axis=0) * centred) ** 2)
    lost = np.sum((points - rebuilt) ** 2) / whole
    assert float(sympy.S(part["results"]["explained"])) == pytest.approx(1 - lost)


def test_classes_are_taken_together_in_file_order_and_may_lie_on_a_line():
    (part,) = solved({}, classes={"B": "(6,8)", "A": "(0,0) (3,4)"}).to_json()["parts"]
    assert part["results"]["eigenvalues"] == ["25", "0"]
    assert part["results"]["projection.1"] == ["5", "-5", "0"]


def test_a_tie_between_directions_is_stated():
    assert (
        "tie"
        in solved({}, points="(1,0) (-1,0) (0,1) (0,-1)")._repr_html_().replace(".", " ").split()
    )


@pytest.mark.parametrize(
    ("options", "data", "cause"),
    [
        ({"components": 3}, {"points": "(0,0) (1,2)"}, "more than the number of dimensions"),
        ({"components": 0}, {"points": "(0,0) (1,2)"}, "out of range"),
        ({}, {"points": "(1,2) (1,2)"}, "no principal direction"),
        ({}, {"matrix": "[[2,1],[1,2]]"}, "needs points"),
    ],
)
def test_bad_input_is_refused(options, data, cause):
    with pytest.raises(InputError, match=cause):
        solved(options, **data)
