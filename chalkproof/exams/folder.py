"""Putting an exam into its folder: whole or not at all, and never over another by accident."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from chalkproof.errors import InputError
from chalkproof.exams.records import Record
from chalkproof.writing.files import SCRATCH, made_folder, refusing, replace_all

RECORD, ANSWERS, OVERRIDES, FONT = "exam.json", "answers.csv", "overrides.csv", "maths.ttf"
_OWNED = ("papers", "keys", "papers.pdf", "moodle.xml", "qti.zip", FONT, ANSWERS, OVERRIDES, RECORD)


def record_path(source: object) -> Path | None:
    """The stored exam that a command's source names, by its file or by its folder."""
    if not isinstance(source, str | os.PathLike) or "\n" in str(source):
        return None
    path = Path(source)
    if os.path.isdir(path):
        return path / RECORD
    return path if path.suffix.lower() == ".json" else None


def _sat(exam: Record) -> list[Any]:
    """What each student was asked, whatever the language and layout."""
    keys = ("problem", "marks", "choice", "derive", "error")
    return [
        (variant["id"], [[question.get(key) for key in keys] for question in variant["questions"]])
        for variant in exam["variants"]
    ]


def holds_same_exam(folder: Path, exam: Record, force: bool) -> bool:
    """More students at the end leave it the same exam. Refuses another one unless forced."""
    if folder.exists() and not folder.is_dir():
        raise InputError("this is a file, not a folder", "Give -o a folder's name.", str(folder))
    remedy = "Choose another folder, or replace it with --force."
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        before, now = _sat(json.loads((folder / RECORD).read_text(encoding="utf-8"))), _sat(exam)
        if before == now[: len(before)]:
            return True
        if [paper for _, paper in before] == [paper for _, paper in now[: len(before)]]:
            remedy = "Keep the roster's order and add students at its end. --force deals anew."
    if not force and (taken := [name for name in _OWNED if (folder / name).exists()]):
        cause = f"the folder holds a different exam ({', '.join(taken)})"
        raise InputError(cause, remedy, str(folder))
    return False


@contextmanager
def staged(folder: Path, is_same: bool) -> Iterator[Path]:
    """Give a place to write to, and move what is there into the folder if all goes well."""
    with (
        made_folder(folder),
        refusing(folder),
        TemporaryDirectory(prefix=SCRATCH, dir=folder) as scratch,
    ):
        new, old = Path(scratch, "new"), Path(scratch, "old")
        new.mkdir()
        old.mkdir()
        yield new
        if is_same:
            _keep_other_formats(folder, new)
            if is_typed_in(folder, new):
                (new / ANSWERS).unlink()
        else:
            if is_typed_in(folder, new):
                _set_aside(folder / ANSWERS)
            if (folder / OVERRIDES).exists():
                _set_aside(folder / OVERRIDES)
        names = [name for name in _OWNED if not is_same or (new / name).exists()]
        replace_all((new / name, folder / name, old / name) for name in names)


def is_typed_in(folder: Path, new: Path) -> bool:
    """Whether the folder's answer sheet holds anything that the new one does not."""
    sheet = folder / ANSWERS
    return sheet.exists() and not (new / ANSWERS).read_bytes().startswith(sheet.read_bytes())


def _set_aside(path: Path) -> None:
    names = (path.with_stem(f"{path.stem}-old-{number}") for number in count(1))
    shutil.copy2(path, next(name for name in names if not name.exists()))


def _keep_other_formats(folder: Path, new: Path) -> None:
    for name in ("papers", "keys"):
        if (folder / name).is_dir() and (new / name).is_dir():
            for kept in (folder / name).iterdir():
                if not (target := new / name / kept.name).exists():
                    (shutil.copytree if kept.is_dir() else shutil.copy2)(kept, target)
