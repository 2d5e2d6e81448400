"""How much room text takes. The reader's font is unknown, so the widths err on the wide side."""

import re
import unicodedata
from dataclasses import replace
from functools import cache, lru_cache

from reports.figures.geometry import Label

SUBSCRIPT_SCALE = 0.75
# Chinese may break after any character, but not before its closing punctuation.
_WORD = re.compile(r"[^\s\u2e80-\uffef]+[，。、；：）]*\s*|\S[，。、；：）]*\s*")


@lru_cache(maxsize=4096)
def text_width(text: str, size: float) -> float:
    return size * sum(map(_ems, text))


def label_width(label: Label, size: float) -> float:
    return text_width(label.text, size) + text_width(label.subscript, size * SUBSCRIPT_SCALE)


def shortened(text: str, size: float, room: float) -> str:
    """The text on one line. If it is too long its middle goes, since names differ at the ends."""
    text = _printable(text)
    if text_width(text, size) <= room:
        return text
    half = (room - text_width("…", size)) / 2
    head, tail = _fitting(text, size, half), _fitting(text[::-1], size, half)
    return f"{text[:head]}…{text[len(text) - tail :]}"


@lru_cache(maxsize=1024)
def fitted(label: Label, size: float, room: float) -> Label:
    """The label on one line no wider than `room`."""
    subscript = shortened(label.subscript, size * SUBSCRIPT_SCALE, 0.6 * room)
    text = shortened(label.text, size, room - text_width(subscript, size * SUBSCRIPT_SCALE))
    return replace(label, text=text, subscript=subscript)


def wrapped(text: str, size: float, room: float) -> list[str]:
    """The text on at most three lines."""
    lines: list[str] = []
    rest = _printable(text)
    while len(lines) < 2 and text_width(rest, size) > room:
        limit = _fitting(rest, size, room)
        breaks = [word.start() for word in _WORD.finditer(rest) if 0 < word.start() <= limit]
        cut = max(breaks, default=limit)
        lines.append(rest[:cut].rstrip())
        rest = rest[cut:]
    return [*lines, shortened(rest, size, room)] if rest else lines


@lru_cache(maxsize=1024)
def _printable(text: str) -> str:
    """Control characters, which XML forbids, and runs of white space become one space."""
    return re.sub(r"[\s\x00-\x1f\x7f\ufffe\uffff]+", " ", text).strip()


def _fitting(text: str, size: float, room: float) -> int:
    for count, character in enumerate(text):
        room -= size * _ems(character)
        if room < 0:
            return count
    return len(text)


@cache
def _ems(character: str) -> float:
    if unicodedata.combining(character):
        return 0.0
    if unicodedata.east_asian_width(character) in "WF" or character in "mMW@%…—":
        return 1.0
    if character in " iljI.,:;'!|":
        return 0.34
    if character in "ftr()[]-":
        return 0.43
    if character.isupper() or character in "w&#" or unicodedata.category(character)[0] == "S":
        return 0.82
    return 0.65 if character in "bdhnpqu" or not character.isascii() else 0.56
