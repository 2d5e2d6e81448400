"""Cuts LaTeX into prose, comments and maths."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace

from chalkproof.input.notes.delimiters import OPENER, delimited
from chalkproof.input.notes.macros import DEFINER, read_definition
from chalkproof.input.notes.pieces import (
    ENVIRONMENT,
    Comment,
    Definition,
    Inclusion,
    Lookahead,
    Piece,
    Prose,
    Section,
    brace_pairs,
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
    r"|\\(?:begin|end|label|[a-z]*ref|cite[a-z]*|color|[hv]space\*?)\{[^{}\n]*\}"
    r"|\\[A-Za-z]+|\\.|[{}~]"
)
_STATEMENT = re.compile(r"\\begin\{(def|assum|problem|exercise)[a-z]*\*?\}")
_STATEMENT_WORDS = {"def": "define", "assum": "assume", "problem": "task", "exercise": "task"}
# Comments and code are overwritten with this. Unlike spaces, it makes no blank line.
_HIDDEN = "\f"


def scan(source: str) -> Iterator[Piece]:
    text, comments = _without_comments_and_code(source)
    braces = brace_pairs(text)
    begin = max(text.find(r"\begin{document}"), 0)
    text = text.partition(r"\end{document}")[0]
    ahead = Lookahead(text)
    aliases: dict[str, str] = {}
    position = 0
    while mark := _MARK.search(text, position):
        start = mark.start()
        if start > begin:
            yield Prose(text[position:start])
        position = mark.end()
        opener = mark["opener"] or aliases.get(mark[0], "")
        if start in comments:
            yield comments[start]
        elif mark["definer"] and (defined := read_definition(text, start, braces)):
            name, macro, position = defined
            if re.fullmatch(rf"\\(?:begin|end)\{{{ENVIRONMENT}\}}", macro.body.strip()):
                aliases[name] = macro.body.strip()
            yield Definition(start)
        elif file := mark["file"] or mark["bare_file"]:
            yield Inclusion(start, posixpath.join(mark["folder"] or "", file.strip()))
        elif start < begin:
            continue
        elif opener and not opener.startswith(r"\end"):
            closer = opener.replace(r"\begin", r"\end")
            alias = "|".join(rf"{re.escape(n)}\b" for n, body in aliases.items() if body == closer)
            maths, position = delimited(text, ahead, start, position, opener, alias)
            inside = re.compile("%").finditer(text, start, position)
            yield from (comments[sign.start()] for sign in inside if sign.start() in comments)
            yield replace(maths, body=source[maths.body_start : maths.body_start + len(maths.body)])
        elif mark["section"]:
            yield from (Section(), Prose(_as_prose(mark[0])))
        else:
            yield Prose(_as_prose(mark[0]))
    yield Prose(text[position:])


def _as_prose(command: str) -> str:
    if statement := _STATEMENT.fullmatch(command):
        return f"\n\n{_STATEMENT_WORDS[statement[1]]} "
    return "\n\n" if command in (r"\item", r"\par") else " "


def _without_comments_and_code(source: str) -> tuple[str, dict[int, Comment]]:
    """The text with the same positions, in which only its % is left of each comment."""
    ahead, parts, comments = Lookahead(source), [], {}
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
        parts += [source[kept:start], _HIDDEN * (position - start)]
        kept = position
    return "".join((*parts, source[kept:])), comments
