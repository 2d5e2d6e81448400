"""Shaped expressions and the claims made about them. Nothing is simplified on construction."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

Dimension = int | str
"""A size, or the name of one that may be any positive integer."""

Shape = tuple[Dimension, Dimension]
SCALAR: Shape = (1, 1)

Trait = Literal[
    "positive",  # of a scalar; of a matrix, symmetric positive definite
    "integer",
    "symmetric",
    "diagonal",
    "orthogonal",
    "invertible",
    "random",
    "set",
    "dimension",
]

Operator = Literal[
    "add",  # any number of operands; a − b is add(a, neg(b))
    "neg",
    "mul",  # any number of operands; a 1×1 factor may stand anywhere
    "div",
    "pow",  # also inverses and roots
    "transpose",
    "dot",  # of two vectors of one shape
    "norm",  # Euclidean, or Frobenius for a matrix
    "abs",
    "max",  # of two scalars
    "det",
    "trace",
    "log",
    "exp",
    "pi",
    "expect",  # over every random symbol inside it
]


class ShapeError(ValueError):
    def __init__(self, operator: str, *shapes: Shape) -> None:
        super().__init__(operator, *shapes)
        self.operator, self.shapes = operator, shapes


@dataclass(frozen=True)
class Symbol:
    """Each # in the LaTeX `name` stands for an index: x_i is Symbol("x_{#}", …, ("i",)).

    An index is a numeral, or a name that a sum or `ForAll` may bind.
    """

    name: str
    shape: Shape = SCALAR
    traits: frozenset[Trait] = frozenset()
    indices: tuple[str, ...] = ()

    def __hash__(self) -> int:
        return hash((self.name, self.indices))


@dataclass(frozen=True)
class Numeral:
    """`places` records how many decimals were typed. The kernel takes the value as exact."""

    value: Fraction
    places: int | None = None
    shape: Shape = field(default=SCALAR, init=False)

    def __hash__(self) -> int:
        return hash(self.value.numerator)


@dataclass(frozen=True)
class Constant:
    """The identity or the zero of a shape other than 1×1."""

    name: Literal["identity", "zero"]
    shape: Shape


@dataclass(frozen=True)
class Apply:
    """`head` is an operator, or for the others the detail that their constructors describe."""

    head: Operator | Literal["grid", "sum", "gradient", "entry", "call"]
    operands: tuple[Term, ...]
    shape: Shape
    _hash: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_hash", hash((self.head, self.operands)))

    def __hash__(self) -> int:
        return self._hash


Term = Symbol | Numeral | Constant | Apply


@dataclass(frozen=True)
class Relation:
    """An order compares scalars; ≠ says that some entry differs."""

    left: Term
    sign: Literal["=", "!=", "<", "<=", ">", ">="]
    right: Term

    def __post_init__(self) -> None:
        is_order = self.sign not in ("=", "!=")
        if self.left.shape != self.right.shape or (is_order and self.left.shape != SCALAR):
            raise ShapeError(self.sign, self.left.shape, self.right.shape)


@dataclass(frozen=True)
class ForAll:
    """A hypothesis that holds for every value of an index."""

    index: str
    relation: Relation


@dataclass(frozen=True)
class Implies:
    premises: tuple[Relation, ...]
    conclusion: Relation


@dataclass(frozen=True)
class Iff:
    left: Relation
    right: Relation


Hypothesis = Relation | ForAll
Claim = Relation | Implies | Iff


def number(value: int | Fraction) -> Numeral:
    return Numeral(Fraction(value))


def zero(shape: Shape) -> Term:
    return number(0) if shape == SCALAR else Constant("zero", shape)


def identity(size: Dimension) -> Term:
    return number(1) if size == 1 else Constant("identity", (size, size))


def dimension(size: Dimension) -> Term:
    """A size as a scalar, such as the d of tr I = d."""
    if isinstance(size, int):
        return number(size)
    return Symbol(size, SCALAR, frozenset({"dimension", "integer", "positive"}))


def apply(operator: Operator, *operands: Term) -> Apply:
    shapes = [operand.shape for operand in operands]
    shape = _result_shape(operator, shapes)
    if shape is None:
        raise ShapeError(operator, *shapes)
    return Apply(operator, operands, shape)


def _result_shape(operator: Operator, shapes: list[Shape]) -> Shape | None:
    first = shapes[0] if shapes else SCALAR
    is_square = first[0] == first[1]
    match operator:
        case "add" | "neg" | "expect":
            return first if len(set(shapes)) == 1 else None
        case "mul":
            return _product_shape(shapes)
        case "div":
            return first if shapes[1] == SCALAR else None
        case "pow":
            return first if is_square and shapes[1] == SCALAR else None
        case "transpose":
            return first[1], first[0]
        case "dot":
            return SCALAR if first == shapes[1] and 1 in first else None
        case "norm":
            return SCALAR
        case "det" | "trace":
            return SCALAR if is_square else None
    return SCALAR if set(shapes) <= {SCALAR} else None


def _product_shape(shapes: list[Shape]) -> Shape | None:
    """From left to right, so xᵀy z is a scalar times z. Write z (xᵀy) with its brackets."""
    result = SCALAR
    for shape in shapes:
        if SCALAR not in (result, shape) and result[1] != shape[0]:
            return None
        result = shape if result == SCALAR else result if shape == SCALAR else (result[0], shape[1])
    return result


def grid(rows: tuple[tuple[Term, ...], ...]) -> Apply:
    """A matrix written out entry by entry; the operands are its entries, row by row."""
    entries = tuple(entry for row in rows for entry in row)
    if len({len(row) for row in rows}) != 1 or any(entry.shape != SCALAR for entry in entries):
        raise ShapeError("grid", *((1, len(row)) for row in rows))
    return Apply("grid", entries, (len(rows), len(rows[0])))


def summation(body: Term, bound: Symbol, *over: Term) -> Apply:
    """Σ body, with `bound` running over one set symbol, or from a first to a last integer.

    It binds both the symbol itself and the index with its name. A sum is never empty.
    """
    if any(limit.shape != SCALAR for limit in over):
        raise ShapeError("sum", *(limit.shape for limit in over))
    return Apply("sum", (body, bound, *over), body.shape)


def gradient(body: Term, variable: Symbol) -> Apply:
    """Of a scalar, in the shape of the variable; or of anything, by a scalar variable."""
    if SCALAR not in (body.shape, variable.shape):
        raise ShapeError("gradient", body.shape, variable.shape)
    return Apply(
        "gradient", (body, variable), variable.shape if body.shape == SCALAR else body.shape
    )


def entry(holder: Term, index: Symbol) -> Apply:
    """The j-th entry of a column, or the j-th diagonal entry of a diagonal symbol."""
    if holder.shape[1] != 1 and not (isinstance(holder, Symbol) and "diagonal" in holder.traits):
        raise ShapeError("entry", holder.shape)
    return Apply("entry", (holder, index), SCALAR)


def call(function: Symbol, *arguments: Term) -> Apply:
    """A function about which nothing is known but the shape and traits of its value."""
    return Apply("call", (function, *arguments), function.shape)


@lru_cache(maxsize=1 << 12)
def subterms(term: Term) -> tuple[Term, ...]:
    """The term and all inside it, each once."""
    found, seen, waiting = [], {term}, [term]
    while waiting:
        found.append(current := waiting.pop())
        for operand in current.operands if isinstance(current, Apply) else ():
            if operand not in seen:
                seen.add(operand)
                waiting.append(operand)
    return tuple(found)


def relations(statement: Claim | Hypothesis) -> tuple[Relation, ...]:
    match statement:
        case ForAll():
            return (statement.relation,)
        case Implies():
            return (*statement.premises, statement.conclusion)
        case Iff():
            return statement.left, statement.right
    return (statement,)


def terms_in(*statements: Claim | Hypothesis) -> list[Term]:
    sides = (side for s in statements for r in relations(s) for side in (r.left, r.right))
    return list(dict.fromkeys(term for side in sides for term in subterms(side)))


def rewritten(term: Term, change: Callable[[Term], Term | None]) -> Term:
    """Replace the outermost subterms for which `change` gives another of the same shape."""
    changed = change(term)
    if changed is not None or not isinstance(term, Apply):
        return changed or term
    return replace(term, operands=tuple(rewritten(operand, change) for operand in term.operands))
