"""Densities, posteriors, risks and the Bayes error, against scipy."""

import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import multivariate_normal, norm

import chalkproof


def results(classes, query, kind="gaussian"):
    (part,) = chalkproof.solve({"classes": classes, "query": query, "ask": [kind]}).to_json()[
        "parts"
    ]
    return part["results"]


def number(text):
    return float(sympy.Rational(text))


@settings(max_examples=12)
@given(st.lists(st.integers(-3, 3), min_size=3, max_size=3), *[st.integers(1, 4)] * 3)
def test_gaussian_chances_on_the_line(spots, first, second, fifths):
    query, *means = spots
    priors, spreads = np.array([fifths, 5 - fifths]) / 5, np.sqrt([first, second])
    classes = {
        "A": {"mean": means[0], "covariance": first, "prior": f"{fifths}/5"},
        "B": {"mean": means[1], "covariance": second, "prior": f"{5 - fifths}/5"},
    }
    found = results(classes, query, {"gaussian": {"loss": [[0, 3], [1, 0]]}})
    joints = priors * norm.pdf(query, means, spreads)
    assert number(found["posterior.q1.A"]) == pytest.approx(joints[0] / joints.sum())
    assert number(found["risk.q1.A"]) == pytest.approx(3 * joints[1] / joints.sum())
    xs, width = np.linspace(-20, 20, 40_001, retstep=True)
    lesser = (priors * norm.pdf(xs[:, None], means, spreads)).min(axis=1)
    assert number(found["error"]) == pytest.approx(lesser.sum() * width, abs=1e-6)


def test_a_single_gaussian_has_a_density_and_no_decision():
    own = {"mean": [1, 0], "covariance": [[2, 1], [1, 3]]}
    found = results({"A": own}, [[2, 2]])
    height = multivariate_normal(own["mean"], own["covariance"]).pdf([2, 2])
    assert number(found["density.q1.A"]) == pytest.approx(height)
    assert results({"A": own}, [[2, 2]], "micd").keys() == found.keys() - {"density.q1.A"}
    assert not any(name.startswith(("decision", "boundary")) for name in found)


def test_gaussian_risks_tie_exactly():
    classes = {"A": {"mean": 0, "covariance": 1}, "B": {"mean": 0, "covariance": 4}}
    found = results(classes, 0, {"gaussian": {"loss": [[0, 2], [1, 0]]}})
    assert (found["posterior.q1.A"], found["risk.q1.B"]) == ("2/3", "2/3")
    assert found["action.q1"] == ["A", "B"]


def test_a_very_far_query_has_a_gaussian_decision_but_no_risk():
    classes = {"A": {"mean": 0, "covariance": 1}, "B": {"mean": 1, "covariance": 1}}
    assert results(classes, 10**9)["decision.q1"] == ["B"]
    with pytest.raises(chalkproof.InputError, match="300 standard deviations"):
        results(classes, 10**9, {"gaussian": {"loss": [[0, 2], [1, 0]]}})
