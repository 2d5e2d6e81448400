"""One number, read exactly from its text: 0.1, -3/4, 1e3, 2sqrt(2), \\frac{1}{2}."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from sympy import Rational

from chalkproof import limits
from chalkproof.errors import InputError, shortened
from derive.algebra.exact import Number, is_surd, quotient, root, sign, tidy

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

DECIMAL = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"

GRAMMAR = rf"""
?sum: product | sum "+" product -> add | sum "-" product -> subtract
?product: signed | product ("*" | "\\cdot" | "\\times") signed -> multiply
        | product "/" signed -> divide | product radical -> multiply
?signed: power | "-" signed -> negate | "+" signed
?power: atom | atom ("^" | "**") signed -> power
?atom: DECIMAL | radical | "(" sum ")" | "{{" sum "}}" | FRAC atom atom -> fraction
radical: ("sqrt"i | "\\sqrt" | "√") atom
FRAC: /\\[dt]?frac/
DECIMAL: /{DECIMAL}/
%ignore " "
"""

INVISIBLE = "\u200b"

# NFKC would do this too, but it also turns 10² into 102.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "−–×·÷、【】\u3000\u00a0\u2009\u202f\t", "--**/,[]     ", INVISIBLE + "\ufeff"
)
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_HOW = "Write numbers such as 3, -0.5, 3/4, 1e3 or sqrt(2)."


def plain(text: str) -> str:
    """Full-width and typographic characters as their ASCII equivalents."""
    raised = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda m: f"^({m[0].translate(_SUPERSCRIPTS)})", text)
    return raised.translate(_PLAIN)


@lru_cache(maxsize=4096)
def read_number(text: str) -> Number:
    text = plain(text).strip()
    if len(text) > limits.NUMBER_CHARACTERS:
        raise _too_long(text)
    if re.fullmatch(f"[+-]?{DECIMAL}", text):
        return _decimal(text)
    if re.search(r"/[0-9.]+ *(sqrt|\\sqrt|√)", text, re.IGNORECASE):
        remedy = "Add parentheses: (1/2)sqrt(3) or 1/(2sqrt(3))."
        raise InputError(f"{shortened(text)} can be read in two ways", remedy)
    from lark import LarkError

    try:
        return _value(_parser().parse(text))
    except LarkError:
        raise InputError(f"{shortened(text)} is not a number", _HOW) from None
    except ZeroDivisionError:
        raise InputError(f"{shortened(text)} divides by zero", _HOW) from None


@cache
def _parser() -> "Lark":
    from lark import Lark

    return Lark(GRAMMAR, start="sum", parser="lalr")


def _decimal(text: str) -> Number:
    mantissa, _, exponent = text.lower().partition("e")
    digits = sum(map(str.isdigit, mantissa))
    if max(digits, abs(int(exponent or 0))) > limits.NUMBER_DIGITS:
        raise _too_long(text)
    return Rational(*Fraction(text).as_integer_ratio())


def _too_long(text: str) -> InputError:
    limit = f"{limits.NUMBER_DIGITS} digits and exponents up to {limits.NUMBER_DIGITS}"
    cause = f"{shortened(text)} is past the limit of {limit}"
    return InputError(cause, "Round the number, or use another unit.")


def _value(node: "Tree[Token] | Token") -> Number:
    if isinstance(node, str):
        return _decimal(node)
    operands = [_value(child) for child in node.children if getattr(child, "type", "") != "FRAC"]
    first, last = operands[0], operands[-1]
    match node.data:
        case "add":
            result = first + last
        case "subtract":
            result = first - last
        case "multiply":
            result = tidy(first * last)
        case "divide" | "fraction":
            result = quotient(first, last)
        case "negate":
            result = -first
        case "radical":
            result = _square_root(first)
        case _:
            result = _power(first, last)
    if any(max(abs(r.p), r.q) > 100**limits.NUMBER_DIGITS for r in result.atoms(Rational)):
        raise _too_long(str(result.evalf(3)))
    require_few_roots([result])
    return result


def _square_root(value: Number) -> Number:
    if sign(value) < 0:
        raise InputError(f"the square root of {value} is not real", _HOW)
    if not is_surd(root(value)):
        raise InputError("a root inside a root is not supported", "Give the value as a decimal.")
    return root(value)


def _power(base: Number, exponent: Number) -> Number:
    if not (2 * exponent).is_Integer or abs(exponent) > limits.NUMBER_DIGITS:
        cause = f"the exponent {exponent} is not a multiple of 1/2 up to {limits.NUMBER_DIGITS}"
        raise InputError(cause, "Give the value as a decimal.")
    result = tidy((base if exponent.is_Integer else _square_root(base)) ** abs(exponent.p))
    return result if exponent >= 0 else quotient(Rational(1), result)


def require_few_roots(values: list[Number]) -> None:
    """Each independent square root doubles the size of all exact arithmetic."""
    from sympy import Pow, sqrt

    reachable = {Rational(1)}
    for surd in {atom for value in values if not value.is_Rational for atom in value.atoms(Pow)}:
        reachable |= {(sqrt(surd.base) * other).as_coeff_Mul()[1] for other in reachable}
        if len(reachable) > 2**limits.SQUARE_ROOTS:
            cause = f"there are more than {limits.SQUARE_ROOTS} independent square roots"
            raise InputError(cause, "Give some of them as decimals.")
