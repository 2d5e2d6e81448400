"""What people type, mended into valid YAML line for line, so that line numbers hold."""

import re

from chalkproof.input.numbers import INVISIBLE, plain

_PROSE_KEYS = ("title", "text", "instructions")
_STRUCTURAL = str.maketrans("：，、［］【】｛｝\u3000\u00a0\t", ":,,[][]{}   ")
_LINE = re.compile(r"""( *)([-－]\s+)?(?:([^\s:：#'"\[{［【｛][^:：]*)[:：])?(.*)""")
_IN_QUOTES = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
# An apostrophe after a word or a bracket opens no quotation.
_QUOTED = re.compile(rf"(?<![\w)\]）］])({_IN_QUOTES})")
_COMMENT = re.compile(rf"{_QUOTED.pattern}|(?<![^\s)\]}}）］｝])[#＃].*")
# `Problem #3` is prose: there a comment starts with `# `, or after two spaces.
_PROSE_COMMENT = re.compile(r"(?:(?<!\S)#(?!\S)|(?<=\s\s)#).*")
_BRACKETED_NUMBERS = re.compile(r"""[\[{][\[{( ]*(?:[-+−.√\d]|sqrt)[^:"]*""")


def mended(text: str) -> str:
    """Mend tabs, full-width punctuation, comments and brackets, but leave prose as it is."""
    lines = list(map(_space_indented, re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))))
    margin = next((_indent(line) for line in lines if _uncommented(line)), 0)
    section, key_indent, depth = "", -1, 0
    done: list[str] = []
    while len(done) < len(lines):
        line = _uncommented(lines[len(done)])
        if section == "ask":
            line = re.sub(r"^( *)[-－](?=[A-Za-z])", r"\1- ", line)
        indent, dash, key, rest = _parts(line)
        if key and not (dash or depth) and len(indent) == margin:
            section = plain(key).lower()
            if section in _PROSE_KEYS:
                prose = _prose(_prose_lines(lines, len(done)))
                done += [f"{indent}{key}: {prose[0]}", *prose[1:]]
                continue
        rest = _punctuated(rest).strip()
        if key:
            key_indent = len(indent + dash)
        elif not (dash or depth) and rest.startswith(("(", "（", "[")):
            indent = indent.ljust(key_indent + 1)
        opened = _opened(rest)
        if not (depth or opened) and _BRACKETED_NUMBERS.fullmatch(rest):
            # YAML ends a value at its closing bracket, unless the value starts as text.
            rest = INVISIBLE + rest
        depth += opened
        done.append(f"{indent}{dash}{key}{': ' if key else ''}{rest}")
    return "\n".join(done)


def _space_indented(line: str) -> str:
    line = re.sub("[\x85\u2028\u2029]", " ", line)
    body = line.lstrip()
    indent = line[: len(line) - len(body)].expandtabs(4).replace("\u3000", "  ")
    return " " * len(indent) + body


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _uncommented(line: str) -> str:
    return _COMMENT.sub(lambda found: found[1] or "", line).rstrip()


def _parts(line: str) -> tuple[str, str, str, str]:
    parts = _LINE.fullmatch(line)
    assert parts
    indent, dash, key, rest = parts.groups("")
    return indent, dash and "-".ljust(len(dash)), key.rstrip(), rest


def _punctuated(text: str) -> str:
    pieces = _QUOTED.split(text)
    for i in range(0, len(pieces), 2):
        pieces[i] = re.sub(r":(?![\s\\/])", ": ", pieces[i].translate(_STRUCTURAL))
    return "".join(pieces)


def _opened(text: str) -> int:
    """How many more of YAML's brackets open than close."""
    return sum((mark in "[{") - (mark in "]}") for mark in _QUOTED.sub("", text))


def _prose_lines(lines: list[str], start: int) -> list[str]:
    """What follows the key at `start`, and the lines indented below it."""
    end = start + 1
    while end < len(lines) and (
        not lines[end].strip() or _indent(lines[end]) > _indent(lines[start])
    ):
        end += 1
    return [_parts(lines[start])[3], *lines[start + 1 : end]]


def _prose(lines: list[str]) -> list[str]:
    """Quote text such as `Question #1: MED`, which YAML would cut short or refuse."""
    whole = "\n".join(lines)
    if re.fullmatch(r"[|>][-+\d]{0,2}", _uncommented(lines[0]).strip()):
        return [lines[0].lstrip(), *lines[1:]]
    if re.fullmatch(rf"\s*(?:{_IN_QUOTES})(?:\s+#[^\n]*+)*\s*", whole, re.DOTALL):
        if whole.lstrip().startswith('"'):
            whole = _with_maths_kept(whole)
        return whole.lstrip(" \t\u3000\u00a0").split("\n")
    lines = [_PROSE_COMMENT.sub("", line).rstrip() for line in lines]
    if not lines[0]:
        return ["|", *lines[1:]]
    whole = "\n".join(lines).lstrip().replace("'", "''")
    body = whole.rstrip()
    return f"'{body}'{whole[len(body) :]}".split("\n")


def _with_maths_kept(text: str) -> str:
    from reports.dollars import is_currency

    kept, start = "", 0
    for span in re.finditer(r"(?=(\$[^$]+\$))", text):
        if span.start() >= start and not is_currency(text, span.start()):
            kept += text[start : span.start()] + _with_commands_kept(span[1])
            start = span.end(1)
    return kept + text[start:]


def _with_commands_kept(maths: str) -> str:
    r"""In double quotes, YAML reads the `\n` of `$\nu$` as a line break."""
    return re.sub(r"\\\\|\\(?!u[0-9A-Fa-f]{4})(?=[A-Za-z{}|,;])", r"\\\\", maths)
