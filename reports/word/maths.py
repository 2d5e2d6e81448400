"""LaTeX respelt so that pandoc makes equations that both Word and LibreOffice can show."""

import re
from functools import lru_cache
from itertools import pairwise

from reports.maths import vocabulary as words
from reports.maths.mathml import checked

_TOKEN = re.compile(
    r"\\text(?:rm|bf|it|tt|sf)?\{(?:\\.|\{\}|[^{}\\])*\}|\\begin\{array\}\{[^}]*\}|\\sqrt\[[^]]*\]"
    r"|\\(?:begin|end)\{\w+\}|\\(?:left|middle|right)\b ?(?:\\[A-Za-z]+|\\?.)"
    r"|\\[A-Za-z]+|\{\}|\\?."
)
_PLAINER = {
    **dict.fromkeys((r"\dbinom", r"\tbinom"), r"\binom"),
    **dict.fromkeys(words.SIZES | {r"\mathstrut", r"\hline"}, " "),
    **{quote: rf"\text{{{quote}}}" for quote in '"`'},
}
_BRACKETS = {
    opening: (closing, signs)
    for opening, closing, signs in map(
        str.split,
        (
            *("( ) ()", "[ ] []", "| | ||", r"\{ \} {}", r"\| \| ‖‖", r"\Vert \Vert ‖‖"),
            *(r"\vert \vert ||", r"\lvert \rvert ||", r"\lVert \rVert ‖‖", r"\langle \rangle ⟨⟩"),
        ),
    )
}
_NOTHING = "\\text{\u200b}"
_LONE = {
    bracket: rf"\text{{{sign}}}"
    for opening, (closing, signs) in _BRACKETS.items()
    for bracket, sign in zip((opening, closing), signs, strict=True)
} | {  # LibreOffice shows a backslash before a brace in text.
    r"\{": rf"\left\{{{_NOTHING}\right.",
    r"\}": rf"\left.{_NOTHING}\right\}}",
}
_INFIX = words.RELATIONS | words.LONG_ARROWS | words.OPERATIONS | set("=<>+-*")
_GAPS = {" ", r"\quad", r"\qquad"}


@lru_cache(maxsize=8192)
def respelt(latex: str) -> str:
    """LibreOffice shows an error for a bracket outside a pair, or a sign without an operand."""
    tokens = [_PLAINER.get(token, token) for token in _TOKEN.findall(checked(latex))]
    _align_in_arrays(tokens)
    _pair_brackets(tokens)
    solid = [index for index, token in enumerate(tokens) if token not in _GAPS]
    padded = ["{", *(tokens[index] for index in solid), "}"]
    for index, before, token, after in zip(solid, padded, padded[1:], padded[2:], strict=False):
        if token in _INFIX and before not in ("^", "_", r"\not"):
            first = before in ("{", "{}", "&") and token != "-"
            last = after in ("}", "{}", "&", r"\\")
            tokens[index] = _NOTHING * first + token + _NOTHING * last
        elif token in _INFIX and before != r"\not":
            tokens[index] = f"{{{_NOTHING}{token}{_NOTHING}}}"
    return "".join(tokens) or _NOTHING


def _align_in_arrays(tokens: list[str]) -> None:
    """LibreOffice shows the & of aligned equations as ∧, and an empty cell as an error."""
    grids: list[tuple[int, list[int]]] = []
    for index, token in enumerate(tokens):
        if token.startswith(r"\begin"):
            grids.append((index, [1]))
        elif token == "&":
            grids[-1][1][-1] += 1
        elif token == r"\\":
            grids[-1][1].append(1)
        elif token.startswith(r"\end"):
            start, cells = grids.pop()
            if token == r"\end{aligned}":
                columns = "l" * max(cells)  # Pandoc takes "rl" for aligned equations again.
                tokens[start], tokens[index] = rf"\begin{{array}}{{{columns}}}", r"\end{array}"
    solid = [index for index, token in enumerate(tokens) if token != " "]
    for before, index in reversed(list(pairwise(solid))):
        if tokens[index] == "&" and tokens[before].startswith(("&", r"\\", r"\begin")):
            tokens.insert(index, _NOTHING)


def _pair_brackets(tokens: list[str]) -> None:
    r"""Give \left and \right to brackets that match in a group or cell; set others as text."""
    groups: list[list[int]] = [[]]
    for index, token in enumerate(tokens):
        waiting = groups[-1]
        if token == "{" or re.match(r"\\(?:begin|left)\b", token):
            groups.append([])
        elif token == "}" or re.match(r"\\(?:end|right)\b", token):
            groups.pop()
        elif token in ("&", r"\\") or token.startswith(r"\middle"):
            waiting.clear()
        elif waiting and token == _BRACKETS[tokens[waiting[-1]]][0]:
            start = waiting.pop()
            tokens[start], tokens[index] = rf"\left{tokens[start]}", rf"\right{token}"
        elif token in _BRACKETS and tokens[index - 1 : index] not in (["^"], ["_"]):
            waiting.append(index)
    tokens[:] = [_LONE.get(token, token) for token in tokens]
