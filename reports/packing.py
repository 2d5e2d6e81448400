"""How marks, options and answer boxes share a line, in ems. Every paged format sets the same."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from reports.document import AnswerBoxes, Options, Scored
from reports.maths.measure import LINE, text_width

Cell = TypeVar("Cell")

# Kept free of text at the right of a scored line. The templates have the same figure.
MARKS_MARGIN = 4.5
_GAP = 1.5
_LEAST_BOX = 7.0
_LONGEST_LABEL = 24.0
_TALLEST_BOX = 24.0


class BoxColumn(NamedTuple):
    """The widths of a column's labels and of its boxes, and whether the labels must wrap."""

    label: float
    box: float
    wraps: bool


def marks_width(scored: Scored) -> float:
    return max(MARKS_MARGIN, text_width((scored.marks,)) + 0.5)


def option_columns(block: Options) -> int:
    """All on one line, or else two to a line, or else one."""
    widest = _GAP + max(map(text_width, block.options), default=0)
    counts = (max(len(block.options), 4), len(block.options), 2)
    return next((count for count in counts if count * widest <= LINE - _GAP), 1)


def box_columns(block: AnswerBoxes) -> list[BoxColumn]:
    """Up to three. A lone box is as wide as one of two."""
    widths = [text_width(label) for label, _ in block.boxes]
    for count in (3, 2, 1) if len(widths) not in (1, 2, 4) else (2, 1):
        labels = [max(widths[column::count] or widths or [0]) for column in range(count)]
        box = (LINE - sum(min(label, _LONGEST_LABEL) for label in labels)) / count - _GAP
        if box >= _LEAST_BOX:
            break
    return [BoxColumn(min(label, _LONGEST_LABEL), box, label > _LONGEST_LABEL) for label in labels]


def box_height(rows: int) -> float:
    return min(0.8 + 1.6 * max(rows, 1), _TALLEST_BOX)


def in_rows(cells: Sequence[Cell], count: int) -> list[Sequence[Cell]]:
    return [cells[start : start + count] for start in range(0, len(cells), count)]
