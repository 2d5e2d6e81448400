"""Whether two printed results have one value, since versions may spell a number differently."""

import operator
import re
from collections.abc import Mapping
from typing import Any

import mpmath

from derive.formulas.syntax import Node, parse

LONGEST, LARGEST_EXPONENT = 20_000, 10**5
SPARE_FIGURES = 400
"""Two values that differ by less than 10 to the minus this are one, so that 0 can be matched."""
FLOAT_FIGURES = 15
"""A decimal with so many figures is a rounding, and a shorter one is exact."""
MOST_FIGURES = 200
"""Two fractions are compared to their last digit, but longer formulas would be slow at that."""
MOST_COSTLY = 100
"""Unknowns and calls of the costly functions, together."""

_COSTLY = ("exp", "erf", "erfc", "sin", "cos", "tanh")
_FUNCTIONS = ("sqrt", "log", "ln", *_COSTLY)
_CONSTANTS = {"pi": mpmath.pi, "e": mpmath.e, "E": mpmath.e, "i": mpmath.j, "I": mpmath.j}
_OPERATIONS: dict[str, Any] = {
    "+": operator.add,
    "-": operator.sub,
    "/": operator.truediv,
    "^": lambda base, exponent: base ** _bounded(exponent),
    "negate": operator.neg,
    "group": lambda value: value,
    **dict.fromkeys(("*", "⋅", "beside"), operator.mul),
    **dict.fromkeys(("list", "=="), lambda *entries: entries),
}
# The options of a choice are stored as LaTeX, of which formulas have fractions, roots and signs.
_LATEX = {
    r"\\left|\\right|\\,": " ",
    r"\\begin\{[bp]matrix\}": "((",
    r"\\end\{[bp]matrix\}": "))",
    r"\\\\": "),(",
    "&": ",",
    r"_\{(\d+)\}": r"\1",
    r"\\(?!cdot|times|[dt]?frac)(?=[A-Za-z])": " ",
}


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
    texts = [_as_formula(text) for text in (first, second)]
    words = set(re.findall(r"(?<![\\A-Za-z])[A-Za-z]\w*", " ".join(texts)))
    unknowns = sorted(words - {*_FUNCTIONS, *_CONSTANTS})
    if len(unknowns) + len(re.findall("|".join(_COSTLY), both)) > MOST_COSTLY:
        return False
    are_fractions = re.fullmatch(r"-?\d+(/\d+)? -?\d+(/\d+)?", both)
    length = len(both) if are_fractions else min(len(both), MOST_FIGURES)
    figures = FLOAT_FIGURES - 1 if is_rounded else 30 + length
    with mpmath.workdps(2 * figures + length + SPARE_FIGURES):
        # Expressions that agree at a point of independent transcendental numbers are equal.
        names = {x: mpmath.exp(1 / mpmath.sqrt(n + mpmath.pi)) for n, x in enumerate(unknowns)}
        names |= _CONSTANTS
        try:
            a, b = (_value(parse(text, tuple(names), _FUNCTIONS), names) for text in texts)
            return _is_near(a, b, figures)
        except (ArithmeticError, ValueError, TypeError, KeyError, RecursionError):
            return False


def _as_formula(text: str) -> str:
    for latex, plain in _LATEX.items():
        text = re.sub(latex, plain, text)
    return text


def _is_near(first: Any, second: Any, figures: int) -> bool:
    if isinstance(first, tuple):
        return all(_is_near(a, b, figures) for a, b in zip(first, second, strict=True))
    noise = mpmath.eps * 10**figures
    is_near = mpmath.almosteq(first, second, mpmath.mpf(10) ** -figures, noise)
    return bool(is_near and mpmath.isfinite(first - second))


def _value(node: Node, names: Mapping[str, Any]) -> Any:
    """In long floats, since a result may be complex, or too long for a formula's exact numbers."""
    operands = [_value(arg, names) for arg in node.args]
    match node.op:
        case "number":
            return mpmath.mpf(node.text)
        case "name":
            return +names[node.text]
        case "call":
            (value,) = operands
            return getattr(mpmath, node.text)(_bounded(value) if node.text in _COSTLY else value)
    return _OPERATIONS[node.op](*operands)


def _bounded(exponent: Any) -> Any:
    if abs(exponent) > LARGEST_EXPONENT:
        raise OverflowError
    return exponent
