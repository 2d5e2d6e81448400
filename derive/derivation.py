"""A derivation as data: wordless steps, each with its verdict."""

from dataclasses import dataclass

from derive.kernel.terms import Claim, Hypothesis, Relation, Symbol
from derive.kernel.verdicts import Proved


@dataclass(frozen=True)
class Assumed:
    """Taken without proof: a `definition`, or a theorem or approximation by name."""

    basis: str


@dataclass(frozen=True)
class Line:
    """`reason` is a key in the derivation's wording file.

    A line that `continues` starts from where the one before it ended, so a page chains them.
    An `approximate` equation is always assumed, and is printed with ≈.
    """

    claim: Claim | Hypothesis
    reason: str
    verdict: Proved | Assumed
    continues: bool = False
    approximate: bool = False


@dataclass(frozen=True)
class Derivation:
    """`hypotheses` hold throughout; `result` is what it arrives at."""

    name: str
    symbols: tuple[Symbol, ...]
    hypotheses: tuple[Hypothesis, ...]
    lines: tuple[Line, ...]
    result: Relation
