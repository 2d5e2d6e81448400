"""What every command returns: something to show, to save and to read as JSON."""

import csv
import io
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from chalkproof.errors import InputError
from reports.document import Box, Document
from reports.errors import RenderError
from reports.style import Style

FORMAT = 1


class Report(ABC):
    _inputs: tuple[Path, ...] = ()

    @abstractmethod
    def to_json(self) -> dict[str, Any]:
        """What `--json` prints."""

    @abstractmethod
    def _document(self) -> Document: ...

    def to_text(self, width: int = 100, *, brief: bool = False) -> str:
        """The page as plain text; if `brief`, only its conclusions."""
        from reports.terminal import to_text

        document = self._document()
        if brief:
            boxes = tuple(block for block in document.blocks if isinstance(block, Box))
            document = replace(document, blocks=boxes)
        return to_text(document, width)

    def save(
        self, *paths: str | PathLike[str], reference_doc: str | PathLike[str] | None = None
    ) -> None:
        """Write each file in the format that its extension names: all of them, or none."""
        style = Style(reference=Path(reference_doc) if reference_doc else None)
        write_files({path: self._content(path, style) for path in map(Path, paths)})

    def _content(self, path: Path, style: Style) -> bytes:
        from reports.render import FORMATS, render

        self._protect_inputs(path)
        extension = path.suffix.lower().removeprefix(".")
        if extension not in FORMATS:
            remedy = f"End the name in one of: {' '.join('.' + name for name in FORMATS)}."
            raise InputError("the extension names no output format", remedy, str(path))
        try:
            return render(self._document(), extension, style)
        except RenderError as error:
            raise InputError(error.cause, error.remedy, str(path)) from None

    def _protect_inputs(self, path: Path) -> None:
        if any(path.resolve() == source.resolve() for source in self._inputs):
            raise InputError("this is an input file", "Give the output another name.", str(path))

    def __str__(self) -> str:
        return self.to_text()

    def _repr_html_(self) -> str:
        from reports.html import fragment

        return fragment(self._document())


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
