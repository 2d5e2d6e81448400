import pytest

from derive.notation.clauses import read_clauses
from derive.notation.echo import echo, spelled
from derive.notation.parsing import read_expression, read_structure
from derive.notation.syntax import Name

TREES = {
    r"\prod_{i=1}^n a_i + b": "add(product(a_{i} i 1 n) b)",
    r"\sum_{j \ne i} x_j": r"sum(such-that(x_{j} relation\neq(j i)) j)",
    r"\sum_{i,j=1}^n a": "sum(sum(a j 1 n) i 1 n)",
    r"\sum_{1 \le i \le n} a": "sum(a i 1 n)",
    r"\prod_{i: y_i=1} a_i": "product(such-that(a_{i} relation=(y_{i} 1)) i)",
    r"\sum x": "sum(x)",
    r"\int_0^\infty \hat{x} \mathbf{d} \, dx": r"integral(beside(\hat{x} d) x 0 infinity)",
    r"\int f dx + 5\%": "add(integral(f x) divide%(5 100))",
    r"\int_a^b \int_c^e f \mathrm{d}x dy": "integral(integral(f x c e) y a b)",
    r"\int_z q dz": "integral(q z)",
    r"p(x, z | y; w)": "beside(p round(given;(given|(list(x z) y) w)))",
    r"\Pr(X = x)": "beside(P round(relation=(X x)))",
    r"E_{x \sim p}[x | y]": r"subscripted(functionE(given|(x y)) relation\sim(x p))",
    r"\mathbb{E}_q \ln z - c": "add(subscripted(functionE(functionln(z)) q) neg(c))",
    r"\mathrm{Cov}(X, Y)": "functioncov(X Y)",
    r"1\{y = 1\} \mathbb{I}_{a > b}": "beside(indicator(relation=(y 1)) indicator(relation>(a b)))",
    r"A \mathrm{d}X B": "beside(A differential(X) B)",
    r"\frac{\partial^3 f}{\partial x^2 \partial y}": "derivative(f x x y)",
    r"\nabla^2_w f": "hessian(f w)",
    r"\nabla f(x)^T d": "beside(transpose(gradient(beside(f round(x)))) d)",
    r"\sin^2 x": "power(functionsin(x) 2)",
    r"{n \choose k} 2 k!": "beside(binomial(n k) 2 factorial(k))",
    r"\mathbb{R}^{m \times n}": "spaceR(m n)",
    r"\underset{w}{\arg\max} w": "extremumargmax(w w)",
    r"A \cap B": r"operation\cap(A B)",
    r"\begin{cases} {1,} & \text{if } x > 0 \\ 0 & \text{其他} \end{cases}": (
        "cases(row(1 relation>(x 0)) row(0))"
    ),
}
TWO_READINGS = [
    r"\prod_i a_i b",
    r"\prod_i a_i / b",
    r"\prod_i a_i (1 - b)",
    r"\prod_i a_i \prod_i b_i",
    r"\prod_{j \ne i} a_j b",
    r"\sum_{i \in S}^n a_i",
    r"\int dx f(x)",
    r"\int f dF(x)",
    r"\max_x f(x) + c",
    r"\mathrm{d}x^2",
    r"\mathrm{d}\|x\|^2",
    r"\mathrm{d}X(A + B)",
    r"\sin^{-1} x",
    r"\mathbb{E}_q x y",
    r"\frac{\partial^2 f}{\partial x}",
    r"A \cup B \cap C",
    "n!!",
    "C_n^k",
    "x^+",
    "2 cost",
]


def _tree(syntax):
    if isinstance(syntax, Name):
        return spelled(syntax)
    if syntax.kind == "number":
        return syntax.text
    inside = " ".join(map(_tree, syntax.children))
    return syntax.kind + syntax.text + (f"({inside})" if inside else "")


def _side(latex):
    (clause,) = read_clauses(f"u = {latex}")
    return clause.sides[1]


@pytest.mark.parametrize(("latex", "tree"), TREES.items())
def test_a_side_has_its_structure_and_echoes_it(latex, tree):
    structure = _side(latex).structure
    assert _tree(structure) == tree
    assert read_structure(echo(structure)) == structure


@pytest.mark.parametrize("latex", TWO_READINGS)
def test_two_readings_give_no_structure(latex):
    assert _side(latex).structure is None


def test_bar_and_semicolon_are_kept_apart():
    calls = [read_expression(x) for x in ("p(x,z;w)", "p(x|z,w)", r"p(x\|z,w)")]
    assert [call.children[1].text for call in calls] == [",;", "|,", "‖,"]
    assert [read_expression(echo(call)) for call in calls] == calls


def test_other_signs_are_told_apart():
    (clause,) = read_clauses(r"a ∝ b \sim c ∈ d")
    assert clause.relations == (r"\propto", r"\sim", r"\in")
