"""From syntax to shaped terms, given a sort for every symbol."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import reduce
from typing import Literal

from derive.checking.indices import family, is_index, template
from derive.checking.shapes import Shapes
from derive.checking.sorts import Sort, letter
from derive.kernel import terms
from derive.kernel.calculus import rational
from derive.kernel.terms import SCALAR, Apply, Constant, Numeral, Shape, Symbol, Term
from derive.notation.echo import echo, spelled
from derive.notation.printing import CONDITIONAL
from derive.notation.syntax import Name, Node, Syntax, names

IDENTITY = Name("I")
_ALWAYS_FUNCTIONS = {*"fghO", r"\mathcal{O}"}
_OFTEN_FUNCTIONS = {
    *"pPFGJLRHKEQd",
    r"\sigma",
    r"\phi",
    r"\varphi",
    r"\psi",
    r"\ell",
    r"\mathcal{L}",
}

Bound = Mapping[Name, Symbol]
Tuples = Literal["points", "rows", "columns"]
"""What (1, 2) is. As a point it is a column, and (1, 2)ᵀ is the same column."""


class Beyond(Exception):
    """Understood, but not something that the kernel speaks of."""

    def __init__(self, syntax: Syntax) -> None:
        self.latex = echo(syntax)
        self.is_for_all_sorts = isinstance(syntax, Node) and (
            syntax.kind in ("beyond", "set") or syntax.text in ("E", "cov", "var")
        )


@dataclass
class Meaning:
    """`is_loose` records a reading too uncertain to refute anything by."""

    sorts: Mapping[Name, Sort]
    declared: set[Name]
    dimensions: set[str]
    gradients_are_rows: bool = False
    tuples: Tuples = "points"
    shapes: Shapes = field(default_factory=Shapes)
    used: set[Name] = field(default_factory=set)
    called: set[Name] = field(default_factory=set)
    """The symbols that name functions. The L of L(w) makes L(w + v) a call too."""
    is_loose: bool = False
    counted: str | None = None
    """The upper limit of a sum over a vector's entries, which names the dimension."""
    _sizes: dict[object, Shape] = field(default_factory=dict)
    _ranges: set[object] = field(default_factory=set)

    def term(self, syntax: Syntax, bound: Bound) -> Term:
        if isinstance(syntax, Name):
            return self._name(syntax, bound)
        match syntax.kind:
            case "number":
                return Numeral(Fraction(syntax.text), len(syntax.text.partition(".")[2]) or None)
            case "divide" if syntax.text == "%" and (typed := _percentage(syntax)):
                return typed
            case "beside":
                return self.shapes.product(self._factors(list(syntax.children), bound))
            case "power":
                return self._power(syntax, bound)
            case "sum":
                return self._sum(syntax, bound)
            case "gradient":
                return self._gradient(syntax, bound)
            case "grid" if not _is_binomial(syntax):
                rows = [row.children for row in syntax.children if isinstance(row, Node)]
                return self._grid(syntax, [[self.term(x, bound) for x in row] for row in rows])
            case "set" if _is_bracket(syntax):
                return self.term(syntax.children[0], bound)
            case "transpose" if entries := self._column(syntax.children[0]):
                return self._grid(syntax, [[self.term(entry, bound)] for entry in entries])
            case "beyond" | "set" | "grid":
                raise Beyond(syntax)
        return self._node(syntax, [self.term(child, bound) for child in syntax.children])

    def _column(self, transposed: Syntax) -> tuple[Syntax, ...]:
        """The entries of [1, 2]ᵀ or (1, 2)ᵀ, if that is a column."""
        if isinstance(transposed, Name) or transposed.text or not transposed.children[1:]:
            return ()
        is_row = transposed.kind == "square" or (
            transposed.kind == "round" and self.tuples != "columns"
        )
        return transposed.children if is_row else ()

    def _node(self, node: Node, parts: list[Term]) -> Term:
        apply, first = self.shapes.apply, parts[0]
        is_vector = first.shape != SCALAR and 1 in first.shape
        match node.kind:
            case "add" | "neg":
                return apply(node.kind, *parts)
            case "round" | "square" if not parts[1:]:
                return first
            case "round" if not node.text:
                return self._grid(node, [parts] if self.tuples == "rows" else [[x] for x in parts])
            case "square" if not node.text:
                self.is_loose = True
                return self._grid(node, [parts])
            case "divide" if parts[1].shape == SCALAR:
                return apply("div", *parts)
            case "cdot" | "times" if node.kind == "cdot" or not is_vector:
                return reduce(self._dotted, parts)
            case "transpose" if isinstance(first, Numeral) and first.value:
                pass  # the T of 0.6ᵀ is a power, and the 1 of 1ᵀ a vector
            case "transpose" | "prime" if first.shape != SCALAR:
                return apply("transpose", first)
            case "transpose" if node.text != "t":
                return apply("transpose", first)
            case "inner" if 1 in first.shape:
                return apply("dot", *parts)
            case "norm" if node.text == "F" or (1 in first.shape and node.text in ("", "2")):
                return apply("norm", first)
            case "bars":
                self.is_loose |= is_vector
                return apply("norm" if is_vector else "abs" if 1 in first.shape else "det", first)
            case "entry" if isinstance(parts[1], Symbol):
                self.counted = self.counted or ""
                return terms.entry(first, parts[1])
            case "function":
                return self._function(node, parts)
        raise Beyond(node)

    def _dotted(self, left: Term, right: Term) -> Term:
        are_columns = left.shape[1] == right.shape[1] == 1
        are_rows = left.shape[0] == right.shape[0] == 1
        if SCALAR not in (left.shape, right.shape) and (are_columns or are_rows):
            return self.shapes.apply("dot", left, right)
        return self.shapes.product([left, right])

    def _function(self, node: Node, parts: list[Term]) -> Term:
        apply, first = self.shapes.apply, parts[0]
        are_scalars = all(part.shape == SCALAR for part in parts)
        match node.text, len(parts):
            case "det" | "tr", 1:
                return apply("det" if node.text == "det" else "trace", first)
            case "ln" | "log" | "exp", 1 if are_scalars:
                return apply("exp" if node.text == "exp" else "log", first)
            case "log2" | "log10", 1 if are_scalars:
                base = apply("log", terms.number(int(node.text[3:])))
                return apply("div", apply("log", first), base)
            case "max", 2 if are_scalars:
                return apply("max", *parts)
            case "min", 2 if are_scalars:
                return apply("neg", apply("max", *(apply("neg", part) for part in parts)))
            case "diag", size if size > 1 and are_scalars:
                zero, places = terms.number(0), range(size)
                return terms.grid(
                    tuple(tuple(parts[i] if i == j else zero for j in places) for i in places)
                )
            case "E", 1 if _is_random(first):
                return apply("expect", first)
            case "cov" | "var", 1 | 2 if all(_is_random(x) and x.shape[1] == 1 for x in parts):
                left, right = (
                    apply("add", x, apply("neg", apply("expect", x))) for x in (first, parts[-1])
                )
                return apply("expect", self.shapes.product([left, apply("transpose", right)]))
        raise Beyond(node)

    def _grid(self, node: Node, rows: list[list[Term]]) -> Term:
        if any(entry.shape != SCALAR for row in rows for entry in row):
            raise Beyond(node)
        return rows[0][0] if len(rows) == len(rows[0]) == 1 else terms.grid(tuple(map(tuple, rows)))

    def _name(self, name: Name, bound: Bound) -> Term:
        if name in bound:
            return bound[name]
        if name not in self.declared:
            if name.stem == "I" and not name.label and _names_a_size(name.subscript):
                size = self.shapes.open()
                return Constant("identity", (size, size))
            if name == Name(r"\pi") and not name.bold:
                return terms.apply("pi")
        if entry := self._entry(name, bound):
            return entry
        if name == Name(name.stem) and name.stem in self.dimensions:
            return terms.dimension(name.stem)
        return self.symbol(name, bound)

    def symbol(self, name: Name, bound: Bound) -> Symbol:
        sort = self.sorts[name]
        self.used.add(name)
        running = [symbol.name for symbol in bound.values() if "integer" in symbol.traits]
        pattern, indices = template(name, running)
        self.is_loose |= bool({"+", "-"} & set(name.subscript + name.label)) and bool(bound)
        return Symbol(spelled(pattern), self._shape(name, sort), sort.traits, indices)

    def _shape(self, name: Name, sort: Sort) -> Shape:
        first, second = self.shapes.open(), self.shapes.open()
        forms: dict[str, Shape] = {
            "scalar": SCALAR,
            "vector": (first, 1),
            "row": (1, first),
            "matrix": (first, first),
            "rectangle": sort.size or (first, second),
        }
        return self._sizes.setdefault((family(name), sort), forms[sort.form])

    def _entry(self, name: Name, bound: Bound) -> Term | None:
        """Under a sum over j, a plain x_j beside the vector x is its j-th entry."""
        whole, index = Name(name.stem, name.subscript[:-1]), Name("".join(name.subscript[-1:]))
        sort = self.sorts.get(whole)
        if name.bold or name.label or index not in bound or not sort or sort.form != "vector":
            return None
        if self.sorts[name].form != "scalar":
            return None
        self.counted = self.counted or ""
        return Apply("entry", (self._name(whole, bound), bound[index]), SCALAR)

    def _factors(self, items: list[Syntax], bound: Bound) -> list[Term]:
        factors = []
        self.is_loose |= self._spells_a_function(items)
        while items:
            item = items.pop(0)
            head, exponent = split_power(item)
            arguments, outer = split_power(items[0]) if items else (item, None)
            if not (items and isinstance(head, Name) and self._is_call(head, arguments, bound)):
                factors.append(self.term(item, bound))
                continue
            assert isinstance(arguments, Node)
            items.pop(0)
            called = self._call(head, arguments, bound)
            for power in filter(None, (exponent, outer)):
                if rational(value := self.term(power, bound)) not in (2, 3):
                    raise Beyond(item)
                called = self.shapes.apply("pow", called, value)
            factors.append(called)
        return factors

    def _spells_a_function(self, items: list[Syntax]) -> bool:
        """Whether capitals such as LL(θ) or MSE(w) may be one name rather than a product."""
        letters = [x.stem if isinstance(x, Name) and not x.bold else "" for x in items]
        return any(
            re.fullmatch("[A-Z]{2}", "".join(letters[end - 2 : end]))
            and isinstance(item, Node)
            and item.kind == "round"
            and isinstance(item.children[0], Name)
            and items[end - 1] not in self.declared
            for end, item in enumerate(items[2:], 2)
        )

    def _is_call(self, head: Name, arguments: Syntax, bound: Bound) -> bool:
        if isinstance(arguments, Node) and arguments.kind in ("transpose", "prime"):
            if head not in self.declared and self._is_call(head, arguments.children[0], bound):
                raise Beyond(Node("beside", (head, arguments)))
            return False
        if head not in self.declared and _takes_square_brackets(head, arguments):
            raise Beyond(Node("beside", (head, arguments)))
        if not isinstance(arguments, Node) or arguments.kind != "round" or head in bound:
            return False
        first, *others = arguments.children
        is_function = letter(head) in _OFTEN_FUNCTIONS or head.stem.startswith(r"\text")
        if others:
            return bool(names(arguments)) or self.sorts[head].form == "scalar"
        if isinstance(first, Node) and first.kind == "number" and not is_function:
            # Φ(1) is a value of a function and z(1) a step, but w_1(2) may be a product.
            is_product = self.sorts[head].form == "scalar" and head in self.declared
            if not (is_product or head.subscript or letter(head) in _ALWAYS_FUNCTIONS):
                raise Beyond(Node("beside", (head, arguments)))
        if head in self.declared:
            return False
        if letter(head) in _ALWAYS_FUNCTIONS or isinstance(first, Name):
            return True
        is_sum = first.kind in ("add", "neg")
        if is_function and head in self.called and head not in names(first):
            return True
        self.is_loose |= is_function and is_sum and head not in names(first)
        return is_function and not is_sum

    def _call(self, head: Name, arguments: Node, bound: Bound) -> Term:
        is_probability = head.stem in ("p", "P")
        if arguments.text not in ("", "|", *";" * is_probability):
            raise Beyond(arguments)
        parts = [self.term(argument, bound) for argument in arguments.children]
        if head == Name("E") and _is_random(parts[0]) and not parts[1:]:
            return self.shapes.apply("expect", parts[0])
        function = self.symbol(head, bound)
        self.called.add(head)
        traits = frozenset[terms.Trait]({"positive"} if is_probability else ())
        name = function.name + (CONDITIONAL if arguments.text else "")
        return terms.call(Symbol(name, function.shape, traits, function.indices), *parts)

    def _power(self, node: Node, bound: Bound) -> Term:
        base, exponent = node.children
        power = self.term(exponent, bound)
        if isinstance(exponent, Name) and exponent.bold and base != Name("e"):
            raise Beyond(node)  # a label rather than a power
        if (value := rational(power)) is not None and value.denominator > 1:
            power = terms.number(value) if value > 0 else terms.apply("neg", terms.number(-value))
        if base == Name("e") and base not in self.declared and value != 2:
            self.is_loose |= value is not None and bool(self.used)
            return self._function(Node("function", (exponent,), "exp"), [power])
        found = self.term(base, bound)
        is_vector = found.shape != SCALAR and 1 in found.shape
        if (is_vector and value != -1) or (found.shape != SCALAR and value is None):
            raise Beyond(node)
        return self.shapes.apply("pow", found, power)

    def _sum(self, node: Node, bound: Bound) -> Term:
        body, *rest = node.children
        if not rest or not isinstance(variable := rest[0], Name):
            raise Beyond(node)
        over = [self.term(limit, bound) for limit in rest[1:]]
        indices = [token for token in variable.subscript + variable.label if token.isalpha()]
        if len(over) == 1 and not (isinstance(over[0], Symbol) and "set" in over[0].traits):
            raise Beyond(node)
        if indices[1:] or (indices and len(over) != 1):
            raise Beyond(node)
        # Σ over x_i ∈ C runs over i, so that y_i varies with it.
        variable = Name(indices[0]) if indices else variable
        self._ranges.add(tuple(over) or variable)
        self.is_loose |= len(self._ranges) > 1 and any(isinstance(r, Name) for r in self._ranges)
        over = over or [
            Symbol(rf"\mathcal{{I}}_{{\mathrm{{{spelled(variable)}}}}}", traits=frozenset({"set"}))
        ]
        if indices or over[1:] or (is_index(variable.stem) and not variable.bold):
            symbol = Symbol(spelled(variable), SCALAR, frozenset({"integer"}))
        else:
            named = self.symbol(variable, bound)
            symbol = Symbol(spelled(variable), named.shape, named.traits - {"random"})
        inside = self.term(body, {**bound, variable: symbol})
        if self.counted == "":
            self.counted = over[-1].name if over[1:] and isinstance(over[-1], Symbol) else None
            self.is_loose = True
        return terms.summation(inside, symbol, *over)

    def _gradient(self, node: Node, bound: Bound) -> Term:
        body, *variables = node.children
        if len(variables) != 1 or not isinstance(variables[0], Name):
            raise Beyond(node)
        inside, variable = self.term(body, bound), self.term(variables[0], bound)
        if not isinstance(variable, Symbol) or SCALAR not in (inside.shape, variable.shape):
            raise Beyond(node)
        found = terms.gradient(inside, variable)
        return self.shapes.apply("transpose", found) if self.gradients_are_rows else found


def split_power(syntax: Syntax) -> tuple[Syntax, Syntax | None]:
    if isinstance(syntax, Node) and syntax.kind == "power":
        return syntax.children[0], syntax.children[1]
    return syntax, None


def _percentage(node: Node) -> Numeral | None:
    """67% is 0.67, right to the digits shown. The 100% of × 100% is exact."""
    digits = node.children[0].text if isinstance(node.children[0], Node) else "100"
    places = len(digits.partition(".")[2]) + 2
    return None if digits == "100" else Numeral(Fraction(digits) / 100, places)


def _takes_square_brackets(head: Name, brackets: Syntax) -> bool:
    """E_p[x + y], D[X] and x[n] are no products: a lone factor needs no brackets."""
    if isinstance(brackets, Name) or brackets.kind != "square" or brackets.children[1:]:
        return False
    return head.stem == "E" or isinstance(brackets.children[0], Name)


def _is_bracket(braces: Node) -> bool:
    """Braces round a single sum or product only group it."""
    first, *others = braces.children
    return not others and isinstance(first, Node) and first.kind in ("add", "beside")


def _is_binomial(grid: Node) -> bool:
    """A column of two that starts with a count is a binomial coefficient, typed as an array."""
    return len(grid.children) == 2 and grid.children[0] in [Node("row", (Name(n),)) for n in "nmN"]


def _names_a_size(subscript: tuple[str, ...]) -> bool:
    return all(token.isdigit() or token in (*"dDnNmpk", r"\times") for token in subscript)


def _is_random(term: Term) -> bool:
    return any(isinstance(x, Symbol) and "random" in x.traits for x in terms.subterms(term))
