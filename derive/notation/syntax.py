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
    "divide",  # any fraction or slash; text: "%" if it is a percentage, and so over 100
    "power",  # base, exponent; a root is a power of divide(1, n)
    "transpose",  # ^T, ^\top, ^t, ^{\mathrm T}; text: "t" if written ^t
    "prime",
    "round",  # (a) or (a, b, …); text: the separators (such as ",;" or "|,"), unless all commas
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
    # The rest occur only in `Side.structure`, which has no `beyond` and no `round` with a text.
    # There a `function` may also be sin, cos, tanh, sign and so on, and a `sum` may have a body
    # alone. P, p, σ, Γ, 𝒩 and f′ stay names beside a `round`.
    "product",  # ∏, with the children of a `sum`
    "such-that",  # the body of Σ over j ≠ i: body, relation. An unbound i may run as well
    "integral",  # body, variable, then nothing more, a region, or the lower and upper limit
    "given",  # left, right; text: | ; : or \|. (x, z | y; θ) is round(given(given(list, y), θ))
    "list",  # a, b where no bracket holds just them
    "relation",  # the sides of X = x or a < x ≤ b; text: the signs' LaTeX, spaced
    "subscripted",  # E_{x∼p}[f], Var_q(x) or log_b x: the `function`, its subscript
    "indicator",  # 1{…}, 𝟙[…], I(…) or 𝕀 with a subscript: the event
    "differential",  # after an upright d; a plain d stays a name beside what follows
    "derivative",  # of higher order: body, then a variable (perhaps transposed) for each order
    "hessian",  # ∇², with the children of a `gradient`; to some it is the Laplacian
    "extremum",  # body, then any subscript; text: max, min, argmax, argmin, sup, inf, lim
    "binomial",
    "factorial",
    "cases",  # a `row` for each: value and condition, or the value alone for "otherwise"
    "space",  # ℝ^{m×n}: its sizes; text: R, N, Z, C or Q, and any subscript or plus sign
    "interval",  # half open: its ends; text: (] or [)
    "operation",  # its operands; text: \cup, \cap, \setminus, \odot, \otimes, \circ, \land, \lor
    "infinity",
    "dots",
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
    """What stands between two signs. If it is unread, `syntax` is None and `trouble` says why.

    `syntax` is for the kernel: what that does not speak of is `beyond`. `structure` is the same
    side in full, or None if some part of it has no structure or could have two.
    """

    syntax: Syntax | None
    start: int
    end: int
    trouble: str = ""
    structure: Syntax | None = None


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
    relations: tuple[str, ...] = ()
    r"""Each sign in one spelling of LaTeX, which tells \in, \sim and \propto apart."""


def walk(syntax: Syntax) -> Iterator[Syntax]:
    waiting = [syntax]
    while waiting:
        yield (item := waiting.pop())
        if isinstance(item, Node):
            waiting += reversed(item.children)


def names(*parts: Syntax) -> list[Name]:
    return [item for part in parts for item in walk(part) if isinstance(item, Name)]


def nodes(*parts: Syntax) -> list[Node]:
    return [item for part in parts for item in walk(part) if isinstance(item, Node)]


def mapped(syntax: Syntax, change: Callable[[Name], Syntax]) -> Syntax:
    if isinstance(syntax, Name):
        return change(syntax)
    return replace(syntax, children=tuple(mapped(child, change) for child in syntax.children))
