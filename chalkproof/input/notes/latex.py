"""Cuts LaTeX into prose, comments and maths."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from chalkproof.input.notes.delimiters import OPENER, delimited
from chalkproof.input.notes.macros import DEFINER, read_definition
from chalkproof.input.notes.pieces import (
    ENVIRONMENT,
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
    brace_pairs,
    passed_over,
)

_SKIPPED = r"(?:[vV]erbatim\*?|lstlisting|minted|alltt|comment|tikzpicture|filecontents\*?)"
_COMMENT_OR_CODE = re.compile(
    rf"(?P<comment>%[^\n]*)|\\begin\{{(?P<skipped>{_SKIPPED})\}}|(?P<iffalse>\\iffalse\b)"
    r"|\\(?:url|href|lstinline)\{[^{}\n]*\}|\\(?:verb\*?|lstinline)(?P<fence>[^\w\s{\[])"
    r"|(?P<escape>\\.)"
)
_MARK = re.compile(
    rf"%|(?P<opener>{OPENER})|(?P<definer>{DEFINER})"
    r"|(?P<section>\\(?:part|chapter|(?:sub)*section|frametitle)\b\*?"
    r"|\\begin\{(?:frame|example|exercise|problem)\*?\})"
    r"|\\(?:input|include|subfile|(?:sub)?(?:import|includefrom|inputfrom)\*?\{(?P<folder>[^{}\n]*)\})"
    r"(?:\s*\{(?P<file>[^{}\n]+)\}| +(?P<bare_file>[\w./-]+))"
    r"|\\(?:usepackage|RequirePackage)\s*(?:\[[^\[\]]*\]\s*)?\{(?P<packages>[^{}]+)\}"
    r"|\\documentclass\s*\[(?P<parent>[^\[\]\n]+)\]\s*\{subfiles\}"
    r"|\\(?:re)?newenvironment\s*\{(?P<environment>[^{}\n]+)\}\s*(?:\[[^\[\]\n]*\]\s*)*"
    r"|(?P<foreign>\\begin\{(?:IEEEeqnarray|d(?:math|group|series)|empheq|x+alignat|(?:sub)?numcases)"
    r"\*?\})"
    r"|\\(?:begin|end|label|[a-z]*ref|cite[a-z]*|color|[hv]space\*?)\{[^{}\n]*\}"
    r"|\\[A-Za-z]+|\\.|[{}~]"
)
_STATEMENT = re.compile(r"\\begin\{(def|assum|problem|exercise)[a-z]*\*?\}")
_STATEMENT_WORDS = {"def": "define", "assum": "assume", "problem": "task", "exercise": "task"}
_DISPLAY = re.compile(rf"\$\$|(?<!\\)\\\[|\\begin\{{{ENVIRONMENT}\}}")
_DELIMITER = re.compile(rf"\\[\[\]]|\\(?:begin|end)\{{{ENVIRONMENT}\}}")
_WRAPPER = re.compile(
    rf"(?:\$\$|\\\[|\\begin\{{(?P<environment>{ENVIRONMENT})\}})\s*#1\s*"
    rf"(?:\$\$|\\\]|\\end\{{{ENVIRONMENT}\}})"
)
_END = re.compile(r"\\end\{document\}|^\\endinput\b|\Z", re.MULTILINE)
_SPACE = re.compile(r"[\s%]*")


@dataclass
class Shorthands:
    """A document's own commands that begin or end a display. They hold in all of its files."""

    delimiters: dict[str, str] = field(default_factory=dict)
    wrappers: dict[str, str] = field(default_factory=dict)
    """The environment in which each sets its argument."""
    others: set[str] = field(default_factory=set)

    def learn(self, name: str, body: str) -> None:
        self.delimiters.pop(name, None)
        self.wrappers.pop(name, None)
        self.others.discard(name)
        if _DELIMITER.fullmatch(body := body.strip()):
            self.delimiters[name] = body
        elif wrapper := _WRAPPER.fullmatch(body):
            self.wrappers[name] = wrapper["environment"] or ""
        elif _DISPLAY.search(body):
            self.others.add(name)

    def closers(self, opener: str) -> str:
        """A pattern for the commands that close what `opener` begins."""
        closer = opener.replace(r"\begin", r"\end").replace("[", "]")
        names = (name for name, body in self.delimiters.items() if body == closer)
        return "|".join(re.escape(name) + "(?![A-Za-z])" * name[-1].isalpha() for name in names)


def scan(source: str, shorthands: Shorthands, *, preamble_only: bool = False) -> Iterator[Piece]:
    """Lazy, so that what an included file adds to `shorthands` holds from there on."""
    whole, comments, hidden = _without_comments_and_code(source)
    braces = brace_pairs(whole)
    begin = max(whole.find(r"\begin{document}"), 0)
    end = begin if preamble_only and begin else next(_END.finditer(whole)).start()
    text = whole[:end]
    yield from (*hidden, *passed_over(whole, end, len(whole)))
    ahead = Lookahead(text)
    position = 0
    while mark := _MARK.search(text, position):
        start = mark.start()
        if start > begin:
            yield Prose(text[position:start])
        position = mark.end()
        opener = mark["opener"] or shorthands.delimiters.get(mark[0], "")
        if start in comments:
            yield comments[start]
        elif mark["definer"] and (defined := read_definition(text, start, braces)):
            name, macro, position = defined
            shorthands.learn(name, macro.body)
            yield Definition(start)
        elif mark["environment"]:
            for side in ("begin", "end"):
                opening = next(_SPACE.finditer(text, position)).end()
                position = braces.get(opening, position)
                body = text[opening + 1 : position - 1]
                shorthands.learn(rf"\{side}{{{mark['environment']}}}", body)
        elif inclusions := _inclusions(mark, start < begin):
            yield from inclusions
        elif start < begin:
            if opener == "$":  # In a title, for one.
                position = delimited(text, ahead, start, position, opener)[1]
                yield from passed_over(text, start, position)
            elif _DISPLAY.fullmatch(opener):
                yield PassedOver(start)
        elif opener and not opener.startswith((r"\end", r"\]")):
            closers = shorthands.closers(opener)
            maths, position = delimited(text, ahead, start, position, opener, closers)
            inside = re.compile("%").finditer(text, start, position)
            yield from (comments[sign.start()] for sign in inside if sign.start() in comments)
            yield replace(maths, body=source[maths.body_start : maths.body_start + len(maths.body)])
        elif position in braces and (mark[0] in shorthands.wrappers or mark[0] == r"\ensuremath"):
            body = source[position + 1 : braces[position] - 1]
            environment = shorthands.wrappers.get(mark[0])
            yield Maths(start, position + 1, body, environment is not None, environment or "")
            position = braces[position]
        elif mark["foreign"] or mark[0] in shorthands.others or mark[0] in shorthands.wrappers:
            yield PassedOver(start)
        elif mark["section"]:
            yield from (Section(), Prose(_as_prose(mark[0])))
        else:
            yield Prose(_as_prose(mark[0]))
    yield Prose(text[position:])


def _inclusions(mark: re.Match[str], in_preamble: bool) -> list[Inclusion]:
    if file := mark["file"] or mark["bare_file"]:
        name = posixpath.join(mark["folder"] or "", file.strip().strip('"'))
        is_chapter = mark[0].startswith((r"\include", r"\subinclude", r"\subfile"))
        return [Inclusion(mark.start(), name, "preamble" if in_preamble else "text", is_chapter)]
    if mark["parent"]:
        return [Inclusion(mark.start(), mark["parent"].strip(), "parent")]
    packages = re.findall(r"[^\s,%]+", mark["packages"] or "")
    return [Inclusion(mark.start(), f"{name}.sty", "package") for name in packages]


def _as_prose(command: str) -> str:
    if statement := _STATEMENT.fullmatch(command):
        return f"\n\n{_STATEMENT_WORDS[statement[1]]} "
    return "\n\n" if command in (r"\item", r"\par") else " "


def _without_comments_and_code(source: str) -> tuple[str, dict[int, Comment], list[PassedOver]]:
    """The text with the same positions, in which only its % is left of each comment."""
    ahead, parts, comments = Lookahead(source), [], {}
    hidden: list[PassedOver] = []
    kept = position = 0
    while found := _COMMENT_OR_CODE.search(source, position):
        start, position = found.span()
        if found["escape"]:
            continue
        if found["comment"]:
            comments[start] = Comment(start, found[0].lstrip("%"))
            start += 1
        elif found["skipped"]:
            position = ahead.span(re.escape(rf"\end{{{found['skipped']}}}"), position)[1]
        elif found["iffalse"]:
            end, after = ahead.span(r"\\(?:fi|else)\b", position)
            position = after if end < after else position
        elif found["fence"]:
            position = ahead.span(re.escape(found["fence"]) + r"|\n", position)[1]
        if found["skipped"] or found["iffalse"]:
            hidden += passed_over(source, start, position)
        parts += [source[kept:start], HIDDEN * (position - start)]
        kept = position
    return "".join((*parts, source[kept:])), comments, hidden
