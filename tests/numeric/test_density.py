"""The kNN density against sorted distances and known ball volumes."""

from math import dist, factorial, log, pi

import numpy as np
import pytest

from numeric import KNNDensity


@pytest.mark.parametrize("scale, offset", [(1, 0), (0.1, 1e8), (1e-170, 0), (1e140, 0)])
@pytest.mark.parametrize("count, size", [(7, 1), (300, 2), (1500, 2), (1500, 12)])
def test_radius_is_the_kth_distance(count, size, scale, offset):
    rng = np.random.default_rng(0)
    X, queries = (rng.integers(0, 12, (n, size)) * scale + offset for n in (count, 20))
    expected = [sorted(dist(query, point) for point in X)[6] for query in queries]
    np.testing.assert_allclose(KNNDensity(7).fit(X).radius(queries), expected, rtol=1e-14)


@pytest.mark.parametrize("size, volume", [(1, 4), (2, 4 * pi), (3, 32 * pi / 3), (4, 8 * pi**2)])
def test_density_uses_the_volume_of_the_ball(size, volume):
    X = np.outer([1, 2, 3], np.eye(size)[0])
    assert KNNDensity(2).fit(X).density(np.zeros((1, size))) == pytest.approx([2 / 3 / volume])


def test_log_density_stays_finite_with_many_features():
    model = KNNDensity(1).fit(np.eye(2000)[:1])
    expected = log(factorial(1000)) - 1000 * log(pi)
    assert model.score_samples(np.zeros((1, 2000))) == pytest.approx([expected])


def test_density_is_infinite_on_k_equal_points():
    model = KNNDensity(2).fit([[0], [0], [1]])
    assert model.density([[0], [1]]) == pytest.approx([np.inf, 1 / 3])


def test_k_above_the_number_of_points():
    with pytest.raises(ValueError, match="k = 3 is more than the 2"):
        KNNDensity(3).fit([[0], [1]])
