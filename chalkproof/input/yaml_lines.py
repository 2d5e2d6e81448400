"""One line of YAML as people type it: its indent, key, comment and any prose."""

import re

_LINE = re.compile(r"""( *)([-－]\s+)?(?:([^\s:：#'"\[{［【｛][^:：]*)[:：])?(.*)""")
_IN_QUOTES = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
# An apostrophe after a word or a bracket opens no quotation.
QUOTED = re.compile(rf"(?<![\w)\]）］])({_IN_QUOTES})")
_COMMENT = re.compile(rf"{QUOTED.pattern}|(?<![^\s)\]}}）］｝])[#＃].*")
# `Problem #3` and `the # of` are prose: a comment starts with `# `, or after two spaces.
_PROSE_COMMENT = re.compile(r"(?:(?<!\S)#(?!\S| of\b)|(?<=\s\s)#).*")


def space_indented(line: str) -> str:
    line = re.sub("[\x85\u2028\u2029]", " ", line)
    body = line.lstrip()
    indent = line[: len(line) - len(body)].expandtabs(4).replace("\u3000", "  ")
    return " " * len(indent) + body


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def uncommented(line: str) -> str:
    return _COMMENT.sub(lambda found: found[1] or "", line).rstrip()


def parts_of(line: str) -> tuple[str, str, str, str]:
    parts = _LINE.fullmatch(line)
    assert parts
    indent, dash, key, rest = parts.groups("")
    return indent, dash and "-".ljust(len(dash)), key.rstrip(), rest


def block_at(lines: list[str], start: int) -> list[str]:
    """What follows the key at `start`, and the lines indented below it."""
    indent, dash, key, rest = parts_of(lines[start])
    end, column = start + 1, len(indent + dash * bool(key))
    while end < len(lines) and (not lines[end].strip() or indent_of(lines[end]) > column):
        end += 1
    return [rest, *lines[start + 1 : end]]


def quoted_prose(lines: list[str]) -> list[str]:
    """Quote text such as `Question #1: MED`, which YAML would cut short or refuse."""
    whole = "\n".join(lines)
    if re.fullmatch(r"[|>][-+\d]{0,2}", uncommented(lines[0]).strip()):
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
