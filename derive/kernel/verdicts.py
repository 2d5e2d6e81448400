"""What the kernel can answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, final

from derive.kernel.terms import Claim, Hypothesis, Symbol

Entries = tuple[tuple[Fraction, ...], ...]


@dataclass(frozen=True)
class Instance:
    """Exact values for all that a claim mentions.

    `values` is keyed by symbols, with numerals for the indices that a sum runs through. A random
    symbol has one value for each of the equally likely outcomes; any other has one value.
    A set lists its members.
    """

    dimensions: Mapping[str, int]
    values: Mapping[Symbol, tuple[Entries, ...]]


@final
@dataclass(frozen=True, init=False)
class Proved:
    """True in every dimension under the `hypotheses`, wherever the claim is defined.

    `provisos` say where that is: they are what its inverses, roots and logarithms need.
    """

    claim: Claim
    hypotheses: tuple[Hypothesis, ...]
    provisos: tuple[Hypothesis, ...]

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError("only the kernel's `decide` makes a Proved")

    def __init_subclass__(cls) -> None:
        raise TypeError("only the kernel's `decide` makes a Proved, so it has no subclass")


@dataclass(frozen=True)
class Refuted:
    """The `witness` meets every hypothesis and makes the claim false."""

    witness: Instance


@dataclass(frozen=True)
class Unknown:
    """`missing` lists conditions that a proof would need, if that is the reason."""

    reason: Literal["undecided", "budget", "unsupported", "contradictory", "no-instance", "missing"]
    missing: tuple[Hypothesis, ...] = ()


Verdict = Proved | Refuted | Unknown
