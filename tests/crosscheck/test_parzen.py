from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import chalkproof

tenths = st.integers(-9, 9).map(lambda n: Fraction(n, 10))
clouds = st.integers(1, 3).flatmap(
    lambda d: st.lists(st.lists(tenths, min_size=d, max_size=d), min_size=2, max_size=6)
)


@given(clouds, st.integers(1, 12), st.sampled_from(["box", "triangle", "gaussian"]))
def test_the_estimate_is_an_average_of_densities_even_at_decimal_edges(
    results, cloud, width, window
):
    query, *points = cloud
    h = Fraction(width, 10)
    found = results(
        {"points": points, "query": [query], "ask": {"parzen": {"h": h, "window": window}}}, True
    )
    laws = {
        "box": stats.uniform(-0.5),
        "triangle": stats.triang(0.5, -0.5),
        "gaussian": stats.norm(),
    }
    offsets = ((np.array(query) - np.array(points)) / h).astype(float)
    expected = np.prod(laws[window].pdf(offsets) / float(h), axis=1).mean()
    assert np.isclose(float(Fraction(found["density.q1"])), expected)


def test_a_width_that_is_not_positive_is_refused():
    with pytest.raises(chalkproof.InputError, match="not positive"):
        chalkproof.solve({"points": "1 2", "query": 1, "ask": {"parzen": {"h": 0}}})


@given(clouds, st.sampled_from(["box", "triangle", "gaussian"]))
def test_the_printed_formula_gives_the_window(cloud, window):
    query, *points = cloud
    problem = {"points": points, "query": [query], "ask": {"parzen": {"h": 2, "window": window}}}
    (part,) = chalkproof.solve(problem)._parts
    (scope,) = part.run.each("q in queries")
    printed = [float(own(scope["phi"].body)) for own in scope.each("u in offsets[1]")]
    assert np.allclose(printed, np.array(scope["window"][0], dtype=float))


@pytest.mark.parametrize("points", ["0 601", "-599 2"])
def test_a_gaussian_window_reaches_300_widths(points):
    ask = {"parzen": {"h": 2, "window": "gaussian"}}
    chalkproof.solve({"points": points, "query": 1, "ask": ask})
    with pytest.raises(chalkproof.InputError, match="300 widths"):
        chalkproof.solve({"points": points, "query": "0.9 1.1", "ask": ask})
