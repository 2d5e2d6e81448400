"""The rows of a file of any format, before it is known which of them is the header."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from chalkproof import limits
from chalkproof.errors import InputError
from chalkproof.input.numbers import INVISIBLE

_ROWS_SEARCHED_FOR_HEADER = 30
_RULE = re.compile(r"```[a-z]*|[-=_]{3,}")


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Grid:
    """One way to find cells in a file: under one delimiter, or in one sheet.

    `top` has the first rows, and refuses nothing that another delimiter might cure.
    """

    top: tuple[Row, ...]
    rows: Callable[[], Iterable[Row]]
    delimiter: str = ""
    sheet: str = ""

    @staticmethod
    def of(rows: Sequence[Row], sheet: str = "") -> "Grid":
        return Grid(top_of(rows), lambda: rows, sheet=sheet)


def top_of(rows: Iterable[Row]) -> tuple[Row, ...]:
    return tuple(islice(rows, _ROWS_SEARCHED_FOR_HEADER))


def filled_rows(lines: Iterable[tuple[int, Sequence[str]]], file: str) -> Iterator[Row]:
    """The numbered lines with their cells trimmed, but no empty one, rule or Markdown fence."""
    for line, cells in lines:
        # A spreadsheet may pad a row with thousands of empty cells.
        if any(cells[limits.TABLE_COLUMNS :]):
            cause = f"the row is past the limit of {limits.TABLE_COLUMNS:,} columns"
            raise InputError(cause, "Delete the columns that are not needed.", file, line)
        trimmed = [cell.replace(INVISIBLE, "").strip() for cell in cells[: limits.TABLE_COLUMNS]]
        if any(cell and not _RULE.fullmatch(cell) for cell in trimmed):
            yield Row(line, tuple(trimmed))
