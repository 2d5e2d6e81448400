"""A file of notes as its assumptions and formulas, in order."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from typing import Literal

from chalkproof.input.notes import cues, latex, markdown
from chalkproof.input.notes.layout import Traced, plain_maths
from chalkproof.input.notes.macros import Macros, TooMuchExpansion
from chalkproof.input.notes.pieces import (
    Comment,
    Definition,
    Inclusion,
    Maths,
    Prose,
    Section,
    brace_pairs,
)
from derive.checking.findings import Setting

Syntax = Literal["markdown", "latex"]
Fault = Literal["unclosed", "expansion"]

_ASSUME = re.compile(r"^[ \t>]*assume[ \t]*[:：](.*)", re.IGNORECASE | re.MULTILINE)
_RELATION = re.compile(r"[=<>≤≥≠≈]|\\(?:[lgn]eq?|approx|equiv|triangleq|coloneqq)(?![a-z])")
_LONGEST_SENTENCE = 300


@dataclass(frozen=True)
class Assumption:
    line: int
    text: str


@dataclass(frozen=True)
class OtherFile:
    """What an \\input or the like names, as typed."""

    line: int
    name: str


@dataclass(frozen=True)
class Formula:
    """`source` is as typed; `latex` is what is to be read, with a line for each character."""

    line: int
    source: str
    display: bool
    latex: str
    lines: tuple[int, ...]
    fault: Fault | None
    setting: Setting

    def line_at(self, offset: int) -> int:
        return self.lines[min(offset, len(self.lines) - 1)] if self.lines else self.line


def read_notes(text: str, syntax: Syntax) -> list[Assumption | OtherFile | Formula]:
    reader = _Reader(text)
    pieces = list(latex.scan(text) if syntax == "latex" else markdown.scan(text))
    for index, piece in enumerate(pieces, 1):
        match piece:
            case Prose(words):
                reader.prose(words)
            case Section():
                reader.section()
            case Inclusion():
                reader.include(piece)
            case Comment():
                reader.comment(piece)
            case Definition(start):
                reader.define(start)
            case Maths():
                after = (each.text for each in pieces[index : index + 1] if isinstance(each, Prose))
                reader.formula(piece, "".join(after))
    return reader.entries


class _Reader:
    def __init__(self, text: str) -> None:
        self.entries: list[Assumption | OtherFile | Formula] = []
        self._text, self._macros, self._braces = text, Macros(), brace_pairs(text)
        self._starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self._lead = self._qualifier = ""
        self._prose: list[str] = []
        self._previous: Formula | None = None
        self._previous_end = 0
        self._given = self._in_prose = self._new_section = False

    def prose(self, words: str) -> None:
        self._prose.append(words.replace("\f", ""))
        if words.strip():
            if cues.starts_an_example(self._lead[-3:] + words):
                self.section()
            self._qualifier = cues.named_property(words) or self._qualifier
            self._in_prose = self._in_prose or cues.has_words(words)
        self._lead = (self._lead + words.replace("\f", ""))[-_LONGEST_SENTENCE:]

    def section(self) -> None:
        self._lead, self._qualifier, self._new_section = "", "", True

    def include(self, inclusion: Inclusion) -> None:
        self.entries.append(OtherFile(self._line(inclusion.start), inclusion.name))

    def define(self, start: int) -> None:
        self._macros.define(self._text, start, self._braces)

    def comment(self, comment: Comment) -> None:
        for found in _ASSUME.finditer(comment.text):
            line = self._line(comment.start) + comment.text.count("\n", 0, found.start())
            typed = found[1].strip()
            traced = self._plain(typed, "")
            self.entries.append(Assumption(line, traced.latex if traced else typed))
        if comment.text.strip().lower() != "given":
            return
        last = self.entries[-1] if self.entries else None
        trails = self._line(comment.start) == self._previous_end and not cues.has_words(self._gap())
        if isinstance(last, Formula) and trails:
            self.entries[-1] = replace(last, setting=replace(last.setting, given=True))
        else:
            self._given = True

    def formula(self, maths: Maths, after: str) -> None:
        traced = self._plain(maths.body, maths.environment) if maths.closed else None
        if traced and not traced.latex:
            return
        fault: Fault | None = None if traced else "expansion" if maths.closed else "unclosed"
        traced = traced or Traced("", ())
        # A comment passes over the bare symbols in the sentence that leads to its formula.
        given = self._given and (maths.display or bool(_RELATION.search(traced.latex)))
        self._previous = Formula(
            self._line(maths.start),
            maths.body.strip(),
            maths.display,
            traced.latex,
            tuple(self._line(maths.body_start + origin) for origin in traced.origins),
            fault,
            self._setting(maths.display, given, after),
        )
        self.entries.append(self._previous)
        # The checker never sees a faulty formula, so its prose waits for the next.
        self._prose = [*self._prose, cues.FORMULA] if fault else []
        self._previous_end = self._line(maths.body_start + len(maths.body))
        self._lead = "" if maths.display else self._lead + cues.FORMULA
        self._given, self._new_section = self._given and not given, False

    def _setting(self, display: bool, given: bool, after: str) -> Setting:
        sentence = cues.leading_sentence(self._lead, display)
        gap, previous = self._gap(), None if self._new_section else self._previous
        follows = listed = False
        if previous:
            adjacent = display and previous.display and not cues.has_words(gap)
            follows = cues.restates(sentence) or (adjacent and self._in_prose)
            listed = previous.setting.conditional and cues.continues_a_list(gap)
        conditional = not follows and (listed or cues.sets_a_condition(sentence, after))
        return Setting(
            given=given,
            conditional=conditional,
            follows=follows,
            in_prose=self._in_prose,
            inline=not display,
            new_section=self._new_section,
            qualifier=self._qualifier or cues.given_reason(sentence),
            disowned=cues.disowns(sentence, after),
            prose="".join(self._prose),
        )

    def _gap(self) -> str:
        return self._lead.rpartition(cues.FORMULA)[2]

    def _plain(self, body: str, environment: str) -> Traced | None:
        try:
            return plain_maths(body, environment, self._macros)
        except TooMuchExpansion:
            return None

    def _line(self, position: int) -> int:
        return bisect_right(self._starts, position)
