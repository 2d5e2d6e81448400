import numpy as np
import pytest

from numeric.moments import covariance, mean

POINTS = np.random.default_rng(0).integers(-9, 10, (1001, 3))


@pytest.mark.parametrize("offset", [0, 1e8, 1e15])
def test_an_offset_costs_no_digits(offset):
    X = POINTS + offset
    assert np.allclose(mean(X), POINTS.mean(axis=0) + offset, 2e-16, 1e-14)
    assert np.allclose(covariance(X), np.cov(POINTS.T), 0, 1e-12)
    assert np.allclose(covariance(X, "n"), np.cov(POINTS.T, ddof=0), 0, 1e-12)


def test_one_point_has_a_covariance_only_under_n():
    assert covariance([[1, 2]], "n").tolist() == [[0, 0], [0, 0]]
    with pytest.raises(ValueError, match="1 sample"):
        covariance([[1, 2]])
