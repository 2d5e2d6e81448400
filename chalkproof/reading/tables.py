"""A CSV file as spreadsheets save it. Cells stay text, and each row keeps its line."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from chalkproof import limits
from chalkproof.errors import InputError, shortened, suggestion
from chalkproof.reading.files import encoding_of, read_text
from chalkproof.reading.numbers import INVISIBLE, plain

_DELIMITERS = ",;\t"
_ROWS_SEARCHED_FOR_HEADER = 30


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Table:
    """Every row has one cell, perhaps empty, for each cell of the header."""

    file: str
    delimiter: str
    header: Row
    rows: tuple[Row, ...]

    def find(self, *names: str) -> int | None:
        """The position of the column that has one of these names, in any letter case."""
        wanted = set(map(heading, names))
        found = [i for i, cell in enumerate(self.header.cells) if heading(cell) in wanted]
        if found[1:]:
            cause = f"{len(found)} columns are named {shortened(self.header.cells[found[0]])}"
            raise self.refusal(self.header, cause, "Rename or remove all but one.")
        return found[0] if found else None

    def column(self, *names: str) -> int:
        if (found := self.find(*names)) is None:
            raise _no_column(names[0], self.header, self.file)
        return found

    def refusal(self, row: Row, cause: str, remedy: str) -> InputError:
        return InputError(cause, remedy, self.file, row.line)


def heading(text: str) -> str:
    """A column's name without what people vary: case, width, spaces and underscores."""
    spaced = re.sub(r"[\s_]+", " ", plain(text)).strip().casefold()
    # Chinese headings are padded to line up, as in 姓 名.
    return re.sub(r"(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])", "", spaced)


def read_table(
    path: Path, encoding: str, names: Sequence[str], may_be_empty: bool = False
) -> Table:
    """The header is the row that holds one of `names`; what is above it is a title."""
    file, text = str(path), read_text(path, encoding_of("csv", encoding), limits.TABLE_BYTES)
    text, delimiters = unicodedata.normalize("NFC", text), _DELIMITERS
    if stated := re.match(r'(?i)"?sep=([^"\n])"?[,;\t]*(?=\n)', text):
        delimiters, text = stated[1], text[stated.end() :]
    delimiter, header = _header(text, delimiters, names, file)
    below = (row for row in _rows(text, delimiter, file) if row.line > header.line)
    width = 1 + max(i for i, cell in enumerate(header.cells) if cell)
    most = min(limits.TABLE_ROWS, limits.TABLE_CELLS // width)
    rows = list(islice(below, most + 1))
    if not (rows or may_be_empty):
        raise InputError("there are no rows below the header", "Add a row.", file, header.line)
    if len(rows) > most:
        cause = f"with {width} columns, the limit is {most:,} rows below the header"
        raise InputError(cause, "Use fewer rows.", file, rows[-1].line)
    for row in rows:
        if any(row.cells[len(header.cells) :]):
            cause = f"the row has {len(row.cells)} cells, but the header has {len(header.cells)}"
            remedy = f"Name every column, and put a cell that holds {delimiter!r} in quotes."
            raise InputError(cause, remedy, file, row.line)
    used = {i for row in (header, *rows) for i, cell in enumerate(row.cells) if cell}
    kept = sorted(used)
    header, *rows = (
        Row(row.line, tuple(row.cells[i] if i < len(row.cells) else "" for i in kept))
        for row in (header, *rows)
    )
    return Table(file, delimiter, header, tuple(rows))


def _header(text: str, delimiters: str, names: Sequence[str], file: str) -> tuple[str, Row]:
    wanted = set(map(heading, names))

    def merit(candidate: tuple[str, Row]) -> tuple[bool, int]:
        cells = candidate[1].cells
        return any(heading(cell) in wanted for cell in cells), sum(map(bool, cells))

    candidates = [
        (delimiter, row)
        for delimiter in delimiters
        for row in islice(_rows(text, delimiter, file, strict=False), _ROWS_SEARCHED_FOR_HEADER)
    ]
    if not candidates:
        next(_rows(text, delimiters[0], file), None)  # refuses what is not CSV
        raise InputError("the file is empty", "Give it a header and rows.", file, 1)
    best = max(candidates, key=merit)
    if not merit(best)[0]:
        wordiest = max(candidates, key=lambda c: sum(x[:1].isalpha() for x in c[1].cells))
        raise _no_column(names[0], wordiest[1], file)
    return best


def _rows(text: str, delimiter: str, file: str, strict: bool = True) -> Iterator[Row]:
    """The rows that are not empty."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            # A spreadsheet may pad a row with thousands of empty cells.
            if any(cells[limits.TABLE_COLUMNS :]):
                cause = f"the row is past the limit of {limits.TABLE_COLUMNS:,} columns"
                raise InputError(cause, "Delete the columns that are not needed.", file, line)
            del cells[limits.TABLE_COLUMNS :]
            stripped = tuple(cell.replace(INVISIBLE, "").strip() for cell in cells)
            if strict and any(cell.count("\n") > 1 and delimiter in cell for cell in cells):
                _require_closed(text, line, reader.line_num, file)
            if any(stripped):
                yield Row(line, stripped)
            line = reader.line_num + 1
    except csv.Error as error:
        if not strict:  # under the wrong delimiter, a whole row is one overlong cell
            return
        remedy = "Check the quotation marks, and save the file as CSV."
        raise InputError(f"this is not CSV: {error}", remedy, file, line) from None


def _require_closed(text: str, first: int, last: int, file: str) -> None:
    """An open quotation would swallow the rows below it."""
    if sum(line.count('"') for line in text.split("\n")[first - 1 : last]) % 2:
        raise InputError("a quotation mark is never closed", "Close or remove it.", file, first)


def _no_column(name: str, header: Row, file: str) -> InputError:
    known = [heading(cell)[:40] for cell in header.cells[:30] if cell]
    remedy = f"A header row must name the columns. {suggestion(heading(name), known)}"
    return InputError(f"there is no column {shortened(name)}", remedy, file, header.line)
