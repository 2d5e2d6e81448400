"""Hierarchical clustering against floating point and scipy."""

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist

import chalkproof

tenths = st.integers(-9, 9).map(lambda n: n / 10)
clouds = st.lists(st.lists(tenths, min_size=2, max_size=2), min_size=2, max_size=7)
linkages = st.sampled_from(["single", "complete", "average", "weighted"])


def solved(points=None, **options):
    problem = {"ask": [{"hierarchical": options}]} | ({"points": points} if points else {})
    solution = chalkproof.solve(problem)
    return solution.to_json()["parts"][0], " ".join(str(solution).split())


@settings(max_examples=25)
@given(clouds, linkages, st.sampled_from(["euclidean", "manhattan"]), st.integers(1, 2))
def test_the_hierarchy_agrees_with_scipy(points, linkage, metric, k):
    part, page = solved(points, linkage=linkage, metric=metric, clusters=k)
    assert part["unconfirmed"] == []
    tree = hierarchy.linkage(pdist(points, metric.replace("manhattan", "cityblock")), linkage)
    if linkage == "single" or "This is a tie" not in page:
        heights = [float(sympy.sympify(x)) for x in part["results"]["heights"]]
        assert heights == pytest.approx(tree[:, 2])


def test_a_decimal_tie_is_named_and_goes_to_the_first_pair():
    part, page = solved("0.1 0.3 0.5", linkage="complete", clusters=2)
    assert part["results"]["assignment"] == ["1", "1", "2"]
    assert "Another choice may change" in page


def test_distances_need_be_no_metric():
    part, _ = solved(distances=[[0, 1, 9], [1, 0, 2], [9, 2, 0]], linkage="average")
    assert part["results"]["heights"] == ["1", "11/2"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "needs points"),
        ({"distances": [[0, 1], [2, 0]]}, "not symmetric"),
        ({"distances": [[0, -1], [-1, 0]]}, "cannot be the distance -1"),
        ({"distances": [[1, 2], [2, 1]]}, "cannot be the distance 1"),
        ({"distances": [[0, 2], [2, 0]], "metric": "manhattan"}, "given already"),
        ({"points": "1 2", "clusters": 3}, "out of range"),
        ({"points": list(range(61))}, "limit"),
    ],
)
def test_bad_data_are_refused(options, cause):
    with pytest.raises(chalkproof.InputError, match=cause):
        solved(**options)
