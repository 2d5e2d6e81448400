"""The sheets of an xlsx workbook, with every cell as text."""

import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from chalkproof import limits
from chalkproof.errors import InputError
from chalkproof.input.files import read_bytes
from chalkproof.input.rows import Grid, filled_rows

SUFFIXES = (".xlsx", ".xlsm")
UNPACKED_BYTES = 30_000_000


def workbook_grids(path: Path) -> list[Grid]:
    """A grid for each sheet that is not hidden."""
    file, content = str(path), read_bytes(path, limits.TABLE_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles that openpyxl does not know
            sheets = _sheets(content, file)
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever a damaged part raises
        cause = "this is no xlsx workbook, or it is damaged or has a password"
        remedy = "Open it, and use Save As: 'Excel Workbook' or 'CSV UTF-8'."
        raise InputError(cause, remedy, file) from None
    return [
        Grid.of(list(filled_rows(enumerate(rows, 1), file)), name) for name, rows in sheets.items()
    ]


def _sheets(content: bytes, file: str) -> dict[str, list[list[str]]]:
    if sum(p.file_size for p in zipfile.ZipFile(io.BytesIO(content)).infolist()) > UNPACKED_BYTES:
        cause = f"unpacked, the workbook is past the limit of {UNPACKED_BYTES:,} bytes"
        raise InputError(cause, "Save the one sheet as 'CSV UTF-8'.", file)
    sheets: dict[str, list[list[str]]] = {}
    has_formulas = False
    for name, _, cells in _cells(content, file, results=False):
        sheets.setdefault(name, []).append(list(map(_text, cells)))
        has_formulas = has_formulas or any(cell.data_type == "f" for cell in cells)
    # A formula that was never calculated stays as typed: it must not pass for an empty cell.
    for name, row, cells in _cells(content, file, results=True) if has_formulas else ():
        for column, cell in enumerate(cells):
            if cell.value is not None or cell.data_type == "str":
                sheets[name][row][column] = _text(cell)
    return sheets


def _cells(content: bytes, file: str, results: bool) -> Iterator[tuple[str, int, Any]]:
    from openpyxl import load_workbook

    book: Any = load_workbook(io.BytesIO(content), read_only=True, data_only=results)
    count = 0
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        sheet.reset_dimensions()  # some programs state a size of one cell
        for row, cells in enumerate(sheet.iter_rows()):
            if (count := count + (len(cells) or 1)) > limits.TABLE_CELLS:
                cause = f"the file is past the limit of {limits.TABLE_CELLS:,} cells"
                raise InputError(cause, "Save the one sheet as 'CSV UTF-8'.", file)
            yield sheet.title, row, cells


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        # Excel keeps 15 digits, and the format 000 shows the number 7 as 007.
        text, shown = f"{value:.15g}", cell.number_format or ""
        return text.zfill(len(shown)) if text.isdigit() and re.fullmatch("0+", shown) else text
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    return unicodedata.normalize("NFC", str(getattr(value, "text", value)))
