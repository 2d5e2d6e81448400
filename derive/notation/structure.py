"""The terminals of an expression in full: also of the parts that the kernel does not judge."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from derive.notation.bars import paired
from derive.notation.limits import differential_at, integrand, ranges
from derive.notation.naming import (
    Scripts,
    argument,
    is_power,
    name_at,
    names_in,
    plain_text,
    scripts_at,
    whole_name,
)
from derive.notation.spellings import (
    FUNCTIONS,
    OTHER_FUNCTIONS,
    SIGNS,
    SPACES,
    STEM_COMMANDS,
    commands,
)
from derive.notation.syntax import Kind, Name, Node
from derive.notation.terminals import Terminals, trimmed
from derive.notation.tokens import Token, Tokens, Unread, split, text_at
from derive.notation.unsupported import (
    GRIDS,
    NO_POWERS,
    derivative_parts,
    is_spaced_row,
    is_unsupported,
    transposed_gradient,
)

_CONDITIONS = {"|": "|", r"\mid": "|", ";": ";", ":": ":", r"\|": r"\|"}
_OPERATIONS = commands("cup cap setminus odot otimes circ land lor")
_EXTREMA = commands("max min argmax argmin sup inf lim")
_NO_FUNCTIONS = commands("arg liminf limsup mod bmod pmod")
_LEAVES: dict[str, Kind] = {r"\dots": "dots", r"\infty": "infinity"}
_INDICATORS = {"1", "I", r"\mathbb{1}", r"\mathbb{I}", r"\mathcal{I}"}
_SPACES_OF_NUMBERS = {rf"\mathbb{{{letter}}}": letter for letter in "RNZCQ"}
_OPERATOR_NAME = re.compile(r"\\operatorname\s*\{\s*([A-Za-z]+)\s*\}")
_CELL = Token("&", 0, 0)
_IF = {"if", "for", "when", "若", "当", "如果", "时"}
_OTHERWISE = {"otherwise", "else", "o.w", "其他", "其它", "否则"}
_OFTEN_CALLED = {*"fghpFJL", r"\ell", r"\sigma", r"\mathcal{L}"}
_BRACKETS = ("()", "[]", r"\{\}")


class FullTerminals(Terminals):
    """Writes no `beyond`: what has no structure, or two, is refused."""

    def _run(self, tokens: Tokens) -> None:
        texts, owner = [token.text for token in tokens], tokens[0]
        if bars := [at for at, text in enumerate(texts) if text in _CONDITIONS]:
            at = bars[-1]
            self._node(
                Node("given", text=_CONDITIONS[texts[at]]), [tokens[:at], tokens[at + 1 :]], owner
            )
        elif "," in texts:
            self._node(Node("list"), _items(tokens), owner)
        elif signs := [text for text in texts if text in SIGNS]:
            marked = [t._replace(text="=") if t.text in SIGNS else t for t in tokens]
            self._node(Node("relation", text=" ".join(signs)), split(marked, "="), owner)
        elif r"\choose" in texts:
            self._node(Node("binomial"), split(tokens, r"\choose"), owner)
        elif operations := _OPERATIONS.intersection(texts):
            if len(operations) > 1 or {"+", "-", "/", r"\sum", r"\prod"}.intersection(texts):
                raise Unread(owner.start, min(operations))
            (operation,) = operations
            self._node(Node("operation", text=operation), split(tokens, operation), owner)
        else:
            self._items(tokens)

    def _beyond(self, tokens: Tokens) -> None:
        raise Unread(tokens[0].start, tokens[0].text)

    def _item(self, tokens: Tokens, at: int) -> int:
        token, text = tokens[at], tokens[at].text
        if text in _LEAVES:
            self._write("LEAF", token, Node(_LEAVES[text]))
            return at + 1
        if text == "!" and text_at(tokens, at + 1) != "!":
            self._write("POSTFIX", token, Node("factorial"))
            return self._scripts(scripts_at(tokens, at + 1))
        if text == r"\binom":
            top, end = argument(tokens, at + 1)
            bottom, end = argument(tokens, end)
            self._node(Node("binomial"), [top, bottom], token)
            return self._scripts(scripts_at(tokens, end))
        if text in (r"\sum", r"\prod"):
            return self._sum(tokens, at)
        if text in (r"\int", r"\iint", r"\iiint"):
            return self._integral(tokens, at)
        if text == r"\operatorname" and (
            named := _OPERATOR_NAME.fullmatch(self._latex, token.start, token.end)
        ):
            word = token._replace(text=rf"\text{{{named[1]}}}")
            return super()._item([*tokens[:at], word, *tokens[at + 1 :]], at)
        if text == r"\Pr":
            self._write("LEAF", token, Name("P"))
            return at + 1
        if text in _EXTREMA and (
            text not in FUNCTIONS or text_at(tokens, at + 1) not in ("(", "[", r"\{")
        ):
            return self._extremum(tokens, at)
        if text in FUNCTIONS or text in OTHER_FUNCTIONS - _NO_FUNCTIONS:
            return self._applied(text[1:], token, tokens, scripts_at(tokens, at + 1))
        if text == r"\nabla":
            return self._nabla(tokens, at)
        if text == r"\{" and not token.closing and _is_table(tokens[at + 1 :]):
            self._cases(tokens[at + 1])
            return at + 2
        return self._lettered(tokens, at) or super()._item(tokens, at)

    def _lettered(self, tokens: Tokens, at: int) -> int:
        """The end of the moment, indicator, space or differential that starts here, else 0."""
        token = tokens[at]
        end = argument(tokens, at + 1)[1] if token.text in STEM_COMMANDS else at + 1
        name = Name("1") if token.text == "1" else whole_name(tokens[at:end])
        if not name or name.subscript or name.label:
            return 0
        scripts = scripts_at(tokens, end)
        group = _bracket(tokens, scripts.end)
        if name.stem == r"\mathbb{E}" or (name.stem == "E" and group and group.text != "("):
            return self._applied("E", token, tokens, scripts)
        if name.stem in _INDICATORS and not scripts.above:
            event = scripts.below or (group.inside if group else ())
            event = event[0].inside if len(event) == 1 and _bracket(event, 0) else event
            if any(item.text in SIGNS for item in event) and not (scripts.below and group):
                self._node(Node("indicator"), [event], token)
                return self._scripts(scripts_at(tokens, scripts.end + (not scripts.below)))
        if name.stem in _SPACES_OF_NUMBERS and not group:
            space = Node("space", text=_SPACES_OF_NUMBERS[name.stem] + plain_text(scripts.below))
            if scripts.above and plain_text(scripts.above) != "+":
                self._node(space, split(scripts.above, r"\times"), token)
            else:
                self._write(
                    "LEAF", token, replace(space, text=space.text + "+" * len(scripts.above))
                )
            return scripts.end
        if name.stem == r"\mathrm{d}" and scripts.end == end:
            return self._differential(token, tokens, end)
        if name.stem == "C" and is_unsupported(tokens[at : scripts.end]):
            raise Unread(token.start, "C")  # a binomial coefficient or a power
        return 0

    def _differential(self, token: Token, tokens: Tokens, at: int) -> int:
        """dx² is (dx)² or d(x²), and dX(A + B) a product or not."""
        named = name_at(tokens, at)
        scripts = named[1] if named else scripts_at(tokens, at + 1)
        is_called = named and text_at(tokens, scripts.end) == "("
        if is_power(scripts) or (named and is_called and named[0].stem not in _OFTEN_CALLED):
            raise Unread(token.start, "d")
        reaches = is_called or text_at(tokens, at) in FUNCTIONS
        self._write("FUNCTION" if reaches else "DIFFERENTIAL", token, Node("differential"))
        return at

    def _applied(self, name: str, token: Token, tokens: Tokens, scripts: Scripts) -> int:
        base = plain_text(scripts.below)
        if name == "log" and base in ("2", "10", "e"):
            name, scripts.below = "ln" if base == "e" else name + base, ()
        name = {"sgn": "sign"}.get(name, name)
        group = _bracket(tokens, scripts.end)
        if scripts.end == len(tokens) or (
            scripts.above and not plain_text(scripts.above).isdigit()
        ):
            raise Unread(token.start, token.text)
        if not scripts.below and not scripts.above:
            return self._function(name, token, tokens, scripts.end)
        end = scripts.end + 1 if group else _term_end(tokens, scripts.end)
        operand = tokens[scripts.end : end]
        is_plain = group or _is_operand(operand) or plain_text(operand).isdigit()
        if text_at(tokens, end) in ("^", "(") or not is_plain:
            raise Unread(token.start, token.text)
        if scripts.below:
            self._write("NODE", token, Node("subscripted"))
            self._write("_OPEN", token)
        parts = self._arguments(group) if group else [operand]
        self._node(Node("function", text=name), parts, token)
        if scripts.below:
            self._write("_COMMA", token)
            self.expression(scripts.below, token)
            self._write("_CLOSE", token)
        return self._scripts(Scripts((), scripts.above, end))

    def _call(self, function: Node, tokens: Tokens, group: Token) -> None:
        self._node(function, self._arguments(group), group)

    def _arguments(self, group: Token) -> Sequence[Tokens]:
        if is_spaced_row(group):
            raise Unread(group.start, group.text)
        inside = paired(group.inside)
        return [inside] if any(t.text in _CONDITIONS for t in inside) else _items(inside)

    def _sum(self, tokens: Tokens, at: int) -> int:
        token, scripts = tokens[at], scripts_at(tokens, at + 1)
        node = Node("sum" if token.text == r"\sum" else "product")
        term = tokens[scripts.end : _term_end(tokens, scripts.end)]
        if node.kind == "product" and any(item.text == "/" for item in term):
            raise Unread(token.start, token.text)
        found, conditions = ranges(scripts, token)
        for parts in found:
            self._write("SUM", token, node)
            self._enclosed(parts, token)
        for condition in conditions:
            self._write("SUM", token, Node("such-that"))
            self._enclosed([condition], token)
        return scripts.end

    def _integral(self, tokens: Tokens, at: int) -> int:
        token, scripts = tokens[at], scripts_at(tokens, at + 1)
        body, variables, end = integrand(tokens, at, scripts)
        limits = [limit for limit in (scripts.below, scripts.above) if limit]
        if len(limits) == 1 and whole_name(limits[0]) in map(whole_name, variables):
            limits = []  # ∫ₓ only repeats the variable.
        if (limits and variables[1:]) or (scripts.above and not scripts.below):
            raise Unread(token.start, token.text)
        for _ in variables:
            self._write("NODE", token, Node("integral"))
            self._write("_OPEN", token)
        self.expression(body or [token._replace(text="1")], token)
        for variable in variables:
            for part in (variable, *limits):
                self._write("_COMMA", token)
                self.expression(part, token)
            self._write("_CLOSE", token)
        return end

    def _extremum(self, tokens: Tokens, at: int) -> int:
        """It reaches to the end, which is in doubt if the last term lacks its variable."""
        token, scripts = tokens[at], scripts_at(tokens, at + 1)
        body = tokens[scripts.end :]
        signs = [place for place, item in enumerate(body) if place and item.text in ("+", "-")]
        variables = {name.stem for name in names_in(scripts.below)[:1]}
        last = names_in(body[signs[-1] :]) if signs else []
        runs_on = (
            any(variables & {name.stem, *name.subscript} for name in last)
            and not _bracket(body, 0)
            and not any(item.text in _EXTREMA for item in body)
        )
        if scripts.above or (signs and not runs_on):
            raise Unread(token.start, token.text)
        parts = [body, scripts.below] if scripts.below else [body]
        self._node(Node("extremum", text=token.text[1:]), parts, token)
        return len(tokens)

    def _nabla(self, tokens: Tokens, at: int) -> int:
        token, scripts = tokens[at], scripts_at(tokens, at + 1)
        if end := transposed_gradient(tokens, at):
            self._node(Node("gradient"), [tokens[at + 1 : end]], token)
            return self._scripts(scripts_at(tokens, end))
        if plain_text(scripts.above) not in ("", "2"):
            raise Unread(token.start, token.text)
        self._write("NABLA", token, Node("hessian" if scripts.above else "gradient"))
        self._enclosed([scripts.below] if scripts.below else [], token)
        return scripts.end

    def _fraction(self, tokens: Tokens, at: int) -> int:
        token = tokens[at]
        top, end = argument(tokens, at + 1)
        bottom, end = argument(tokens, end)
        parts = derivative_parts(top, bottom)
        if not parts or (whole_name(parts[1]) and text_at(parts[0], 0) != "^"):
            return super()._fraction(tokens, at)
        order = scripts_at(parts[0], 0)
        variables = _variables(trimmed(bottom), token)
        if (plain_text(order.above) or "1") != str(len(variables)):
            raise Unread(token.start, r"\partial")
        node = Node("derivative" if variables[1:] else "gradient")
        if body := parts[0][order.end :]:
            self._node(node, [body, *variables], token)
            return self._scripts(scripts_at(tokens, end))
        self._write("SUM", token, node)
        self._enclosed(variables, token)
        return end

    def _group(self, group: Token, scripts: Scripts) -> int:
        fences, inside = group.text + group.closing, paired(trimmed(group.inside))
        texts = {token.text for token in inside}
        if group.environment in ("cases", "dcases"):
            self._cases(group)
        elif group.environment in GRIDS:
            self._grid(group)
        elif fences in ("(]", "[)") and len(ends := split(inside, ",")) == 2:
            self._node(Node("interval", text=fences), ends, group)
        elif fences in _BRACKETS and texts & {*SIGNS, *_CONDITIONS, r"\dots"}:
            kind: Kind = "round" if fences == "()" else "square" if fences == "[]" else "set"
            self._node(Node(kind), self._arguments(group), group)
        else:
            return super()._group(group, scripts)
        return self._scripts(scripts)

    def _cases(self, table: Token) -> None:
        self._write("NODE", table, Node("cases"))
        self._write("_OPEN", table)
        for place, row in enumerate(filter(trimmed, split(table.inside, "\\\\"))):
            if place:
                self._write("_COMMA", table)
            self._node(Node("row"), _case(row, table), table)
        self._write("_CLOSE", table)

    def _scripts(self, scripts: Scripts) -> int:
        if plain_text(scripts.above) in NO_POWERS or any(t.text in SIGNS for t in scripts.above):
            raise Unread(scripts.above[0].start, scripts.above[0].text)
        return super()._scripts(scripts)


def _case(row: Tokens, table: Token) -> list[Tokens]:
    """A value and its condition, or the value alone for "otherwise"."""

    def word(token: Token) -> str:
        return (token.words or "").strip(" ,.;，。").lower()

    def bare(cell: Tokens) -> Tokens:
        kept = [at for at, t in enumerate(cell) if t.text not in {*SPACES, *",.;"}]
        return cell[kept[0] : kept[-1] + 1] if kept else ()

    row = [
        token
        for cell in split(row, "&")
        for token in (*(cell[0].inside if len(cell) == 1 and cell[0].is_braced else cell), _CELL)
    ]
    marked = [t._replace(text="&") if word(t) in _IF or t.text == r"\quad" else t for t in row]
    cells = [cell for cell in map(bare, split(marked, "&")) if cell]
    if len(cells) == 2 and len(cells[1]) == 1 and word(cells[1][0]) in _OTHERWISE:
        return cells[:1]
    if len(cells) != 2 or any(t.words for t in cells[1]) or any(t.text in SIGNS for t in cells[0]):
        raise Unread(table.start, table.text)
    if not any(token.text in SIGNS for token in cells[1]):
        raise Unread(table.start, table.text)
    return cells


def _items(tokens: Tokens) -> list[list[Token]]:
    items = split(tokens, ",")
    for item, following in pairwise(items):
        if text_at(following, 1) == r"\in" and not any(token.text in SIGNS for token in item):
            raise Unread(following[1].start, r"\in")  # In x, y ∈ A it may hold of both.
    return items


def _variables(bottom: Tokens, fraction: Token) -> list[Tokens]:
    """Those of ∂x²∂y, each as often as its power says."""
    found: list[Tokens] = []
    bottom = [token for token in bottom if token.text not in SPACES]
    at = 0
    while at < len(bottom):
        start = at + 1 if bottom[at].text == r"\partial" else differential_at(bottom, at)
        if not start or not (named := name_at(bottom, start)):
            raise Unread(fraction.start, r"\partial")
        at, power = named[1].end, plain_text(named[1].above)
        if power in ("2", "3", "4") and text_at(bottom, at - 2) == "^":
            found += [bottom[start : at - 2]] * int(power)
        elif is_power(named[1]):
            raise Unread(fraction.start, r"\partial")
        else:
            found.append(bottom[start:at])
    return found


def _bracket(tokens: Tokens, at: int) -> Token | None:
    if at >= len(tokens):
        return None
    group = tokens[at]
    while group.is_braced and len(group.inside) == 1:
        group = group.inside[0]
    return group if group.text + group.closing in _BRACKETS else None


def _is_table(tokens: Tokens) -> bool:
    return len(tokens) == 1 and tokens[0].environment in ("array", "matrix", "aligned")


def _term_end(tokens: Tokens, at: int) -> int:
    signs = (place for place in range(at, len(tokens)) if tokens[place].text in ("+", "-"))
    return next(signs, len(tokens))


def _is_operand(tokens: Tokens) -> bool:
    """Whether this is x, f(x) or the logarithm of one, which needs no brackets."""
    named = name_at(tokens, int(text_at(tokens, 0) in (r"\ln", r"\log")))
    return bool(named and [token.text for token in tokens[named[1].end :]] in ([], ["("]))
