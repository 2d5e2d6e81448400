"""What people type, mended into valid YAML line for line, so that line numbers hold."""

import re

from chalkproof.input.numbers import INVISIBLE, plain
from chalkproof.input.yaml_formulas import FORMULA_KEYS, quoted_question, quoted_section
from chalkproof.input.yaml_lines import (
    QUOTED,
    block_at,
    indent_of,
    parts_of,
    quoted_prose,
    space_indented,
    uncommented,
)

_PROSE_KEYS = ("title", "text", "instructions", "school", "course", "term", "time", "rules")
_STRUCTURAL = str.maketrans("：，、［］【】｛｝\u3000\u00a0\t", ":,,[][]{}   ")
_BRACKETED_NUMBERS = re.compile(r"""[\[{][\[{( ]*(?:[-+−.√\d]|sqrt)[^:"]*""")


def mended(text: str) -> str:
    """Mend tabs, full-width punctuation, comments and brackets, but leave prose as it is."""
    lines = list(map(space_indented, re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))))
    margin = next((indent_of(line) for line in lines if uncommented(line)), 0)
    section, key_indent, depth = "", -1, 0
    is_own = any(re.match(rf"(?i) {{{margin}}}steps *[:：]", line) for line in lines)
    done: list[str] = []
    while len(done) < len(lines):
        line = uncommented(lines[len(done)])
        if section == "ask":
            line = re.sub(r"^( *)[-－](?=[A-Za-z])", r"\1- ", line)
        indent, dash, key, rest = parts_of(line)
        if key and not (dash or depth) and len(indent) == margin:
            section = plain(key).lower()
            if section in FORMULA_KEYS or (section in _PROSE_KEYS and is_own):
                done += quoted_section(lines, len(done))
                continue
            if section in _PROSE_KEYS:
                prose = quoted_prose(block_at(lines, len(done)))
                done += [f"{indent}{key}: {prose[0]}", *prose[1:]]
                continue
        elif (
            section == "questions"
            and not depth
            and (own := quoted_question(lines, len(done), _punctuated))
        ):
            done += own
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


def _punctuated(text: str) -> str:
    pieces = QUOTED.split(text)
    for i in range(0, len(pieces), 2):
        pieces[i] = re.sub(r":(?![\s\\/])", ": ", pieces[i].translate(_STRUCTURAL))
    return "".join(pieces)


def _opened(text: str) -> int:
    """How many more of YAML's brackets open than close."""
    return sum((mark in "[{") - (mark in "]}") for mark in QUOTED.sub("", text))
