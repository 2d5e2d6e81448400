"""What a scanner cuts a file into, and the searches that both scanners use."""

import re
from dataclasses import dataclass

ENVIRONMENT = r"(?:equation|align|alignat|flalign|eqnarray|gather|multline|displaymath|math)\*?"
BLANK_LINE = r"\n[ \t>]*(?=\n)"

_BRACE = re.compile(r"\\.|%[^\n]*|[{}]", re.DOTALL)


@dataclass(frozen=True)
class Prose:
    text: str


@dataclass(frozen=True)
class Section:
    """A heading or an example begins here."""


@dataclass(frozen=True)
class Inclusion:
    """Another file, which is never opened, would be read in at `start`."""

    start: int
    name: str


@dataclass(frozen=True)
class Comment:
    start: int
    text: str


@dataclass(frozen=True)
class Definition:
    """A macro is defined at `start`, outside maths."""

    start: int


@dataclass(frozen=True)
class Maths:
    """`body` is the text between the delimiters, and begins at `body_start` in the file."""

    start: int
    body_start: int
    body: str
    display: bool
    environment: str = ""
    closed: bool = True


Piece = Prose | Section | Inclusion | Comment | Definition | Maths


class Lookahead:
    """Searches that only move forward. A miss is remembered, so no text is searched twice."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._found: dict[str, tuple[int, int]] = {}

    def span(self, pattern: str, position: int) -> tuple[int, int]:
        """The next match or, if there is none, the empty span at the end of the text."""
        if pattern not in self._found or self._found[pattern][0] < position:
            found = re.compile(pattern).search(self._text, position)
            self._found[pattern] = found.span() if found else (len(self._text), len(self._text))
        return self._found[pattern]

    def start(self, pattern: str, position: int) -> int:
        return self.span(pattern, position)[0]


def brace_pairs(text: str) -> dict[int, int]:
    """The position after each closing brace, by the position of its opening one."""
    pairs, opened = {}, []
    for found in _BRACE.finditer(text):
        if found[0] == "{":
            opened.append(found.start())
        elif found[0] == "}" and opened:
            pairs[opened.pop()] = found.end()
    return pairs


def blanked(found: re.Match[str]) -> str:
    """Spaces in place of a match, so that every position stays where it is."""
    return re.sub(r"[^\n]", " ", found[0])
