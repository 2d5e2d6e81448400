"""Terms and claims in textbook LaTeX, with the brackets that fix how they are grouped."""

import re
from collections.abc import Iterable
from enum import IntEnum
from fractions import Fraction

from derive.kernel.terms import (
    SCALAR,
    Apply,
    Claim,
    Constant,
    ForAll,
    Hypothesis,
    Iff,
    Implies,
    Numeral,
    Relation,
    Symbol,
    Term,
)

SIGNS = {"=": "=", "!=": r"\neq", "<": "<", "<=": r"\leq", ">": ">", ">=": r"\geq"}
CONDITIONAL = r"^{\mid}"
"""Ends the name of the function in p(x | y), which is not the one in p(x, y)."""

_FUNCTIONS = {
    "max": r"\max",
    "det": r"\det",
    "trace": r"\operatorname{tr}",
    "log": r"\ln",
    "exp": r"\exp",
}
# The letter of a name, after any accents and alphabets: the x of \bar{x}_{#}.
_LETTER = re.compile(r"^((?:\\[A-Za-z]+\{)*)(\\[A-Za-z]+|[A-Za-z])")
_PROSE_TOKEN = re.compile(
    r"(?:_|\\(?:math\w+|boldsymbol|text|operatorname|begin|end)(?=\{))(?:\{[^{}]*\}|\\?\w)"
    r"|\^T|\\[A-Za-z]+|[A-Za-z]"
)
_TALL = re.compile(r"\\(?:frac|sum|begin)")


class _Binding(IntEnum):
    """How firmly a printed term holds together."""

    SUM = 0
    NEGATIVE = 1
    DOT = 2
    PRODUCT = 3
    PREFIX = 4  # Σ and ∂/∂x, which reach to the end of a product
    FACTOR = 5
    ATOM = 6  # may take a superscript


def latex(subject: Term | Hypothesis | Claim) -> str:
    match subject:
        case Relation(left, sign, right):
            return f"{latex(left)} {SIGNS[sign]} {latex(right)}"
        case ForAll(index, relation):
            return rf"{latex(relation)} \quad \forall {index}"
        case Implies(premises, conclusion):
            given = r" \;\land\; ".join(map(latex, premises))
            return rf"{given} \implies {latex(conclusion)}" if premises else latex(conclusion)
        case Iff(left, right):
            return rf"{latex(left)} \iff {latex(right)}"
    return _printed(subject)[0]


def plain_name(symbol: Symbol) -> str:
    """The name with its indices filled in, and no bold."""
    name = symbol.name
    for index in symbol.indices:
        name = name.replace("#", index, 1)
    return name


def restyled(source: str, symbols: Iterable[Symbol]) -> str:
    """The LaTeX of a sentence's formula, with vectors and transposes as `latex` sets them."""
    vectors, others = set[str](), set[str]()
    for symbol in symbols:
        if letter := _LETTER.match(symbol.name):
            (vectors if _is_vector(symbol) else others).add(letter[2])
    styles = {letter: _LETTER.sub(_bold, letter) for letter in vectors - others}
    styles["^T"] = r"^{\top}"
    return _PROSE_TOKEN.sub(lambda token: styles.get(token[0], token[0]), source)


def _is_vector(symbol: Symbol) -> bool:
    return symbol.shape != SCALAR and 1 in symbol.shape


def _printed(term: Term) -> tuple[str, _Binding]:
    match term:
        case Symbol():
            name = plain_name(term)
            binding = _Binding.FACTOR if re.search(r"[\^']", name) else _Binding.ATOM
            return _LETTER.sub(_bold, name) if _is_vector(term) else name, binding
        case Numeral():
            return _numeral(term)
        case Constant():
            return "I" if term.name == "identity" else r"\mathbf{0}", _Binding.ATOM
    return _applied(term)


def _bold(found: re.Match[str]) -> str:
    command = r"\boldsymbol" if found[2].startswith("\\") else r"\mathbf"
    return f"{found[1]}{command}{{{found[2]}}}"


def _numeral(numeral: Numeral) -> tuple[str, _Binding]:
    size, places = abs(numeral.value), numeral.places
    if places and (scaled := size * 10**places).denominator == 1:
        whole, decimals = divmod(scaled.numerator, 10**places)
        text, binding = f"{whole}.{decimals:0{places}}", _Binding.ATOM
    elif size.denominator == 1:
        text, binding = str(size), _Binding.ATOM
    else:
        text, binding = rf"\frac{{{size.numerator}}}{{{size.denominator}}}", _Binding.FACTOR
    return (f"-{text}", _Binding.NEGATIVE) if numeral.value < 0 else (text, binding)


def _applied(term: Apply) -> tuple[str, _Binding]:
    match term.head, term.operands:
        case "add", terms:
            return _added(terms), _Binding.SUM
        case "neg", (operand,):
            return f"-{_at_least(_Binding.DOT, operand)}", _Binding.NEGATIVE
        case "mul", factors:
            return _multiplied(factors), _Binding.PRODUCT
        case "div", (top, bottom):
            return rf"\frac{{{latex(top)}}}{{{latex(bottom)}}}", _Binding.FACTOR
        case "pow", (base, exponent):
            return _power(base, exponent), _Binding.FACTOR
        case "transpose", (operand,):
            return rf"{_at_least(_Binding.ATOM, operand)}^{{\top}}", _Binding.FACTOR
        case "dot", pair:
            return r" \cdot ".join(_at_least(_Binding.FACTOR, v) for v in pair), _Binding.DOT
        case "norm", (operand,):
            return _fenced(r"\lVert", latex(operand), r"\rVert"), _Binding.ATOM
        case "abs", (operand,):
            inside = latex(operand)
            if inside.startswith((r"\lvert", r"\left\lvert")):  # doubled bars are a norm
                inside = _fenced("(", inside, ")")
            return _fenced(r"\lvert", inside, r"\rvert"), _Binding.ATOM
        case "pi", _:
            return r"\pi", _Binding.ATOM
        case "expect", (operand,):
            return r"\mathbb{E}" + _fenced("[", latex(operand), "]"), _Binding.FACTOR
        case "grid", entries:
            return _grid(entries, int(term.shape[1])), _Binding.ATOM
        case "sum", (body, bound, *over):
            return f"{_summation(bound, over)} {_at_least(_Binding.PRODUCT, body)}", _Binding.PREFIX
        case "gradient", (body, variable):
            operator = rf"\frac{{\partial}}{{\partial {latex(variable)}}}"
            return f"{operator} {_at_least(_Binding.PREFIX, body)}", _Binding.PREFIX
        case "entry", (holder, index):
            # Without the brackets, an entry of x would look like the sample x_j.
            place = latex(index) * (1 if holder.shape[1] == 1 else 2)
            return f"{_fenced('[', latex(holder), ']')}_{{{place}}}", _Binding.ATOM
        case "call", (function, event, given) if latex(function).endswith(CONDITIONAL):
            inside = _fenced("(", rf"{latex(event)} \mid {latex(given)}", ")")
            return latex(function).removesuffix(CONDITIONAL) + inside, _Binding.FACTOR
        case "call", (function, *arguments):
            return latex(function) + _arguments(tuple(arguments)), _Binding.FACTOR
    return _FUNCTIONS[term.head] + _arguments(term.operands), _Binding.FACTOR


def _at_least(binding: _Binding, term: Term) -> str:
    text, own = _printed(term)
    return text if own >= binding else _fenced("(", text, ")")


def _fenced(opening: str, inside: str, closing: str) -> str:
    if _TALL.search(inside):
        return rf"\left{opening} {inside} \right{closing}"
    gap = " " * opening.startswith("\\")
    return f"{opening}{gap}{inside}{gap}{closing}"


def _arguments(arguments: tuple[Term, ...]) -> str:
    return _fenced("(", ", ".join(map(latex, arguments)), ")")


def _added(terms: tuple[Term, ...]) -> str:
    first, *rest = (_at_least(_Binding.NEGATIVE, term) for term in terms)
    return first + "".join(f" - {text[1:]}" if text[0] == "-" else f" + {text}" for text in rest)


def _multiplied(factors: tuple[Term, ...]) -> str:
    texts = [_at_least(_Binding.FACTOR, factor) for factor in factors[:-1]]
    texts.append(_at_least(_Binding.PREFIX, factors[-1]))
    product = texts[0]
    for previous, text in zip(factors, texts[1:], strict=False):
        # Side by side, 2 and 3 would read as 23, and 2 and ½ as a mixed number.
        runs_on = text[0].isdigit() or (isinstance(previous, Numeral) and text[:5] == r"\frac")
        product += rf" \times {text}" if runs_on else f" {text}"
    return product


def _power(base: Term, exponent: Term) -> str:
    if base.shape == SCALAR and exponent == Numeral(Fraction(1, 2)):
        return rf"\sqrt{{{latex(base)}}}"
    return f"{_at_least(_Binding.ATOM, base)}^{{{_exponent(exponent)}}}"


def _exponent(exponent: Term) -> str:
    match exponent:
        case Numeral(value, None):
            return str(value)
        case Apply("neg", (Numeral(value, None),)) if value >= 0:
            return f"-{value}"
    return latex(exponent)


def _grid(entries: tuple[Term, ...], width: int) -> str:
    rows = (
        " & ".join(map(latex, entries[at : at + width])) for at in range(0, len(entries), width)
    )
    return r"\begin{bmatrix} " + r" \\ ".join(rows) + r" \end{bmatrix}"


def _summation(bound: Term, over: list[Term]) -> str:
    if len(over) == 1:
        return rf"\sum_{{{latex(bound)} \in {latex(over[0])}}}"
    first, last = over
    return rf"\sum_{{{latex(bound)}={latex(first)}}}^{{{latex(last)}}}"
