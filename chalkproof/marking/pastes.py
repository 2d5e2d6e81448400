"""What Python, numpy, MATLAB, R, Word and calculators put around a value, taken off."""

import re
import unicodedata
from collections.abc import Callable

from chalkproof.marking.expressions import Unreadable
from derive.formulas.syntax import DECIMAL

MOST_CALLS = 500
LARGEST_IDENTITY = 20

# Marks of direction, joiners, soft hyphens, variation selectors and the like.
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]"
)
_STYLED = re.compile("[\U0001d400-\U0001d7ff\u2000-\u200a\u205fℯⅇℎ﹢-﹦]")
_SIGNS = str.maketrans("\u2044\u2215┘⌟\u2010\u2011\u2012\u2217✕ᴇ\u2028\r", "////---**e\n\n")
_PACKAGE = r"\b(?:np|numpy|math|torch|sympy|sp)\."
_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^(?:Out ?\[\d+\] ?[:=]|>>>?|\[1\](?= +[-\d\"TF]))\s*", ""),
        (r"^(\*\*|`+)([^`]+)\1$", r"\2"),
        (rf"{_PACKAGE}log(?=\()", "natural_log"),
        (rf"{_PACKAGE}", ""),
        (r"(?<=[A-Za-z)\]])\.(?=[*/^'])", ""),
        (r"(?<=[)\]])\.T\b", "^T"),
        (r"==", "="),
    )
]
_CALL = re.compile(
    r"(?<![A-Za-z_.\\])(array|tensor|[mM]atrix|mat|(?:float|int|complex)\d*|str_|Fraction|Rational"
    r"|Eq|pow|power|(?:natural_)?log|eye|identity|diag|■|(?<![^\s=])c(?=\([^=]*$))\("
    r"|\\(boxed|mathbf|boldsymbol|mathrm|text|operatorname)\{"
)
_SCALE = re.compile(r"1\.0e([+-]\d\d) \*\s*\n([-\d.\s]+)$")


def visible(text: str) -> str:
    """Without invisible marks, and with the letters of an equation editor as plain ones."""
    if text.isascii():
        return text.replace("\r\n", "\n")
    text = _INVISIBLE.sub("", text.replace("\r\n", "\n")).translate(_SIGNS)
    return _STYLED.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text).strip()


def unpasted(text: str) -> str:
    text = visible(text)
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    text = _SCALE.sub(_scaled, text)
    calls = list(_CALL.finditer(text))
    if len(calls) > MOST_CALLS:
        raise Unreadable("long")
    # From the right, so that the places of the earlier ones hold.
    for call in reversed(calls):
        arguments, end = split_outside(text, call.end())
        if end < len(text) and (value := _value(call[1] or "", arguments)) is not None:
            text = text[: call.start()] + value + text[end + 1 :]
    return text.strip()


def split_outside(text: str, start: int = 0) -> tuple[list[str], int]:
    """The pieces between commas outside brackets, as far as an unopened one, and its place."""
    pieces, depth, end = [], 0, len(text)
    for mark in re.compile(r"[()\[\]{},]").finditer(text, start):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if depth < 0:
            end = mark.start()
            break
        if mark[0] == "," and not depth:
            pieces.append(text[start : mark.start()].strip())
            start = mark.end()
    return [*pieces, text[start:end].strip()], end


def _scaled(found: re.Match[str]) -> str:
    """MATLAB prints a common factor above a matrix."""
    return re.sub(DECIMAL, rf"\g<0>e{found[1]}", found[2])


def _identity(size: str) -> str | None:
    is_small = re.fullmatch("[0-9]{1,2}", size) and int(size) <= LARGEST_IDENTITY
    return f"diag({','.join('1' * int(size))})" if is_small else None


_FORMS: dict[tuple[str, int], Callable[..., str | None]] = {
    ("Fraction", 2): "({})/({})".format,
    ("Rational", 2): "({})/({})".format,
    ("Eq", 2): "{} = {}".format,
    ("pow", 2): "({})^({})".format,
    ("power", 2): "({})^({})".format,
    ("natural_log", 1): "ln({})".format,
    ("natural_log", 2): "(ln({})/ln({}))".format,
    ("eye", 1): _identity,
    ("identity", 1): _identity,
}


def _value(name: str, arguments: list[str]) -> str | None:
    """None leaves the call as it is."""
    given = [x for x in arguments if not re.match(r"(dtype|device|grad_fn|requires_grad) ?=", x)]
    inside = ", ".join(given)
    if form := _FORMS.get((name, len(given))):
        value = form(*given)
        return value and (f"({value})" if name.startswith(("Fr", "Ra", "pow")) else value)
    match name:
        case "log":  # log(2, 8) and log(8, 2) both occur, so a bare one is left to a person
            return None
        case "c":
            return f"({inside})"
        case "■":
            return inside.replace("@", ";")
        case "diag":
            return f"diag({inside.strip('[]')})" if re.fullmatch(r"\[[^\[\];]*\]", inside) else None
    is_wrapper = not any(name == known for known, _ in _FORMS)
    if name.startswith("int") and not re.fullmatch(r"-?\d+", inside):
        return None
    if name.startswith("float") and not re.fullmatch(f"-?{DECIMAL}", inside):
        return f"({inside})"
    return inside if is_wrapper and (len(given) == 1 or not name) else None
