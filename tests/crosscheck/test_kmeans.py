"""k-means against floating point, on grids of decimals where exact ties are common."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chalkproof
from chalkproof.exams.variants import trial

tenths = st.integers(-5, 5).map(lambda n: str(n / 10))
pairs = st.lists(tenths, min_size=2, max_size=2)
metrics = st.sampled_from(
    [{}, {"metric": "manhattan"}, {"metric": "chebyshev"}, {"p": 3}, {"weights": [1, 4]}]
)


def solved(points, **options):
    solution = chalkproof.solve({"points": points, "ask": [{"kmeans": options}]})
    return solution.to_json()["parts"][0], " ".join(str(solution).split())


@settings(max_examples=20)
@given(st.lists(pairs, min_size=3, max_size=8), st.lists(pairs, min_size=1, max_size=3), metrics)
def test_every_step_is_confirmed(points, start, metric):
    assert solved(points, start=start, **metric)[0]["unconfirmed"] == []


def test_a_decimal_tie_goes_to_the_first_centre():
    part, page = solved("0.1 0.3 0.5", start=["0.5", "0.1"])
    assert part["results"]["centres"] == [["2/5"], ["1/10"]]
    assert part["unconfirmed"] == []
    assert "there is a tie" in page


def test_an_empty_cluster_keeps_its_centre():
    part, page = solved("1 2 3", start=[0, 100])
    assert part["results"]["centres"] == [["2"], ["100"]]
    assert "is empty and has no mean" in page


def test_a_move_smaller_than_rounding_is_not_taken_for_rest(monkeypatch):
    monkeypatch.setattr("chalkproof.kinds.kmeans.MOST_ITERATIONS", 1)
    part, _ = solved(["1", "1.00000000000000000002"], k=1)
    assert part["results"]["converged"] is False
    assert "converged" in part["unconfirmed"]


def test_the_cap_is_not_called_convergence(monkeypatch):
    monkeypatch.setattr("chalkproof.kinds.kmeans.MOST_ITERATIONS", 1)
    part, page = solved("1 2 8 9", k=2)
    assert part["results"]["converged"] is False
    assert "has not converged" in page


@pytest.mark.parametrize("options", [{}, {"k": 4}, {"k": 3, "start": [1, 2]}])
def test_an_unclear_start_is_refused(options):
    with pytest.raises(chalkproof.InputError):
        solved("1 2 3", **options)


def test_variants_take_equally_many_iterations():
    parts = [variant.solved.parts[0] for variant in trial({"ask": "kmeans"}, 10)]
    assert {part.run["iterations"] for part in parts} == {3}


def test_a_cycle_is_explained():
    twice = "(1,1,2,1) (2,1,2,2) (1,2,2,2) (1,1,0,0) " * 2
    start = [[1, 1, 2, 1], [1, 1, 1, 2]]
    part, page = solved(twice + "(1,1,1,2)", start=start, metric="manhattan")
    assert part["results"]["converged"] is False
    assert part["unconfirmed"] == []
    assert "repeat for ever" in page
