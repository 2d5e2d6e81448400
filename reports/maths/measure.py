"""Quick estimates of printed width, in ems. They lean to the wide side."""

import re
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from reports.document import Code, Math, Table, Text
from reports.maths import vocabulary as words

# What a formula or table may fill: a little under the narrowest text block of any format.
LINE = 41.0
CELL_PADDING = 1.2

TOKEN = re.compile(
    r"\\(?:begin\{array\}\{[^}]*\}|(?:begin|end)\{\w+\}|[dt]?frac\d\d|[A-Za-z]+|.)|[\d.]+|."
)
# As TOKEN, but without spaces, and with words and the simplest groups whole, which is quicker.
_PART = re.compile(
    rf" *(\{{[\w.]+\}}|\\text(?:rm|bf|it|tt|sf)?\{{(?:\\.|\{{\}}|[^{{}}\\])*\}}|{TOKEN.pattern})"
)
_WIDE_CHARACTER = re.compile(r"[mwMW@%A-Z]|[^\x00-\u036f]")
_SCRIPT = 0.8
# A column is wrapped to no less than the first of these that lets the table fit.
_LEAST_WRAPPED = (12.0, 8.0)
_WIDTHS = {
    **dict.fromkeys("abcdefghknopqrsuvxyz/", 0.57),
    **dict.fromkeys("ijlt()[]|!'.:;~", 0.4),
    **dict.fromkeys("ABCDEFGHIJKLNOPQRSTUVXYZmw", 0.86),
    **dict.fromkeys(words.LETTERS, 0.72),
    **dict.fromkeys(words.DELIMITERS, 0.5),
    **dict.fromkeys(words.MODIFIERS, 0.03),
    **dict.fromkeys(words.SIZES, 0.3),
    **dict.fromkeys((*words.RELATIONS, *"=<>"), 1.35),
    **dict.fromkeys((*words.OPERATIONS, *"+-"), 1.23),
    **dict.fromkeys(words.LONG_ARROWS, 3.0),
    **{name: 0.55 * len(name) for name in words.FUNCTIONS},
    **dict.fromkeys((r"\,", r"\;", r"\:", "\\ "), 0.3),
    **dict.fromkeys((r"\cdots", r"\dots", r"\ldots", r"\sum", r"\prod"), 1.4),
    " ": 0.0,
    ",": 0.45,
    r"\cdot": 0.75,
    r"\qquad": 2.0,
    r"\mathbf": 0.08,
}
_ENDS = frozenset(("}", "&", r"\\", *(name for name in words.COMMANDS if name[:5] == r"\end{")))


@lru_cache(maxsize=16384)
def math_width(latex: str) -> float:
    tokens = _PART.findall(latex)[::-1]
    width = 0.0
    while tokens:
        width += _run(tokens, 1.0)[0]
    return width


def text_width(text: Text) -> float:
    width = 0.0
    for part in text:
        if isinstance(part, str):
            width += _literal_width(part)
        elif isinstance(part, Math):
            width += math_width(part.latex)
        elif isinstance(part, Code):
            width += 1.25 * text_width((part.source,))
        else:
            width += 1.15 * text_width(part.text)
    return width


@lru_cache(maxsize=4096)
def _literal_width(text: str) -> float:
    return 0.5 * (len(text) + len(_WIDE_CHARACTER.findall(text)))


class Columns(NamedTuple):
    """The width of each column without its padding, and whether its text must wrap to fit."""

    widths: list[float]
    wraps: list[bool]

    @property
    def width(self) -> float:
        return sum(self.widths) + CELL_PADDING * len(self.widths)


def table_columns(table: Table) -> Columns:
    cells = list(zip_longest(table.header, *table.rows, table.footer, fillvalue=()))
    columns = Columns([max(map(text_width, column)) for column in cells], [False] * len(cells))
    if columns.width <= LINE:
        return columns
    unbreakable = [max(map(_widest_maths, column)) for column in cells]
    for floor in _LEAST_WRAPPED:
        pairs = zip(columns.widths, unbreakable, strict=True)
        slack = [max(0.0, width - max(floor, least)) for width, least in pairs]
        if columns.width - sum(slack) < LINE:
            break
    share = min((columns.width - LINE + 0.1) / sum(slack), 1.0) if any(slack) else 0.0
    widths = [width - share * spare for width, spare in zip(columns.widths, slack, strict=True)]
    return Columns(widths, [spare > 0 for spare in slack])


def _widest_maths(text: Text) -> float:
    return max((text_width((part,)) for part in text if not isinstance(part, str)), default=0.0)


def _run(tokens: list[str], fraction_scale: float) -> tuple[float, str]:
    """Consume a reversed token list to the end of a group or cell; give the width and that end."""
    width = script = 0.0
    while tokens:
        token = tokens.pop()
        if token in _WIDTHS:
            width += 0.8 if token == "-" and not width else _WIDTHS[token]
        elif token in _ENDS:
            return width, token
        elif token in "^_":
            # A subscript and a superscript share their room.
            other, script = script, _SCRIPT * _argument(tokens, _SCRIPT) + 0.05
            width += max(0.0, script - other)
            continue
        elif token == "{":
            width += _run(tokens, fraction_scale)[0]
        elif token[0] == "{":
            width += math_width(token[1:-1])
        elif token[0] in "0123456789.":
            width += 0.5 * len(token) - 0.22 * token.count(".")
        elif token in words.FRACTIONS or token in words.STACKS:
            widest = max(_argument(tokens, _SCRIPT), _argument(tokens, _SCRIPT))
            width += widest * (1.0 if token == r"\dfrac" else fraction_scale)
            width += 0.3 if token.endswith("frac") else 1.5 if token.endswith("binom") else 0.0
        elif token.startswith(r"\begin"):
            width += _grid(tokens, 1.0 if "ed}" in token else _SCRIPT)
        elif token in words.TEXTS:
            width += _argument(tokens, 1.0)
        elif token.startswith(r"\text") and token.endswith("}"):
            width += math_width(token.partition("{")[2][:-1]) + 0.33 * token.count(" ")
        else:
            width += 1.05
        script = 0.0
    return width, ""


def _argument(tokens: list[str], fraction_scale: float) -> float:
    while tokens and tokens[-1] in words.MODIFIERS:
        tokens.pop()
    if not tokens or tokens[-1] in _ENDS:
        return 0.0
    token = tokens.pop()
    return _run(tokens, fraction_scale)[0] if token == "{" else math_width(token)


def _grid(tokens: list[str], fraction_scale: float) -> float:
    columns: dict[int, float] = {}
    column, end = 0, "&"
    while end in ("&", r"\\"):
        width, end = _run(tokens, fraction_scale)
        columns[column] = max(width, columns.get(column, 0.0))
        column = column + 1 if end == "&" else 0
    return sum(columns.values()) + len(columns) + 0.55
