"""Numbers, vectors, matrices and polynomials as LaTeX, with nothing evaluated on the way."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import sympy
from sympy import Rational

from derive.algebra.exact import HALF, Number, as_rational, is_exact, round_half_up
from derive.algebra.linear import Matrix, Vector
from derive.algebra.quadric import Quadric

ROUNDED = "\ue000"
"""Follows every rounded number, so that whoever joins formulas knows to write ≈ and not =."""

LONGEST_EXACT_DIGITS = 20
LONGEST_TERMINATING_PLACES = 8

Quantity = Number | Vector | Matrix


class Typesetter(NamedTuple):
    """`terminating` writes 11/10 as 1.1, which suits data that were typed as decimals."""

    digits: int = 4
    terminating: bool = False
    decimals_only: bool = False

    def __call__(self, value: Quantity) -> str:
        if not isinstance(value, tuple):
            return _number(value, self)
        rows = value if isinstance(value[0], tuple) else tuple((entry,) for entry in value)
        if len(rows) == 1 and len(rows[0]) == 1:
            return _number(rows[0][0], self)
        return bracketed([[_number(entry, self) for entry in row] for row in rows])

    def decimal(self, value: Quantity) -> str:
        return Typesetter(self.digits, decimals_only=True)(value)

    def factor(self, value: Quantity) -> str:
        """In parentheses if it could be misread inside a product or after a sign."""
        text = self(value)
        compound = text[0] == "-" or " + " in text or " - " in text or r"\times" in text
        return parenthesised(text) if compound and not text.startswith(r"\begin") else text

    def power(self, value: Number, exponent: str = "2") -> str:
        text = self(value)
        plain = text.rstrip(ROUNDED).replace(".", "").isdigit()
        return f"{text if plain else parenthesised(text)}^{{{exponent}}}"

    def times(self, *values: Quantity) -> str:
        texts = [self.factor(value) for value in values]
        joined = texts[0]
        for text in texts[1:]:
            joined += (" " if text.startswith(r"\begin") else r" \cdot ") + text
        return joined

    def minus(self, first: Quantity, second: Quantity) -> str:
        return f"{self(first)} - {self.factor(second)}"

    def sum(self, values: Iterable[Quantity]) -> str:
        first, *rest = values
        return " + ".join([self(first), *map(self.factor, rest)])

    def point(self, vector: Vector) -> str:
        inside = ", ".join(_number(entry, self) for entry in vector)
        return parenthesised(inside) if len(vector) > 1 else inside

    def combination(self, terms: Iterable[tuple[Number, str]]) -> str:
        """Coefficients times symbols, added up: `2x - y + 3`."""
        text = ""
        for coefficient, symbol in terms:
            if coefficient == 0:
                continue
            number = (
                self.factor(coefficient) if coefficient.is_Add and symbol else self(coefficient)
            )
            size = number.removeprefix("-")
            term = symbol if symbol and size == "1" else f"{size} {symbol}".strip()
            minus, plus = (" - ", " + ") if text else ("-", "")
            text += (plus if size == number else minus) + term
        return text or "0"

    def quadric(self, quadric: Quadric) -> str:
        size = len(quadric.b)
        return self.combination((c, monomial(m, size)) for m, c in quadric.terms.items())

    def sides(self, quadric: Quadric) -> tuple[str, str]:
        """The equation `quadric` = 0, with its constant moved to the right."""
        return self.quadric(Quadric(quadric.a, quadric.b, sympy.S.Zero)), self(-quadric.c)

    def polynomial(self, coefficients: Vector, symbol: str) -> str:
        degrees = range(len(coefficients) - 1, -1, -1)
        powers = ({0: "", 1: symbol}.get(n, f"{symbol}^{{{n}}}") for n in degrees)
        return self.combination(zip(coefficients, powers, strict=True))


def coordinate(index: int, size: int, letter: str = "x") -> str:
    return f"{letter}_{{{index}}}" if size > 1 else letter


def monomial(indices: tuple[int, ...], size: int) -> str:
    if len(set(indices)) < len(indices):
        return coordinate(indices[0], size) + "^{2}"
    return " ".join(coordinate(index, size) for index in indices)


def parenthesised(text: str) -> str:
    tall = any(command in text for command in (r"\frac", r"\begin", r"\sqrt"))
    return rf"\left({text}\right)" if tall else f"({text})"


def bracketed(rows: Sequence[Sequence[str]], environment: str = "bmatrix") -> str:
    body = r" \\ ".join(" & ".join(row) for row in rows)
    return rf"\begin{{{environment}}} {body} \end{{{environment}}}"


@lru_cache(maxsize=8192, typed=True)
def _number(value: Number, style: Typesetter) -> str:
    if value.is_Integer and (abs(value.p) < 10**LONGEST_EXACT_DIGITS):
        return str(value.p)
    if style.decimals_only or not _is_short(value):
        return _decimal(value, style.digits)
    coefficient, surd = value.as_coeff_Mul()
    if surd.is_Pow and surd.exp == HALF and surd.base.is_Integer:
        # The commonest case by far, and sympy's printer is slow.
        top = rf"{abs(coefficient.p)} \sqrt{{{surd.base.p}}}".removeprefix("1 ")
        return "-" * (coefficient.p < 0) + (
            top if coefficient.q == 1 else rf"\frac{{{top}}}{{{coefficient.q}}}"
        )
    if not value.is_Rational:
        return re.sub("^- ", "-", sympy.latex(value, ln_notation=True))
    if style.terminating and 10**LONGEST_TERMINATING_PLACES % value.q == 0:
        return _decimal(value, LONGEST_TERMINATING_PLACES)
    return rf"{'-' if value.p < 0 else ''}\frac{{{abs(value.p)}}}{{{value.q}}}"


def _is_short(value: Number) -> bool:
    parts = (value,) if value.is_Rational else value.atoms(Rational)
    bits = sum((part.p * part.q).bit_length() for part in parts)
    return is_exact(value) and bits <= LONGEST_EXACT_DIGITS * 10 // 3


def _decimal(value: Number, places: int) -> str:
    near, shown = as_rational(value), round_half_up(value, places)
    size = Fraction(abs(near.p), near.q)
    # Fixed places would leave a tiny number no digits, and a huge one too many.
    if size and ((shown != value and size < Fraction(1, 10 ** max(places - 1, 1))) or size >= 1e15):
        exponent = int(sympy.floor(sympy.log(sympy.Float(abs(near), 30), 10).evalf(25) + 1e-20))
        kept = max(places - 1, 1)
        exponent += round_half_up(abs(near) / Rational(10) ** exponent, kept) == 10
        mantissa = _decimal(value / Rational(10) ** exponent, kept)
        return rf"{mantissa} \times 10^{{{exponent}}}"
    digits = str(abs(shown.p) * 10**places // shown.q).zfill(places + 1)
    whole, fraction = digits[: len(digits) - places], digits[len(digits) - places :]
    exact = shown == value
    text = f"{whole}.{fraction.rstrip('0') if exact else fraction}".rstrip(".")
    return ("-" if shown.p < 0 else "") + text + ("" if exact else ROUNDED)
