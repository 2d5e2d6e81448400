"""Maths on one line has the value that it has on the page."""

import re

import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from lark import Lark, Transformer, v_args
from sympy import E, Rational, erf, exp, log, pi, sqrt

from derive.typeset import Typesetter
from reports.maths.unicode import to_unicode

X, Y = sympy.symbols("x y", positive=True)
POINT = {X: Rational(7, 5), Y: Rational(11, 13)}
RAISED, LEVEL = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾", "0123456789+−()"

# What reads in two ways has no parse: 1/2x, 2 1/2, x2, √2², 2^3^4, ln 2x and ln 2/3.
READER = Lark(r"""
    ?start: sum
    ?sum: term | "−" term -> negative | sum "+" term -> add | sum "−" term -> subtract
    ?term: chunk | term "⋅" chunk -> multiply | term "÷" single -> divide
    ?chunk: run | run "/" single -> divide | logarithm | run logarithm -> multiply
    ?run: single | run lettered -> multiply
    ?logarithm: NAME bare -> call
    ?bare: NUMBER -> number | LETTER -> letter
    ?single: lettered | numeral | numeral "^" atom -> power
    ?numeral: NUMBER -> number
    ?lettered: base | base "^" atom -> power | "√" atom -> root
    ?base: LETTER -> letter | group | NAME group -> call | NAME "^" group group -> call_power
    ?atom: bare | group
    ?group: "(" sum ")" | "|" sum "|" -> size
    NAME: "ln" | "exp" | "erf" | "log₂"
    LETTER: /[xyπ]|e(?!xp|rf)/
    NUMBER: /(?<![\d.])\d+(\.\d+)?(?![\d.])/
    %ignore " "
""")
FUNCTIONS = {"ln": log, "exp": exp, "erf": erf, "log₂": lambda z: log(z, 2)}


@v_args(inline=True)
class Value(Transformer):
    number = staticmethod(lambda digits: Rational(str(digits)))
    letter = staticmethod(lambda name: {"x": X, "y": Y, "π": pi, "e": E}[name])
    negative = staticmethod(lambda a: -a)
    add = staticmethod(lambda a, b: a + b)
    subtract = staticmethod(lambda a, b: a - b)
    multiply = staticmethod(lambda a, b: a * b)
    divide = staticmethod(lambda a, b: a / b)
    power = staticmethod(lambda a, b: a**b)
    root = staticmethod(lambda a: sqrt(a))
    size = staticmethod(lambda a: abs(a))
    call = staticmethod(lambda name, a: FUNCTIONS[name](a))
    call_power = staticmethod(lambda name, n, a: FUNCTIONS[name](a) ** n)


def assert_reads_back(latex, value):
    line = to_unicode(latex)
    level = re.sub(
        f"[{RAISED}]+", lambda m: f"^({m[0].translate(str.maketrans(RAISED, LEVEL))})", line
    )
    read, meant = (
        complex(v.evalf(30, subs=POINT)) for v in (Value().transform(READER.parse(level)), value)
    )
    assert read == pytest.approx(meant, rel=1e-9, abs=1e-20), line


def fenced(latex):
    return rf"\left({latex}\right)"


def beside(a, gap, b):
    # The page itself would run two numerals together, or a letter and a numeral.
    return f"{a}{gap}{b}" if not b.lstrip("{")[0].isdigit() else rf"{a} \cdot {b}"


def larger(parts):
    """Positive formulas, each one factor on the page, as LaTeX with its value."""
    gaps = st.sampled_from([" ", r"\,", r" \cdot "])
    products = st.builds(lambda a, g, b: (beside(a[0], g, b[0]), a[1] * b[1]), parts, gaps, parts)
    sums = st.builds(lambda a, b: (f"{a[0]} + {b[0]}", a[1] + b[1]), parts, parts)
    rows = parts | products | sums
    small = st.sampled_from([("2", 2), ("-1", -1), ("y", Y), (r"\frac{2}{3}", Rational(2, 3))])
    return st.one_of(
        products,
        products.map(lambda a: (f"{{{a[0]}}}", a[1])),
        rows.map(lambda a: (fenced(a[0]), a[1])),
        st.builds(lambda a, b: (rf"\frac{{{a[0]}}}{{{b[0]}}}", a[1] / b[1]), rows, rows),
        rows.map(lambda a: (rf"\sqrt{{{a[0]}}}", sqrt(a[1]))),
        st.builds(
            lambda a, n: (rf"\sqrt[{n}]{{{a[0]}}}", a[1] ** Rational(1, n)), rows, st.integers(3, 5)
        ),
        st.builds(lambda a, n: (f"{fenced(a[0])}^{{{n[0]}}}", a[1] ** n[1]), rows, small),
        st.builds(
            lambda a, n: (rf"{{\sqrt[3]{{{a[0]}}}}}^{{{n[0]}}}", sympy.cbrt(a[1]) ** n[1]),
            rows,
            small,
        ),
        rows.map(lambda a: (rf"e^{{-\frac{{1}}{{1 + {a[0]}}}}}", exp(-1 / (1 + a[1])))),
        rows.map(lambda a: (rf"\ln{fenced('1 + ' + a[0])}", log(1 + a[1]))),
        rows.map(lambda a: (rf"\log_2{fenced('2 + ' + a[0])}", log(2 + a[1], 2))),
        rows.map(lambda a: (rf"\exp{fenced(f'-{fenced(a[0])}^{{-1}}')}", exp(-1 / a[1]))),
        rows.map(lambda a: (rf"\operatorname{{erf}}{fenced(a[0])}", erf(a[1]))),
    )


NUMERALS = st.sampled_from(["2", "3", "12", "0.5"]).map(lambda n: (n, Rational(n)))
LETTERS = st.sampled_from(
    [("x", X), ("y", Y), (r"\pi", pi), ("e", E), ("x^{2}", X**2), ("2^{y}", 2**Y)]
)
TYPED = st.recursive(NUMERALS | LETTERS, larger, max_leaves=5)

RATIONALS = st.builds(Rational, st.integers(-12, 12).filter(bool), st.integers(1, 6))
IRRATIONALS = st.sampled_from(
    [
        *(sqrt(2), sympy.cbrt(2), sympy.cbrt(9), 5 ** Rational(3, 4), sqrt(1 + sqrt(2)), 2**pi),
        *(pi, 1 / sqrt(2 * pi), E, exp(Rational(-1, 2)), exp(3), erf(sqrt(2) / 2), erf(1) ** 2),
        *(log(2), log(3) ** 2, log(Rational(2, 3)), log(3, 2), 1 / (1 + exp(-2)), sympy.S.One),
    ]
)
TERMS = st.builds(lambda a, b, c: a * b * c, RATIONALS, IRRATIONALS, IRRATIONALS)
NUMBERS = st.lists(TERMS, min_size=1, max_size=2).map(sum)


@settings(max_examples=150)
@given(TYPED, st.sampled_from([" ", r"\,"]), TYPED)
def test_typed_formulas_read_back(first, gap, second):
    assert_reads_back(beside(first[0], gap, second[0]), first[1] * second[1])


@settings(max_examples=40)
@given(NUMBERS, NUMBERS)
def test_typeset_numbers_read_back(a, b):
    tex = Typesetter(verbatim=True)
    assume("\ue000" not in tex(a) + tex(b))
    assert_reads_back(tex.combination([(a, "x"), (b, "y^{2}"), (a, "")]), a * X + b * Y**2 + a)
    assert_reads_back(f"{tex.times(a, b)} - {tex.power(b)}", a * b - b**2)
    assert_reads_back(sympy.latex(a * X / (Y + b**2), ln_notation=True), a * X / (Y + b**2))


@pytest.mark.parametrize(
    ("latex", "line"),
    [
        (r"3 \sqrt[3]{2}", "3 ⋅ 2^(1/3)"),
        (r"3\,2^x", "3 ⋅ 2^x"),
        (r"\sqrt{2}\,3", "√2 ⋅ 3"),
        (r"\sqrt[3]{2^2}", "(2²)^(1/3)"),
        (r"{x^2}^3 + {x'}^2", "(x²)³ + x′²"),
        (r"\sqrt{2}^3", "(√2)³"),
        (r"2\,\frac12", "2 (1/2)"),
        (r"{\frac12}x", "(1/2)x"),
        (r"\ln\frac23", "ln (2/3)"),
        (r"\ln 2 + \log_2 3", "ln 2 + log₂ 3"),
        (r"1 \div \frac23", "1 ÷ (2/3)"),
        (r"\frac{n}{2}! + \sqrt{n}!", "(n/2)! + (√n)!"),
        (r"|x|\frac12 + |-\frac12|", "|x|(1/2) + |−1/2|"),
        (r"\frac{\frac12}{\frac34}", "(1/2)/(3/4)"),
        (r"2\boxed{x + 1}", "2(x + 1)"),
        (r"1{,}000 + 1\,000 + (1,2)", "1,000 + 1 000 + (1, 2)"),
        (r"\frac12 \quad \text{if } \frac13 < x", "1/2   if 1/3 < x"),
    ],
)
def test_neighbours_stay_apart(latex, line):
    assert to_unicode(latex) == line


def test_a_logarithm_does_not_swallow_the_symbol_after_it():
    assert Typesetter().combination([(-2 * log(3), "x"), (log(2), "")]) == r"-(\ln 9) x + \ln 2"
