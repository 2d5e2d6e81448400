"""Whitening against floating point. `solve` raises if the two disagree."""

import numpy as np
import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import chalkproof


def problems(size):
    point = st.tuples(*[st.integers(-4, 4)] * size)
    cloud = st.lists(point, min_size=size + 1, max_size=5)
    return st.tuples(cloud, cloud, point)


@settings(max_examples=20)
@given(st.integers(1, 3).flatmap(problems), st.sampled_from(["pca", "zca"]))
def test_the_whitened_length_is_the_exact_mahalanobis_distance(case, form):
    a, b, query = case
    pooled = sum(np.cov(np.transpose(x), bias=True) * len(x) for x in (a, b)) / (len(a + b) - 2)
    assume(np.linalg.det(pooled := np.atleast_2d(pooled)) > 1e-6)
    ask = {"whitening": {"of": "pooled", "form": form}}
    solution = chalkproof.solve({"classes": {"A": a, "B": b}, "query": [query], "ask": ask})
    (part,) = solution.to_json()["parts"]
    square, offset = sympy.S(part["results"]["distance2.q1.B"]), query - np.mean(b, axis=0)
    assert square.is_Rational
    assert float(square) == pytest.approx(offset @ np.linalg.solve(pooled, offset))
    assert not part["unconfirmed"]


def test_a_query_that_is_not_worked_through_is_in_the_conclusion(tmp_path):
    queries = [[x, 0] for x in range(1, 15)]
    problem = {"covariance": [[4, 0], [0, 1]], "query": queries, "ask": "whitening"}
    chalkproof.solve(problem).save(tmp_path / "page.md")
    page = (tmp_path / "page.md").read_text(encoding="utf-8")
    assert r"$\mathbf{y}_{14} = (7, 0)$, with $d_{E,14}^{2} = 49$" in page


def test_the_imaginary_w_of_a_negative_eigenvalue_is_followed(tmp_path):
    (sheet := tmp_path / "answers.csv").write_text("student,1.eigenvalues,1.W\n1,-1,[[i]]\n")
    (student,) = chalkproof.mark({"covariance": 4, "ask": "whitening"}, sheet).to_json()["students"]
    assert [student["answers"][x]["verdict"] for x in ("1.eigenvalues", "1.W")] == [
        "wrong",
        "follows",
    ]
