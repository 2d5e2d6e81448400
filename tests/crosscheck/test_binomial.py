from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

import chalkproof


@settings(max_examples=25)
@given(st.lists(st.integers(0, 12), min_size=3, max_size=3), st.integers(0, 10))
def test_the_probability_of_a_range_is_scipys(results, sizes, tenths):
    low, high, most = sorted(sizes)
    n, p = most + 1, Fraction(tenths, 10)
    found = results({"ask": {"binomial": {"n": n, "p": p, "k": f"{low}..{high}"}}})
    expected = stats.binom(n, float(p)).pmf(range(low, high + 1)).sum()
    assert float(Fraction(found["probability"])) == pytest.approx(expected)


@pytest.mark.parametrize(("k", "cause"), [("3..1", "is empty"), ("2..6", "6 is out of range")])
def test_a_bad_range_is_refused(k, cause):
    with pytest.raises(chalkproof.InputError, match=cause):
        chalkproof.solve({"ask": {"binomial": {"n": 5, "p": "1/2", "k": k}}})
