"""Distances, densities and binomials against scipy. `solve` also holds them against numeric."""

from fractions import Fraction

import numpy as np
import pytest
import sympy
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import special, stats
from scipy.spatial.distance import cdist

import chalkproof
from derive.formulas.evaluation import written_out
from derive.formulas.syntax import parse


def rows(count, size):
    row = st.lists(st.integers(-3, 3), min_size=size, max_size=size)
    return st.lists(row, min_size=count, max_size=count).map(np.array)


def value(text):
    return np.array(sympy.sympify(text), dtype=float)


@st.composite
def metrics(draw, size):
    weights = np.abs(draw(rows(1, size))[0]) + 1
    factor = draw(rows(size, size))
    form = factor @ factor.T + np.eye(size, dtype=int)
    p = draw(st.sampled_from([1.5, 3, 7]))
    choices = [
        ({"metric": "euclidean"}, {"metric": "euclidean"}),
        ({"metric": "manhattan"}, {"metric": "cityblock"}),
        ({"metric": "chebyshev"}, {"metric": "chebyshev"}),
        ({"metric": "minkowski", "p": p}, {"metric": "minkowski", "p": p}),
        ({"weights": weights}, {"metric": "euclidean", "w": weights}),
        ({"inverse": form}, {"metric": "mahalanobis", "VI": form}),
        ({"covariance": form}, {"metric": "mahalanobis", "VI": np.linalg.inv(form)}),
    ]
    return draw(st.sampled_from(choices))


cases = st.integers(1, 4).flatmap(lambda n: st.tuples(rows(6, n), rows(1, n), metrics(n)))


@given(cases)
def test_distances(results, case):
    points, query, (options, scipy) = case
    found = results({"points": points, "query": query, "ask": {"distance": options}})
    assert np.allclose(value(found["distance.q1"]), cdist(query, points, **scipy)[0])


@given(cases, st.sampled_from(["mean", "nearest"]))
def test_med_under_any_metric_and_prototype(results, case, prototype):
    points, query, (options, scipy) = case
    classes = {"A": points[:3], "B": points[3:]}
    problem = {"classes": classes, "query": query}
    found = results(problem | {"ask": {"med": options | {"prototype": prototype}}}, True)
    for name, own in classes.items():
        candidates = own if prototype == "nearest" else own.mean(axis=0)[None]
        expected = cdist(query, candidates, **scipy).min() ** 2
        assert np.isclose(value(found[f"distance2.q1.{name}"]), expected)
    if prototype == "nearest":
        nearest = results(problem | {"ask": {"knn": options | {"k": 1}}})
        assert nearest["decision.q1.k1"] == found["decision.q1"]


@given(cases, st.integers(1, 6))
def test_density_uses_the_true_ball(results, case, k):
    points, query, _ = case
    radius, size = np.sort(cdist(query, points)[0])[k - 1], points.shape[1]
    assume(radius > 0)
    found = results({"points": points, "query": query, "ask": {"density": {"k": k}}})
    volume = np.pi ** (size / 2) / special.gamma(size / 2 + 1) * radius**size
    assert np.isclose(value(found["density.q1"]), k / 6 / volume)


@given(st.integers(1, 200), st.fractions(0, 1, max_denominator=50), st.data())
def test_binomial(results, n, p, data):
    k = data.draw(st.integers(0, n))
    found = results({"ask": {"binomial": {"n": n, "p": p, "k": k}}}, True)
    assert np.isclose(float(Fraction(found["probability"])), stats.binom.pmf(k, n, float(p)))
    assert Fraction(found["mean"]) == n * p


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"weights": [1, 0]}, "identity axiom"),
        ({"weights": [1, -1]}, "non-negativity axiom"),
        ({"p": 0.5}, "triangle inequality"),
        ({"covariance": [[1, 1], [1, 1]]}, "singular"),
        ({"metric": "manhattan", "p": 3}, "does not take"),
    ],
)
def test_what_is_no_metric_is_refused(options, cause):
    with pytest.raises(chalkproof.InputError, match=cause):
        chalkproof.solve({"points": "(1,2)", "query": "(0,0)", "ask": {"distance": options}})


@given(cases)
def test_the_printed_formulas_give_the_values(case):
    points, query, (options, _) = case
    problem = {"points": points[:1], "query": query, "ask": {"distance": options}}
    (part,) = chalkproof.solve(problem)._parts
    (scope,) = part.run.each("q in queries")
    for name in ("distance", "distance_squared", "distance_power"):
        call = parse(f"{name}(points[1], q)")
        assert np.isclose(float(scope(written_out(call, scope.function(name)))), float(scope(call)))


def test_a_density_has_no_root_in_its_denominator(results):
    found = results({"points": "(1+sqrt(2), 0)", "query": "(0,0)", "ask": {"density": {"k": 1}}})
    assert found["density.q1"] == str(sympy.expand((3 - 2 * sympy.sqrt(2)) / sympy.pi))


@pytest.mark.parametrize(("far", "is_confirmed"), [("1", True), ("1.00000000000000000001", False)])
def test_a_vote_that_floats_cannot_rank_is_left_unconfirmed(far, is_confirmed):
    problem = {"classes": {"A": "-1", "B": far}, "query": "0", "ask": {"knn": {"k": 1}}}
    (part,) = chalkproof.solve(problem).to_json()["parts"]
    assert part["results"]["decision.q1.k1"] == (["A", "B"] if is_confirmed else ["A"])
    assert ("decision.q1.k1" not in part["unconfirmed"]) == is_confirmed
