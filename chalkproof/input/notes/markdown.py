"""Cuts Markdown into prose, comments and maths."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from markdown_it import MarkdownIt
from markdown_it.token import Token

from chalkproof.input.notes.delimiters import OPENER, delimited
from chalkproof.input.notes.macros import DEFINER, read_definition
from chalkproof.input.notes.pieces import (
    BLANK_LINE,
    Comment,
    Definition,
    Inclusion,
    Lookahead,
    Maths,
    Piece,
    Prose,
    Section,
    blanked,
    brace_pairs,
)

_INCLUSION = re.compile(r"\{\{< *include +([^\s<>]+) *>\}\}")
_MARK = re.compile(
    rf"\n|<!--|`+|<(?:code|pre|script|style)\b|{OPENER}|{DEFINER}|{_INCLUSION.pattern}|\\[^\n]"
)
_SURE_MATHS = re.compile(r"^\s*(?:\$\$|\\\[)|\$[^$\n]*\\[A-Za-z]{2}[^$\n]*\$", re.MULTILINE)
_QUOTES = re.compile(r"(?:[ \t]*(?:[-*+] +|\d+[.)] +)?>){0,20}")
_AMOUNT = re.compile(r"\d[\d,.]*(?:[kKMB]\b)?(?:$|[\s,.;:!?)/*–，。；、）\u4e00-\u9fff-])")
_WORD = re.compile(r"(?<![\\\w{])[A-Za-z]{2,}(?:\s|$)|[\u4e00-\u9fff，。]")
_MATHS_SIGN = re.compile(r"[\\=^<>]|_[{\w]")
_CITATION = re.compile(r"[\w\s,.'-]*")
_LONGEST_CODE_MARK = 8


def scan(text: str) -> Iterator[Piece]:
    return _Scanner(text).pieces()


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text, self.ahead, self.braces = text, Lookahead(text), brace_pairs(text)
        self.starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        # Only the blocks come from the parser: its inline tokens have no positions.
        tokens = MarkdownIt("commonmark", {"html": False}).disable("inline").parse(text)
        self.blocks = {
            self.starts[token.map[0]]: (token, token.map[0], token.map[1])
            for token in tokens
            if token.map and token.type in ("fence", "code_block", "heading_open")
        }
        self.position = self.quotes = 0

    def pieces(self) -> Iterator[Piece]:
        yield from self._line()
        while mark := _MARK.search(self.text, self.position):
            yield Prose(self.text[self.position : mark.start()])
            self.position = mark.end()
            yield from self._marked(mark[0], mark.start())
        yield Prose(self.text[self.position :])

    def _line(self) -> Iterator[Piece]:
        quotes = _QUOTES.match(self.text, self.position)
        self.quotes = quotes[0].count(">") if quotes else 0
        if self.position not in self.blocks:
            return
        token, first, after = self.blocks[self.position]
        if token.type == "heading_open":
            # A lone = or - inside display maths looks like the underline of a heading.
            if "$$" not in self.text[self.position : self.starts[after]]:
                yield Section()
            return
        if token.type == "code_block" and _SURE_MATHS.search(token.content):
            return  # Indented for its looks, or as the body of an admonition.
        if token.info.strip().strip("{}") == "math":
            yield self._fenced(token, first)
        self.position = self.starts[after] - 1

    def _fenced(self, token: Token, first: int) -> Maths:
        body_start = self.starts[first + 1]
        body = self.text[body_start : self.starts[first + 1 + token.content.count("\n")]]
        return Maths(self.starts[first], body_start, self._unquoted("\n" + body)[1:], True)

    def _marked(self, mark: str, start: int) -> Iterator[Piece]:
        if mark == "\n":
            yield Prose(mark)
            yield from self._line()
        elif mark == "<!--":
            end, after = self.ahead.span("-->", self.position)
            if end < after:
                yield Comment(start, self.text[self.position : end])
                self.position = after
        elif mark[0] == "<":
            self._skip_to(f"</{mark[1:]}>", len(self.text))
        elif mark[0] == "`":
            if len(mark) <= _LONGEST_CODE_MARK:
                self._skip_to(f"(?<!`){mark}(?!`)", self.ahead.start(BLANK_LINE, start))
            yield Prose("code")
        elif included := _INCLUSION.fullmatch(mark):
            yield Inclusion(start, included[1])
        elif re.fullmatch(OPENER, mark):
            yield self._maths(mark, start)
        elif defined := read_definition(self.text, start, self.braces):
            yield Definition(start)
            self.position = defined[2]

    def _skip_to(self, closer: str, limit: int) -> None:
        end, after = self.ahead.span(closer, self.position)
        if end < limit:
            self.position = after

    def _maths(self, mark: str, start: int) -> Maths | Prose:
        maths, after = delimited(self.text, self.ahead, start, self.position, mark)
        if mark == "$" and not _is_maths(maths, self.text[after : after + 1]):
            return Prose(mark)
        # Markdown also writes plain square brackets as \[1\].
        in_sentence = self.text[start - 1 : start] not in ("", "\n") and "\n" not in maths.body
        if mark == r"\[" and in_sentence and _CITATION.fullmatch(maths.body):
            return Prose("[")
        self.position = after
        body = self._unquoted(maths.body)
        if body.startswith("`") and body.endswith("`") and body[1:]:
            body = f" {body[1:-1]} "
        return replace(maths, body=body)

    def _unquoted(self, body: str) -> str:
        return re.sub(rf"\n(?:[ \t]*>){{0,{self.quotes}}}", blanked, body)


def _is_maths(maths: Maths, following: str) -> bool:
    """Tells $5 + x$ from "$5 or $6", and a forgotten dollar from a sign of currency."""
    body = maths.body
    has_sign = bool(_MATHS_SIGN.search(body))
    if not maths.closed:
        return has_sign and not (_AMOUNT.match(body) and _WORD.search(body))
    if _AMOUNT.match(body):
        worded = _WORD.search(body) and not re.search(r"\\[A-Za-z]", body)
        spaced = body[-1].isspace()
        return not (following.isdigit() and not has_sign) and not (
            worded and (spaced or not has_sign or not body.isascii())
        )
    return has_sign or not (body[:1].isspace() and _WORD.search(body))
