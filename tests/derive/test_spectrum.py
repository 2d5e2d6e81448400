import pytest
import sympy

from derive.algebra import linear
from derive.algebra.spectrum import spectrum

CUBIC = sympy.Matrix([[4, 1, 2], [1, 3, 0], [2, 0, 5]])
QUADRATIC = sympy.Matrix([[2, 1], [1, 3]])


def of(matrix):
    return spectrum(tuple(map(tuple, sympy.Matrix(matrix).tolist())))


@pytest.mark.parametrize(
    "matrix",
    [
        CUBIC,
        QUADRATIC,
        sympy.diag(CUBIC, CUBIC),
        sympy.diag(QUADRATIC, QUADRATIC, 7),
        sympy.ones(4) + sympy.eye(4),
        sympy.Matrix([[2, "sqrt(2)", 0], ["sqrt(2)", 3, 1], [0, 1, 5]]),
        sympy.Matrix([["1 + sqrt(2)", 1], [1, 3]]),
        sympy.Matrix(6, 6, lambda i, j: sympy.Rational(1, i + j + 1)),
    ],
)
def test_the_decomposition_holds_to_fifty_digits(matrix):
    found = of(matrix)
    rows, values = sympy.Matrix(found.vectors).evalf(70), sympy.diag(*found.values).evalf(70)
    assert (rows * rows.T - sympy.eye(matrix.rows)).norm() < 1e-50
    assert (rows.T * values * rows - matrix.evalf(70)).norm() < 1e-50
    assert list(found.values) == sorted(found.values, reverse=True)
    assert all(linear.leading_sign(vector) == 1 for vector in found.vectors)
    assert not rows.has(sympy.I)


def test_zeros_among_decimals_are_exact():
    vectors = of(sympy.diag(1, CUBIC)).vectors
    assert [vector[0] for vector in vectors] == [0, 0, 0, 1]


def test_surd_eigenvalues_keep_short_eigenvectors_exact():
    found = of([[2, 1, 0], [1, 2, 1], [0, 1, 2]])
    assert found.values == (2 + sympy.sqrt(2), 2, 2 - sympy.sqrt(2))
    assert found.vectors[0] == (sympy.S.Half, sympy.sqrt(2) / 2, sympy.S.Half)
