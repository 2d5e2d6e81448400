"""Cuts Markdown, with what MyST, Quarto and Jekyll add to it, into prose, comments and maths."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from chalkproof.input.notes.delimiters import OPENER, delimited
from chalkproof.input.notes.macros import DEFINER, read_definition
from chalkproof.input.notes.pieces import (
    BLANK_LINE,
    HIDDEN,
    Comment,
    Definition,
    Inclusion,
    Lookahead,
    Maths,
    PassedOver,
    Piece,
    Prose,
    Section,
    blanked,
    brace_pairs,
    passed_over,
)

_MARK = re.compile(
    r"\n|<!--|(?P<role>(?:\{math\}|:math:)`+)|`+|<(?:code|pre|script|style)\b"
    r"|(?P<foreign><math\b|latex\.codecogs\.com|/render/math\?|/equation\?tex=)"
    r"|(?:\{\{< *include|\{%-? *include_relative) +(?P<file>[^\s<>%]+) *(?:>\}\}|-?%\})"
    r"|\{%-? *(?P<tag>math|m|katex|latex|highlight|comment)\b(?P<options>[^%\n]*)%\}"
    r"|(?P<colons>:{3,20})\{math\}|(?P<escaped>\\\\[(\[])"
    rf"|(?P<opener>{OPENER})|{DEFINER}|\\[^\n]"
)
_RAW = re.compile(r"\{%-? *(?:end)?raw *-?%\}")
# Jekyll's front matter or tags, or a lone symbol between $$ in the middle of a sentence.
_KRAMDOWN = re.compile(
    r"\A---\n(?:.+\n){0,40}?layout:|\{%-? *(?:include|raw)\b|\w ?\$\$ ?\\?[A-Za-z]+ ?\$\$[,.]? ?\w"
)
_DIRECTIVE = re.compile(r"\s*(?:\{(?P<name>[\w:-]+)\}|math\b)\s*(?P<argument>.*)")
_HOLDS_MARKDOWN = re.compile(
    r"(?:prf|proof):\w+|(?:exercise|solution|tab|grid)[\w-]*|admonition|attention|caution|danger"
    r"|error|hint|important|note|seealso|tip|warning|margin|sidebar|aside|dropdown|toggle|topic"
    r"|epigraph|figure|card|only|div|container|list-table|theorem|lemma|proof|definition|example"
)
_EXAMPLE = re.compile(r"(?:\w+:)?(?:example|exercise)(?:-start)?")
_OPTIONS = re.compile(r"\s*---\n.*?\n\s*---|(?:\s*:[\w-]+:[^\n]*)*", re.DOTALL)
_ONLY_MARKUP = re.compile(r"(?:[\s>*+.,;:，。；-]|\d+[.)]|\([\w.:-]*\)|\{[#%][^{}]*\}|<[^<>]*>)*+")
_NEXT_EQUATION = re.compile(r"(?<=[\w})\],.|])[ \t]*\n[ \t]*\n\s*+(?=\w|\\[A-Za-z]+[^=\n]*=)")
_ESCAPE = re.compile(r"(?:\\\\)+|\\[_*]")
_DEEPEST_DIRECTIVE = 6
_LONGEST_MARKUP = 200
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
        self.is_kramdown = bool(_KRAMDOWN.search(text))
        text = _RAW.sub(lambda tag: HIDDEN * len(tag[0]), text)
        self.text, self.ahead, self.braces = text, Lookahead(text), brace_pairs(text)
        self.starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self.blocks = {self.starts[block[1]]: block for block in _blocks(text, 0, 0)}
        self.position = self.quotes = 0

    def pieces(self) -> Iterator[Piece]:
        yield from self._line()
        while mark := _MARK.search(self.text, self.position):
            yield Prose(self.text[self.position : mark.start()])
            self.position = mark.end()
            yield from self._marked(mark)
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
        name, argument = _directive(token)
        start, end = self.position, self.starts[after] - 1
        if name == "math":
            body_end = self.starts[first + 1] + len(token.content)
            if token.content.endswith("\n"):
                body_end = self.starts[first + 1 + token.content.count("\n")]
            line_end = self.starts[first + 1] - 1
            yield from self._equations(start, line_end - len(argument), body_end)
        elif name == "include":
            yield Inclusion(start, argument.strip())
        elif _EXAMPLE.fullmatch(name):
            yield Section()
        if name not in ("math", "include"):
            yield from passed_over(self.text, start, end)
        self.position = end

    def _equations(self, start: int, body_start: int, end: int) -> Iterator[Maths]:
        """A `math` block, in which a blank line begins another equation, as it does in Sphinx."""
        body = self._unquoted(self.text[body_start:end])
        head, newline, rest = body.partition("\n")
        body = head + newline + _OPTIONS.sub(blanked, rest, count=1)
        cuts = [0, *(gap.end() for gap in _NEXT_EQUATION.finditer(body)), len(body)]
        for left, right in pairwise([0, len(body)] if r"\begin" in body else cuts):
            yield Maths(start, body_start + left, body[left:right], True)
            start = body_start + right

    def _marked(self, found: re.Match[str]) -> Iterator[Piece]:
        mark, start = found[0], found.start()
        if mark == "\n":
            yield Prose(mark)
            yield from self._line()
        elif mark == "<!--":
            end, after = self.ahead.span("-->", self.position)
            if end < after:
                yield Comment(start, self.text[self.position : end])
                self.position = after
        elif found["foreign"]:
            yield PassedOver(start)
        elif mark[0] == "<":
            self._skip_to(f"</{mark[1:]}>", len(self.text))
            is_tex = mark == "<script" and "math/tex" in self.text[start : start + 30]
            yield from (
                [PassedOver(start)] if is_tex else passed_over(self.text, start, self.position)
            )
        elif found["role"]:
            yield self._enclosed(start, "`" * mark.count("`"), False)
        elif found["colons"]:
            end, after = self.ahead.span(found["colons"], self.position)
            if end < after:
                yield from self._equations(start, self.position, end)
                self.position = after
            else:
                yield Maths(start, self.position, "", True, closed=False)
        elif found["tag"]:
            yield from self._tagged(start, found["tag"], found["options"])
        elif found["escaped"]:
            yield self._escaped(start, mark)
        elif mark[0] == "`":
            if len(mark) <= _LONGEST_CODE_MARK:
                self._skip_to(f"(?<!`){mark}(?!`)", self.ahead.start(BLANK_LINE, start))
            yield Prose("code")
        elif found["file"]:
            yield Inclusion(start, found["file"])
        elif found["opener"]:
            yield self._maths(mark, start)
        elif defined := read_definition(self.text, start, self.braces):
            yield Definition(start)
            self.position = defined[2]

    def _tagged(self, start: int, tag: str, options: str) -> Iterator[Piece]:
        closer = rf"\{{%-? *{'em' if tag == 'm' else 'end' + tag} *-?%\}}"
        if tag in ("highlight", "comment"):
            self._skip_to(closer, len(self.text))
            yield from passed_over(self.text, start, self.position if tag == "highlight" else start)
            return
        maths = self._enclosed(start, closer, tag in ("math", "latex") or "display" in options)
        yield replace(maths, body=re.sub(r"^\s*\$\$|\$\$(?=\s*$)", blanked, maths.body))

    def _escaped(self, start: int, mark: str) -> Maths | Prose:
        """Where Markdown is converted before its maths is, each backslash is typed twice."""
        display = mark[-1] == "["
        closer = r"\\\\\]" if display else r"\\\\\)"
        if self.ahead.start(closer, start) >= self.ahead.start(BLANK_LINE, start):
            return Prose(mark)
        maths = self._enclosed(start, closer, display)
        body = _ESCAPE.sub(lambda run: run[0][len(run[0]) // 2 :].rjust(len(run[0])), maths.body)
        return replace(maths, body=body)

    def _enclosed(self, start: int, closer: str, display: bool) -> Maths:
        body_start = self.position
        end, after = self.ahead.span(closer, body_start)
        opened_again = self.ahead.start(re.escape(self.text[start:body_start]), body_start)
        limit = min(
            opened_again, len(self.text) if display else self.ahead.start(BLANK_LINE, start)
        )
        if end == after or end > limit:
            return Maths(start, body_start, "", display, closed=False)
        self.position = after
        return Maths(start, body_start, self._unquoted(self.text[body_start:end]), display)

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
        if mark == "$$" and self.is_kramdown and self._shares_its_line(start, after):
            maths = replace(maths, display=False)
        return replace(maths, body=body)

    def _shares_its_line(self, start: int, end: int) -> bool:
        before = self.text[max(start - _LONGEST_MARKUP, 0) : start].rpartition("\n")[2]
        after = self.text[end : end + _LONGEST_MARKUP].partition("\n")[0]
        return not (_ONLY_MARKUP.fullmatch(before) and _ONLY_MARKUP.fullmatch(after))

    def _unquoted(self, body: str) -> str:
        body = body.replace(HIDDEN, " ")
        return re.sub(rf"\n(?:[ \t]*>){{0,{self.quotes}}}", blanked, body)


def _blocks(text: str, offset: int, depth: int) -> Iterator[tuple[Token, int, int]]:
    """Code and headings with their lines. Of a directive around Markdown, only the fences."""
    # Only the blocks come from the parser: its inline tokens have no positions.
    for token in MarkdownIt("commonmark", {"html": False}).disable("inline").parse(text):
        if not token.map or token.type not in ("fence", "code_block", "heading_open"):
            continue
        first, after = (offset + line for line in token.map)
        if depth < _DEEPEST_DIRECTIVE and _HOLDS_MARKDOWN.fullmatch(_directive(token)[0]):
            yield token, first, first + 1
            yield from _blocks(token.content, first + 1, depth + 1)
            if after - first > len(token.content.splitlines()) + 1:
                yield Token("fence", "", 0), after - 1, after
        else:
            yield token, first, after


def _directive(token: Token) -> tuple[str, str]:
    found = _DIRECTIVE.match(token.info)
    return (
        (found["name"] or "math", found["argument"] if found["name"] else "") if found else ("", "")
    )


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
