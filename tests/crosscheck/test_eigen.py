"""derive against floating point. `solve` raises if the two disagree."""

from dataclasses import replace

import numpy as np
import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import chalkproof
from chalkproof.engine.parts import confirmed
from chalkproof.errors import InputError


def vectors(size):
    return st.lists(st.integers(-3, 3), min_size=size, max_size=size)


def matrices(size):
    return st.lists(vectors(size), min_size=size, max_size=size)


def solved(**problem):
    solution = chalkproof.solve(problem)
    assert "\ue000" not in solution._repr_html_()
    (part,) = solution.to_json()["parts"]
    return part["results"], part["unconfirmed"]


@settings(max_examples=40)
@given(st.integers(1, 4).flatmap(lambda size: st.tuples(matrices(size), vectors(size))))
def test_any_matrix_has_ordered_eigenvalues_and_a_verdict_on_a_vector(case):
    matrix, vector = case
    assume(any(vector))
    results, unconfirmed = solved(matrix=matrix, ask=[{"eigen": {"vector": vector}}])
    values = [complex(sympy.S(value)) for value in results["eigenvalues"]]
    assert values == sorted(values, key=lambda z: (z.real, z.imag), reverse=True)
    rank = np.linalg.matrix_rank([vector, np.dot(matrix, vector)])
    assert results["eigenpair"] == (rank == 1)
    assert not unconfirmed


@settings(max_examples=20)
@given(st.integers(2, 6).flatmap(matrices), st.integers(-2, 2))
def test_a_disguised_jordan_block_raises_no_false_alarm(entries, value):
    size = len(entries)
    change = sympy.Matrix(np.tril(entries, -1)) + sympy.eye(size)
    matrix = change * sympy.Matrix.jordan_block(size, value) * change.inv()
    results, _ = solved(matrix=matrix.tolist(), ask=["eigen"])
    assert results["eigenvalues"] == [str(value)] * size
    assert (len(results["eigenvectors"]), results["diagonalisable"]) == (1, False)


@pytest.mark.parametrize(
    "block", [[[0, -1], [1, 0]], [[0, 2], [1, 0]], [[0, 0, 2], [1, 0, 0], [0, 1, 0]]]
)
@pytest.mark.parametrize("coupling", [0, 1])
def test_repeated_irrational_and_complex_eigenvalues(block, coupling):
    size = len(block)
    matrix = np.kron(np.eye(2), block) + coupling * np.eye(2 * size, k=size)
    results, unconfirmed = solved(matrix=matrix.astype(int), ask=["eigen"])
    assert len(results["eigenvectors"]) == (2 - coupling) * size
    assert not unconfirmed


def test_eigenvectors_in_the_wrong_order_are_contradicted():
    (part,) = chalkproof.solve({"matrix": [[4, 1], [2, 3]], "ask": "eigen"})._parts
    step = part.work.steps["eigenvectors"]
    swapped = replace(step, answer=replace(step.answer, value=step.value[::-1]))
    work = replace(part.work, steps=part.work.steps | {"eigenvectors": swapped})
    with pytest.raises(chalkproof.CrossCheckError, match="eigenvectors"):
        confirmed(replace(part, work=work))


def test_a_quarter_turn():
    results, _ = solved(matrix=[[0, -1], [1, 0]], ask=["eigen"])
    assert results["eigenvalues"] == ["I", "-I"]
    assert results["eigenvectors"][0] == ["sqrt(2)/2", "-sqrt(2)*I/2"]


def test_decimal_eigenvalues_on_the_imaginary_axis_have_no_real_part():
    matrix = [[0, 1, 0, 0], [-1, 0, 1, 0], [0, -1, 0, 1], [0, 0, -1, 0]]
    results, _ = solved(matrix=matrix, ask=["eigen"])
    assert [sympy.re(sympy.S(value)) for value in results["eigenvalues"]] == [0] * 4


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        ({"eigen": {"vector": [0, 0]}}, "zero vector"),
        ({"eigen": {"vector": [1, 2, 3]}}, "dimension is 3"),
        ({"eigen": {"value": 1}}, "vector is missing"),
    ],
)
def test_refusals(ask, cause):
    with pytest.raises(InputError, match=cause):
        solved(matrix=[[1, 2], [3, 4]], ask=[ask])
