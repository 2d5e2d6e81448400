"""Reading several relations together, under the likeliest sorts whose shapes fit."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from derive.checking.functions import calls, substituted
from derive.checking.indices import free_indices
from derive.checking.meaning import IDENTITY, Beyond, Meaning, Tuples, split_power
from derive.checking.sorts import SORTS, Sort, Sorts, assignments, letter, made_random
from derive.kernel.terms import SCALAR, Relation, ShapeError, Term
from derive.notation.echo import echo
from derive.notation.printing import SIGNS
from derive.notation.syntax import Name, Node, Sign, Syntax, names, nodes

MOST_ASSIGNMENTS = 300

_ANY_SHAPE = [SORTS[word] for word in ("scalar", "vector", "row vector", "matrix")] + [
    Sort("matrix", "rectangle")
]

WRITTEN_SIGNS = SIGNS | {":=": ":=", "approx": r"\approx", "other": r"\diamond"}

_SIGNS: dict[str, Literal["=", "!=", "<", "<=", ">", ">="]] = {
    "!=": "!=",
    "<": "<",
    "<=": "<=",
    ">": ">",
    ">=": ">=",
}


@dataclass(frozen=True)
class Statement:
    left: Syntax
    sign: Sign
    right: Syntax

    @property
    def sides(self) -> tuple[Syntax, Syntax]:
        return self.left, self.right

    @property
    def latex(self) -> str:
        return f"{echo(self.left)} {WRITTEN_SIGNS[self.sign]} {echo(self.right)}"

    @property
    def index(self) -> str | None:
        """The one free index of a relation, which then holds for all its values."""
        indices = free_indices(*self.sides)
        return indices.pop() if len(indices) == 1 else None


@dataclass(frozen=True)
class Reading:
    relations: tuple[Relation, ...]
    sorts: Mapping[Name, Sort]
    guessed: tuple[Name, ...]
    functions: frozenset[Name]
    is_loose: bool


@dataclass(frozen=True)
class _Variant:
    """One way to take the notation that has several."""

    statements: Sequence[Statement]
    gradients_are_rows: bool = False
    tuples: Tuples = "points"


class Unsure(Exception):
    """The shapes do not fit under any sorts tried, but they may under others."""


def read(
    statements: Sequence[Statement],
    sorts: Sorts,
    forced: Mapping[Name, Sort] | None = None,
    dimension: str | None = None,
    free: Collection[Name] = (),
) -> Reading:
    """The `free` symbols may have any shape.

    Raises ShapeError if no sorts fit, and Beyond if the kernel has no words for a part.
    """
    first: Exception | None = None
    for variant in _variants(statements, sorts):
        options = sorts.options([side for s in variant.statements for side in s.sides])
        options |= {name: [sort] for name, sort in (forced or {}).items()}
        options |= {name: _ANY_SHAPE for name in free if name in options}
        tried = 0
        for chosen in islice(assignments(options), MOST_ASSIGNMENTS):
            tried += 1
            try:
                reading = _read(
                    variant, sorts, _with_randomness(variant.statements, chosen), dimension
                )
            except Beyond as error:
                # These sorts fit as far as any can be tried, so the earlier misfit proves nothing.
                if first is None or error.is_for_all_sorts:
                    raise
            except ShapeError as error:
                first = first or error
            else:
                has_rows = any(
                    chosen[name].form == "row" != options[name][0].form for name in chosen
                )
                return replace(reading, is_loose=reading.is_loose or has_rows)
        if tried == MOST_ASSIGNMENTS:
            first = Unsure()
    assert first
    if not free and (_is_ambiguous(statements, sorts) or _fits_if_freed(statements, sorts)):
        raise Unsure
    raise first


def _fits_if_freed(statements: Sequence[Statement], sorts: Sorts) -> bool:
    """Typography gives no shape to φ(x) or δˡ, nor to a plain letter set equal to a list."""
    free: set[Name] = set()

    def value(syntax: Syntax, head: Name) -> Name:
        name = Name(head.stem, label=(echo(syntax),))
        free.add(name)
        return name

    def applied(head: Name, syntax: Syntax) -> Syntax | None:
        if not isinstance(syntax, Node):
            return None
        if syntax.kind in ("transpose", "power"):
            inner = applied(head, syntax.children[0])
            return inner and replace(syntax, children=(inner, *syntax.children[1:]))
        is_list = syntax.kind == "round" and not any(n.kind == "add" for n in nodes(syntax))
        return value(Node("beside", (head, syntax)), head) if is_list else None

    def freed(syntax: Syntax) -> Syntax:
        if isinstance(syntax, Name):
            return syntax
        base, exponent = split_power(syntax)
        if isinstance(base, Name) and isinstance(exponent, Name) and not sorts.stated(base):
            return value(syntax, base)
        items: list[Syntax] = []
        for child in syntax.children:
            head = items[-1] if items and syntax.kind == "beside" else None
            is_head = isinstance(head, Name) and head not in free and not sorts.stated(head)
            if isinstance(head, Name) and is_head and (call := applied(head, child)):
                items[-1] = call
            else:
                items.append(freed(child))
        is_one_call = syntax.kind == "beside" and len(items) == 1
        return items[0] if is_one_call else replace(syntax, children=tuple(items))

    others = [Statement(freed(s.left), s.sign, freed(s.right)) for s in statements]
    for side, other in (pair for s in others for pair in (s.sides, s.sides[::-1])):
        if any(node.kind in ("grid", "square") and node.children[1:] for node in nodes(other)):
            unsaid = (name for name in names(side) if not sorts.stated(name))
            free.update(n for n in unsaid if not n.bold or letter(n).isupper())
    if not free:
        return False
    with suppress(Beyond, Unsure):
        try:
            read(others, sorts, free=free)
        except ShapeError:
            return False
    return True


def _is_ambiguous(statements: Sequence[Statement], sorts: Sorts) -> bool:
    """Whether a misfit may come from taking bold and plain π for one, or a column of ones for I."""
    found = [n for s in statements for n in names(*s.sides) if not sorts.stated(n)]
    bold = {name for name in found if name.bold}
    if any(name in bold and not name.bold for name in found):
        return True
    if IDENTITY not in bold:
        return False
    ones = {IDENTITY: Name(r"\mathbf{1}", bold=True)}
    with suppress(Beyond, ShapeError, Unsure):
        sides = ([substituted(side, ones) for side in s.sides] for s in statements)
        return bool(read([Statement(left, "=", right) for left, right in sides], sorts))
    return False


def _variants(statements: Sequence[Statement], sorts: Sorts) -> list[_Variant]:
    """A prime or a raised t may be a transpose or part of a name; a gradient a column or a row."""
    inner = nodes(*(side for statement in statements for side in statement.sides))
    kinds = {node.kind for node in inner}
    variants = [_Variant(statements)]
    if "gradient" in kinds:
        variants.append(_Variant(statements, gradients_are_rows=True))
    if any(node.kind == "round" and node.children[1:] and not node.text for node in inner):
        variants += [_Variant(statements, tuples="rows"), _Variant(statements, tuples="columns")]
    if "prime" in kinds:
        named = [Statement(_primed(s.left), s.sign, _primed(s.right)) for s in statements]
        variants.insert(0 if "transpose" in kinds else len(variants), _Variant(named))
    timed = [Statement(_timed(s.left, sorts), s.sign, _timed(s.right, sorts)) for s in statements]
    return variants + [_Variant(timed)] * (timed != list(statements))


def _timed(syntax: Syntax, sorts: Sorts) -> Syntax:
    """With wᵗ as w at step t, unless w is declared."""
    if isinstance(syntax, Name):
        return syntax
    if (syntax.kind, syntax.text) == ("transpose", "t"):
        inner = syntax.children[0]
        if isinstance(inner, Name) and not sorts.stated(inner):
            return replace(inner, label=(*inner.label, "t"))
    return replace(syntax, children=tuple(_timed(child, sorts) for child in syntax.children))


def _primed(syntax: Syntax) -> Syntax:
    if isinstance(syntax, Name):
        return syntax
    if syntax.kind == "prime" and isinstance(inner := syntax.children[0], Name):
        return replace(inner, label=(*inner.label, r"\prime"))
    return replace(syntax, children=tuple(map(_primed, syntax.children)))


def _with_randomness(statements: Sequence[Statement], sorts: dict[Name, Sort]) -> dict[Name, Sort]:
    """What is defined from a random symbol is random."""
    for _ in statements:
        for statement in statements:
            if isinstance(statement.left, Name) and _varies(statement.right, sorts):
                sorts[statement.left] = made_random(sorts[statement.left])
    return sorts


def _varies(syntax: Syntax, sorts: Mapping[Name, Sort]) -> bool:
    if isinstance(syntax, Name):
        return "random" in sorts[syntax].traits
    return not is_average(syntax) and any(_varies(child, sorts) for child in syntax.children)


def is_average(node: Node) -> bool:
    if node.kind == "beside":
        return Name("E") in node.children
    return node.kind == "function" and node.text in ("E", "cov", "var")


def _read(
    variant: _Variant, sorts: Sorts, chosen: Mapping[Name, Sort], dimension: str | None
) -> Reading:
    statements = variant.statements
    declared = {name for name in chosen if sorts.stated(name)}
    stated = {size for sort in chosen.values() for size in sort.size or () if isinstance(size, str)}
    taken = {name.stem for name in chosen if name == Name(name.stem)}
    default = dimension or next(size for size in ("d", "p", "D", "d_0") if size not in taken)
    meaning = Meaning(
        chosen, declared, stated | {default}, variant.gradients_are_rows, variant.tuples
    )
    sides = [side for statement in statements for side in statement.sides]
    meaning.called = {call.name for call in calls(*sides) if isinstance(call.arguments[0], Name)}
    shapes = meaning.shapes
    try:
        pairs = [shapes.alike(*(meaning.term(x, {}) for x in s.sides)) for s in statements]
    except ShapeError as error:
        raise shapes.named(error, default) from None
    if meaning.counted and not dimension:
        return _read(variant, sorts, chosen, meaning.counted)
    relations = tuple(
        _relation(statement, *(shapes.settled(side, default) for side in pair))
        for statement, pair in zip(statements, pairs, strict=True)
    )
    mentioned = dict.fromkeys(names(*sides))
    guessed = tuple(name for name in mentioned if name in meaning.used - declared)
    return Reading(relations, chosen, guessed, frozenset(meaning.called), meaning.is_loose)


def _relation(statement: Statement, left: Term, right: Term) -> Relation:
    sign = _SIGNS.get(statement.sign, "=")
    if statement.sign == "other" or (
        sign not in ("=", "!=") and left.shape == right.shape != SCALAR
    ):
        raise Beyond(statement.left)
    return Relation(left, sign, right)
