"""Functions and sets of points that the notes define, written out where they are used."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

from derive.checking.indices import bound_names, family, matched, reindexed
from derive.checking.meaning import Beyond, split_power
from derive.notation.echo import spelled
from derive.notation.syntax import Name, Node, Syntax, mapped, names, nodes

LARGEST_EXPANSION = 4_000
DEEPEST_EXPANSION = 60

TWO = Node("number", text="2")


@dataclass(frozen=True)
class Call:
    """`name(arguments)`, or `name^2(arguments)`."""

    name: Name
    is_squared: bool
    arguments: tuple[Syntax, ...]


@dataclass(frozen=True)
class Function:
    """An argument that is not among the `parameters`, like the C_i of d(x, C_i), only labels it."""

    head: Call
    parameters: frozenset[Name]
    body: Syntax
    section: int


def as_call(*items: Syntax) -> Call | None:
    if len(items) == 1 and isinstance(items[0], Node) and items[0].kind == "beside":
        items = items[0].children
    if len(items) != 2:
        return None
    (name, exponent), arguments = split_power(items[0]), items[1]
    if not isinstance(name, Name) or exponent not in (None, TWO) or not isinstance(arguments, Node):
        return None
    is_plain = arguments.kind == "round" and not arguments.text
    return Call(name, exponent == TWO, arguments.children) if is_plain else None


def calls(*parts: Syntax) -> list[Call]:
    """Everything in them that is written like a call."""
    products = (node.children for node in nodes(*parts) if node.kind == "beside")
    return [call for items in products for pair in pairwise(items) if (call := as_call(*pair))]


@dataclass
class Functions:
    defined: list[Function] = field(default_factory=list)
    sets: dict[Name, tuple[Syntax, ...]] = field(default_factory=dict)
    section: int = 0
    """The number of headings passed."""

    def pass_heading(self) -> None:
        """A value such as P(ω₁) = 0.9 belongs to its example."""
        self.section += 1
        self.defined = [function for function in self.defined if names(function.body)]

    def define(self, head: Call, body: Syntax | None, fixed: set[Name]) -> None:
        """With no body, only forget what the name meant before."""
        self.defined = [old for old in self.defined if _written_out(old, head) is None]
        if body is not None:
            # p(x) and p(y) are different densities, so their arguments are labels.
            used = set() if head.name.stem in ("p", "P") else set(names(body)) - fixed
            parameters = frozenset(x for x in head.arguments if isinstance(x, Name) and x in used)
            self.defined.append(Function(head, parameters, body, self.section))

    def is_defined(self, call: Call) -> bool:
        return any(_written_out(function, call) for function in self.defined)

    def repeats(self, head: Syntax, body: Syntax) -> bool:
        """Whether the function was defined in these very words."""
        return any(f.head == as_call(head) and f.body == body for f in self.defined)

    def distant(self, call: Call) -> tuple[Syntax, Literal["="], Syntax] | None:
        """Its definition, if that stands under an earlier heading."""
        used = next((f for f in reversed(self.defined) if _written_out(f, call)), None)
        if not used or used.section == self.section:
            return None
        name = Node("power", (used.head.name, TWO)) if used.head.is_squared else used.head.name
        return Node("beside", (name, Node("round", used.head.arguments))), "=", used.body

    def completed(self, gradient: Syntax, others: Collection[Name]) -> Syntax:
        """∇J(w) and ∂J/∂w as ∂J(w)/∂w. A J that is among the `others` is a symbol instead."""
        if isinstance(gradient, Name) or gradient.kind != "gradient":
            return gradient
        body, *variables = gradient.children
        if (call := as_call(body)) and not variables and not call.arguments[1:]:
            is_known = self.expand(body) != body and isinstance(call.arguments[0], Name)
            return Node("gradient", (body, *call.arguments)) if is_known else gradient
        for function in reversed(self.defined):
            head = function.head
            is_meant = body == head.name and body not in others and not head.is_squared
            if (
                is_meant
                and function.section == self.section
                and set(variables) & function.parameters
            ):
                return Node("gradient", (_bracketed(function.body), *variables))
        return gradient

    def expand(self, syntax: Syntax, divisor_offset: int = 1) -> Syntax:
        """A covariance of listed points divides by their number less `divisor_offset`."""
        if isinstance(syntax, Name):
            return syntax
        children = [self.expand(child, divisor_offset) for child in syntax.children]
        if syntax.kind == "beside":
            children = self._called(children)
        node = replace(syntax, children=tuple(children))
        result = children[0] if node.kind == "beside" and not children[1:] else node
        result = self._over_points(node, divisor_offset) or result
        if result is not node and _is_too_large(result):
            raise Beyond(syntax)
        return result

    def _called(self, items: list[Syntax]) -> list[Syntax]:
        result: list[Syntax] = []
        for item in items:
            # In f(x)^2 and f(x)^T the superscript was read as belonging to the bracket.
            is_raised = isinstance(item, Node) and item.kind in ("power", "transpose")
            arguments = item.children[0] if isinstance(item, Node) and is_raised else item
            is_doubled = len(result) > 1 and result[-1] == result[-2]  # LL(θ) is not L times L(θ)
            call = as_call(result[-1], arguments) if result and not is_doubled else None
            bodies = (_written_out(f, call) for f in reversed(self.defined) if call)
            if body := next(filter(None, bodies), None):
                result.pop()
                assert isinstance(item, Node)
                item = replace(item, children=(body, *item.children[1:])) if is_raised else body
            result.append(item)
        return result

    def _members(self, syntax: Syntax) -> tuple[Syntax, ...]:
        if isinstance(syntax, Name):
            return self.sets.get(syntax, ())
        return syntax.children if syntax.kind == "set" else ()

    def _over_points(self, node: Node, divisor_offset: int) -> Syntax | None:
        points = self._members(node.children[-1]) if node.children else ()
        if not points:
            return None
        if node.kind == "bars" and len(set(points)) == len(points):
            return _number(len(points))
        if node.kind == "sum" and len(node.children) == 3:
            body, variable, _ = node.children
            if isinstance(variable, Name) and not variable.subscript + variable.label:
                return _added([substituted(body, {variable: point}) for point in points])
        if node.kind == "function" and node.text in ("cov", "var") and len(node.children) == 1:
            mean = Node("divide", (_added(list(points)), _number(len(points))))
            offsets = [_added([point, Node("neg", (mean,))]) for point in points]
            scatter = _added([Node("beside", (u, Node("transpose", (u,)))) for u in offsets])
            return Node("divide", (scatter, _number(len(points) - divisor_offset)))
        return None


def _written_out(function: Function, call: Call) -> Syntax | None:
    head = function.head
    indices = matched(head.name, call.name)
    if indices is None or len(head.arguments) != len(call.arguments):
        return None
    values = {}
    for formal, actual in zip(head.arguments, call.arguments, strict=True):
        if isinstance(formal, Name) and formal in function.parameters:
            values[formal] = actual
        elif formal != actual:
            label = (
                matched(formal, actual)
                if isinstance(formal, Name) and isinstance(actual, Name)
                else None
            )
            if label is None:
                return None
            indices |= label
    bound = {name.stem for name in bound_names(function.body)}
    incoming = {t for n in names(*values.values()) for t in (n.stem, *n.subscript, *n.label)}
    # A gradient by a parameter is taken before the argument is put in.
    has_gradient = any(node.kind == "gradient" for node in nodes(function.body))
    is_renamed = any(formal != actual for formal, actual in values.items())
    relatives = {
        family(name)
        for name in names(function.body)
        if name.subscript and Name(name.stem) in values
    }
    if bound & (incoming | set(indices.values())) or (is_renamed and (has_gradient or relatives)):
        return Node("beyond", (call.name,), spelled(call.name))
    body = _bracketed(
        mapped(
            function.body, lambda n: _bracketed(values[n]) if n in values else reindexed(n, indices)
        )
    )
    if head.is_squared == call.is_squared:
        return body
    return Node("power", (body, TWO if call.is_squared else Node("divide", (_number(1), TWO))))


def substituted(body: Syntax, values: Mapping[Name, Syntax]) -> Syntax:
    return mapped(body, lambda name: _bracketed(values[name]) if name in values else name)


def _bracketed(syntax: Syntax) -> Syntax:
    """In square brackets, which cannot be taken for a function's arguments."""
    return syntax if isinstance(syntax, Name) else Node("square", (syntax,))


def _number(value: int) -> Node:
    return Node("number", text=str(value))


def _added(parts: list[Syntax]) -> Syntax:
    return _bracketed(Node("add", tuple(parts)))


def _is_too_large(syntax: Syntax) -> bool:
    level, size = [syntax], 0
    for _ in range(DEEPEST_EXPANSION):
        size += len(level)
        if size > LARGEST_EXPANSION:
            return True
        level = [child for item in level if isinstance(item, Node) for child in item.children]
    return bool(level)
