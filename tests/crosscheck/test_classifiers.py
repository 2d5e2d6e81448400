"""derive against numeric. `solve` raises if the two disagree."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import chalkproof
import numeric
from chalkproof.engine.parts import Part, confirmed
from chalkproof.engine.work import Work


def arrays(*shape, reach=4):
    entries = st.integers(-reach, reach)
    for size in reversed(shape):
        entries = st.lists(entries, min_size=size, max_size=size)
    return entries.map(np.array)


@st.composite
def problems(draw, reach=4, spanning=False, most=4):
    size = draw(st.integers(1, most))
    classes = {}
    for name in "ABC"[: draw(st.integers(2, 3))]:
        points = draw(arrays(draw(st.integers(1, 3)), size, reach=reach))
        steps = np.diag(draw(arrays(size, reach=1)) + 2)
        classes[name] = np.vstack([points, points[0] + steps]) if spanning else points
    return {"classes": classes, "query": draw(arrays(2, size, reach=reach))}


def moved(problem, matrix, shift=0):
    def move(points):
        return points.astype(object) @ np.transpose(matrix) + shift

    classes = {name: move(points) for name, points in problem["classes"].items()}
    return {"classes": classes, "query": move(problem["query"])}


def stacked(problem):
    classes = problem["classes"]
    return np.vstack(list(classes.values())), np.repeat(
        list(classes), [len(p) for p in classes.values()]
    )


def winners(model, problem):
    model.fit(*stacked(problem))
    return [model.classes_[row].tolist() for row in model.winners(problem["query"])]


def only(found, *quantities):
    return {name: value for name, value in found.items() if name.split(".")[0] in quantities}


@given(problems(reach=2))
def test_med_decides_as_the_estimator_does_even_at_ties(results, problem):
    found = results(problem | {"ask": "med"})
    assert list(only(found, "decision").values()) == winners(numeric.MED(), problem)


@given(problems(spanning=True), st.sampled_from(["n", "n-1"]))
def test_micd_decides_as_the_estimator_does(results, problem, divisor):
    found = results(problem | {"ask": "micd", "divisor": divisor})
    assert list(only(found, "decision").values()) == winners(numeric.MICD(divisor), problem)


@given(problems(reach=1), st.data())
def test_knn_agrees_with_trying_every_choice_in_any_row_order(results, problem, data):
    points, labels = stacked(problem)
    k = data.draw(st.integers(1, len(points)))
    found = results(problem | {"ask": {"knn": {"k": k}}})
    squares = np.sum((points - problem["query"][0]) ** 2, axis=1)
    outcomes = set()
    for chosen in map(list, combinations(range(len(points)), k)):
        if squares[chosen].sum() == np.sort(squares)[:k].sum():
            votes = Counter(labels[chosen].tolist())
            outcomes.add(tuple(sorted(n for n in votes if votes[n] == max(votes.values()))))
    possible = sorted({name for outcome in outcomes for name in outcome})
    tie = "distance" if len(outcomes) > 1 else "vote" if possible[1:] else "none"
    assert (found[f"decision.q1.k{k}"], found[f"tie.q1.k{k}"]) == (possible, tie)
    assert list(only(found, "decision").values()) == winners(numeric.KNN(k), problem)
    reversed_rows = {name: rows[::-1] for name, rows in problem["classes"].items()}
    assert results(problem | {"classes": reversed_rows, "ask": {"knn": {"k": k}}}) == found


@pytest.mark.parametrize("ask", ["med", "micd", {"knn": {"k": "1..2"}}])
@given(problem=problems(spanning=True, most=3), exponent=st.integers(0, 20))
def test_translation_changes_no_distance_or_decision(results, ask, problem, exponent):
    size = problem["query"].shape[1]
    far = moved(problem, np.eye(size, dtype=int), 10**exponent + Fraction(1, 10))
    before, after = results(problem | {"ask": ask}), results(far | {"ask": ask}, exponent > 1)
    kept = ("distance2", "decision", "tie", "shape", "covariance")
    assert only(before, *kept) == only(after, *kept)


@given(problems(), st.data())
def test_med_is_unchanged_by_rotation(results, problem, data):
    size = problem["query"].shape[1]
    rotation = np.eye(size, dtype=int)
    for normal in data.draw(arrays(2, size)):
        assume(normal.any())
        mirror = np.outer(normal, normal).astype(object) * Fraction(2, int(normal @ normal))
        rotation = rotation - rotation @ mirror
    before, after = (results(p | {"ask": "med"}, True) for p in (problem, moved(problem, rotation)))
    assert only(before, "distance2", "decision") == only(after, "distance2", "decision")


@given(problems(spanning=True, most=3), st.data(), st.integers(0, 18))
def test_micd_is_unchanged_by_any_affine_map_however_near_singular(
    results, problem, data, exponent
):
    size = problem["query"].shape[1]
    matrix = data.draw(arrays(size, size))
    assume(round(np.linalg.det(matrix)))
    squeeze = np.array([Fraction(1, 10**exponent)] + [1] * (size - 1), dtype=object)
    mapped = moved(problem, matrix * squeeze, data.draw(arrays(size)))
    before, after = results(problem | {"ask": "micd"}), results(mapped | {"ask": "micd"}, True)
    assert only(before, "distance2", "decision") == only(after, "distance2", "decision")


@given(st.integers(1, 6).flatmap(lambda n: arrays(n, n, reach=2)), st.sampled_from(["pca", "zca"]))
def test_whitening_agrees_with_the_estimator(results, factor, form):
    covariance = factor @ factor.T + np.eye(len(factor), dtype=int)
    found = results(
        {"covariance": covariance, "query": factor[:1], "ask": {"whitening": {"form": form}}}
    )
    w = np.array(sympy.Matrix(found["W"]), dtype=float)
    model = numeric.Whitening.from_covariance(covariance, form=form)
    assert np.allclose(w @ covariance @ w.T, np.eye(len(w)))
    assert np.allclose(w.T @ w, model.matrix_.T @ model.matrix_)
    assert np.isclose(
        float(Fraction(found["distance2.q1"])), np.sum(model.transform(factor[:1]) ** 2)
    )


@given(st.integers(2, 4).flatmap(lambda n: arrays(n, n - 1)), st.integers(1, 25))
def test_near_singular_whitening_is_never_contradicted(results, factor, exponent):
    ridge = np.eye(len(factor), dtype=object) * Fraction(1, 10**exponent)
    problem = {"covariance": (factor @ factor.T).astype(object) + ridge, "ask": "whitening"}
    assert results(problem, exponent > 4)["eigenvalues"][-1] == f"1/{10**exponent}"


@pytest.mark.parametrize("kind", ["micd", "gaussian"])
@pytest.mark.parametrize("far", ["1e6", "1e12", "1e30"])
def test_a_class_far_wider_than_the_other_passes_the_cross_check(kind, far, results):
    classes = {"A": f"(0,0) (4,1) ({far},-1) (8,0)", "B": "(4,2) (8,3) (8,1) (12,2)"}
    found = results({"classes": classes, "query": "(8,2)", "ask": kind}, delicate=True)
    assert found["decision.q1"] == ["B"]


@pytest.mark.parametrize("ask", ["med", {"med": {"weights": [1, 3]}}, "micd", "gaussian"])
@given(problem=problems(spanning=True, most=2))
@settings(max_examples=10)
def test_the_boundary_has_the_sign_of_the_difference_at_each_query(results, ask, problem):
    assume(isinstance(ask, str) or problem["query"].shape[1] == 2)
    found, cost = results(problem | {"ask": ask}), "score" if ask == "gaussian" else "distance2"
    for number, query in enumerate(problem["query"].tolist(), 1):
        point = {f"x{i}": x for i, x in enumerate(query, 1)}
        a, b = (sympy.sympify(found[f"{cost}.q{number}.{name}"]) for name in "AB")
        assert sympy.sign(sympy.sympify(found["boundary.A.B"]).subs(point)) == sympy.sign(b - a)


@pytest.mark.parametrize("factor", [-1, 0])
def test_the_cross_check_catches_a_boundary_with_its_sides_wrong(factor):
    (part,) = chalkproof.solve(chalkproof.example("micd"))._parts
    wrong = part.work.steps["boundary.A.B"].value.times(sympy.Integer(factor))
    work = Work(part.kind, part.work.givens, lambda s: wrong if s.quantity == "boundary" else None)
    with pytest.raises(chalkproof.CrossCheckError, match="cross-check of boundary"):
        confirmed(Part(work.solved(), ()))


def test_coefficients_too_long_for_a_float_are_confirmed(results):
    rows = np.random.default_rng(0).integers(-(10**9), 10**9, (2, 20, 12))
    found = results({"classes": dict(zip("AB", rows, strict=True)), "ask": "micd"})
    assert len(found["boundary.A.B"].split("*")[0]) > 308
