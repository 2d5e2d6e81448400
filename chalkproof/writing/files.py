"""Writing files: spreadsheets whose cells stay text, and several files all or not at all."""

import csv
import io
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from chalkproof.errors import InputError

SCRATCH = ".chalkproof-"


def spreadsheet(rows: Iterable[Iterable[str]]) -> bytes:
    """A CSV file that Excel opens as UTF-8. An apostrophe stops a cell from being a formula."""
    text = io.StringIO()
    safe = (["'" * cell.lstrip().startswith(tuple("=+-@")) + cell for cell in row] for row in rows)
    csv.writer(text).writerows(safe)
    return text.getvalue().encode("utf-8-sig")


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Stage every file beside its target before any target is touched."""
    with ExitStack() as stack:
        moves = []
        for path, content in contents.items():
            with refusing(path):
                if path.is_dir():
                    raise IsADirectoryError(0, "it is a folder")
                scratch = stack.enter_context(TemporaryDirectory(prefix=SCRATCH, dir=path.parent))
                Path(scratch, "new").write_bytes(content)
            moves.append((Path(scratch, "new"), path, Path(scratch, "old")))
        replace_all(moves)


def replace_all(moves: Iterable[tuple[Path, Path, Path]]) -> None:
    """Each is what is new, its place, and where the old one goes. A failure undoes them all."""
    done = []
    try:
        for new, place, old in moves:
            with refusing(place):
                for source, target in ((place, old), (new, place)):
                    if os.path.lexists(source):
                        done.append((source, target))
                        source.rename(target)
    except BaseException:
        for source, target in reversed(done):
            if not os.path.lexists(source):
                target.rename(source)
        raise


@contextmanager
def made_folder(folder: Path) -> Iterator[None]:
    """Folders that were made for the writing are removed again if it fails."""
    missing = [each for each in (folder, *folder.parents) if not os.path.exists(each)]
    try:
        with refusing(folder):
            folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        for each in missing:
            with suppress(OSError):
                each.rmdir()
        raise


@contextmanager
def refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        remedy = "Check the folder, the room on the disk, and that no program has the file open."
        raise InputError(f"cannot be written: {error.strerror}", remedy, str(path)) from None
