"""A table of measurements, which may have no header and may be ARFF or .mat."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from chalkproof.errors import InputError, shortened, suggestion
from chalkproof.input.datasets import arff_rows, matlab_rows
from chalkproof.input.delimited import SPACES
from chalkproof.input.measurements import is_missing, is_number
from chalkproof.input.rows import Grid, Row
from chalkproof.input.tables import (
    Table,
    find_header,
    heading,
    only_sheet,
    read_grids,
    require_rows,
    tabulate,
)

_LABEL_HEADINGS = ("class", "label", "target", "species", "类别", "标签")
_LONGEST_CHANCE_COUNT = 4


def read_data_table(
    path: Path, encoding: str, label: str, features: Sequence[str], sheet: str, header: bool | None
) -> Table:
    """`header` says whether there is one; with None, the rows decide."""
    file, suffix = str(path), path.suffix.lower()
    if suffix in (".arff", ".mat"):
        is_arff = suffix == ".arff"
        rows = arff_rows(path, encoding) if is_arff else matlab_rows(path, label, features)
        return tabulate(Grid.of(rows), rows[0], file)
    grids = read_grids(path, encoding)
    if sheet and (names := [grid.sheet for grid in grids if grid.sheet]):
        grids = [grid for grid in grids if heading(grid.sheet) == heading(sheet)]
        if not grids:
            raise InputError(
                f"there is no sheet {shortened(sheet)}", suggestion(sheet, names), file
            )
    return data_table(grids, file, label, header)


def data_table(grids: Sequence[Grid], file: str, label: str, header: bool | None) -> Table:
    """With no `label`, the columns are taken by position."""
    if label and not label.isdecimal() and header is not False:
        return _named(grids, file, label, header)
    grid = _likeliest(grids, file)
    above, first = _first_rows(grid.top)
    if not above and (header or (header is None and _is_header(first, grid, label, file))):
        above = first
    if above and header is not False:
        return tabulate(grid, above, file)
    first = above or first
    width = max(i for row in grid.top for i, cell in enumerate(row.cells, 1) if cell)
    numbers = Row(first.line - 1, tuple(str(i) for i in range(1, width + 1)))
    table = tabulate(grid, numbers, file, is_numbered=True)
    return replace(table, header=replace(table.header, line=first.line))


def _named(grids: Sequence[Grid], file: str, label: str, header: bool | None) -> Table:
    grid, row = find_header(grids, [label], file)
    if row is None:
        likeliest = _likeliest(grids, file)
        above, first = _first_rows(likeliest.top)
        if above or header or not any(map(is_number, first.cells)):
            return data_table(grids, file, "", True)  # whose `column` names the near misses
        raise _no_header(first, len(first.cells), file)
    table = tabulate(_aligned(grid, grids), row, file)
    column = table.column(label)
    # The name of a class is no heading.
    is_class = any(below.cells[column] == table.header.cells[column] for below in table.rows)
    is_data = row.line >= _first_rows(grid.top)[1].line and any(map(is_number, row.cells))
    if is_class and is_data and not header:
        raise _no_header(row, column + 1, file)
    return table


def _no_header(row: Row, column: int, file: str) -> InputError:
    cause = "the first row is data, so the table has no header"
    remedy = f"Its columns are numbered from 1: write `label: {column}`, for example."
    return InputError(cause, remedy, file, row.line)


def _likeliest(grids: Sequence[Grid], file: str) -> Grid:
    """The one with most numbers. Spaces come last, since a class's name may hold them."""

    def merit(grid: Grid) -> tuple[bool, bool, int, bool]:
        is_split = 2 * sum(len(row.cells) > 1 for row in grid.top) > len(grid.top)
        numbers = sum(is_number(cell) for row in grid.top for cell in row.cells)
        return is_split and numbers > 0, grid.delimiter != SPACES, numbers, grid.delimiter != ","

    require_rows(grids, file)
    only_sheet([grid for grid in grids if merit(grid)[0]], file)
    return _aligned(max((grid for grid in grids if grid.top), key=merit), grids)


def _aligned(grid: Grid, grids: Sequence[Grid]) -> Grid:
    """Where tabs only line the columns up, a run of them is one delimiter."""

    def widths(each: Grid) -> set[int]:
        return {len(row.cells) for row in each.top}

    spaced = next((other for other in grids if other.delimiter == SPACES), grid)
    is_ragged = grid.delimiter == "\t" and len(widths(grid)) > 1 == len(widths(spaced))
    return spaced if is_ragged else grid


def _first_rows(top: Sequence[Row]) -> tuple[Row | None, Row]:
    """The row of names, if there is one, and the first row of data. Titles are above both."""
    body = top[len(top) // 2 :]
    numeric = {i for row in body for i, cell in enumerate(row.cells) if is_number(cell)}
    width = max(sum(map(bool, row.cells)) for row in body)
    above = None
    for row in top:
        cells = [cell for i, cell in enumerate(row.cells) if i in numeric and not is_missing(cell)]
        filled = sum(map(bool, row.cells))
        if 2 * filled <= width and not all(map(is_number, cells)):
            continue
        is_more_than_title = cells or filled > 1 or any(_shares_cell(row, other) for other in top)
        if is_more_than_title and 2 * sum(map(is_number, cells)) >= len(cells):
            return (above, row) if numeric else (None, row)
        if 2 * filled > width:
            above = row
    return None, above or top[0]


def _shares_cell(row: Row, other: Row) -> bool:
    return other is not row and any(
        a and a == b for a, b in zip(row.cells, other.cells, strict=False)
    )


def _is_header(first: Row, grid: Grid, label: str, file: str) -> bool:
    """Whether a row of numbers names the columns, as in pandas' 0, 1, 2 or a list of bands."""

    def recurs(cell: str) -> bool:
        i = first.cells.index(cell)
        return any(row.cells[i : i + 1] == (cell,) for row in grid.rows() if row.line > first.line)

    if any(heading(cell) in _LABEL_HEADINGS and not recurs(cell) for cell in first.cells):
        return True
    cells = [cell for cell in first.cells if cell]
    if label in cells and float(label or 0) > len(first.cells):
        return not recurs(label)
    if not any(cells == [str(i + start) for i in range(len(cells))] for start in (0, 1)):
        return not any(re.search(r"\d", cell) for cell in cells) and not label
    if len(cells) > _LONGEST_CHANCE_COUNT or label not in cells:
        return len(cells) > _LONGEST_CHANCE_COUNT
    if recurs(label):
        remedy = "Add `header: yes` or `header: no` under `data:`."
        raise InputError("the first row may be a header or a point", remedy, file, first.line)
    return True
