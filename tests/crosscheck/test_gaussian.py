"""The Gaussian classifier against floating point. `solve` raises if the two disagree."""

import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

import chalkproof
from chalkproof.errors import InputError
from derive.algebra.logarithms import logarithms


def solved(classes, query):
    solution = chalkproof.solve({"classes": classes, "query": query, "ask": ["gaussian"]})
    assert "\ue000" not in solution._repr_html_()
    return solution.to_json()["parts"][0]["results"]


@settings(max_examples=15)
@given(st.integers(1, 3), st.integers(1, 9), st.data())
def test_the_winner_has_the_greatest_prior_times_density(size, tenths, data):
    vector = st.lists(st.integers(-3, 3), min_size=size, max_size=size)
    query, classes, joint = data.draw(vector), {}, {}
    for name, share in (("A", tenths), ("B", 10 - tenths)):
        mean, *rows = (data.draw(vector) for _ in range(size + 1))
        sigma = np.array(rows) @ np.array(rows).T + np.eye(size, dtype=int)
        classes[name] = {"mean": mean, "covariance": sigma.tolist(), "prior": f"{share}/10"}
        offset = np.subtract(query, mean)
        height = np.exp(-offset @ np.linalg.solve(sigma, offset) / 2)
        joint[name] = share * height / np.sqrt(np.linalg.det(sigma))
    best = [name for name in joint if joint[name] >= max(joint.values()) * (1 - 1e-10)]
    assert solved(classes, [query])["decision.q1"] == best


@settings(max_examples=15)
@given(st.lists(st.integers(-3, 3), min_size=3, max_size=3), st.integers(1, 9), st.integers(1, 9))
def test_the_simpler_rules_on_the_page_decide_as_their_own_kinds_do(spots, variance, tenths):
    query, first, second = spots
    equal = {"A": {"mean": first, "covariance": 4}, "B": {"mean": second, "covariance": variance}}
    shares = {"A": tenths, "B": 10 - tenths}
    classes = {name: own | {"prior": f"{shares[name]}/10"} for name, own in equal.items()}
    (part,) = chalkproof.solve({"classes": classes, "query": query, "ask": "gaussian"})._parts
    alone = chalkproof.solve({"classes": equal, "query": query, "ask": ["med", "micd", "gaussian"]})
    shown = [part.run[rule] for rule in ("by_med", "by_micd", "by_likelihood")]
    assert shown == [own.run["decision"] for own in alone._parts]


def test_determinants_with_large_factors_tie_exactly():
    """1009² · 1013² and 1009² split alike only if their logarithms are taken together."""
    narrow = {"mean": [0], "covariance": [[1009**2]], "prior": "1/1014"}
    wide = {"mean": [0], "covariance": [[(1009 * 1013) ** 2]], "prior": "1013/1014"}
    results = solved({"A": narrow, "B": wide}, [[0]])
    assert results["penalty.A"] == results["penalty.B"]
    assert results["decision.q1"] == ["A", "B"]


def test_a_long_decimal_in_the_constant_leaves_the_other_coefficients_exact():
    classes = {"A": {"mean": [0], "covariance": [["1+sqrt(2)"]]}, "B": {"points": "0 2"}}
    equation = solved(classes, [[0]])["boundary.A.B"]
    assert equation.startswith("(3/2 - sqrt(2))*x1**2 - x1 + 0.311")


def test_a_prior_that_offsets_a_determinant_exactly_is_a_tie():
    narrow = {"mean": [0], "covariance": [[1]], "prior": "1/7"}
    results = solved({"A": narrow, "B": narrow | {"covariance": [[36]], "prior": "6/7"}}, [[0]])
    assert results["decision.q1"] == ["A", "B"]
    assert results["shape.A.B"] == "point"


def test_logarithms_with_large_factors_cancel():
    p, q = sympy.Integer(2**127 - 1), sympy.Integer(2**89 - 1)
    first, second, third = logarithms([6 * p * q, sympy.sqrt(2) * p, q**2 / 3])
    assert first - second - third / 2 == sympy.log(2) / 2 + 3 * sympy.log(3) / 2


@pytest.mark.parametrize(("prior", "cause"), [({}, "no prior"), ({"prior": "1/3"}, "sum to 5/6")])
def test_bad_priors_are_refused(prior, cause):
    group = {"mean": [0], "covariance": [[1]]}
    with pytest.raises(InputError, match=cause):
        solved({"A": group | {"prior": "1/2"}, "B": group | prior}, [[0]])
