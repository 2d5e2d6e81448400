from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

import chalkproof

LAWS = {
    "bernoulli": (st.integers(0, 1), stats.bernoulli.logpmf),
    "poisson": (st.integers(0, 9), stats.poisson.logpmf),
    "geometric": (st.integers(1, 9), stats.geom.logpmf),
    "exponential": (st.integers(1, 99), lambda x, t: stats.expon.logpdf(x, scale=1 / t)),
    "exponential-mean": (st.integers(1, 99), lambda x, t: stats.expon.logpdf(x, scale=t)),
    "uniform": (st.integers(1, 99), lambda x, t: stats.uniform.logpdf(x, scale=t)),
}


def problem(points, family):
    return {"points": " ".join(map(str, points)), "ask": {"likelihood": {"family": family}}}


@given(st.sampled_from(list(LAWS)), st.data())
def test_no_other_parameter_is_likelier(results, family, data):
    values, law = LAWS[family]
    points = data.draw(st.lists(values, min_size=1, max_size=8))
    best = float(Fraction(results(problem(points, family))["estimate"]))
    end = 1 if family in ("bernoulli", "geometric") else np.inf
    others = np.clip([best * 0.999, best * 1.001, best + 0.1, 0.5], 1e-9, end)
    assert all(law(points, t).sum() <= law(points, best).sum() + 1e-12 for t in others)


@given(st.lists(st.integers(-99, 99).map(lambda n: n / 10), min_size=2, max_size=8))
def test_a_normal_is_fitted_as_scipy_fits_it(results, points):
    assume(len(set(points)) > 1)
    mean, variance = (float(Fraction(x)) for x in results(problem(points, "normal"))["estimate"])
    assert np.allclose((mean, variance**0.5), stats.norm.fit(points))


@pytest.mark.parametrize(
    ("points", "family"), [([0, 0], "bernoulli"), ([0], "poisson"), ([1, 1], "geometric")]
)
def test_a_maximum_at_the_edge_is_not_called_a_root_of_the_derivative(points, family):
    page = str(chalkproof.solve(problem(points, family)))
    assert "never zero" in page
    assert "positive below" not in page


@pytest.mark.parametrize(
    ("points", "family", "cause"),
    [
        ([0, 2], "bernoulli", "cannot give the value 2"),
        ([1.5], "poisson", "cannot give the value 3/2"),
        ([0, 1], "geometric", "cannot give the value 0"),
        ([-1, 1], "uniform", "cannot give the value -1"),
        ([0, 0], "exponential", "without bound"),
        ([3, 3], "normal", "without bound"),
        (["(1,2)", "(3,4)"], "normal", "dimension 2"),
    ],
)
def test_a_sample_with_no_estimate_is_refused(points, family, cause):
    with pytest.raises(chalkproof.InputError, match=cause):
        chalkproof.solve(problem(points, family))
