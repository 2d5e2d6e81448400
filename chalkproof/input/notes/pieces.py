"""What a scanner cuts a file into, and the searches that both scanners use."""

import re
from dataclasses import dataclass
from typing import Literal

ENVIRONMENT = r"(?:equation|align|alignat|flalign|eqnarray|gather|multline|displaymath|math)\*?"
BLANK_LINE = r"\n[ \t>]*(?=\n)"

# Comments, code and tags are overwritten with this. Unlike spaces, it makes no blank line.
HIDDEN = "\f"

Role = Literal["text", "preamble", "package", "parent"]

_BRACE = re.compile(r"\\.|%[^\n]*|[{}]", re.DOTALL)
_FORMULA = re.compile(
    rf"\$\$(?=[^$]*[\\=^])[^$]+\$\$|(?<!\\)\\\[(?=\s|[^\]\[]*=)|\\begin\{{{ENVIRONMENT}\}}"
    r"|\$(?=[^$\n]*(?:=|\\[lg]eq?\b))[^$\n]*[^$\s]\$(?![\w({])|\\\((?=[^\n()]*=)"
    r"|\.\. math::|\{math\}|:math:`|\{% *m(?:ath)? *%\}"
)


@dataclass(frozen=True)
class Prose:
    text: str


@dataclass(frozen=True)
class Section:
    """A heading or an example begins here."""


@dataclass(frozen=True)
class Inclusion:
    """Another file is read in at `start`.

    Only macros and assumptions come from a `package`, from a file in the `preamble`, and from the
    preamble of a subfile's `parent`.
    """

    start: int
    name: str
    role: Role = "text"
    is_chapter: bool = False


@dataclass(frozen=True)
class PassedOver:
    """A formula stands at `start` in a place or a form that is not read."""

    start: int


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


Piece = Prose | Section | Inclusion | PassedOver | Comment | Definition | Maths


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


def passed_over(text: str, start: int, end: int) -> list[PassedOver]:
    """What looks like a display or a relation, in a stretch of text that is not read."""
    return [PassedOver(found.start()) for found in _FORMULA.finditer(text, start, end)]


def blanked(found: re.Match[str]) -> str:
    """Spaces in place of a match, so that every position stays where it is."""
    return re.sub(r"[^\n]", " ", found[0])
