"""What every command returns: something to show, to save and to read as JSON."""

from abc import ABC, abstractmethod
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from chalkproof.errors import InputError
from chalkproof.refusals import localised
from chalkproof.writing.files import write_files
from reports.document import Box, Document
from reports.errors import RenderError
from reports.page_setup import PageSetup


class Report(ABC):
    _lang: str = "en"
    _inputs: tuple[Path, ...] = ()
    _other_extensions: tuple[str, ...] = ()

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

    @localised
    def save(
        self, *paths: str | PathLike[str], reference_doc: str | PathLike[str] | None = None
    ) -> None:
        """Write each file in the format that its extension names: all of them, or none."""
        setup = PageSetup(reference=Path(reference_doc) if reference_doc else None)
        write_files({path: self._content(path, setup) for path in map(Path, paths)})

    def _content(self, path: Path, setup: PageSetup) -> bytes:
        from reports.render import FORMATS, render

        self._protect_inputs(path, setup)
        extension = path.suffix.lower().removeprefix(".")
        if extension not in FORMATS:
            known = " ".join(f".{name}" for name in (*FORMATS, *self._other_extensions))
            remedy = f"End the name in one of: {known}."
            raise InputError("the extension names no output format", remedy, str(path))
        try:
            return render(self._document(), extension, setup)
        except RenderError as error:
            raise InputError(error.cause, error.remedy, str(path)) from None

    def _protect_inputs(self, path: Path, setup: PageSetup) -> None:
        inputs = filter(None, (*self._inputs, setup.reference))
        if path.resolve() in map(Path.resolve, inputs):
            raise InputError("this is an input file", "Give the output another name.", str(path))

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return self.to_text(brief=True)

    def _repr_html_(self) -> str:
        from reports.html import fragment

        return fragment(self._document())
