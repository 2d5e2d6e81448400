"""Text whose cells are separated by commas, semicolons, tabs or spaces."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from functools import partial

from chalkproof.errors import InputError
from chalkproof.input.rows import Grid, Row, filled_rows, top_of

SPACES = " "


def text_grids(text: str, file: str) -> list[Grid]:
    """A grid for each delimiter that the text may have."""
    text, delimiters = unicodedata.normalize("NFC", text), ",;\t" + SPACES
    if stated := re.match(r'(?i)"?sep=([^"\n])"?[,;\t]*(?=\n)', text):
        delimiters, text = stated[1], text[stated.end() :]
    grids = [
        Grid(top_of(_rows(text, mark, file, strict=False)), partial(_rows, text, mark, file), mark)
        for mark in delimiters
    ]
    if not any(grid.top for grid in grids):
        next(_rows(text, delimiters[0], file), None)  # refuses what is not CSV
    return grids


def _rows(text: str, delimiter: str, file: str, strict: bool = True) -> Iterator[Row]:
    try:
        yield from filled_rows(_lines(text, delimiter, file, strict), file)
    except InputError:
        if strict or delimiter != SPACES:  # a row of a CSV file may have thousands of words
            raise


def _lines(text: str, delimiter: str, file: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    lines: Iterator[str] = io.StringIO(text)
    typed = text.split("\n") if strict and '"' in text else []
    if delimiter == SPACES:
        # numpy writes # before a header.
        lines = (" ".join(line.removeprefix("# ").split()) + "\n" for line in lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if typed and any(_swallows(cell, delimiter) for cell in cells):
                _require_closed(typed[line - 1 : reader.line_num], file, line)
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if not strict:  # under the wrong delimiter, a whole row is one overlong cell
            return
        remedy = "Check the quotation marks, and save the file as CSV."
        raise InputError(f"this is not CSV: {error}", remedy, file, line) from None


def _swallows(cell: str, delimiter: str) -> bool:
    """Whether the cell may hold the rows below it, as after an open quotation."""
    return cell.endswith("\n") or delimiter in cell.partition("\n")[2]


def _require_closed(lines: list[str], file: str, first: int) -> None:
    if sum(line.count('"') for line in lines) % 2:
        raise InputError("a quotation mark is never closed", "Close or remove it.", file, first)
