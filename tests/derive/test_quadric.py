import pytest
import sympy

from derive.algebra.quadric import Quadric


def quadric(text, size):
    xs = sympy.symbols(f"x1:{size + 1}")
    polynomial, origin = sympy.sympify(text), dict.fromkeys(xs, 0)
    a = tuple(tuple(polynomial.diff(x, y) / 2 for y in xs) for x in xs)
    return Quadric(a, tuple(polynomial.diff(x).subs(origin) for x in xs), polynomial.subs(origin))


SHAPES = {
    1: {"x1 - 2": "point", "x1**2 - 2": "two-points", "x1**2": "point", "x1**2 + 1": "empty"},
    2: {
        "x1 + x2": "line",
        "(x1 - x2 + 1)**2": "line",
        "x1**2 + x2**2 - 2*x1": "circle",
        "x1**2 + x1*x2 + x2**2 - 1": "ellipse",
        "(x1 + x2)**2 - x1": "parabola",
        "x1*x2 - 1": "hyperbola",
        "(x1 - 1)*(x2 - sqrt(2))": "crossing-lines",
        "(x1 + x2)*(x1 + x2 - 1)": "parallel-lines",
        "(x1 - 1)**2 + 2*x2**2": "point",
        "x1**2 + 1": "empty",
        "3": "empty",
        "0": "everywhere",
    },
    3: {
        "x3": "hyperplane",
        "x1**2 + x2**2 + x3**2 - 1": "sphere",
        "x1**2 + x2**2 + 2*x3**2 - 1": "ellipsoid",
        "x1**2 + x2**2 - x3**2 - 1": "hyperboloid-of-one-sheet",
        "x1**2 + x2**2 - x3**2 + 1": "hyperboloid-of-two-sheets",
        "x1**2 + x2**2 - x3**2": "cone",
        "x1**2 + x2**2 - x3": "paraboloid",
        "x1*x2 - x3": "hyperbolic-paraboloid",
        "x1**2 - x3": "parabolic-cylinder",
        "x1**2 + x2**2 - 1": "elliptic-cylinder",
        "x1*x2 - 1": "hyperbolic-cylinder",
        "x1*x2": "crossing-hyperplanes",
        "x1**2 - 1": "parallel-hyperplanes",
        "x1**2 + x2**2": "line",
    },
    4: {"x1**2 + x2**2": "flat", "x1**2 + x2**2 - x3**2": "conical-cylinder"},
}


@pytest.mark.parametrize(
    ("size", "text", "shape"), [(n, *row) for n, rows in SHAPES.items() for row in rows.items()]
)
def test_shape_whatever_the_sign(size, text, shape):
    assert quadric(text, size).shape == quadric(f"-({text})", size).shape == shape


@pytest.mark.parametrize(
    ("text", "reduced"),
    [("-3*x1/4 - 6*x2 + 21/2", "-x1 - 8*x2 + 14"), ("sqrt(2)*(2*x1*x2 - 4)", "x1*x2 - 2")],
)
def test_reduction_keeps_the_sides(text, reduced):
    assert quadric(text, 2).reduced().terms == quadric(reduced, 2).terms
