"""Questions for a learning management system, in no particular format."""

from dataclasses import dataclass
from fractions import Fraction

from reports.document import Block, Text


@dataclass(frozen=True)
class NumberGap:
    """`slips` are wrong values that a common mistake gives, each with its name."""

    label: Text
    marks: Fraction
    value: float
    tolerance: float
    slips: tuple[tuple[float, Text], ...] = ()


@dataclass(frozen=True)
class ChoiceGap:
    label: Text
    marks: Fraction
    options: tuple[Text, ...]
    correct: int


@dataclass(frozen=True)
class EssayGap:
    """Marked by a person. It is the only gap of its question."""

    marks: Fraction


Gap = NumberGap | ChoiceGap | EssayGap


@dataclass(frozen=True)
class Variant:
    name: str
    statement: tuple[Block, ...]
    gaps: tuple[Gap, ...]
    solution: tuple[Block, ...]


@dataclass(frozen=True)
class Exercise:
    """One question of the exam. A student is to get one of its variants."""

    name: str
    variants: tuple[Variant, ...]


@dataclass(frozen=True)
class Quiz:
    title: str
    lang: str
    exercises: tuple[Exercise, ...]
