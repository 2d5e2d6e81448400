"""Takes labels, colours and boxes off a formula, and keeps the origin of every character."""

import re
from dataclasses import dataclass

from chalkproof.input.notes.delimiters import JOINT
from chalkproof.input.notes.macros import Macros
from chalkproof.input.notes.pieces import blanked

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_BEFORE_EXPANSION = re.compile(rf"{JOINT}|(?:&&|\\qquad) ?\\text\{{\\remark{_GROUP}\}}")
_OVERLAID = "alert|structure|uncover|visible|onslide|only|alt|textcolor|color|mathbf"
_OVERLAY = re.compile(
    rf"\\onslide(?:<[^<>{{}}]*>)?+(?!\s*\{{)|(?P<command>\\(?:{_OVERLAID}))<[^<>{{}}]*>"
)
_DECORATION = re.compile(
    rf"\\(?:label|tag\*?|color) ?{_GROUP}"
    r"|\\(?:nonumber|notag|qedhere|allowbreak|displaybreak|small|footnotesize)(?![A-Za-z])"
)
_BOXED = re.compile(
    r"\s*(?:\\(?:resizebox|scalebox|mbox)(?:\{[^{}]*\}){0,2}(\{)\s*)?(?:\\\(|\$)"
    r"(?P<maths>[^$]*)(?:\\\)|\$)\s*(?(1)\}\s*)"
)
_ROWS = dict.fromkeys(("align", "alignat", "flalign", "eqnarray"), "aligned") | {
    "gather": "gathered"
}


@dataclass(frozen=True)
class Traced:
    """LaTeX, and for each character of it a position in the text that it came from."""

    latex: str
    origins: tuple[int, ...]

    def part(self, start: int, end: int) -> "Traced":
        return Traced(self.latex[start:end], self.origins[start:end])


def plain_maths(body: str, environment: str, macros: Macros) -> Traced:
    """The body as it would stand between $$ and $$, with the macros expanded."""
    name = environment.rstrip("*")
    if name == "alignat":
        body = re.sub(r"^\s*\{\d+\}", blanked, body)
    if name == "multline" and r"\begin" not in body:
        body = body.replace("\\\\", "  ")
    body = _OVERLAY.sub(lambda found: (found["command"] or "").rjust(len(found[0])), body)
    traced = _expanded(_BEFORE_EXPANSION.sub(blanked, body), macros)
    traced = Traced(_DECORATION.sub(blanked, traced.latex), traced.origins)
    if boxed := _BOXED.fullmatch(traced.latex):
        traced = traced.part(*boxed.span("maths"))
    start, end = len(traced.latex) - len(traced.latex.lstrip()), len(traced.latex.rstrip())
    ends_in_control_space = traced.latex[:end].replace("\\\\", "").endswith("\\")
    traced = traced.part(start, end - ends_in_control_space)
    if name not in _ROWS or not traced.latex:
        return traced
    before, after = rf"\begin{{{_ROWS[name]}}} ", rf" \end{{{_ROWS[name]}}}"
    origins = traced.origins[:1] * len(before) + traced.origins + traced.origins[-1:] * len(after)
    return Traced(before + traced.latex + after, origins)


def _expanded(body: str, macros: Macros) -> Traced:
    words: list[str] = []
    origins: list[int] = []
    for word, origin in macros.expand(body):
        # Expansion may bring a letter up against a command, which must not swallow it.
        after_command = words and words[-1][-1].isalpha() and words[-1][0] == "\\"
        spaced = " " + word if after_command and word.isascii() and word.isalpha() else word
        words.append(spaced)
        origins += [origin] * len(spaced)
    return Traced("".join(words), tuple(origins))
