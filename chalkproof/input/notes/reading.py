"""A document of notes as its assumptions and formulas, in order."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from io import StringIO
from itertools import chain
from pathlib import Path
from typing import Literal

from chalkproof import limits
from chalkproof.input.notes import cues, latex, markdown
from chalkproof.input.notes.layout import Traced, plain_maths
from chalkproof.input.notes.macros import Macros, TooMuchExpansion
from chalkproof.input.notes.pieces import (
    HIDDEN,
    Comment,
    Definition,
    Inclusion,
    Maths,
    PassedOver,
    Piece,
    Prose,
    Role,
    Section,
    brace_pairs,
    passed_over,
)
from chalkproof.input.notes.sources import (
    Folder,
    NotFollowed,
    Obstacle,
    Origin,
    Source,
    Syntax,
    read_sources,
    real,
)
from derive.checking.findings import Setting

Fault = Literal["unclosed", "expansion"]
Scope = tuple[int, ...]
"""A number for each included chapter that an entry is within, the outermost first."""

_ASSUME = re.compile(r"^[ \t>]*assume[ \t]*[:：](.*)", re.IGNORECASE | re.MULTILINE)
_RELATION = re.compile(r"[=<>≤≥≠≈]|\\(?:[lgn]eq?|approx|equiv|triangleq|coloneqq)(?![a-z])")
_CHAPTER = re.compile(r"^[ \t]*\\chapter\b", re.MULTILINE)
_LONGEST_SENTENCE = 300
_SENTENCE = re.compile(r"\s*(?:\$[^$]*\$|(?!\n\s*\n|[.!?](?:\s|$))[^。！？\0])*[.!?。！？]?")
_NOWHERE = Origin()


@dataclass(frozen=True)
class Assumption:
    line: int
    text: str
    origin: Origin = _NOWHERE
    scope: Scope = ()


@dataclass(frozen=True)
class OtherFile:
    """What an \\input or the like names, as typed, and why it is not read."""

    line: int
    name: str
    obstacle: Obstacle = "missing"
    origin: Origin = _NOWHERE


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
    origin: Origin = _NOWHERE
    start: int = 0
    scope: Scope = ()

    def line_at(self, offset: int) -> int:
        return self.lines[min(offset, len(self.lines) - 1)] if self.lines else self.line


@dataclass
class Notes:
    """`files` are the real paths of all that was opened, and `parts` those that were included."""

    entries: list[Assumption | OtherFile | Formula] = field(default_factory=list)
    passed_over: list[tuple[Origin, int, int]] = field(default_factory=list)
    """The line and the position of each formula that is not read."""
    files: set[Path] = field(default_factory=set)
    parts: set[Path] = field(default_factory=set)


def read_notes(text: str, syntax: Syntax) -> list[Assumption | OtherFile | Formula]:
    """A text by itself: no file that it names is opened."""
    reader = _Reader(None)
    reader.read([Source(text, syntax, _NOWHERE)], _NOWHERE.file)
    return reader.finished().entries


def read_document(path: Path, encoding: str) -> Notes:
    reader = _Reader(Folder(path, encoding))
    reader.read(read_sources(path, encoding), path)
    return reader.finished()


class _Text:
    def __init__(self, source: Source) -> None:
        self.source, self.braces = source, brace_pairs(source.text)
        self.starts = [0, *(found.end() for found in re.finditer("\n", source.text))]


class _Reader:
    def __init__(self, folder: Folder | None) -> None:
        self.notes = Notes()
        self.entries = self.notes.entries
        self._folder, self._macros, self._shorthands = folder, Macros(), latex.Shorthands()
        self._open: list[Path] = []
        self._scope: Scope = ()
        self._text = _Text(Source("", None, _NOWHERE))
        self._lead = self._qualifier = ""
        self._prose: list[str] = []
        # All prose and inline maths, with a NUL for each display and heading.
        self._flow = StringIO()
        self._ends_in_flow: dict[int, int] = {}
        self._previous: Formula | None = None
        self._previous_end = (_NOWHERE, 0)
        self._given = self._in_prose = self._new_section = False

    def read(self, sources: Iterable[Source], path: Path | str, role: Role = "text") -> None:
        outer = self._text
        self._open.append(real(path))
        self.notes.files.add(real(path))
        for source in sources:
            self._text = _Text(source)
            self._take(self._pieces(source, role), role)
            if source.origin.cell:
                self.prose("\n\n")
        self._open.pop()
        self._text = outer

    def finished(self) -> Notes:
        flow = self._flow.getvalue()
        for index, end in self._ends_in_flow.items():
            sequel = _SENTENCE.match(flow, end, end + _LONGEST_SENTENCE)
            if sequel and isinstance(formula := self.entries[index], Formula):
                setting = replace(formula.setting, sequel=sequel[0].rstrip())
                self.entries[index] = replace(formula, setting=setting)
        return self.notes

    def _pieces(self, source: Source, role: Role) -> Iterable[Piece]:
        if source.syntax == "latex":
            return latex.scan(source.text, self._shorthands, preamble_only=role == "parent")
        if source.syntax == "markdown":
            return markdown.scan(source.text)
        return passed_over(source.text, 0, len(source.text))

    def _take(self, pieces: Iterable[Piece], role: Role) -> None:
        waiting: Maths | None = None
        for piece in chain(pieces, [Prose("")]):
            if waiting:
                self.formula(waiting, piece.text if isinstance(piece, Prose) else "")
                waiting = None
            match piece:
                case Inclusion():
                    inherits = piece.role == "text" or role == "parent"
                    self.include(piece, role if inherits else piece.role)
                case Comment():
                    self.comment(piece)
                case Definition(start):
                    self._macros.define(self._text.source.text, start, self._text.braces)
                case Maths() if role == "text":
                    waiting = piece
                case Maths() if role == "preamble":
                    if piece.display or _RELATION.search(piece.body):
                        self.notes.passed_over.append((*self._place(piece.start), piece.start))
                case PassedOver(start) if role in ("text", "preamble"):
                    self.notes.passed_over.append((*self._place(start), start))
                case Prose(words) if role == "text":
                    self.prose(words)
                case Section() if role == "text":
                    self.section()

    def prose(self, words: str) -> None:
        self._prose.append(words.replace(HIDDEN, ""))
        self._flow.write(self._prose[-1])
        if words.strip():
            if cues.starts_an_example(self._lead[-3:] + words):
                self.section()
            self._qualifier = cues.named_property(words) or self._qualifier
            self._in_prose = self._in_prose or cues.has_words(words)
        self._lead = (self._lead + words.replace(HIDDEN, ""))[-_LONGEST_SENTENCE:]

    def section(self) -> None:
        self._flow.write("\0")
        self._lead, self._qualifier, self._new_section = "", "", True

    def include(self, inclusion: Inclusion, role: Role) -> None:
        try:
            self._follow(inclusion, role)
        except NotFollowed as error:
            # A package that is not in the folder is one of TeX's own.
            if (inclusion.role, error.obstacle) != ("package", "missing"):
                origin, line = self._place(inclusion.start)
                self.entries.append(OtherFile(line, inclusion.name, error.obstacle, origin))

    def _follow(self, inclusion: Inclusion, role: Role) -> None:
        if inclusion.role == "parent" and self._open[1:]:
            return  # The document that includes a subfile has its own preamble.
        if not self._folder:
            raise NotFollowed("missing")
        path = self._folder.find(inclusion, self._text.source)
        if inclusion.role == "package" and path in self.notes.files:
            return
        if path in self._open:
            raise NotFollowed("cycle")
        if len(self._open) > limits.INCLUSION_DEPTH:
            raise NotFollowed("limit")
        sources = self._folder.open(path)
        if role != "parent":
            self.notes.parts.add(path)
        is_chapter = inclusion.is_chapter or any(_CHAPTER.search(each.text) for each in sources)
        if role != "text" or not is_chapter:
            self.read(sources, path, role)
            return
        self._turn_to((*self._scope, len(self.entries)))
        self.read(sources, path, role)
        self._turn_to(self._scope[:-1])

    def _turn_to(self, scope: Scope) -> None:
        self._scope, self._prose, self._given = scope, [], False
        self.section()

    def comment(self, comment: Comment) -> None:
        for found in _ASSUME.finditer(comment.text):
            line = self._line(comment.start) + comment.text.count("\n", 0, found.start())
            typed = found[1].strip()
            traced = self._plain(typed, "")
            text = traced.latex if traced else typed
            self.entries.append(Assumption(line, text, self._text.source.origin, self._scope))
        if comment.text.strip().lower() != "given":
            return
        last = self.entries[-1] if self.entries else None
        trails = self._place(comment.start) == self._previous_end and not cues.has_words(
            self._gap()
        )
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
            self._text.source.origin,
            maths.start,
            self._scope,
        )
        self._flow.write("\0" if maths.display or fault else f"${traced.latex}$")
        self._ends_in_flow[len(self.entries)] = self._flow.tell()
        self.entries.append(self._previous)
        # The checker never sees a faulty formula, so its prose waits for the next.
        self._prose = [*self._prose, cues.FORMULA] if fault else []
        self._previous_end = self._place(maths.body_start + len(maths.body))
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
        return bisect_right(self._text.starts, position)

    def _place(self, position: int) -> tuple[Origin, int]:
        return self._text.source.origin, self._line(position)
