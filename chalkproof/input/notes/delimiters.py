"""Where a formula ends. One that is never closed ends with its paragraph."""

import re

from chalkproof.input.notes.pieces import BLANK_LINE, ENVIRONMENT, Lookahead, Maths

OPENER = rf"\$\$?|\\[(\[]|\\begin\{{{ENVIRONMENT}\}}"
# A long formula in a sentence is written in parts, between which a line may break.
JOINT = r"\\\)\}?\\allowbreak(?:\\fit\{)?\\\("

_UNESCAPED = r"(?:(?<!\\)|(?<=\\\\))"
_TEXT = re.compile(r"\\(?:text[a-z]*|mbox|intertext)\s*\{(?:[^{}]|\{[^{}]*\})*\}")
_SENTENCE = re.compile(
    r"(?<!\\)\$|<!--|^#+ |[\u4e00-\u9fff]|(?<![\\\w{])(?:[A-Za-z]{2,} +[A-Za-z]{3}|[A-Z][a-z]{2})"
    r"|^[a-z]{3,}\b",
    re.MULTILINE,
)
_DOLLAR = re.compile(r"\\(?:text[a-z]*|mbox)\s*\{(?:[^{}$]|\$[^$\n]*\$)*\}|\\.|(\$)", re.DOTALL)


def delimited(
    text: str, ahead: Lookahead, start: int, body_start: int, opener: str, alias: str = ""
) -> tuple[Maths, int]:
    """The formula that `opener` begins, and where the text goes on. An `alias` also closes it."""
    environment = opener[7:-1] if opener.startswith(r"\begin") else ""
    display = opener not in ("$", r"\(") and environment != "math"
    paragraph_end = ahead.start(BLANK_LINE, body_start)
    if opener == "$":
        dollars = (m for m in _DOLLAR.finditer(text, body_start, paragraph_end) if m[1])
        end, after = next((m.span() for m in dollars), (paragraph_end, paragraph_end))
        reopened = len(text)
    else:
        end, after = ahead.span(_closer(opener, environment, alias), body_start)
        # Inside a formula, \( belongs to a joint or to a piece of text.
        again = _UNESCAPED + re.escape(opener) if display else r"(?<![{k])\\\("
        reopened = ahead.start(again, body_start)
    closed = end < after and end <= reopened
    if closed and paragraph_end < end:
        closed = display and not _SENTENCE.search(_TEXT.sub("", text[paragraph_end:end]))
    if not closed:
        line_end = len(text) if display else ahead.start(r"\n", body_start)
        end = after = min(paragraph_end, reopened, line_end)
    return Maths(start, body_start, text[body_start:end], display, environment, closed), after


def _closer(opener: str, environment: str, alias: str) -> str:
    if alias:
        return f"{_closer(opener, environment, '')}|{alias}"
    if environment:
        return re.escape(rf"\end{{{environment}}}")
    if opener == r"\(":
        return rf"{_UNESCAPED}(?!{JOINT})\\\)"
    return _UNESCAPED + (r"\$\$" if opener == "$$" else r"\\\]")
