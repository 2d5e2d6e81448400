"""A formula as it is written, before any symbol has a shape or a meaning."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal


@dataclass(frozen=True)
class Name:
    r"""A symbol, or what may turn out to name a function.

    `stem` is its LaTeX without bold: x, \mu, \hat{w}, \text{err}. `subscript` has one token for
    each letter, command, run of digits, sign or word (as \text{word}), again without bold.
    `label` is a superscript that belongs to the name, in the same tokens: ( i ) or *.
    """

    stem: str
    subscript: tuple[str, ...] = ()
    label: tuple[str, ...] = ()
    bold: bool = field(default=False, compare=False)


Kind = Literal[
    "number",  # text: the digits as typed
    "add",  # a − b is add(a, neg(b))
    "neg",
    "beside",  # factors side by side; f(x) is beside(f, round(x))
    "cdot",  # binds more loosely than `beside`
    "times",  # \times and *, likewise
    "divide",  # any fraction or slash
    "power",  # base, exponent; a root is a power of divide(1, n)
    "transpose",  # ^T, ^\top, ^t, ^{\mathrm T}; text: "t" if written ^t
    "prime",
    "round",  # (a) or (a, b, …); text: "|" if a bar or semicolon is among the separators
    "square",  # [a] or [a, b, …]
    "set",  # \{a, b, …\}, listed in full
    "norm",  # text: its subscript, such as 2 or F
    "bars",  # |a|: a magnitude, determinant or count
    "inner",  # \langle a, b \rangle
    "function",  # text: det, tr, ln, log, log2, log10, exp, max, min, cov, var, E, diag
    "sum",  # body, then the variable and nothing more, a set, or the first and last value
    "gradient",  # body, then the variable if one is written
    "grid",  # its rows, each a `row`
    "row",
    "entry",  # [x]_j or [D]_{jj}: holder, index
    "beyond",  # well formed, but not judged; text: its LaTeX; children: the names in it
]


@dataclass(frozen=True)
class Node:
    kind: Kind
    children: tuple[Syntax, ...] = ()
    text: str = ""


Syntax = Name | Node

Sign = Literal["=", ":=", "!=", "<", "<=", ">", ">=", "approx", "other"]


@dataclass(frozen=True)
class Side:
    """What stands between two signs. If it is unread, `syntax` is None and `trouble` says why."""

    syntax: Syntax | None
    start: int
    end: int
    trouble: str = ""


@dataclass(frozen=True)
class Clause:
    r"""A chain `a = b ≤ c`, and how it is joined to the clause before it.

    `sides` has one more item than `signs`, unless the chain `continues` the previous formula's:
    then it starts with a sign. `words` is any \text{…} just before or after it. `other` stands
    for ∈, ∼, ∝, → and the like. `offsets` has the position of each sign and `joint_offset` that
    of the joint.
    """

    sides: tuple[Side, ...]
    signs: tuple[Sign, ...]
    offsets: tuple[int, ...]
    joint: Literal["none", "and", "implies", "implied-by", "iff"] = "none"
    joint_offset: int = 0
    continues: bool = False
    words: str = ""


def walk(syntax: Syntax) -> Iterator[Syntax]:
    yield syntax
    for child in syntax.children if isinstance(syntax, Node) else ():
        yield from walk(child)


def names(*parts: Syntax) -> list[Name]:
    return [item for part in parts for item in walk(part) if isinstance(item, Name)]


def nodes(*parts: Syntax) -> list[Node]:
    return [item for part in parts for item in walk(part) if isinstance(item, Node)]


def mapped(syntax: Syntax, change: Callable[[Name], Syntax]) -> Syntax:
    if isinstance(syntax, Name):
        return change(syntax)
    return replace(syntax, children=tuple(mapped(child, change) for child in syntax.children))
