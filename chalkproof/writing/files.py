"""Writing files: spreadsheets whose cells stay text, and several files all or not at all."""

import csv
import io
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from chalkproof.errors import InputError


def spreadsheet(rows: Iterable[Iterable[str]]) -> bytes:
    """A CSV file that Excel opens as UTF-8. An apostrophe stops a cell from being a formula."""
    text = io.StringIO()
    safe = (["'" * cell.lstrip().startswith(tuple("=+-@")) + cell for cell in row] for row in rows)
    csv.writer(text).writerows(safe)
    return text.getvalue().encode("utf-8-sig")


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Stage every file beside its target before any target is touched."""
    with ExitStack() as stack:
        staged = {}
        try:
            for path, content in contents.items():
                if path.is_dir():
                    raise IsADirectoryError(0, "it is a folder")
                folder = TemporaryDirectory(prefix=".chalkproof-", dir=path.parent)
                staged[path] = Path(stack.enter_context(folder)) / path.name
                staged[path].write_bytes(content)
            for path, copy in staged.items():
                copy.replace(path)
        except OSError as error:
            remedy = "Check that the folder exists and that no other program has the file open."
            raise InputError(f"cannot be written: {error.strerror}", remedy, str(path)) from None
