"""LaTeX as tokens in one spelling, without decoration, nested by their brackets."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from derive.notation.spellings import FUNCTIONS, OTHER_FUNCTIONS, SIGNS, SYNONYMS, commands

MAX_NESTING = 30


class Unread(Exception):
    """Where reading stopped, and a quotation of what is there or the limit that it passes."""

    def __init__(self, offset: int, trouble: str) -> None:
        super().__init__(offset, trouble)
        self.offset = offset
        self.trouble = trouble


class Token(NamedTuple):
    """One token, or a group: then `text` opens it and `closing` closes it."""

    text: str
    start: int
    end: int
    inside: tuple[Token, ...] = ()
    closing: str = ""
    depth: int = 0

    @property
    def words(self) -> str | None:
        return self.text[6:-1] if self.text.startswith(r"\text{") else None

    @property
    def environment(self) -> str:
        return self.text[7:-1] if self.closing.startswith(r"\end") else ""

    @property
    def is_braced(self) -> bool:
        return self.closing == "}"


Tokens = Sequence[Token]

_BRACED = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_LEXEME = re.compile(
    rf"""(?P<blank>\s+|(?<!\d)%.*|\\[,:!>/]
        |\\(?:tag|label|color|[hv]space|[hv]?phantom)\*?\s*{_BRACED})
    |(?P<colour>\\(?:textcolor|colorbox)\s*{_BRACED})
    |(?P<row>\\\\\*?(?:\[-?[\d.]+\s*[a-z][a-z]\])?)
    |(?P<columns>\\begin\s*\{{(?P<table>array|alignat|alignedat)\*?\}}\s*(?:\[\w\])?{_BRACED})
    |(?P<environment>\\(?P<edge>begin|end)\s*\{{(?P<name>[A-Za-z]+)\*?\}})
    |(?P<text>\\(?P<font>text(?:rm|bf|it|sf|tt|normal)?|mbox|(?:short)?intertext|operatorname\*?)
        \s*(?P<content>{_BRACED}))
    |(?P<upright>(?:\\math(?:rm|it|sf|tt|bf)\s*\{{|\{{\\rm\b)(?P<letters>[A-Za-z\ ]++)\}})
    |(?P<sized>\\(?P<size>left|right|middle|[Bb]igg?[lrm]?)(?![A-Za-z])\s*
        (?P<delimiter>\\[A-Za-z]+|\\?.))
    |(?P<arrow>\\x(?P<direction>right|Right|left)arrow(?:\[[^][]*\])?\s*{_BRACED})
    |(?P<prose>[\u3400-\u9fff]+|s\.t\.)
    |(?P<circled>\\textcircled\s*{_BRACED}|[①-⑳])
    |(?P<dots>\\cdot(?:\s*\\cdot(?![a-z])){{2,}})
    |(?P<word>[A-Za-z]+)
    |(?P<raised>[²³])
    |\\[A-Za-z]+|\\.|:=|=:|<=|>=|\.\.\.?|\{{,\}}|.""",
    re.VERBOSE,
)
_BRACKET_NEXT = re.compile(r"\s*(?:[([_（]|\\\{|\\left|\\[Bb]ig)")
_SILENT = commands("""
    displaystyle textstyle scriptstyle limits nolimits nonumber notag hline mathstrut rm it
    thinspace allowbreak qed qedhere blacksquare square checkmark mathop mathrel mathbin
    scriptscriptstyle tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge
    boldmath sf tt strut smash mathclap mathord negthinspace hdashline displaybreak Box""")
_WITH_LIMITS = commands("max min argmax argmin sup inf lim sum prod")
_BARE_PROSE = re.compile("if|iff|for|and|where|when|then|otherwise|with")
_BARE_FUNCTIONS = (
    "log",
    "ln",
    "det",
    "exp",
    "sin",
    "cos",
    "tanh",
    "arg",
    "max",
    "min",
    "argmax",
    "argmin",
)
# nlogn and lnP, but neither logit nor the indices kln.
RUN_TOGETHER = re.compile(r"([A-Za-z]?)(log(?!s)|exp(?![a-z])|ln(?=[A-Zpqxyz]))([A-Za-z]?)")
_ACRONYMS = ("MSE", "RMSE", "RSS", "SSE", "NLL", "MLE", "ELBO")
_BLACKBOARD = {r"\E": "E", "𝔼": "E", r"\R": "R", r"\Reals": "R", "ℝ": "R", "𝟙": "1"}
_FENCED = {r"\abs": (r"\lvert", r"\rvert"), r"\norm": (r"\lVert", r"\rVert")}
_SIDED = {
    ("l", "|"): r"\lvert",
    ("r", "|"): r"\rvert",
    ("l", r"\|"): r"\lVert",
    ("r", r"\|"): r"\rVert",
    ("l", "<"): r"\langle",
    ("r", ">"): r"\rangle",
}
_OPENERS = {
    "}": ("{",),
    ")": ("(", "["),
    "]": ("[", "("),
    r"\}": (r"\{",),
    r"\rangle": (r"\langle",),
    r"\rvert": (r"\lvert",),
    r"\rVert": (r"\lVert",),
}
_SPACED = {*SIGNS, *commands("implies impliedby iff times cdot pm quad ;"), *"+-&", "\\\\", ""}
_OPENS = _SPACED - {r"\;"} | {"/"}
_OPENING = {opener for openers in _OPENERS.values() for opener in openers}


def tokenised(latex: str) -> list[Token]:
    """Never raises: a bracket without a partner stays a plain token."""
    levels: list[list[Token]] = [[]]
    for token in _lexed(latex):
        if token.text in _OPENING or token.text.startswith(r"\begin{"):
            levels.append([token])
        elif partner := _partner(levels, token):
            opener, *inside = (item for level in levels[partner:] for item in level)
            del levels[partner:]
            depth = 1 + max((item.depth for item in inside), default=0)
            kept = tuple(_undecorated(inside)) if depth <= MAX_NESTING else ()
            levels[-1].append(Token(opener.text, opener.start, token.end, kept, token.text, depth))
        else:
            levels[-1].append(token)
    return _undecorated([item for level in levels for item in level])


def flattened(tokens: Tokens) -> Iterator[Token]:
    for token in tokens:
        yield token
        if token.closing:
            yield from flattened(token.inside)
            yield Token(token.closing, token.end - 1, token.end)


def split(tokens: Tokens, separator: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.text == separator:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def text_at(tokens: Tokens, at: int) -> str:
    return tokens[at].text if 0 <= at < len(tokens) else ""


def _partner(levels: list[list[Token]], closer: Token) -> int:
    """The level that `closer` ends, or 0. Braces and environments end whatever is open in them."""
    if closer.text.startswith(r"\end{"):
        openers: tuple[str, ...] = (closer.text.replace("end", "begin", 1),)
    elif closer.text in _OPENERS:
        openers = _OPENERS[closer.text]
    else:
        return 0
    reach = MAX_NESTING if closer.text == "}" or closer.text.startswith(r"\end") else 1
    candidates = range(len(levels) - 1, max(0, len(levels) - 1 - reach), -1)
    return next((at for at in candidates if levels[at][0].text in openers), 0)


def _lexed(latex: str) -> Iterator[Token]:
    for found in _LEXEME.finditer(latex):
        texts = _texts(found)
        if found.lastgroup == "word" and len(texts) > 1:
            at = found.start()
            for text in texts:
                yield Token(text, at, at := at + len(text.removeprefix("\\")))
        else:
            yield from (Token(text, *found.span()) for text in texts if text not in _SILENT)


def _function(word: str) -> str | None:
    command = "\\" + re.sub(r"\s|\\[,;]", "", word)
    command = SYNONYMS.get(command, command)
    return command if command in FUNCTIONS or command in OTHER_FUNCTIONS else None


def _texts(found: re.Match[str]) -> list[str]:
    typed = found[0]
    match found.lastgroup:
        case "blank":
            return []
        case "colour":
            return [r"\boxed"]
        case "row":
            return ["\\\\"]
        case "columns":
            return [rf"\begin{{{found['table']}}}"]
        case "environment":
            return [rf"\{found['edge']}{{{found['name']}}}"]
        case "text":
            return _worded(found["font"], found["content"][1:-1])
        case "upright":
            letters = found["letters"].replace(" ", "")
            if typed.startswith(r"\mathbf") and not _function(letters):
                return [r"\mathbf", "{", *letters, "}"]
            return (
                _worded("text", letters) if len(letters) > 1 else [r"\mathrm", "{", *letters, "}"]
            )
        case "sized":
            delimiter = SYNONYMS.get(found["delimiter"], found["delimiter"])
            side = {"left": "l", "right": "r"}.get(found["size"], found["size"][-1])
            side = {"<": "l", ">": "r"}.get(delimiter, side)  # no relation is sized
            return [] if delimiter == "." else [_SIDED.get((side, delimiter), delimiter)]
        case "arrow":
            return [{"right": r"\to", "Right": r"\implies", "left": r"\gets"}[found["direction"]]]
        case "dots":
            return [r"\dots"]
        case "circled":
            return [r"\text{(" + typed.removeprefix(r"\textcircled").strip(" {}") + ")}"]
        case "prose":
            return [rf"\text{{{typed}}}"]
        case "raised":
            return ["^", "2" if typed == "²" else "3"]
        case "word":
            if len(typed) == 2 and found.string.endswith(("_", "^"), 0, found.start()):
                return list(typed)  # γ^tr_t holds no trace
            function = _function(typed)
            is_called = _BRACKET_NEXT.match(found.string, found.end())
            if function and (is_called or typed in _BARE_FUNCTIONS):
                return [function]
            if run := RUN_TOGETHER.fullmatch(typed):
                return [*run[1], "\\" + run[2], *run[3]]
            is_word = _BARE_PROSE.fullmatch(typed) or typed in _ACRONYMS
            return [rf"\text{{{typed}}}"] if is_word else list(typed)
    if typed in _BLACKBOARD:
        return [r"\mathbb", _BLACKBOARD[typed]]
    return [SYNONYMS.get(typed, typed)]


def _worded(font: str, content: str) -> list[str]:
    word = content.strip()
    if function := _function(word):
        return [function]
    if font.startswith("operatorname"):
        return [r"\mathbb", "E"] if word == "E" else [r"\operatorname"]
    if len(word) == 1 and word.isascii() and word.isalpha():
        return [r"\mathbf" if font == "textbf" else r"\mathrm", word]
    if word in ("", ",", ".", ";", "，", "。"):
        return [SYNONYMS.get(word, word) or r"\;"]
    return [rf"\text{{{content}}}"]


def _operator(token: Token) -> str:
    r"""The operator with limits that this is, in braces or not, as \mathop{\arg\max} leaves it."""
    texts = (item.text for item in flattened([token]) if item.text not in ("{", "}", r"\;"))
    command = "\\" + "".join(text.removeprefix("\\") for text in texts)
    return command if command in _WITH_LIMITS else ""


def _undecorated(tokens: list[Token]) -> list[Token]:
    """Without boxes, labelled braces and whatever is written above or below a sign."""
    kept: list[Token] = []
    at = 0
    while at < len(tokens):
        token, following = tokens[at], tokens[at + 1 : at + 3]
        at += 1
        if token.text == r"\boxed" and text_at(tokens, at) == "{":
            continue
        is_empty = token.is_braced and not token.inside and token.depth <= MAX_NESTING
        if is_empty and text_at(tokens, at) == "'" and text_at(tokens, at - 2) not in ("^", "_"):
            continue
        if is_empty and {text_at(tokens, at - 2), text_at(tokens, at)} <= _SPACED:
            continue  # It only gives a sign its spacing.
        if token.text in (r"\underbrace", r"\overbrace") and following:
            is_labelled = text_at(tokens, at + 1) == ("_" if "under" in token.text else "^")
            at = min(at + (3 if is_labelled else 1), len(tokens))
            token = following[0]._replace(start=token.start, end=tokens[at - 1].end)
        elif token.text in (r"\overset", r"\underset") and len(following) == 2:
            note, base = following
            at += 2
            marks = "".join(item.text for item in flattened([note]))
            plain = base.inside[0] if base.is_braced and len(base.inside) == 1 else base
            defines = plain.text == "=" and re.search(r"def|\\triangle|\\Delta|定义", marks)
            if plain.text in SIGNS or plain.text in (r"\implies", r"\iff", r"\impliedby"):
                token = Token(":=" if defines else plain.text, token.start, base.end)
            elif token.text == r"\underset" and (operator := _operator(base)):
                kept += [Token(operator, token.start, base.end), Token("_", note.start, note.start)]
                token = note._replace(end=base.end)
            else:
                token = Token(r"\operatorname", token.start, base.end)
        elif token.text in _FENCED and following and following[0].is_braced:
            opening, closing = _FENCED[token.text]
            token = following[0]._replace(text=opening, closing=closing, start=token.start)
            at += 1
        elif token.text == r"\not" and text_at(tokens, at) in SIGNS:
            token = Token(
                r"\neq" if tokens[at].text == "=" else r"\not", token.start, tokens[at].end
            )
            at += 1
        elif token.is_braced and text_at(tokens, at) == "_" and (operator := _operator(token)):
            token = Token(operator, token.start, token.end)
        elif token.is_braced and text_at(token.inside, 0) in (r"\bf", r"\cal"):
            font = r"\mathbf" if token.inside[0].text == r"\bf" else r"\mathcal"
            group = token._replace(inside=token.inside[1:])
            token = token._replace(inside=(Token(font, token.start, token.start + 1), group))
        elif token.text in (r"\bf", r"\cal") and (kept or text_at(tokens, at) == "{"):
            token = token._replace(text=r"\mathbf" if token.text == r"\bf" else r"\mathcal")
        elif token.text in (r"\Sigma", r"\Pi") and _has_limits(tokens[at : at + 4]):
            token = token._replace(text=r"\sum" if token.text == r"\Sigma" else r"\prod")
        kept.append(token)
    return _with_plain_bars(_with_arg_joined(kept))


def _has_limits(scripts: Tokens) -> bool:
    """From i = 1 to n: the letter Σ has no such scripts, though it may have y = 1 and −1."""
    found = {mark.text: script for mark, script in zip(scripts[::2], scripts[1::2], strict=False)}
    if found.keys() != {"_", "^"}:
        return False
    below, above = found["_"].inside, found["^"].inside or [found["^"]]
    is_count = above[0].text in (*"nNmMKkdDp", r"\infty")
    return is_count and text_at(below, 1) == "=" and below[0].text in "ijklmnst"


def _with_plain_bars(tokens: list[Token]) -> list[Token]:
    r"""\mid and \parallel, typed in pairs round an operand, and the || of KL(p||q)."""
    texts = [token.text for token in tokens]
    for typed, bar in ((r"\mid", "|"), (r"\parallel", r"\|")):
        places = [at for at, text in enumerate(texts) if text == typed] if typed in texts else []
        if len(places) % 2 == 0 and all(text_at(tokens, at - 1) in _OPENS for at in places[::2]):
            for at in places:
                tokens[at] = tokens[at]._replace(text=bar)
    at = texts.index("|") if texts.count("|") == 2 else 0
    if 0 < at < len(texts) - 2 and texts[at + 1] == "|":
        tokens[at : at + 2] = [Token(r"\|", tokens[at].start, tokens[at + 1].end)]
    return tokens


def _with_arg_joined(tokens: list[Token]) -> list[Token]:
    kept: list[Token] = []
    for token in tokens:
        gap = text_at(kept, len(kept) - 1) == r"\;"
        if token.text in (r"\max", r"\min") and text_at(kept, len(kept) - 1 - gap) == r"\arg":
            token = Token(r"\arg" + token.text[1:], kept[-1 - gap].start, token.end)
            del kept[-1 - gap :]
        kept.append(token)
    return kept
