"""MED and MICD against the definitions, worked in fractions."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numeric import MED, MICD
from numeric.errors import SingularCovariance

LECTURE = [(0, 0), (4, 1), (4, -1), (8, 0), (4, 2), (8, 3), (8, 1), (12, 2)], [0] * 4 + [1] * 4
FRAMES = [(1, 0), (1, 1e8), (1e-6, 0), (0.1, 1e8), (1e-140, 0), (1e140, 0)]

fractions = np.vectorize(Fraction, otypes=[object])


def solve(matrix, right):
    table = np.hstack([matrix, right])
    for i in range(len(table)):
        row = table[i] / table[i, i]
        table = table - np.outer(table[:, i], row)
        table[i] = row
    return table[:, len(table) :]


def true_distances(model, X, y, queries):
    columns = []
    for label in np.unique(y):
        points = fractions(X[y == label])
        count, size = points.shape
        mean = points.sum(axis=0) / count
        spread = np.eye(size, dtype=object) * Fraction(1)
        if isinstance(model, MICD):
            sample = (points - mean).T @ (points - mean) / (count - (model.divisor == "n-1"))
            share = Fraction(model.shrinkage)
            spread = (1 - share) * sample + share * sample.trace() / size * spread
        offsets = (fractions(queries) - mean).T
        columns.append((offsets * solve(spread, offsets)).sum(axis=0))
    return np.array(columns).T


def true_winners(*problem):
    distances = true_distances(*problem)
    return distances == distances.min(axis=1, keepdims=True)


def mirrored_classes(rng, size):
    """Three classes; two are mirror images, so they tie wherever x1 = 0."""
    simplex = np.vstack([np.zeros(size), 2 * np.eye(size)])
    first, third = (np.vstack([simplex, rng.integers(-3, 4, (n, size))]) for n in (3, 4))
    second = first * ([-1] + [1] * (size - 1))
    y = np.repeat([0, 1, 2], [len(first), len(second), len(third)])
    return np.vstack([first, second, third]), y


@pytest.mark.parametrize("scale, offset", FRAMES)
@pytest.mark.parametrize("model", [MED(), MICD(), MICD("n", shrinkage=0.3)], ids=repr)
@settings(max_examples=15)
@given(seed=st.integers(0, 2**32), size=st.integers(1, 3))
def test_winners_are_exact_in_any_row_order(model, scale, offset, seed, size):
    rng = np.random.default_rng(seed)
    X, y = mirrored_classes(rng, size)
    X, queries = X * scale + offset, rng.integers(-2, 3, (8, size)) * scale + offset
    order = rng.permutation(len(X))
    model.fit(X[order], y[order])
    truth = true_distances(model, X, y, queries)
    expected = truth == truth.min(axis=1, keepdims=True)
    assert (model.winners(queries) == expected).all()
    assert (model.predict(queries) == expected.argmax(axis=1)).all()
    truth = truth.astype(float)
    assert np.allclose(model.squared_distances(queries), truth, 1e-12, 1e-14 * truth.max())


@pytest.mark.parametrize("thinness", [1, 1e-3, 1e-5])
@pytest.mark.parametrize("offset", [0, 1e8])
@pytest.mark.parametrize("model", [MED(), MICD()], ids=repr)
def test_points_a_few_roundings_from_the_boundary(model, offset, thinness):
    rng = np.random.default_rng(0)
    y = np.arange(600) % 2
    X = (rng.normal(size=(600, 3)) + y[:, None]) * [1, 1, thinness] @ rng.normal(size=(3, 3))
    X += offset
    low, high = model.fit(X, y).means_
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if model.predict([middle])[0] == 0 else (low, middle)
    queries = low + rng.integers(-3, 4, (60, 3)) * np.spacing(low)
    expected = true_winners(model, X, y, queries)
    assert expected.any(axis=0).all()
    assert (model.winners(queries) == expected).all()


def test_a_tie_between_means_that_floats_cannot_hold():
    model = MED().fit([[0], [0], [1], [1], [2], [2]], list("aaabbb"))
    assert model.winners([[1], [np.nextafter(1, 2)]]).tolist() == [[True, True], [False, True]]


def test_ties_across_many_blocks_and_classes():
    queries = np.random.default_rng(0).integers(0, 599, (3000, 1))
    means = np.arange(0, 600, 2)
    assert (MED.from_means(means[:, None]).winners(queries) == (abs(queries - means) <= 1)).all()
    assert (MED.from_means(means[:, None]).predict(queries) == queries[:, 0] // 2).all()


def test_the_methods_disagree_at_4_3():
    assert MED().fit(*LECTURE).predict([(4, 3)]) == 0
    model = MICD().fit(*LECTURE)
    assert model.predict([(4, 3)]) == 1
    assert np.allclose(model.covariances_, np.diag([32 / 3, 2 / 3]))
    assert np.allclose(model.inverses_, np.diag([3 / 32, 3 / 2]))


@pytest.mark.parametrize("model", [MED(), MICD()], ids=repr)
def test_boundary_is_the_difference_of_squared_distances(model):
    X = np.random.default_rng(0).normal(size=(30, 3))
    distances = model.fit(X, np.arange(30) % 3).squared_distances(X)
    A, b, c = model.boundary(2, 0)
    assert np.allclose((X @ A * X).sum(axis=1) + X @ b + c, distances[:, 0] - distances[:, 2])
    with pytest.raises(ValueError, match="0 to 2"):
        model.boundary(0, 3)


def test_given_classes_keep_their_order():
    assert MED.from_means([[0], [2]], ["z", "a"]).predict([[1], [2]]).tolist() == ["z", "a"]
    model = MICD.from_moments([[0], [4]], [[[3]], [[27]]], ["z", "a"])
    assert model.winners([[-2], [1], [2]]).tolist() == [[True, True], [True, True], [False, True]]
    assert model.predict([[1]]) == "z"


@pytest.mark.parametrize(
    "points, rank",
    [
        ([(0, 0), (1, 2), (2, 4)], 1),
        ([(0.1, 0.3), (0.2, 0.6), (0.7, 2.1)], 1),
        ([(0.1, 0), (0.1, 1), (0.1, 5)], 1),
        ([(0.1, 1e8)] * 3, 0),
    ],
)
def test_singular_covariance_names_class_and_rank(points, rank):
    with pytest.raises(SingularCovariance, match=f"class flat .* rank {rank} of 2"):
        MICD().fit([(0, 0), (1, 0), (0, 1), *points], ["full"] * 3 + ["flat"] * 3)


def test_shrinkage_mends_a_singular_covariance():
    model = MICD(shrinkage=0.5).fit([(0, 0), (1, 2), (2, 4)], [0] * 3)
    assert np.allclose(model.covariances_, [[1.75, 1], [1, 3.25]])


def test_units_of_the_features_do_not_matter():
    X, y = mirrored_classes(np.random.default_rng(0), 3)
    units = [1e-30, 1, 1e30]
    scaled = MICD().fit(X * units, y).squared_distances(X * units)
    assert np.allclose(scaled, MICD().fit(X, y).squared_distances(X))


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: MICD.from_moments([[0, 0]], [[[1, 2], [2, 1]]]), "class 0 is indefinite"),
        (lambda: MICD.from_moments([[0, 0]], [[[-1e-30, 0], [0, 1]]]), "indefinite"),
        (lambda: MICD.from_moments([[0, 0]], [[[2, 1], [0, 2]]]), "not symmetric"),
        (lambda: MICD.from_moments([[0, 0]], np.eye(2)), r"shape \(1, 2, 2\)"),
        (lambda: MED.from_means([[0], [1]], ["a", "a"]), "2 different names"),
        (lambda: MICD(divisor="N").fit(*LECTURE), "divisor"),
        (lambda: MICD(shrinkage=2).fit(*LECTURE), "shrinkage"),
        (lambda: MICD().fit([[0], [1], [2]], list("aab")), "Class b has 1 sample"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(ValueError, match=message):
        call()
