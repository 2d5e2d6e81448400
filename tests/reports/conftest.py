import pytest

from reports.document import (
    Box,
    Code,
    Document,
    Emphasis,
    Formula,
    Heading,
    Items,
    Math,
    Note,
    Paragraph,
    Strong,
    Table,
)

CONSTRUCTS = (
    r"\boldsymbol{\mu}_{1}^{\mathsf T}\mathbf{x} + \operatorname{tr}(\Sigma) - \det B\ln x",
    r"\begin{cases}a&\text{if } x>0\\-b&\text{otherwise}\end{cases}"
    r"\quad\begin{aligned}a&=\frac12 b\\&=c\end{aligned}"
    r"\quad\left[\begin{array}{l|r}a&bbb\\\hline ccc&d\end{array}\right]",
    r"\hat x\bar x\tilde x\vec x\dot x\ddot x\overline{ab}\underline{a}\widehat{ab}\widetilde{ab}"
    r"\underbrace{a+b}_{n}\overbrace{a+b}^{m}\binom{a}{b}\dfrac12\tfrac12\sqrt[3]{x}",
    r"\|x\|^2+\lVert x\rVert+|x|+\left\|\frac xy\right\|"
    r"+\left\{x\middle|\frac yz\right\}\bigl(x\bigr)",
    r"a\stackrel{?}{=}b\overset{C_1}{\underset{C_2}{\gtrless}}f''(x')\xrightarrow{W}\boxed{a}",
    r'\lambda_\max + 5"',
    r"\sum_{i\ne j}^N\int_0^1\lim_{x\to0}\argmin_i\mathcal N\R\,a\!b\phantom{x}ω_ω",
    r"\begin{vmatrix}1-\lambda&-2\\[2pt]-\frac12&3\end{vmatrix}\begin{pmatrix}a\\b\end{pmatrix}"
    r"\begin{Vmatrix}a\end{Vmatrix}\begin{Bmatrix}a\\b\end{Bmatrix}\Lambda^{-1/2}\mathstrut",
)


def matrix(rows, columns, cell):
    lines = (" & ".join(cell(i, j) for j in range(columns)) for i in range(rows))
    return r"\begin{bmatrix}" + r"\\".join(lines) + r"\end{bmatrix}"


def stress_blocks(words):
    """Everything that tends to run into the margin."""
    vectors = " + ".join(matrix(2, 1, lambda i, _, n=n: str(n * 7 - i * 20)) for n in range(16))
    fractions = matrix(2, 2, lambda i, j: rf"{'-' * (i != j)}\frac{{32}}{{3}}")
    decimals = matrix(4, 4, lambda i, j: f"{(i - j) * 1.2345:.4f}")
    squares = " + ".join(f"({n} - 4.25)^2" for n in range(12))
    points = [part for n in range(24) for part in (Math(f"({n}, -{n})"), ", ")]
    mean = (
        ("=", r"\frac{1}{N}\sum_{i=1}^{N}\mathbf{x}_i"),
        ("=", rf"\frac{{1}}{{16}}\left({vectors}\right)"),
        ("=", fractions),
        (r"\approx", matrix(2, 1, lambda i, _: "10.667")),
    )
    return (
        Heading((words[:12],)),
        Paragraph((words, Strong((words[:8],)), " ", Emphasis(("ω1 ² − × ≈",)), " ", *points)),
        Formula(r"\boldsymbol{\mu}_{1}", mean),
        Formula("d^2", (("=", "4 + 9"), ("=", "13")), (words[:12],)),
        Formula("d", (("=", rf"\sqrt{{{squares}}}"),), (words,)),
        Heading((words[:12], Math(r"\Sigma")), 2),
        Paragraph((words, Math(squares), ". ", Code("a_b" * 50))),
        Formula(r"W\Sigma W^{\mathsf T}", (("=", decimals * 3), ("=", "I"))),
        Formula(squares, (("=", "0"),)),
        Formula("W", (("=", r"\frac{1}{3}" + matrix(3, 14, lambda i, j: f"{i - j}.12345")),)),
        Formula("q", (("=", rf"\frac{{{squares}}}{{2}}"),)),
        Box((words, Math("C_1"))),
        *map(Formula, CONSTRUCTS),
        Items(((words,), ("[1] ", Math(fractions))), numbered=True),
        Table((("A",), ("B",)), (((words * 2,), (Math(fractions),)),) * 2, (("Σ",), ("1",))),
        Table(((Math("x_i"),),) * 16, (((Math("-12.345"),),) * 16,) * 3),
        Paragraph((words,)),
        Table(
            (("Rank",), (Math("d^2"),)),
            tuple(((str(n),), (Math(rf"\frac{{{n}}}{{7}}"),)) for n in range(50)),
        ),
        Note((words,)),
    )


@pytest.fixture(scope="session", params=["en", "zh"])
def stress(request):
    words = {
        "en": "The sample mean is the prototype of its class, and the nearest prototype wins. ",
        "zh": "样本均值是该类的原型，马氏距离用协方差矩阵解耦并白化，由此得到“决策边界”。",
    }[request.param]
    return Document(words[:15], request.param, stress_blocks(words))
