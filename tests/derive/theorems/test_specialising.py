import pytest
import sympy

import chalkproof


def specialised(name, /, **values):
    return chalkproof.derive(name).specialise(name, **values)


def test_exact_values_and_free_symbols_are_kept():
    boundary = specialised("med-boundary", d=2, mu_1=[4, 0], mu_2=[8, 2])
    x = sympy.MatrixSymbol("x", 2, 1)
    assert sympy.expand(boundary.lhs) == 4 * x[0] + 2 * x[1] - 26


def test_the_inverse_of_a_symbolic_matrix_is_not_written_out():
    bound = specialised("fisher-direction", d=5, m=[2, 0, 0, 0, 0]).rhs
    assert str(bound) == "4*(S**(-1))[0, 0]"
    assert bound.subs(sympy.MatrixSymbol("S", 5, 5), 2 * sympy.eye(5).as_immutable()).doit() == 2


def test_a_hat_survives_in_latex():
    assert sympy.latex(specialised("knn-density", k=1, N=1, V=1)) == r"\hat{p} = 1"


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("med-boundary", {}, "d needs a whole number from 1 to 10"),
        ("med-boundary", {"d": 0}, "d needs a whole number from 1 to 10"),
        ("med-boundary", {"d": 10**6}, "d needs a whole number from 1 to 10"),
        ("med-boundary", {"d": 2, "x": [1, 2, 3]}, "x must be 2×1, not 3×1"),
        ("med-boundary", {"d": 2, "mu": [1, 2]}, "mu is not in the expression"),
        ("med-boundary", {"d": 1, "x": ["1+1"]}, "x holds a str"),
        ("med-boundary", {"d": 1, "x": None}, "x holds a NoneType"),
        ("mean-prototype", {"d": 1, "N": 10**7}, "N needs a whole number from 1 to 50"),
        ("mean-prototype", {"d": 1, "N": 2, "x": [1, 2, 3]}, "x needs a list of length N = 2"),
        ("knn-density", {"k": [1]}, "k must be one number"),
        ("knn-density", {"V": 0}, "divide by zero"),
        ("fisher-direction", {"d": 2, "S": [[1, 1], [1, 1]]}, "not invertible"),
    ],
)
def test_bad_values_are_refused(name, values, message):
    with pytest.raises(chalkproof.InputError, match=message):
        specialised(name, **values)
