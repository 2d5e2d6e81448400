import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from derive.notation.clauses import read_clauses
from derive.notation.echo import echo
from derive.notation.parsing import Unread, read_expression
from derive.notation.syntax import Name, Node, walk

ALIKE = [
    (r"\gamma^tr_t + \eta_lg_l", r"\gamma^t r_t + \eta_l g_l"),
    (r"\abs{x} + \norm{w}_2^2", r"|x| + \|w\|_2^2"),
    (r"\Sigma_{i=1}^n x_i", r"\sum_{i=1}^n x_i"),
    (r"a / \parallel w \parallel + \mid b \mid", r"a / \|w\| + |b|"),
    (r"|w^*| + x^\frac12", r"\lvert w^{*} \rvert + x^{\frac{1}{2}}"),
    (r"nlogn + lnP(x)", r"n \log n + \ln P(x)"),
    (r"D(p||q) + x{}'", r"D(p \| q) + x'"),
    (
        r"\left[\begin{matrix}1\\3\end{matrix}\right."
        r"\\ &\left.\begin{matrix}2\\4\end{matrix}\right]",
        r"\begin{bmatrix}1&2\\3&4\end{bmatrix}",
    ),
    (r"a + \mathbf{0}_{n}", "a + 0"),
    (r"[D]_{jj} + [D]_{k,k}", "[D]_j + [D]_k"),
    (r"\E[x]", r"\mathbb{E}[x]"),
    ("MSE(w)", r"\text{MSE}(w)"),
    (r"2\frac{x}{3}", r"2 {x \over 3}"),
    (r"\hat {w} _ {k - 1}", r"\hat{w}_{k-1}"),
    (r"{\bf x}^T_i", r"x_i^\top"),
    (r"{x^{(i)}}^{\mathrm T}", r"x^{(i)T}"),
    (r"||x||^2", r"\left\Vert x \right\Vert^{2}"),
    (r"\frac12", r"{1 \over 2}"),
    (r"A^{-T}", r"{A^T}^{-1}"),
    (r"\sum\limits_i a \cdot b + c", r"{\sum_i {a \cdot b}} + c"),
    (r"\frac{d}{dx} a x", r"\frac{\partial {a x}}{\partial x}"),
    (r"tr(A) + \ln|Σ|", r"\operatorname{Tr} A + \log_e(\lvert\Sigma\rvert)"),
    (r"E\{x\}", r"\mathbb{E}[x]"),
    (r"1{,}000 + 5\%", "1000 + 5%"),
    (r"\left|\begin{array}{c}1\end{array}\right|", r"\begin{vmatrix}1\end{vmatrix}"),
]
BEYOND = [
    "Bin(n, p)",
    "2 cost",
    "(AB)_{ij}",
    r"\{x_t\}^T_{t=1}",
    r"\langle x \rangle",
    r"\sum_{s' \in S} V(s')",
    r"\nabla f(x)^T d",
    r"x \mid y",
    r"\begin{bmatrix} a & \\ & b \end{bmatrix}",
    r"{argmax}_w f",
    r"A \backslash B",
    r"\int f dx",
    "n!",
    "C_N^k",
    "[a; b]",
    r"a + \dots + z",
    r"\sum_{j \ne i} x_j",
    r"\min_w f",
]
CHAINS = [
    (r"a = \\ & \begin{cases} 1 & x > 0 \\ 0 & x < 0 \end{cases}", [("none", "=")]),
    (r"a &= b & \textcircled{1} \\ &= c \quad ②", [("none", "=", "=")]),
    (
        r"a &{}= b \\ &\qquad {} - c \\ &\quad {}\iff d ={}& e",
        [("none", "="), ("iff", "=")],
    ),
    (r"\begin{align} a &= b \\ &\quad + c \\ &\le d \end{align}", [("none", "=", "<=")]),
    (r"x + y = 1 \\ -x + y = 2", [("none", "="), ("none", "=")]),
    (r"\therefore a \triangleq b \quad (i = 1, \dots, n)", [("implies", ":=")]),
    (
        r"\begin{cases} a=b \\ c<d \end{cases} \to e=f",
        [("none", "="), ("and", "<"), ("implies", "=")],
    ),
    (r"\boxed{a = b}.", [("none", "=")]),
]


@pytest.mark.parametrize(("typed", "plain"), ALIKE)
def test_spellings_read_alike(typed, plain):
    assert read_expression(typed) == read_expression(plain)


@pytest.mark.parametrize("latex", BEYOND)
def test_what_is_not_judged_is_beyond(latex):
    syntax = read_expression(latex)
    assert (syntax.kind, syntax.text) == ("beyond", latex)


@pytest.mark.parametrize(
    ("latex", "trouble"),
    [
        (r"a + \foo", r"\foo"),
        ("a)", ")"),
        (r"2\frac12", r"2 \frac"),
        (r"3\,{\tfrac{1}{4}}", r"3 \frac"),
        ("abcd", "abcd"),
        (r"\Sigma_{y=1}^{-1} x", r"\Sigma"),
        ("a/bc", "/"),
        ("9" * 50, "digits > 40"),
        ("(" * 500 + "x" + ")" * 500, "nesting > 30"),
        ("-" * 2000 + "x", "nesting > 100"),
    ],
    ids=range(10),
)
def test_refusals_quote_the_trouble(latex, trouble):
    with pytest.raises(Unread) as refusal:
        read_expression(latex)
    assert refusal.value.trouble == trouble


@pytest.mark.parametrize(("latex", "expected"), CHAINS)
def test_clauses(latex, expected):
    clauses = read_clauses(latex)
    assert [(clause.joint, *clause.signs) for clause in clauses] == expected
    assert all(side.syntax for clause in clauses for side in clause.sides)


def test_an_unread_side_leaves_the_others():
    (clause,) = read_clauses("a = (b = c")
    assert [side.syntax for side in clause.sides] == [Name("a"), None, Name("c")]


def _nodes(parts):
    def node(kinds, count):
        return st.builds(Node, st.sampled_from(kinds.split()), st.tuples(*[parts] * count))

    return (
        node("neg transpose prime round square set norm bars", 1)
        | node("add beside cdot times divide power inner", 2)
        | parts.map(lambda body: Node("sum", (body, Name("i"))))
        | parts.map(lambda body: Node("function", (body,), "tr"))
    )


LEAVES = [Name("x", ("i",)), Name(r"\mu", bold=True), Name("T"), Node("number", text="2")]


@given(st.recursive(st.sampled_from(LEAVES), _nodes, max_leaves=6))
def test_an_echo_reads_back(syntax):
    assert read_expression(echo(syntax)) == syntax


def test_mutated_formulas_give_only_clauses():
    chance = random.Random(0)
    seeds = [*(latex for pair in ALIKE for latex in pair), *BEYOND, *(row[0] for row in CHAINS)]
    for _ in range(4000):
        latex = chance.choice(seeds)
        for _ in range(chance.randint(1, 3)):
            other, at = chance.choice(seeds), chance.randint(0, len(latex))
            piece = other[chance.randrange(len(other)) :][: chance.randint(0, 12)]
            latex = latex[:at] + piece + latex[at + chance.randint(0, 3) :]
        for clause in read_clauses(latex):
            assert len(clause.sides) + clause.continues == len(clause.signs) + 1
            for side in clause.sides:
                assert 0 <= side.start <= side.end <= len(latex)
                assert side.trouble or all(isinstance(x, Name | Node) for x in walk(side.syntax))
