"""Putting an exam into its folder: whole or not at all, and never over another by accident."""

import json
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
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        before = _sat(json.loads((folder / RECORD).read_text(encoding="utf-8")))
        if before == _sat(exam)[: len(before)]:
            return True
    if not force and (taken := [name for name in _OWNED if (folder / name).exists()]):
        cause = f"the folder holds a different exam ({', '.join(taken)})"
        raise InputError(cause, "Choose another folder, or replace it with --force.", str(folder))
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
        _keep_answers(folder, new, is_same)
        if is_same:
            _keep_other_formats(folder, new)
        elif (folder / OVERRIDES).exists():
            _set_aside(folder / OVERRIDES)
        names = [name for name in _OWNED if not is_same or (new / name).exists()]
        replace_all((new / name, folder / name, old / name) for name in names)


def _keep_answers(folder: Path, new: Path, is_same: bool) -> None:
    """Someone may have typed in the answer sheet."""
    sheet = folder / ANSWERS
    if not sheet.exists() or (new / ANSWERS).read_bytes().startswith(sheet.read_bytes()):
        return
    if is_same:
        (new / ANSWERS).unlink()
    else:
        _set_aside(sheet)


def _set_aside(path: Path) -> None:
    names = (path.with_stem(f"{path.stem}-old-{number}") for number in count(1))
    shutil.copy2(path, next(name for name in names if not name.exists()))


def _keep_other_formats(folder: Path, new: Path) -> None:
    for name in ("papers", "keys"):
        if (folder / name).is_dir() and (new / name).is_dir():
            for kept in (folder / name).iterdir():
                if not (target := new / name / kept.name).exists():
                    (shutil.copytree if kept.is_dir() else shutil.copy2)(kept, target)
