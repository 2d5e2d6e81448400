"""One question of one variant, in words: all that a paper, a key or an export needs."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from reports.document import Block, Text
from reports.figures.geometry import Plot
from reports.quizzes.quiz import Gap

Detail = Literal["brief", "full"]


@dataclass(frozen=True)
class Style:
    """What is wanted of an item. With no `detail` it gets no solution."""

    lang: str
    digits: int
    detail: Detail | None
    has_gaps: bool = False
    has_marks: bool = True


@dataclass(frozen=True)
class Entry:
    """One thing asked for. `column` is its heading in the answer sheet, less the part's number."""

    part: int
    column: str
    label: Text
    answer: Text
    marks: Fraction
    is_final: bool = True
    """Whether the marker's table lists it."""


@dataclass(frozen=True)
class Item:
    """`statement` holds no answer. `parts` is how many part numbers the question takes.

    A key has the `solution` with its marks and slips, and before it the `recap` of the question.
    """

    marks: Fraction
    statement: tuple[Block, ...]
    entries: tuple[Entry, ...]
    solution: tuple[Block, ...]
    gaps: tuple[Gap, ...]
    parts: int = 0
    sketch: Plot | None = None
    boxes: tuple[tuple[Text, int], ...] = ()
    recap: tuple[Block, ...] = ()


def marks_text(marks: Fraction) -> str:
    is_decimal = (marks * 100).denominator == 1
    return f"{float(marks):g}" if is_decimal else str(marks)
