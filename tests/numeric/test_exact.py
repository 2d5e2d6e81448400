"""The integer routines against plain fractions."""

from fractions import Fraction

import numpy as np
import pytest

from numeric import MICD, _exact, moments
from numeric._lifting import Lifting

fractions = np.vectorize(Fraction, otypes=[object])


def value(rationals):
    return fractions(rationals.numerators, rationals.denominator)


@pytest.mark.parametrize("count, scales", [(9000, [1]), (20, [5e-324, 1e-170, 1, 1e140, 0])])
def test_moments_by_limbs(count, scales):
    points = np.random.default_rng(0).uniform(-9, 9, (count, len(scales))) * scales
    mean = fractions(points).sum(axis=0) / count
    centred = fractions(points) - mean
    assert (value(_exact.mean(points)) == mean).all()
    assert (value(_exact.covariance(points, 7)) == centred.T @ centred / 7).all()


@pytest.mark.parametrize("factor", [1, 2**127 - 1])
@pytest.mark.parametrize("size", [1, 3, 9])
def test_lifting_agrees_with_the_inverse(size, factor):
    rng = np.random.default_rng(0)
    numerators = _exact.covariance(rng.normal(size=(30, size)), 29).numerators
    matrix = _exact.Rationals(numerators * factor, 7)
    vectors = rng.integers(-(2**60), 2**60, (4, size)).astype(object)
    vectors[0] = 0
    expected = (vectors @ value(_exact.inverse(matrix)) * vectors).sum(axis=1)
    assert (value(Lifting(matrix).quadratic(vectors)) == expected).all()


def test_micd_tells_a_tie_from_a_near_tie_with_many_features():
    half = np.random.default_rng(0).normal(3, 1, (200, 24))
    model = MICD().fit(np.vstack([half, -half]), np.repeat([0, 1], 200))
    queries = np.outer([0, 1e-30, -1e-30], half.mean(axis=0))
    assert model.winners(queries).tolist() == [[True, True], [True, False], [False, True]]


@pytest.mark.parametrize("count, size", [(256, 1), (70_001, 2), (1500, 5), (1500, 70)])
def test_float_moments_of_many_rows_agree_with_the_exact_ones(count, size):
    points = np.random.default_rng(0).normal(1e8, 1, (count, size))
    exact = value(_exact.covariance(points, count - 1)).astype(float)
    np.testing.assert_allclose(moments.covariance(points), exact, rtol=0, atol=1e-14)
    assert (moments.mean(points) == value(_exact.mean(points)).astype(float)).all()
