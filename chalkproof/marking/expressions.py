"""One typed number or polynomial, in plain, MATLAB or LaTeX spelling, read whole or not at all."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, lru_cache

import sympy
from lark import Lark, LarkError, Token, Tree

from chalkproof import limits
from chalkproof.input.numbers import DECIMAL
from derive.algebra.exact import ONE, ZERO, Number, quotient, sign, tidy
from derive.algebra.quadric import Monomial
from derive.matching import Typed, near

LONGEST_EXPRESSION = 2_000
LARGEST_BITS = 4_000
MOST_TERMS = 300
ENOUGH_FIGURES = 3
PLACES_OF_ZERO = 4
"""0.0000 may be a rounding, but 0.00 would pass for too many small numbers."""
COARSEST_ROUNDING = Fraction(1, 50)
"""As a share of a number, or of the largest coefficient of an equation."""

GRAMMAR = rf"""
?sum: product | sum "+" product -> add | sum "-" product -> subtract
?product: signed | product "*" signed -> multiply | product "/" signed -> divide
        | product follower -> beside
?signed: power | "-" signed -> negate | "+" signed
?power: atom | atom "^" exponent -> power
?follower: opener | opener "^" exponent -> power
?exponent: atom | "-" atom -> negate
?atom: DECIMAL | opener
?opener: VARIABLE | CONSTANT | "(" sum ")" | "{{" sum "}}" | "frac" atom atom -> fraction
       | "sqrt" atom -> root | "sqrt" "[" sum "]" atom -> nth_root | "ln" atom -> log
VARIABLE: /x[0-9]{{0,2}}|y|z/
CONSTANT.2: "pi" | "i"
DECIMAL: /{DECIMAL}/
%ignore " "
"""

Polynomial = dict[Monomial, Typed]
_NOTHING = Typed(ZERO)


class Unreadable(ValueError):
    """`cause` names an entry unread-… of the wording. The type of the answer gives the default."""

    def __init__(self, cause: str = "") -> None:
        super().__init__(cause)
        self.cause = cause


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, start="sum", parser="lalr")


@dataclass
class Reader:
    """A decimal with fewer than `places` places and three figures is taken as exact."""

    places: int
    variables: Mapping[str, int] = field(default_factory=dict)

    def number(self, text: str) -> Typed:
        """Alone, a short decimal has lost its zeros: 0.2 is how a spreadsheet saves 0.20."""
        return _number(text, self.places)

    def _measured(self, text: str) -> Typed:
        if short := re.fullmatch(r"-?(\d*\.(\d+))", text):
            is_fine = self._decimal(short[1]).slack
            text += "" if is_fine else "0" * (self.places - len(short[2]))
        number = self.polynomial(text).get((), _NOTHING)
        if not number.slack:
            return number
        # Arithmetic magnifies rounding: 0.01*15 must not stand for everything up to 0.225.
        widest = max(COARSEST_ROUNDING * _size(number.value), Fraction(10) ** -self.places / 2)
        return Typed(number.value, min(number.slack, widest))

    def polynomial(self, text: str) -> Polynomial:
        if len(text) > LONGEST_EXPRESSION or text.count("(") + text.count("{") > 100:
            raise Unreadable("long")
        if plain := re.fullmatch(f"(-?)({DECIMAL})", text):
            number = self._decimal(plain[2])
            return {(): Typed(-number.value, number.slack) if plain[1] else number}
        if re.search(r"ln[\d.]+/\d", text):
            raise Unreadable("brackets")
        text = re.sub(r"(?<!sqrt)\[([^\[\]]*)\]", r"(\1)", text)
        try:
            return self._value(_parser().parse(text))
        except (LarkError, ZeroDivisionError, RecursionError):
            raise Unreadable from None

    def _decimal(self, text: str) -> Typed:
        if text.isdigit() and self.places and len(text) <= limits.NUMBER_DIGITS:
            return Typed(sympy.Integer(text))
        mantissa, _, exponent = text.lower().partition("e")
        if len(mantissa) > 2 * limits.NUMBER_DIGITS or len(exponent) > 4:
            raise Unreadable
        places = len(mantissa.partition(".")[2]) - int(exponent or 0)
        figures = len(mantissa.replace(".", "").lstrip("0"))
        is_rounded = "." in mantissa or bool(exponent) or self.places == 0
        has_places = places >= (self.places if figures else max(self.places, PLACES_OF_ZERO))
        is_fine = has_places or (self.places <= 2 and figures >= ENOUGH_FIGURES)
        slack = Fraction(10) ** -places / 2 if is_rounded and is_fine else Fraction(0)
        return Typed(sympy.Rational(*Fraction(text).as_integer_ratio()), slack)

    def _value(self, node: Tree[Token] | Token) -> Polynomial:
        if isinstance(node, Token):
            return self._token(node)
        first = node.children[0]
        # Is 1/2x half of x, and 1/2sqrt(3) half of √3? Only the first is beyond doubt.
        if (
            node.data == "beside"
            and isinstance(first, Tree)
            and first.data == "divide"
            and not _has_variable(node.children[1])
        ):
            raise Unreadable("brackets")
        # Nor is it clear whether 2½ is a product or a mixed number.
        is_fraction = isinstance(second := node.children[-1], Tree) and second.data == "fraction"
        if node.data == "beside" and isinstance(first, Token) and first.isdigit() and is_fraction:
            raise Unreadable("brackets")
        a, *rest = map(self._value, node.children)
        match node.data:
            case "add" | "subtract":
                return added(a, rest[0], 1 if node.data == "add" else -1)
            case "negate":
                return added({}, a, -1)
            case "multiply" | "beside":
                return _multiplied(a, rest[0])
            case "divide" | "fraction":
                return _multiplied(a, _raised(rest[0], -ONE))
            case "power":
                return _raised(a, _constant(rest[0]).value)
            case "root":
                return _raised(a, ONE / 2)
            case "nth_root":
                return _raised(rest[0], quotient(ONE, _constant(a).value))
        inside = _constant(a)
        if not inside.value.is_positive:
            raise Unreadable
        return {(): Typed(sympy.log(inside.value), inside.slack / near(inside.value))}

    def _token(self, token: Token) -> Polynomial:
        if token.type == "DECIMAL":
            return {(): self._decimal(token)}
        if token.type == "CONSTANT":
            return {(): Typed(sympy.pi if token == "pi" else sympy.I)}
        if token not in self.variables:
            raise Unreadable
        return {(self.variables[token],): Typed(ONE)}


@lru_cache(maxsize=1 << 14)
def _number(text: str, places: int) -> Typed:
    """A class writes the same few numbers again and again."""
    return Reader(places)._measured(text)


def _has_variable(node: Tree[Token] | Token) -> bool:
    return (
        node.type == "VARIABLE"
        if isinstance(node, Token)
        else any(map(_has_variable, node.children))
    )


def _constant(p: Polynomial) -> Typed:
    if p.keys() - {()}:
        raise Unreadable
    return p.get((), _NOTHING)


def _size(value: Number) -> Fraction:
    return abs(near(value if value.is_real else sympy.Abs(value)))


def _bounded(value: Number, slack: Fraction) -> Typed:
    parts = (value,) if value.is_Rational else value.atoms(sympy.Rational)
    if len(value.args) > 16 or any((r.p * r.q).bit_length() > LARGEST_BITS for r in parts):
        raise Unreadable
    return Typed(value, slack)


def added(a: Polynomial, b: Polynomial, factor: int) -> Polynomial:
    result = dict(a)
    for term, number in b.items():
        before = result.get(term, _NOTHING)
        value = number.value if factor == 1 else -number.value
        result[term] = _bounded(before.value + value, before.slack + number.slack)
    return result


def _multiplied(a: Polynomial, b: Polynomial) -> Polynomial:
    if len(a) * len(b) > MOST_TERMS:
        raise Unreadable
    result: Polynomial = {}
    for left, x in a.items():
        for right, y in b.items():
            slack = (
                x.slack * y.slack
                + (x.slack and x.slack * _size(y.value))
                + (y.slack and y.slack * _size(x.value))
            )
            part = {tuple(sorted(left + right)): _bounded(tidy(x.value * y.value), slack)}
            result = added(result, part, 1) if result else part
    return result


def _raised(base: Polynomial, exponent: Number) -> Polynomial:
    if not exponent.is_Rational or abs(exponent.p) > 64 or exponent.q > 100:
        raise Unreadable
    if exponent.is_Integer and exponent >= 0:
        result: Polynomial = {(): Typed(ONE)}
        for _ in range(exponent.p):
            result = _multiplied(result, base)
        return result
    number = _constant(base)
    if number.value == 0 and exponent < 0:
        raise Unreadable
    if (
        exponent == -1
        and len(number.value.atoms(sympy.Pow)) <= limits.SQUARE_ROOTS
        and not number.value.has(sympy.pi, sympy.log)
    ):
        value = quotient(ONE, number.value)
    elif exponent.is_Integer or (number.value.is_real and sign(number.value) >= 0):
        value = number.value**exponent
    else:
        raise Unreadable
    relative = (
        number.slack
        and number.value != 0
        and abs(near(exponent)) * number.slack / _size(number.value)
    )
    return {(): _bounded(value, relative * _size(value) if relative else Fraction(0))}
