"""A cell of the answer sheet, read as the type of answer that its column asks for."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from chalkproof.errors import InputError
from chalkproof.marking.expressions import Polynomial, Reader, Unreadable, added
from chalkproof.reading.arrays import as_points, as_vector, read_items
from chalkproof.reading.numbers import plain
from derive.answers import Answer, Coordinates, Decision, Equation, Rows, Scalar
from derive.matching import ANY_TIE, matched, values_of

LONGEST_CELL = 20_000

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
    (r"X(?=[_\d ])", "x"),
    (r"x\s*_\s*(?:\{(\d+)\}|(\d+))", r"x\1\2"),
    # A space here is no separator: 2 \sqrt{3}, \frac{1} {2}.
    (r"(?<=\})\s+(?=\{)|(?<=[\d}])\s+(?=pi|i\b)|(?<=\d)\s+(?=sqrt[{\[])", ""),
)
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_LABEL = re.compile(r"(?!(sqrt|frac|ln|pi)\b)(\\?[^\W\d]|\\hat|\\bar)[^=+]*")
_TIE = (
    r"\b(an?|vote|distance|tied?|between|undecided|either|both)\b|票数|距离|并列|平局|无法判[定断]"
)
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
            return _equation(text.strip(), len(answer.value.b), places)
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
    items = read_items(text, reader.number)
    if isinstance(answer, Rows):
        return as_points(items, len(answer.value[0]) if len(answer.value) == 1 else 1)
    return as_vector(items)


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
    rest, is_tie = re.subn(_TIE, " ", plain(text), flags=re.IGNORECASE)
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
