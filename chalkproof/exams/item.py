"""One question of one variant, in words: all that a paper, a key or an export needs."""

from dataclasses import dataclass
from fractions import Fraction

from reports.document import Block, Text
from reports.figures.geometry import Plot
from reports.quizzes.quiz import Gap


@dataclass(frozen=True)
class Entry:
    """One thing asked for. `column` is its heading in the answer sheet, less the part's number."""

    part: int
    column: str
    label: Text
    answer: Text
    marks: Fraction
    wrong: tuple[tuple[Text, Text], ...] = ()
    """Each common mistake, with the answer that it gives."""


@dataclass(frozen=True)
class Item:
    """`statement` holds no answer. `parts` is how many part numbers the question takes."""

    marks: Fraction
    statement: tuple[Block, ...]
    entries: tuple[Entry, ...]
    solution: tuple[Block, ...]
    gaps: tuple[Gap, ...]
    parts: int = 0
    sketch: Plot | None = None
