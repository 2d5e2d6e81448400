"""The files of a document: the one that is named, and those in its folder that it reads in."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from chalkproof import limits
from chalkproof.errors import InputError
from chalkproof.input.files import read_text
from chalkproof.input.notes.pieces import Inclusion

Syntax = Literal["markdown", "latex"]
Obstacle = Literal["outside", "missing", "format", "unreadable", "cycle", "limit"]

SYNTAXES: dict[str, Syntax] = {
    **dict.fromkeys((".md", ".markdown", ".qmd", ".rmd", ".txt", ".ipynb"), "markdown"),
    **dict.fromkeys((".tex", ".ltx"), "latex"),
}
_INCLUDED = (*SYNTAXES, ".sty", ".def", ".tikz")
_MATHS_MAGIC = re.compile(r"\s*%%(?:latex|markdown)\b")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Origin(NamedTuple):
    """A file as it is shown, and in a notebook the cell, counted from 1."""

    file: str = ""
    cell: int | None = None


@dataclass(frozen=True)
class Source:
    """The text of a file or of one cell. A cell of code has no syntax that is read."""

    text: str
    syntax: Syntax | None
    origin: Origin


class NotFollowed(Exception):
    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle


def read_sources(path: Path, encoding: str) -> list[Source]:
    suffix = path.suffix.lower()
    if suffix == ".ipynb":
        return _cells(path)
    text = read_text(path, encoding, limits.NOTES_BYTES)
    return [Source(text, SYNTAXES.get(suffix, "latex"), Origin(str(path)))]


def _cells(path: Path) -> list[Source]:
    # A notebook is UTF-8 by definition, and most of its size is the pictures in its outputs.
    content = read_text(path, "utf-8", limits.NOTEBOOK_BYTES, option="")
    try:
        cells = [
            (cell["cell_type"], "".join(cell["source"])) for cell in json.loads(content)["cells"]
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        remedy = "Open it in Jupyter and save it again."
        raise InputError("this is not a notebook of format 4", remedy, str(path)) from None
    if sum(len(text) for _, text in cells) > limits.NOTES_BYTES:
        cause = f"the cells are past the limit of {limits.NOTES_BYTES:,} characters"
        raise InputError(cause, "Split it into smaller files.", str(path))
    return [
        Source(
            _SURROGATE.sub("\ufffd", re.sub(r"\r\n?", "\n", text)),
            "markdown" if kind == "markdown" or _MATHS_MAGIC.match(text) else None,
            Origin(str(path), number),
        )
        for number, (kind, text) in enumerate(cells, 1)
    ]


class Folder:
    """Opens what a document includes. No name or link leads out of the document's folder."""

    def __init__(self, document: Path, encoding: str) -> None:
        self._shown, self._encoding = document.parent, encoding
        self._real = real(document.parent)
        self._files, self._characters = limits.INCLUDED_FILES, limits.INCLUDED_CHARACTERS

    def find(self, inclusion: Inclusion, within: Source) -> Path:
        """TeX looks beside the main file first, and Markdown beside the file that includes."""
        name, folders = inclusion.name, [Path(within.origin.file).parent, self._shown]
        names = [name]
        if within.syntax == "latex":
            names, folders = [f"{name}.tex", name], folders[::-1]
        paths = (real(folder / each) for folder in folders for each in names)
        inside = [path for path in paths if path.is_relative_to(self._real)]
        found = next(filter(os.path.isfile, inside), None)
        if not found:
            is_outside = not real(folders[0] / names[0]).is_relative_to(self._real)
            raise NotFollowed("outside" if is_outside else "missing")
        if found.suffix.lower() not in _INCLUDED:
            raise NotFollowed("format")
        return found

    def open(self, path: Path) -> list[Source]:
        self._files -= 1
        if min(self._files, self._characters) < 0:
            raise NotFollowed("limit")
        shown = self._shown / path.relative_to(self._real)
        try:
            sources = read_sources(shown, self._encoding)
        except InputError:
            raise NotFollowed("unreadable") from None
        self._characters -= sum(len(source.text) for source in sources)
        if self._characters < 0:
            raise NotFollowed("limit")
        return sources


def real(path: Path | str) -> Path:
    """Unlike `Path.resolve`, this does not raise on a loop of links."""
    return Path(os.path.realpath(str(path).replace("\0", "")))
