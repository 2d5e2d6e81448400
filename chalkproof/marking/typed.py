"""A cell of the answer sheet, read as the type of answer that its column asks for."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from chalkproof.errors import InputError
from chalkproof.marking.expressions import (
    COARSEST_ROUNDING,
    LONGEST_EXPRESSION,
    Polynomial,
    Reader,
    Unreadable,
    added,
)
from chalkproof.reading.arrays import as_points, as_vector, read_items
from chalkproof.reading.numbers import plain
from derive.answers import (
    Answer,
    Coordinates,
    Decision,
    Eigenbasis,
    Equation,
    Rows,
    Scalar,
    Unordered,
)
from derive.matching import ANY_TIE, Typed, matched, near, values_of

LONGEST_CELL = 20_000
LONGEST_DIAGONAL = 100

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(
    rf"(?i)\d{{4}}[-/.]\d\d?[-/.]\d\d?( .*)?|\d\d?[-/.]\d\d?[-/.](\d\d|\d{{4}})( .*)?"
    rf"|(\d+[-/. ]+)?({_MONTHS})[a-z]*\.?([-/ ]\d+)*|(\d+年)?\d+月(\d+日)?"
)
_SPELLINGS = (
    (r"\\begin\{[bp]?matrix\}", "["),
    (r"\\end\{[bp]?matrix\}", "]"),
    (r"\\\\", ";"),
    (r"\\(left|right|[bB]igg?[lr]?|displaystyle)(?![a-z])|\$|\\[()!]", ""),
    (r"\\[,; ]|\\q?quad", " "),
    (r"\\approx|≈", "="),
    (r"\\cdot|\\times|⋅|∙", "*"),
    (r"\*\*", "^"),
    (r"\\[dt]?frac\s*(\d)\s*(\d)", r"frac{\1}{\2}"),
    (r"\\[dt]?frac\s*(\d)", r"frac{\1}"),
    (r"\\[dt]?frac\s*", "frac"),
    (r"\\sqrt\s*(\d)", r"sqrt{\1}"),
    (r"(?i)\\?sqrt\s*|√\s*|根号", "sqrt"),
    (r"(?i)\\?(ln|log)\s*", "ln"),
    (r"(?i)\\?pi|π", "pi"),
    (r"(?<![A-Za-z\\])[Ij](?![A-Za-z])", "i"),
    (r"X(?![A-Za-z])", "x"),
    (r"Y(?![A-Za-z])", "y"),
    (r"^(~|约(等于|为)?)|(?<=[\])])\.$|(?<=\.\d)\.$|(?<=\.\d\d)\.$", ""),
    (r"x\s*_\s*(?:\{(\d+)\}|(\d+))", r"x\1\2"),
    # A space here is no separator: 2 \sqrt{3}, \frac{1} {2}.
    (r"(?<=\})\s+(?=\{)|(?<=[\d}])\s+(?=pi|i\b)|(?<=\d)\s+(?=sqrt[{\[])", ""),
)
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_LABEL = re.compile(r"(?!sqrt|frac|ln|pi(?![a-z]))(\\?[^\W\d]|\\hat|\\bar)[^=+]*")
_NUMBERED = re.compile(r"(?:λ|φ|ϕ|\\?lambda|\\?phi|\b[veu])_?(?:\d|\{\d\})\s*=\s*")
_SCALED = re.compile(
    r"(?P<factor>-?[^\s,;.\[\]+-]+?)??[ *]*"
    r"(?P<array>\[[^\[\]]*\]|\[ *\[.*\] *\]|\((?=.*[,;])(?:[^()]|\([^(),;]*\))*\))"
    r"(?: ?/ ?(?P<divisor>\d+|sqrt\d+|sqrt[({]\d+[)}]))?"
)
# An article or a word such as "distance" belongs to a tie only in front of the word "tie".
_TIE = (
    r"\b(?:(?:an? +)?(?:(?:vote|distance) +)?tied?(?: +between)?|undecided|either|both)\b"
    r"|(?:票数|距离)?(?:并列|平局)|无法判[定断]"
)
_ASSIGNED = r"(?i)^\s*(?:[xq]\d*\s*)?(?:∈|belongs to\b|属于|判为|归为)"
_YES, _NO = ("yes", "y", "true", "是", "对"), ("no", "n", "false", "否", "不是", "错")


def read_answer(
    text: str, answer: Answer[Any], names: Sequence[str], words: Mapping[str, str], places: int
) -> Any:
    """`names` are the classes, and `words` maps each spelling of a word to its value."""
    if len(text) > LONGEST_CELL:
        raise Unreadable
    if isinstance(answer, Decision):
        return _classes(text, names)
    if isinstance(answer.value, bool):
        words = dict.fromkeys(_YES, "yes") | dict.fromkeys(_NO, "")
    if isinstance(answer.value, bool | str):
        if spelling(text) not in words:
            raise Unreadable
        return (
            bool(words[spelling(text)]) if isinstance(answer.value, bool) else words[spelling(text)]
        )
    text = plain(text).strip().removeprefix("'").translate(_SUBSCRIPTS).rstrip("。")
    if _DATE.fullmatch(text):
        raise Unreadable("date")
    if answer.value == () and spelling(text) in ("none", "无", "[]"):
        return ()
    for pattern, replacement in _SPELLINGS:
        text = re.sub(pattern, replacement, text)
    try:
        if isinstance(answer, Equation):
            return _precise(_equation(text.strip(), len(answer.value.b), places), answer)
        return _chain(text.strip(), answer, Reader(places))
    except InputError:
        raise Unreadable from None


def spelling(text: str) -> str:
    """A word without what people vary: case, hyphens and articles."""
    bare = re.sub(
        r"^(an?|the) |^(pair of|straight|single) |^一[个条]",
        "",
        " ".join(plain(text).lower().split()),
    )
    return re.sub(r"[-\s_.。]|^(pair of|straight|single) ", "", bare)


def _chain(text: str, answer: Answer[Any], reader: Reader) -> Any:
    """`μ = 27/2 = 13.5` is the first value, provided that the others agree with it."""
    if isinstance(answer, Unordered | Eigenbasis):
        text = re.sub(r",? +and +| *和 *", ", ", _NUMBERED.sub("", text))
    pieces = [piece.strip() for piece in text.split("=")]
    if pieces[1:] and (not pieces[0] or _LABEL.fullmatch(pieces[0])):
        del pieces[0]
    first, *others = (_array(piece, answer, reader) for piece in pieces)
    plain_type = next(t for t in (Rows, Coordinates, Scalar) if isinstance(answer, t))
    if any(matched(plain_type(values_of(first)), other) is None for other in others):
        raise Unreadable("ambiguous")
    return first


def _array(text: str, answer: Answer[Any], reader: Reader) -> Any:
    if isinstance(answer, Scalar):
        return reader.number(text)
    if "&" in text:
        text = re.sub(r"(?<=[\d})])\s+(?=[a-z({])", "", text).replace("&", ",")
    if isinstance(answer, Rows) and (diagonal := re.fullmatch(r"diag ?(\(.*\))", text)):
        entries = _flat(diagonal[1], reader)
        zero = reader.number("0")
        return tuple(
            tuple(entry if i == j else zero for j in range(len(entries)))
            for i, entry in enumerate(entries)
        )
    items = _scaled_items(text, reader)
    if isinstance(answer, Rows):
        return as_points(items, len(answer.value[0]) if len(answer.value) == 1 else 1)
    return as_vector(items)


def _flat(text: str, reader: Reader) -> Any:
    entries = as_vector(read_items(text, reader.number))
    if len(entries) > LONGEST_DIAGONAL:
        raise Unreadable
    return entries


def _scaled_items(text: str, reader: Reader) -> Any:
    """An array, perhaps with an exact factor outside it: `1/3 [32 0; 0 2]`, `(1, 1)/√2`."""
    found = _SCALED.fullmatch(text) if len(text) <= LONGEST_EXPRESSION else None
    if not found or not (found["factor"] or found["divisor"]):
        return read_items(text, reader.number)
    factor, divisor = found["factor"] or "1", found["divisor"] or "1"
    if reader.number(factor).slack:
        raise Unreadable
    return read_items(found["array"], lambda x: reader.number(f"({factor})*({x})/({divisor})"))


def _precise(typed: Polynomial, answer: Equation) -> Polynomial:
    """Any factor is allowed, so 0.01x + 0.05y = 0.10 is a rounding of very different lines."""
    numbers = [number for number in typed.values() if number.value != 0]
    if not all(number.value.is_real for number in numbers):
        raise Unreadable
    largest = max((abs(near(number.value)) for number in numbers), default=0)
    if any(number.slack > COARSEST_ROUNDING * largest for number in numbers):
        exact = {term: Typed(number.value) for term, number in typed.items()}
        if matched(answer, typed) is not None and matched(answer, exact) is None:
            raise Unreadable("ambiguous")
    return typed


def _equation(text: str, dimension: int, places: int) -> Polynomial:
    variables = {f"x{i}": i for i in range(1, dimension + 1)}
    if dimension <= 3 and not re.search(r"x\d", text):
        variables = dict(zip("xyz", range(1, dimension + 1), strict=False))
    sides = re.sub(r"^[dfg]\w*(\([^()]*\))?\s*=", "", text).split("=")
    if sides[2:]:
        raise Unreadable
    left, *right = (Reader(places, variables).polynomial(side.strip()) for side in sides)
    return added(left, right[0], -1) if right else left


def _classes(text: str, names: Sequence[str]) -> tuple[str, ...]:
    if found := _class(text, names):
        return (found,)
    text = re.sub(_ASSIGNED, "", plain(text)).rstrip(".。")
    rest, is_tie = re.subn(_TIE, " ", text, flags=re.IGNORECASE)
    pieces = [p for p in re.split(r"(?i)\b(?:and|or)\b|[,;/&|:()\[\]{}和或与]", rest) if p.strip()]
    pieces = [q for p in pieces for q in ([p] if _class(p, names) else p.split())]
    classes = tuple(dict.fromkeys(_class(piece, names) for piece in pieces))
    if is_tie and not classes:
        return ANY_TIE
    if not classes or not all(classes) or (is_tie and not classes[1:]):
        raise Unreadable
    return classes


def _class(text: str, names: Sequence[str]) -> str:
    """The one class that the text names, by the strictest comparison that finds any."""

    def loose(name: str) -> str:
        name = plain(name).translate(_SUBSCRIPTS).casefold().replace(r"\omega", "ω")
        name = re.sub(r"^\s*class\b|类\s*$|[\s_${}]|[.。]$", "", name)
        return name.lstrip("+0") or name if re.fullmatch(r"\+?\d+", name) else name

    for form in (str.strip, lambda name: name.strip().casefold(), loose):
        if found := [name for name in names if form(name) == form(text)]:
            return "" if found[1:] else found[0]
    return ""
