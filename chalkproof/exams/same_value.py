"""Whether two printed results have one value, since versions may spell a number differently."""

import operator
import re
from functools import cache
from typing import Any

import mpmath
from lark import Lark, LarkError, Token, Tree

from derive.formulas.syntax import DECIMAL

# The syntax of JSON results, and the LaTeX of a choice's options.
GRAMMAR = rf"""
?row: sum (("," | "&") sum)*
?rows: row (("\\\\" | "=") row)*
?sum: product | sum "+" product -> add | sum "-" product -> sub
?product: signed | product ("*" | "\\cdot" | "\\times") signed -> mul
        | product "/" signed -> truediv | product power -> mul
?signed: power | "-" signed -> neg
?power: atom | atom ("**" | "^") exponent -> pow
?exponent: atom | "-" atom -> neg
?atom: DECIMAL | NAME | "(" rows ")" | "{{" rows "}}" | FUNCTION atom -> call
     | /\\begin\{{[bp]matrix\}}/ rows /\\end\{{[bp]matrix\}}/ -> matrix
     | /\\[dt]?frac/ atom atom -> fraction
FUNCTION.2: /\\?(sqrt|log|ln|exp|erfc?)/
NAME: /x(\d+|_\{{\d+\}})?|\\?pi|[EeIi]/
DECIMAL: /{DECIMAL}/
%ignore /\s|\\left|\\right|\\,/
"""
LONGEST, LARGEST_EXPONENT = 20_000, 10**5
SPARE_FIGURES = 400
"""Two values that differ by less than 10 to the minus this are one, so that 0 can be matched."""
FLOAT_FIGURES = 15
"""A decimal with so many figures is a rounding, and a shorter one is exact."""


def is_same(first: Any, second: Any) -> bool:
    """Of two values as JSON holds them."""
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(is_same, first, second))
    if isinstance(first, str) and isinstance(second, str):
        return first == second or _evaluate_alike(first, second)
    return type(first) is type(second) and first == second


def _evaluate_alike(first: str, second: str) -> bool:
    both = f"{first} {second}"
    if len(both) > LONGEST or re.search(r"[\d.][eE][-+]?\d{6}", both):
        return False
    decimals = (text.replace(".", "").lstrip("0") for text in re.findall(r"\d*\.\d*", both))
    is_rounded = any(len(figures) >= FLOAT_FIGURES for figures in decimals)
    figures = FLOAT_FIGURES - 1 if is_rounded else 30 + len(both)
    with mpmath.workdps(2 * figures + len(both) + SPARE_FIGURES):
        try:
            a, b = (_value(_parser().parse(text)) for text in (first, second))
            return _is_near(a, b, figures)
        except (LarkError, ArithmeticError, ValueError, TypeError, RecursionError):
            return False


def _is_near(first: Any, second: Any, figures: int) -> bool:
    if isinstance(first, tuple):
        return all(_is_near(a, b, figures) for a, b in zip(first, second, strict=True))
    noise = mpmath.eps * 10**figures
    is_near = mpmath.almosteq(first, second, mpmath.mpf(10) ** -figures, noise)
    return bool(is_near and mpmath.isfinite(first - second))


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, start="rows", parser="lalr")


def _value(node: Tree[Token] | Token) -> Any:
    if isinstance(node, Token):
        return mpmath.mpf(str(node)) if node.type == "DECIMAL" else _named(node.lstrip("\\"))
    match node.data, node.children:
        case "row" | "rows", entries:
            return tuple(map(_value, entries))
        case "matrix", [_, rows, _]:
            return _value(rows)
        case "fraction", [_, top, bottom]:
            return _value(top) / _value(bottom)
        case "call", [name, argument]:
            function, value = str(name).lstrip("\\"), _value(argument)
            is_tame = function in ("sqrt", "log", "ln")
            return getattr(mpmath, function)(value if is_tame else _bounded(value))
        case "pow", [base, exponent]:
            return _value(base) ** _bounded(_value(exponent))
    return getattr(operator, node.data)(*map(_value, node.children))


def _named(name: str) -> Any:
    if name[0] == "x":
        # Polynomials that agree at a point of independent transcendental numbers are equal.
        return mpmath.exp(1 / mpmath.root(2, 2 + int(re.sub(r"\D", "", name) or 1)))
    return +{"pi": mpmath.pi, "e": mpmath.e, "i": mpmath.j}[name.lower()]


def _bounded(exponent: Any) -> Any:
    if abs(exponent) > LARGEST_EXPONENT:
        raise OverflowError
    return exponent
