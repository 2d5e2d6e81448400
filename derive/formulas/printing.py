"""A tree as LaTeX: with its symbols, with the numbers put in, and with its operands worked out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Literal, NamedTuple, Protocol

from derive.algebra.quadric import Quadric
from derive.formulas import arrays
from derive.formulas.arrays import Equality, Family, Member, Row, Value, shape
from derive.formulas.evaluation import Scope, evaluate, passes, points, written_out
from derive.formulas.functions import FUNCTIONS, Definition, centred, holds
from derive.formulas.symbols import with_subscript
from derive.formulas.syntax import Node, parse, ungrouped
from derive.typeset import ROUNDED, Typesetter, bracketed, parenthesised

LONGEST_SUM = 12
LARGEST_WRITTEN = 6
"""An array with more columns is not written out again inside a formula."""
MOST_NAMED_TERMS = 3
MODES = ("symbols", "numbers", "operands")
SUM_TO_N = r"\sum_{i=1}^{N}"
T, MEAN = r"^{\top}", r"\bar{{{}}}"

_RELATIONS = {"==": "=", "!=": r"\ne", "<=": r"\le", ">=": r"\ge", "<": "<", ">": ">"}
_RELATIONS |= {"and": r"\land", "or": r"\lor"}
_SUMS, _PRODUCTS = ("+", "-"), ("*", "⋅", "beside", "@")
_ENTRYWISE = ("+", "-", "*", "/", "^", "beside", "negate", "group")
_SPELLED_OUT = {
    name: Definition(tuple(parameters), parse(body))
    for name, parameters, body in (
        ("sigmoid", "z", "1 / (1 + exp(-z))"),
        ("softmax", "z", "exp(z) / sum(exp(z))"),
        ("relu", "z", "max(0, z)"),
        ("normal_pdf", "xmv", "1 / sqrt(2 * pi * v) * exp(-((x - m)^2 / (2 * v)))"),
        ("entropy", "v", "-sum(_p * log2(_p) for _p in v where _p != 0)"),
    )
}


class Notation(Scope, Protocol):
    def symbol(self, name: str) -> "str | tuple[Node, Notation]":
        """Its LaTeX, or the formula to write in its place."""

    def bound(self, variable: str, member: Member) -> "Notation": ...


class Level(IntEnum):
    """How tightly a piece holds together. An `OPEN` one, such as ln x, takes in what follows."""

    RELATION, SUM, SIGNED, OPEN, PRODUCT, FRACTION, ATOM = range(7)


class Piece(NamedTuple):
    latex: str
    level: Level = Level.ATOM

    def at_least(self, level: Level) -> str:
        return self.latex if self.level >= level else parenthesised(self.latex)


class _TooLong(Exception):
    pass


def stages(
    node: Node,
    scope: Notation,
    tex: Typesetter,
    shows_cases: bool = True,
    modes: Iterable[Any] = MODES,
) -> list[str]:
    """One for each mode, empty if too long. Without `shows_cases`, `if` is just its branch."""
    found = []
    for mode in modes:
        try:
            found.append(Printer(scope, tex, mode, shows_cases).whole(node).latex)
        except _TooLong:
            found.append("")
    return found


def valued(value: Value, tex: Typesetter) -> Piece:
    if isinstance(value, Quadric):
        return Piece(" = ".join(tex.sides(value.upright())), Level.RELATION)
    if isinstance(value, Equality):
        return Piece(f"{tex(value.difference)} = 0", Level.RELATION)
    if isinstance(next(arrays.leaves(value), ""), str | bool):
        return Piece(", ".join(map(_label, arrays.leaves(value))) or r"\varnothing")
    if len(shape(value)) > 2:
        return Piece(parenthesised(", ".join(tex(x) for x in value)))
    text = tex((value,) if isinstance(value, Row) else value)
    outside = _outside_braces(text.replace(ROUNDED, ""))
    if text.startswith(r"\begin") or re.fullmatch(
        r"[\d.]+|\\?[A-Za-z]+(_\{\})?|\\sqrt\{\}", outside
    ):
        return Piece(text)
    if re.search(r" [-+] |\\times", outside):
        return Piece(text, Level.SUM)
    if text[0] == "-" or re.search(r"\\l[no]", outside):
        return Piece(text, Level.SIGNED if text[0] == "-" else Level.OPEN)
    return Piece(text, Level.FRACTION if outside == r"\frac{}{}" else Level.PRODUCT)


def _outside_braces(text: str) -> str:
    depth, kept = 0, []
    for character in text:
        depth -= character == "}"
        kept += [character] * (depth == 0)
        depth += character == "{"
    return "".join(kept)


def _label(label: str | bool) -> str:
    escapes = {"\\": r"\textbackslash ", "~": r"\textasciitilde ", "^": r"\textasciicircum "}
    text = re.sub(r"[\\~^{}$&#%_]", lambda m: escapes.get(m[0], "\\" + m[0]), str(label))
    return rf"\text{{{text}}}"


@dataclass(frozen=True)
class Printer:
    """With a `member`, each array stands for that one of its entries, as under a Σ."""

    scope: Notation
    tex: Typesetter
    mode: Literal["symbols", "numbers", "operands"]
    shows_cases: bool = True
    member: tuple[int, Member] | None = None

    def __call__(self, node: Node) -> Piece:
        """An operand."""
        return self._valued(node) if self.mode == "operands" else self.whole(node)

    def whole(self, node: Node) -> Piece:
        op, args, text = node = ungrouped(node)
        if op == "name" and self.mode == "symbols":
            return self._named(text)
        if op == "name" and self.mode == "numbers" and (inline := self._inline(text)):
            return inline
        if op in ("name", "label") or (op == "index" and self.mode != "symbols"):
            return self._valued(node)
        if op == "number":
            return valued(evaluate(node, self.scope), self.tex._replace(terminating="." in text))
        if self.member and not self._is_entrywise(node):
            return self._entry(node)
        if op in _SUMS:
            right = self(args[1]).at_least(Level.OPEN)
            return Piece(f"{self._left(args[0], _SUMS).latex} {op} {right}", Level.SUM)
        if op in _RELATIONS:
            left, right = (self(arg).latex for arg in args)
            return Piece(f"{left} {_RELATIONS[op]} {right}", Level.RELATION)
        if op in _PRODUCTS and not points(node):
            return self._product(node)
        match op:
            case "negate":
                return Piece(
                    "-" + self._left(args[0], ("call",)).at_least(Level.OPEN), Level.SIGNED
                )
            case "not":
                return Piece(r"\lnot " + self(args[0]).at_least(Level.ATOM), Level.SIGNED)
            case "/":
                return self._fraction(*args)
            case "^":
                return self._power(*args)
            case "T":
                is_valued = self.mode != "symbols" and ungrouped(args[0]).op == "name"
                return self._valued(node) if is_valued else _raised(self(args[0]), r"\top")
            case "index":
                return self._indexed(node)
            case "call":
                return self._call(node)
        return self._array(node)

    def _value(self, node: Node) -> Value:
        return evaluate(node, self.scope)

    def _is_array(self, node: Node) -> bool:
        return not self.member and bool(shape(self._value(node)))

    def _valued(self, node: Node) -> Piece:
        value = self._value(node)
        value = value[self.member[0]] if self.member and shape(value) else value
        sizes = shape(value)
        if sizes and (sizes[0] > LONGEST_SUM or max(sizes[1:], default=0) > LARGEST_WRITTEN):
            raise _TooLong
        return valued(value, self.tex)

    def _left(self, node: Node, chain: tuple[str, ...]) -> Piece:
        """In a + b + c, the operands are a, b and c."""
        return self.whole(node) if node.op in chain else self(node)

    def _narrowed(self, name: str) -> tuple[Notation, Value]:
        """The scope of the name's present member, and any array of which that is an entry."""
        scope, value = self.scope, self.scope[name] if self.member else None
        if self.member and isinstance(value, Family) and value.variable:
            own = value.members[self.member[0]]._replace(subscript=self.member[1].subscript)
            return scope.bound(value.variable, own), None
        return scope, value

    def _inline(self, name: str) -> Piece | None:
        """A number or a term that has no symbol is written out. An array is its value."""
        scope, array = self._narrowed(name)
        is_term = scope is not self.scope
        if shape(array) or (shape(scope[name]) and not is_term):
            return None
        meaning = scope.symbol(name)
        if isinstance(meaning, str):
            return None
        return replace(self, scope=meaning[1], member=None).whole(meaning[0])

    def _named(self, name: str) -> Piece:
        scope, value = self._narrowed(name)
        meaning = scope.symbol(name)
        if not isinstance(meaning, str):
            member = self.member if shape(value) else None
            return replace(self, scope=meaning[1], member=member).whole(meaning[0])
        if self.member and shape(value):
            return Piece(_entry_symbol(meaning, value, self.member[1].subscript))
        return Piece(meaning)

    def _is_entrywise(self, node: Node) -> bool:
        function = FUNCTIONS.get(node.text) if node.op == "call" else None
        return (node.op in _ENTRYWISE and not points(node)) or bool(
            function and function.is_entrywise
        )

    def _entry(self, node: Node) -> Piece:
        assert self.member
        value, plain = self._value(node), replace(self, member=None)
        if not shape(value):
            return plain.whole(node)
        if node.op == "list":
            return (
                plain.whole(node.args[self.member[0]]) if self.mode != "symbols" else self._at(node)
            )
        return self._at(node) if self.mode == "symbols" else self._valued(node)

    def _at(self, node: Node) -> Piece:
        assert self.member
        whole = replace(self, member=None).whole(node).at_least(Level.ATOM)
        return Piece(_entry_symbol(whole, None, self.member[1].subscript))

    def _indexed(self, node: Node) -> Piece:
        base, *indices = node.args
        value = self._value(base)
        if isinstance(value, Family) and value.variable and ungrouped(base).op == "name":
            positions = Family.of(range(len(value)), value.members)
            position = arrays.entry(positions, self._value(indices[0]))
            if not indices[1:] and isinstance(position, int):
                return replace(self, member=(position, value.members[position])).whole(base)
        subscript = ",".join(self(index).latex for index in indices)
        return Piece(_entry_symbol(self(base).at_least(Level.ATOM), value, subscript))

    def _product(self, node: Node) -> Piece:
        sizes = [() if self.member else shape(self._value(arg)) for arg in node.args]
        left = self._left(node.args[0], _PRODUCTS)
        right = self(node.args[1])
        if node.op in ("@", "⋅") and len(sizes[0]) == 1 and sizes[1]:
            first, second = (isinstance(self._value(arg), Row) for arg in node.args)
            if not (first or second):
                is_valued = self.mode != "symbols" and left.level == Level.ATOM
                row = Node("T", node.args[:1])
                left = self._valued(row) if is_valued else _raised(left, r"\top")
        elif all(sizes) and node.op != "@":
            return self._joined(left, right, r" \odot ")
        return self._joined(left, right)

    def _joined(self, left: Piece, right: Piece, sign: str = "") -> Piece:
        is_signed = left.level == Level.SIGNED and self.mode == "symbols"
        first = left.latex if is_signed else left.at_least(Level.PRODUCT)
        second = right.at_least(Level.OPEN)
        if self.mode == "symbols":
            is_word = re.search(r"(?<![{,])\\(mathrm|text)\{", f"{first} {second}")
            needs_dot = bool(is_word or re.match(r"[\d.]|\\frac", second))
        else:
            needs_dot = not re.match(r"(\\left\()?\\begin|\\l[no]|\\pi|\\exp|e\^", second)
        sign = sign or (r" \cdot " if needs_dot else " ")
        level = Level.OPEN if right.level == Level.OPEN else Level.PRODUCT
        return Piece(first + sign + second, Level.SIGNED if is_signed else level)

    def _fraction(self, top: Node, bottom: Node) -> Piece:
        above, below = self(top), self(bottom)
        if r"\begin" in above.latex and not self._is_array(bottom):
            return self._joined(Piece(rf"\frac{{1}}{{{below.latex}}}", Level.FRACTION), above)
        return Piece(rf"\frac{{{above.latex}}}{{{below.latex}}}", Level.FRACTION)

    def _power(self, base: Node, exponent: Node) -> Piece:
        inner = ungrouped(base)
        is_norm = (inner.op, inner.text, ungrouped(exponent).text) == ("call", "norm", "2")
        if is_norm and self.mode != "symbols":
            return self._squares(inner.args[0])
        return _raised(self(base), self(exponent).latex)

    def _array(self, node: Node) -> Piece:
        if node.op == "each":
            if self.mode == "symbols":
                below, term = self._general(node)
                return Piece(f"{parenthesised(term.latex)}_{{{below}}}")
            entries = self._terms(node)
        else:
            entries = [self(entry) for entry in points(node) or node.args]
        if len(shape(self._value(node))) == 1:
            return Piece(bracketed([[entry.latex] for entry in entries]))
        rows = [ungrouped(row) for row in points(node) or node.args]
        if node.op != "each" and all(row.op == "list" for row in rows):
            return Piece(bracketed([[self(x).latex for x in row.args] for row in rows]))
        if self.mode != "symbols":
            return self._valued(node)
        return Piece(bracketed([[_raised(entry, r"\top").latex] for entry in entries]))

    def _terms(self, node: Node) -> list[Piece]:
        """Each entry of an array, written out."""
        return [printer(body) for printer, body in self._entries(node)]

    def _entries(self, node: Node) -> list[tuple["Printer", Node]]:
        node = ungrouped(node)
        if node.op == "each":
            found = [(replace(self, scope=s), node.args[0]) for _, s in passes(node, self.scope)]
        else:
            listed = enumerate(arrays.members(self._value(node)))
            found = [(replace(self, member=member), node) for member in listed]
        if len(found) > LONGEST_SUM:
            raise _TooLong
        return found

    def _general(self, node: Node) -> tuple[str, Piece]:
        """What goes under a Σ, and its general term."""
        node = ungrouped(node)
        source = self._value(node.args[1] if node.op == "each" else node)
        first = arrays.members(source)[0]._replace(subscript="i")
        if node.op != "each":
            return "i", replace(self, member=(0, first)).whole(node)
        kept = next((member for member, _ in passes(node, self.scope)), first)
        index = (
            "" if self.shows_cases else "i"
        )  # a teacher's variable is known only from its source
        inner = replace(self, scope=self.scope.bound(node.text, kept._replace(subscript=index)))
        if not index:
            listed = ungrouped(node.args[1])
            among = (
                r"\{" + ", ".join(self(x).latex for x in listed.args) + r"\}"
                if listed.op == "list"
                else self(listed).latex
            )
            index = rf"{inner(Node('name', text=node.text)).latex} \in {among}"
        return r":\, ".join([index, *(inner(c).latex for c in node.args[2:])]), inner(node.args[0])

    def _is_named_term_by_term(self, node: Node) -> bool:
        node = ungrouped(node)
        source = self._value(node.args[1] if node.op == "each" else node)
        is_short = isinstance(source, Family) and len(source) <= MOST_NAMED_TERMS
        return (
            self.mode != "symbols"
            or node.op == "list"
            or (is_short and node.op in ("each", "name"))
        )

    def _summed(self, node: Node, sign: str = r"\sum") -> Piece:
        if not self._is_named_term_by_term(node):
            below, term = self._general(node)
            return Piece(f"{sign}_{{{below}}} {term.at_least(Level.OPEN)}", Level.OPEN)
        is_list = ungrouped(node).op == "list"
        terms = list(map(self, ungrouped(node).args)) if is_list else self._terms(node)
        if sign == r"\sum":
            return _added(terms)
        return Piece(
            r" \cdot ".join(t.at_least(Level.PRODUCT) for t in terms) or "1", Level.PRODUCT
        )

    def _averaged(self, node: Node) -> Piece:
        count = len(self._value(node)) if self._is_named_term_by_term(node) else "N"
        if self.mode == "operands":
            summed = valued(arrays.total(self._value(node)), self.tex).at_least(Level.OPEN)
        else:
            summed = self._summed(node).at_least(Level.OPEN).replace(r"\sum_{i}", SUM_TO_N, 1)
        dot = r"\cdot " * (summed[0].isdigit() or summed.startswith(r"\frac"))
        return Piece(rf"\frac{{1}}{{{count}}} {dot}{summed}", Level.OPEN)

    def _squares(self, node: Node) -> Piece:
        return _added(_raised(term, "2") for term in self._terms(node))

    def _call(self, node: Node) -> Piece:
        name, args = node.text, node.args
        own = self.scope.function(name) or (self.mode != "symbols" and _SPELLED_OUT.get(name))
        if isinstance(own, Definition):
            return self.whole(written_out(node, own))
        if not own and (special := self._special(node)):
            return special
        pieces = [self(arg) for arg in args]
        template = "" if own else FUNCTIONS[name].latex
        if not template:
            inside = parenthesised(", ".join(piece.latex for piece in pieces))
            word = name.replace("_", r"\_").replace("arg", r"arg\,")
            return Piece(rf"\operatorname{{{word}}}{inside}", Level.FRACTION)

        def filled(slot: re.Match[str]) -> str:
            if slot[1]:
                return parenthesised(re.sub(r"([#?])(\d)", argument, slot[1]))
            return argument(re.match(r"([#?])(\d)", slot[0]))  # type: ignore[arg-type]

        def argument(slot: re.Match[str]) -> str:
            piece = pieces[int(slot[2]) - 1]
            return piece.latex if slot[1] == "#" else piece.at_least(Level.FRACTION)

        if template == "#1":
            return pieces[0]
        is_closed = name in ("sqrt", "abs", "norm", "choose", "len", "identity", "range")
        level = Level.ATOM if is_closed else Level.OPEN if "?" in template else Level.FRACTION
        return Piece(re.sub(r"\((#.*?)\)|[#?]\d", filled, template), level)

    def _special(self, node: Node) -> Piece | None:
        """The functions that have a notation of their own."""
        name, (first, *rest), has_numbers = node.text, node.args, self.mode != "symbols"
        match name:
            case "if":
                return self._chosen(node)
            case "sum" | "prod":
                return self._summed(first, "\\" + name)
            case "mean":
                return self._averaged(first)
            case "dot" if has_numbers and first == rest[0]:
                return self._squares(first)
            case "dot" if has_numbers:
                pairs = zip(self._terms(first), self._terms(rest[0]), strict=True)
                return _added(self._joined(a, b) for a, b in pairs)
            case "dot":
                return self._joined(_raised(self(first), r"\top"), self(rest[0]))
            case "scatter" if has_numbers:
                offsets = centred(*map(self._value, node.args))
                if len(offsets) * max(shape(offsets[0]), default=1) > LONGEST_SUM:
                    raise _TooLong
                rows = (u if isinstance(u, tuple) else (u,) for u in offsets)
                return _added(Piece(self.tex.times(u, (u,)), Level.PRODUCT) for u in rows)
            case "scatter":
                point = self._general(first)[1].latex
                offset = (
                    f"({point} - {self(rest[0]).latex if rest else MEAN.format(self(first).latex)})"
                )
                return Piece(rf"{SUM_TO_N} {offset}{offset}{T}", Level.OPEN)
            case "outer":
                return self._joined(self(first), self.whole(Node("T", (rest[0],))))
            case "norm" if has_numbers:
                return Piece(rf"\sqrt{{{self._squares(first).latex}}}")
            case "exp" if not re.search(r"\\(frac|begin|sum)", power := self(first).latex):
                return Piece(f"e^{{{power}}}", Level.FRACTION)
            case "inv":
                return _raised(self(first), "-1")
            case "det" if has_numbers and len(rows := self._value(first)) == 2:
                (a, b), (c, d) = rows
                return Piece(f"{self.tex.times(a, d)} - {self.tex.times(b, c)}", Level.SUM)
            case "len" | "identity" | "range" | "diag" | "join" | "centred" if has_numbers:
                return self._valued(node)
            case "len" if self.shows_cases:
                return Piece(f"N_{{{self(first).latex}}}")
            case "join" if len(shape(self._value(node))) == 1:
                return Piece(bracketed([[self(arg).latex] for arg in node.args]))
            case "min" | "max" | "argmin" | "argmax" | "least" | "greatest":
                return self._extreme(name, node.args if name in ("min", "max") else (first,))
            case "diff":
                by = self(rest[0]).latex
                sign = (
                    r"\nabla" if self._is_array(rest[0]) else rf"\frac{{\partial}}{{\partial {by}}}"
                )
                return Piece(f"{sign} {self(first).at_least(Level.FRACTION)}", Level.OPEN)
        return None

    def _extreme(self, name: str, args: tuple[Node, ...]) -> Piece:
        sign = r"\max" if name.endswith(("max", "greatest")) else r"\min"
        sign = sign if name in ("min", "max") else rf"\operatorname*{{arg\,{sign[1:]}}}"
        if not args[1:] and not self._is_named_term_by_term(args[0]):
            below, term = self._general(args[0])
            return Piece(f"{sign}_{{{below}}} {term.at_least(Level.FRACTION)}", Level.OPEN)
        listed = args if args[1:] else ungrouped(args[0]).args * (ungrouped(args[0]).op == "list")
        terms = list(map(self, listed)) or self._terms(args[0])
        return Piece(sign + parenthesised(", ".join(term.latex for term in terms)), Level.FRACTION)

    def _chosen(self, node: Node) -> Piece:
        condition, *branches = node.args
        truth = self._value(condition)
        if self.mode == "symbols" and (self.shows_cases or shape(truth)):
            rows = [[self._branch(branches[0]), self(condition).latex]]
            rows.append([self._branch(branches[1]), self(_opposite(condition)).latex])
            return Piece(bracketed(rows, "cases"), Level.SUM)
        return self._valued(node) if shape(truth) else self.whole(branches[not holds(truth)])

    def _branch(self, node: Node) -> str:
        """The branch that is not taken may have no value to take its shapes from."""
        try:
            return self(node).latex
        except ArithmeticError:
            return r"\cdots"


def _opposite(condition: Node) -> Node:
    node, signs = ungrouped(condition), ("==", "<", ">", "<=", ">=", "!=")
    if node.op in signs:
        return node._replace(op=signs[-1 - signs.index(node.op)])
    return Node("not", (node,))


def _raised(base: Piece, exponent: str) -> Piece:
    is_taken = "^" in _outside_braces(base.latex) and not base.latex.endswith((")", "|"))
    text = parenthesised(base.latex) if is_taken else base.at_least(Level.ATOM)
    return Piece(f"{text}^{{{exponent}}}", Level.FRACTION)


def _added(terms: Iterable[Piece]) -> Piece:
    first, *rest = [*terms] or [Piece("0")]
    if not rest:
        return first
    lead = first.at_least(Level.SIGNED)
    return Piece(" + ".join([lead, *(term.at_least(Level.OPEN) for term in rest)]), Level.SUM)


def _entry_symbol(symbol: str, value: Value, subscript: str) -> str:
    """An entry of a bold vector is not bold."""
    if symbol.startswith(("(", r"\left(")):
        return f"{symbol}_{{{subscript}}}"
    if len(shape(value)) == 1:
        symbol = re.sub(r"\\(?:mathbf|boldsymbol)\{(\\?\w+)\}", r"\1", symbol)
    return with_subscript(symbol, subscript)
