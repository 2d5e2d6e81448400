"""KNN against every possible choice among equidistant points, worked in fractions."""

from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from numeric import KNN
from numeric.knn import outcome

FRAMES = [(1, 0), (1, 1e8), (1e-6, 0), (0.1, 1e8), (1e-170, 0), (1e140, 0)]

fractions = np.vectorize(Fraction, otypes=[object])


def by_enumeration(distances, labels, k, classes):
    radius = sorted(distances)[k - 1]
    inside, rim = labels[distances < radius], labels[distances == radius]
    results = set()
    for choice in combinations(rim, k - len(inside)):
        votes = np.bincount([*inside, *choice], minlength=classes)
        results.add(tuple(votes == votes.max()))
    winners = np.any(list(results), axis=0)
    tie = "distance" if len(results) > 1 else "vote" if winners.sum() > 1 else "none"
    return winners.tolist(), tie


@settings(max_examples=500)
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 3)), min_size=1, max_size=10))
def test_outcome_covers_every_choice(pairs):
    distances, labels = np.array(pairs).T
    for k in range(1, len(pairs) + 1):
        winners, tie = outcome(distances, labels, k, 4)
        assert (winners.tolist(), tie) == by_enumeration(distances, labels, k, 4)


@pytest.mark.parametrize("scale, offset", FRAMES)
@given(seed=st.integers(0, 2**32), size=st.integers(1, 3), k=st.integers(1, 12))
def test_small_problems_are_exact_in_any_row_order(scale, offset, seed, size, k):
    rng = np.random.default_rng(seed)
    X, queries = (rng.integers(-2, 3, (n, size)) * scale + offset for n in (12, 5))
    y, order = np.arange(12) % 3, rng.permutation(12)
    model = KNN(k).fit(X[order], y[order])
    distances = ((fractions(queries)[:, None] - fractions(X)) ** 2).sum(axis=2)
    expected = [by_enumeration(row, y, k, 3) for row in distances]
    assert list(zip(model.winners(queries).tolist(), model.ties(queries), strict=True)) == expected
    assert model.predict(queries).tolist() == [winners.index(True) for winners, _ in expected]


@pytest.mark.parametrize("scale, offset", [(1, 0), (1, 1e8), (2.0**-20, 0)])
@pytest.mark.parametrize("size, values", [(2, 4), (2, 60), (5, 6), (12, 2), (40, 3), (12, 2**28)])
def test_large_problems_by_tree_and_by_products(size, values, scale, offset):
    rng = np.random.default_rng(0)
    X, queries = (rng.integers(0, values, (n, size)) for n in (3001, 600))
    y = rng.integers(0, 3, len(X))
    model = KNN(6).fit(X * scale + offset, y)
    winners, ties = zip(*(outcome(((X - q) ** 2).sum(1), y, 6, 3) for q in queries), strict=True)
    assert (model.winners(queries * scale + offset) == winners).all()
    assert tuple(model.ties(queries * scale + offset)) == ties


def test_clusters_far_from_each_other():
    rng = np.random.default_rng(0)
    X, queries = (
        rng.integers(0, 9, (n, 3)) + 10**9 * rng.integers(0, 2, (n, 1)) for n in (400, 50)
    )
    y = rng.integers(0, 3, len(X))
    expected = [outcome(((X - q) ** 2).sum(axis=1), y, 3, 3)[0] for q in queries]
    assert (KNN(3).fit(X, y).winners(queries) == expected).all()


def test_distances_that_round_to_the_same_float():
    model = KNN(1).fit([[1, 1e-30], [-1, 0]], ["far", "near"])
    assert model.winners([[0, 0]]).tolist() == [[False, True]]


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: KNN(3).fit([[0], [1]], [0, 1]), "k = 3 is more than the 2"),
        (lambda: KNN(0).fit([[0], [1]], [0, 1]), "positive integer"),
        (lambda: KNN(1.5).fit([[0], [1]], [0, 1]), "positive integer"),
        (lambda: outcome([1, np.nan], [0, 1], 1, 2), "NaN"),
        (lambda: outcome([1, 2], [0, 2], 1, 2), "from 0 to 1"),
        (lambda: outcome([1, 2], [0], 1, 2), "shape"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("gap", [1, 2**14, 2**28])
def test_neighbours_closer_together_than_float32_can_tell(gap):
    rng = np.random.default_rng(0)
    X, queries = (
        rng.integers(0, 50, (n, 12)) + gap * rng.integers(0, 3, (n, 1)) for n in (5000, 100)
    )
    y = rng.integers(0, 3, len(X))
    expected = [outcome(((X - q) ** 2).sum(axis=1), y, 3, 3)[0] for q in queries]
    assert (KNN(3).fit(X, y).winners(queries) == expected).all()


def test_a_query_beyond_the_range_of_float32():
    X = np.arange(100.0)[:, None]
    assert KNN(1).fit(X, np.arange(100)).predict([[1e140], [-1e140]]).tolist() == [99, 0]
