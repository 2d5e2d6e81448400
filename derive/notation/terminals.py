"""Nested tokens as the terminals of the grammar."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from derive.notation.bars import paired
from derive.notation.grids import rejoined
from derive.notation.naming import (
    FONTS,
    Scripts,
    argument,
    is_digit,
    is_letter,
    name_at,
    names_in,
    plain_text,
    scripts_at,
    spelling,
    step_number,
    transpose_mark,
    whole_name,
)
from derive.notation.spellings import FUNCTIONS, SPACES
from derive.notation.syntax import Kind, Name, Node, Syntax
from derive.notation.tokens import MAX_NESTING, RUN_TOGETHER, Token, Tokens, Unread, split, text_at
from derive.notation.unsupported import derivative_parts, is_unsupported, is_unsupported_group

MAX_DIGITS = 40

_OPERATORS = {
    "+": "PLUS",
    "-": "MINUS",
    "/": "SLASH",
    "*": "TIMES",
    r"\times": "TIMES",
    r"\cdot": "CDOT",
}
_BRACKETS: dict[str, Kind] = {
    "()": "round",
    "[]": "square",
    r"\{\}": "set",
    r"\langle\rangle": "inner",
    r"\lvert\rvert": "bars",
    r"\lVert\rVert": "norm",
}
_MARKS = {",": ",", ";": ";", "|": "|", r"\mid": "|", r"\|": "‖"}
_LAYOUT = {*SPACES, "&", "\\\\"}
_NUMBER = re.compile(r"\d{1,3}(?:\{,\}\d{3})+(?:\.\d+)?|\d*\.\d+|\d+")
# Four letters are a word, and so are three that are called, as in Bin(n, p).
_WORD = re.compile(r"(?<![\\A-Za-z])(?:[A-Za-z][a-z]{3,}|[A-Za-z][a-z]{2}(?=\s*(?:\\left)?[(\[]))")
_SPOKEN = re.compile(r"(?!.*(?:abc|xy|xz|yz))(?:[^aeiou]{0,4}+[aeiou]++)++[^aeiou]{0,4}")


class Terminal(NamedTuple):
    type: str
    source: Token
    meaning: Syntax = Name("")


def number(digits: str) -> Node:
    return Node("number", text=digits)


class Terminals:
    """Writes out the terminals of one expression of `latex`."""

    def __init__(self, latex: str) -> None:
        self._latex = latex
        self._depth = 0
        self.written: list[Terminal] = []

    def expression(self, tokens: Tokens, owner: Token) -> None:
        tokens = trimmed(tokens)
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise Unread(owner.start, f"nesting > {MAX_NESTING}")
        if not tokens:
            raise Unread(owner.start, self._latex[owner.start : owner.end][:20])
        halves = split(tokens, r"\over")
        tokens = paired([token for token in _spliced(tokens) if token.text not in _LAYOUT])
        if len(halves) == 2:
            self._node(Node("divide"), halves, owner)
        elif tokens:
            self._run(tokens)
        self._depth -= 1

    def _run(self, tokens: Tokens) -> None:
        if is_unsupported(tokens) or any(self._is_word(token) for token in tokens):
            self._beyond(tokens)
        else:
            self._items(tokens)

    def _is_word(self, token: Token) -> bool:
        """Whether letters such as cost or Bin( can be spoken, and so are no product."""
        return bool(_SPOKEN.fullmatch(self._word(token).lower()))

    def _word(self, token: Token) -> str:
        word = is_letter(token.text) and _WORD.match(self._latex, token.start)
        return word[0] if word and not RUN_TOGETHER.fullmatch(word[0]) else ""

    def _items(self, tokens: Tokens) -> None:
        at = 0
        while at < len(tokens):
            at = self._item(tokens, at)

    def _write(self, kind: str, source: Token, meaning: Syntax | None = None) -> None:
        self.written.append(Terminal(kind, source, meaning or Name("")))

    def _enclosed(self, parts: Sequence[Tokens], owner: Token) -> None:
        self._write("_OPEN", owner)
        for place, part in enumerate(parts):
            if place:
                self._write("_COMMA", owner)
            self.expression(part, owner)
        self._write("_CLOSE", Token(owner.closing, owner.end - 1, owner.end))

    def _node(self, node: Node, parts: Sequence[Tokens], owner: Token) -> None:
        self._write("NODE", owner, node)
        self._enclosed(parts, owner)

    def _beyond(self, tokens: Tokens) -> None:
        if tokens[-1].text in _OPERATORS and text_at(tokens, len(tokens) - 2) not in ("^", "_"):
            raise Unread(tokens[-1].start, tokens[-1].text)
        source = self._latex[tokens[0].start : tokens[-1].end]
        self._write("LEAF", tokens[0], Node("beyond", tuple(names_in(tokens)), source))

    def _item(self, tokens: Tokens, at: int) -> int:
        """Writes what starts at `at`, and returns the place after it."""
        token = tokens[at]
        if token.text in _OPERATORS:
            self._write(_OPERATORS[token.text], token)
            return at + 1
        if token.text in FUNCTIONS:
            scripts = scripts_at(tokens, at + 1)
            name = token.text[1:] + "".join(spelling(scripts.below))
            return self._function("ln" if name == "loge" else name, token, tokens, scripts.end)
        if named := name_at(tokens, at):
            return self._name(*named, tokens, at)
        if token.text == r"\sum":
            return self._sum(tokens, at)
        if token.text == r"\nabla":
            scripts = scripts_at(tokens, at + 1)
            self._write("NABLA", token, Node("gradient"))
            self._enclosed([scripts.below] if scripts.below else [], token)
            return scripts.end
        if token.text == r"\frac":
            return self._fraction(tokens, at)
        if token.closing:
            return self._group(token, scripts_at(tokens, at + 1))
        if token.text == r"\sqrt":
            end = self._root(tokens, at)
        elif token.text in FONTS:
            inside, end = argument(tokens, at + 1)
            self._enclosed([inside], token)
            if plain_text(inside) == "0":
                scripts = scripts_at(tokens, end)  # A subscript only gives the size of the zero.
                return self._scripts(Scripts((), scripts.above, scripts.end))
        elif token.text == "'" and at:
            end = at
        else:
            end = self._number(tokens, at)
        return self._scripts(scripts_at(tokens, end))

    def _name(self, name: Name, scripts: Scripts, tokens: Tokens, at: int) -> int:
        token = tokens[at]
        if word := self._word(token):
            raise Unread(token.start, word[:20])
        if name.stem in (r"\Sigma", r"\Pi") and {"=", r"\in"} & set(name.subscript):
            raise Unread(token.start, name.stem)  # The letter, typed for a sum or a product.
        bracket = text_at(tokens, scripts.end)
        is_called = name == Name(r"\mathbb{E}") or (name == Name("E") and bracket in ("[", r"\{"))
        if is_called and not scripts.above:
            return self._function("E", token, tokens, scripts.end)
        if step := step_number(name, scripts, tokens):
            self._write("LEAF", token, replace(name, label=step))
            outer = scripts_at(tokens, scripts.end + 1)
            self._scripts(scripts)
            return self._scripts(outer)
        self._write("LEAF", token, name)
        if name == Name("e") and transpose_mark(scripts.above) == "-T":
            self._power(scripts.above)
            return scripts.end
        return self._scripts(scripts)

    def _function(self, name: str, token: Token, tokens: Tokens, at: int) -> int:
        function = Node("function", text=name)
        group = tokens[at] if at < len(tokens) else token
        while group.is_braced and len(group.inside) == 1:
            group = group.inside[0]
        if group.text + group.closing not in ("()", "[]", r"\{\}") or _holds_grid(group):
            rest = [item.text for item in tokens[at:]] + ["+"]
            if next(text for text in rest if text in ("+", "-", "/")) == "/":
                raise Unread(token.start, f"{token.text} … /")
            self._write("FUNCTION", token, function)
            return at
        scripts = scripts_at(tokens, at + 1)
        # ln(x)² and E(x)(y) are each read in two ways.
        runs_on = scripts.above or (name == "E" and text_at(tokens, at + 1) == "(")
        if runs_on and group.text == "(" and name.startswith(("E", "ln", "log")):
            raise Unread(token.start, self._latex[token.start : tokens[at + 1].end][-30:])
        self._call(function, tokens[tokens.index(token) : at + 1], group)
        return self._scripts(scripts)

    def _call(self, function: Node, tokens: Tokens, group: Token) -> None:
        if is_unsupported_group(group._replace(inside=tuple(paired(group.inside)))) or any(
            item.text in ("|", r"\mid", ";") for item in paired(group.inside)
        ):
            self._beyond(tokens)
        else:
            self._node(function, split(group.inside, ","), group)

    def _sum(self, tokens: Tokens, at: int) -> int:
        scripts = scripts_at(tokens, at + 1)
        variables, *limits = split(scripts.below, "=" if scripts.above else r"\in")
        for variable in split(variables, ","):
            self._write("SUM", tokens[at], Node("sum"))
            parts: list[Tokens] = [variable, *limits]
            self._enclosed([*parts, scripts.above] if scripts.above else parts, tokens[at])
        return scripts.end

    def _fraction(self, tokens: Tokens, at: int) -> int:
        top, end = argument(tokens, at + 1)
        bottom, end = argument(tokens, end)
        parts = derivative_parts(top, bottom)
        if parts and not parts[0]:
            self._write("DERIVATIVE", tokens[at])
            self._enclosed([parts[1]], tokens[at])
            return end
        self._node(
            Node("gradient" if parts else "divide"), list(parts or (top, bottom)), tokens[at]
        )
        return self._scripts(scripts_at(tokens, end))

    def _root(self, tokens: Tokens, at: int) -> int:
        token = tokens[at]
        has_degree = text_at(tokens, at + 1) == "["
        degree = tokens[at + 1].inside if has_degree else [token._replace(text="2")]
        radicand, end = argument(tokens, at + 1 + has_degree)
        self._enclosed([radicand], token)
        self._write("_POWER", token)
        self._write("_OPEN", token)
        self._node(Node("divide"), [[token._replace(text="1")], degree], token)
        self._write("_CLOSE", token)
        return end

    def _number(self, tokens: Tokens, at: int) -> int:
        token, end = tokens[at], at
        while (is_digit(text_at(tokens, end)) or text_at(tokens, end) in (".", "{,}")) and (
            end == at or tokens[end - 1].end == tokens[end].start
        ):
            end += 1
        typed = plain_text(tokens[at:end])
        if not _NUMBER.fullmatch(typed):
            raise Unread(token.start, typed[:20] or token.text)
        if is_digit(text_at(tokens, end)) or text_at(tokens, end) == ".":
            raise Unread(token.start, self._latex[token.start : tokens[end].end][:20])
        if len(typed) > MAX_DIGITS:
            raise Unread(token.start, f"digits > {MAX_DIGITS}")
        if typed.isdigit() and _is_numeric_fraction(tokens, end):
            # 2½ is a sum to some and a product to others.
            raise Unread(token.start, rf"{typed} \frac")
        value = number(typed.replace("{,}", ""))
        is_percent = text_at(tokens, end) in (r"\%", "%")
        self._write(
            "LEAF", token, Node("divide", (value, number("100")), "%") if is_percent else value
        )
        return end + is_percent

    def _group(self, group: Token, scripts: Scripts) -> int:
        if not group.environment:
            group = group._replace(inside=tuple(rejoined(group.inside)))
        inside = trimmed(paired(group.inside))
        kind = _BRACKETS.get(group.text + group.closing)
        if kind == "bars" and len(inside) == 1 and inside[0].closing == r"\rvert":
            kind, inside = "norm", inside[0].inside
        if is_unsupported_group(group._replace(inside=tuple(inside))):
            self._beyond([group])
        elif group.environment:
            self._grid(group)
        elif group.is_braced:
            self._enclosed([inside], group)
        elif kind is None:
            raise Unread(group.end - 1, group.closing)
        elif kind in ("round", "square") and _holds_grid(group):
            self._enclosed([inside], group)
        elif kind == "norm":
            self._node(Node("norm", text=" ".join(spelling(scripts.below))), [inside], group)
            scripts = Scripts((), scripts.above, scripts.end)
        elif kind == "square" and scripts.below and len(split(inside, ",")) == 1:
            self._enclosed([inside], group)
            self._write("_INDEX", group)
            self._index(scripts.below, group)
            scripts = Scripts((), scripts.above, scripts.end)
        else:
            conditions = ("|", r"\|", r"\mid", ";") if kind == "round" else ()
            listed = [t._replace(text=",") if t.text in conditions else t for t in inside]
            parts = split(listed, ",")
            if len(parts) != {"inner": 2, "bars": 1}.get(kind, len(parts)):
                raise Unread(group.start, group.text)
            marks = [_MARKS[token.text] for token in inside if token.text in (",", *conditions)]
            self._node(
                Node(kind, text="" if listed == list(inside) else "".join(marks)), parts, group
            )
        return self._scripts(scripts)

    def _index(self, below: Tokens, group: Token) -> None:
        """The j of [D]_{jj}. Any other pair of indices is not judged, lest it read as a product."""
        marks = [item for item in below if item.text != ","]
        is_diagonal = len(marks) == 2 and marks[0].text == marks[1].text
        if is_diagonal and is_letter(marks[0].text):
            self._enclosed([marks[:1]], group)
        elif len(marks) < len(below) or (len(marks) == 2 and not whole_name(marks)):
            self._write("_OPEN", group)
            self._beyond(below)
            self._write("_CLOSE", group)
        else:
            self._enclosed([below], group)

    def _grid(self, group: Token) -> None:
        rows = [split(row, "&") for row in split(group.inside, "\\\\") if trimmed(row)]
        if len({len(row) for row in rows}) != 1:
            raise Unread(group.start, group.text)
        fences = {"vmatrix": [Node("bars")], "Vmatrix": [Node("norm")]}.get(group.environment, [])
        for node in (*fences, Node("grid")):
            self._write("NODE", group, node)
            self._write("_OPEN", group)
        for place, row in enumerate(rows):
            if place:
                self._write("_COMMA", group)
            self._node(Node("row"), row, group)
        for _ in range(len(fences) + 1):
            self._write("_CLOSE", group)

    def _scripts(self, scripts: Scripts) -> int:
        if scripts.below:
            raise Unread(scripts.below[0].start, "_" + "".join(spelling(scripts.below))[:20])
        above = scripts.above
        while text_at(above, 0) == r"\prime":
            self._write("POSTFIX", above[0], Node("prime"))
            above = above[1:]
        if mark := transpose_mark(above):
            self._write("POSTFIX", above[0], Node("transpose", text="t" * (mark == "t")))
            above = [above[0], above[0]._replace(text="1")] if mark == "-T" else ()
        if above:
            self._power(above)
        return scripts.end

    def _power(self, exponent: Tokens) -> None:
        self._write("_POWER", exponent[0])
        self._enclosed([exponent], exponent[0])


def trimmed(tokens: Tokens) -> Tokens:
    kept = [at for at, token in enumerate(tokens) if token.text not in _LAYOUT]
    return tokens[kept[0] : kept[-1] + 1] if kept else ()


def _is_numeric_fraction(tokens: Tokens, at: int) -> bool:
    while text_at(tokens, at) == r"\;":
        at += 1
    while text_at(tokens, at) == "{" and tokens[at].is_braced and len(tokens[at].inside) == 3:
        tokens, at = tokens[at].inside, 0
    parts = [plain_text(part.inside or [part]) for part in tokens[at + 1 : at + 3]]
    return text_at(tokens, at) == r"\frac" and len(parts) == 2 and all(map(str.isdigit, parts))


def _holds_grid(group: Token) -> bool:
    inside = trimmed(group.inside)
    return len(inside) == 1 and inside[0].environment in ("array", "matrix", "smallmatrix")


def _spliced(tokens: Tokens) -> Iterator[Token]:
    """Braces do not show, so a {-b} subtracts, and {} is nothing."""
    for at, token in enumerate(tokens):
        is_argument = text_at(tokens, at - 1) in ("^", "_", r"\sqrt", r"\frac", r"\binom", "/")
        is_argument |= text_at(tokens, at - 2) in (r"\frac", r"\binom", r"\sqrt") and (
            text_at(tokens, at - 2) != r"\sqrt" or text_at(tokens, at - 1) == "["
        )
        is_signed = at and text_at(token.inside, 0) in _OPERATORS
        is_loose = is_signed and text_at(tokens, at - 1) not in _OPERATORS
        if token.is_braced and not is_argument and (is_loose or not token.inside):
            yield from token.inside
        else:
            yield token
