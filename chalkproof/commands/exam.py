"""`exam`: from an exam file to a folder of papers, keys and exports."""

import json
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from chalkproof import limits
from chalkproof.commands.report import Report
from chalkproof.errors import InputError, shortened, suggestion
from chalkproof.exams.folder import (
    ANSWERS,
    EXPORTS,
    PAGES,
    RECORD,
    Filed,
    file_away,
    holds_same_exam,
    record_path,
    staging,
)
from chalkproof.exams.plan import read_plan
from chalkproof.exams.printing import Printer
from chalkproof.exams.records import Record, Solutions
from chalkproof.exams.setting import set_exam
from chalkproof.exams.stored import read_exam, seal
from chalkproof.input.fields import Field
from chalkproof.input.files import for_csv_alone
from chalkproof.input.languages import read_language
from chalkproof.input.rosters import Student, read_roster
from chalkproof.input.yaml_text import read_source
from chalkproof.refusals import localised
from chalkproof.writing.page import Page
from chalkproof.writing.wording import Wording
from reports.document import Code, Document
from reports.errors import RenderError
from reports.page_setup import PageSetup

Place = str | PathLike[str]


class Exam(Report):
    """An exam that has been written, as `exam` returns it. Its JSON is that of exam.json."""

    def __init__(self, record: Record, folder: Path, filed: Filed, lang: str) -> None:
        self._record, self._filed, self._lang = record, filed, lang
        self.folder = folder

    def to_json(self) -> dict[str, Any]:
        return self._record

    def _document(self) -> Document:
        page, variants = Page(self._lang), self._record["variants"]
        page.say(
            "exam.written",
            variants=len(variants),
            questions=len(variants[0]["questions"]),
            folder=Code(str(self.folder)),
        )
        page.items((Code(name),) for name in self._filed.written)
        if ANSWERS in self._filed.left:
            page.say("exam.sheet-kept", sheet=Code(ANSWERS))
        edited = [name for name in self._filed.left if name != ANSWERS]
        for key, names in (("exam.edited", edited), ("exam.set-aside", self._filed.set_aside)):
            if names:
                page.say(key)
                page.items((Code(name),) for name in names)
        return page.document(self._record["title"] or page.words.plain("exam.title"))


@localised
def exam(
    source: Place | Mapping[str, Any],
    folder: Place,
    *,
    variants: int | None = None,
    roster: Place | None = None,
    seed: int | str | None = None,
    to: str | Sequence[str] = "pdf",
    lang: str | None = None,
    paper: str = "a4",
    templates: Place | None = None,
    reference_doc: Place | None = None,
    force: bool = False,
    encoding: str = "utf-8",
    jobs: int = 1,
    detail: str | None = None,
    layout: str | None = None,
) -> Exam:
    """Set the exam of a path, YAML text or mapping, or print a stored one again.

    With `jobs` above 1 the pages are written by that many processes.
    """
    formats, setup = _formats(to), _page_setup(paper, templates, reference_doc)
    language, target, solutions = lang and read_language(lang), Path(folder), Solutions()
    if stored := record_path(source):
        if (variants, roster, seed) != (None, None, None):
            remedy = "Leave out --variants, --roster and --seed."
            raise InputError("a stored exam is printed as it is", remedy, str(stored))
        record = read_exam(stored, solutions)
    else:
        encoding = for_csv_alone(encoding) if roster else encoding
        root, path = read_source(source, encoding)
        plan = read_plan(root, path.parent if path else Path(), encoding)
        students = _students(variants, roster, encoding)
        if seed is None:
            remedy = "Give a number or word that students cannot guess, such as --seed 83512."
            raise InputError("there is no seed", remedy)
        with _progress("common.drawing", language or plan.lang, len(students)) as done:
            record = set_exam(plan, students, str(seed), solutions, done)
        seal(record)
        record["lang"] = language or record["lang"]
    # Printing again in another language leaves the record as it was sat.
    printed = record | {"lang": read_language(language or record["lang"])}
    with staging(target) as place:
        is_same = holds_same_exam(target, record, force)
        try:
            with _progress("common.writing", printed["lang"], len(record["variants"])) as done:
                Printer(printed, formats, setup, place, solutions).write(jobs, done)
        except RenderError as error:
            raise InputError(error.cause, error.remedy, str(target)) from None
        (place / RECORD).write_text(json.dumps(record, ensure_ascii=False) + "\n", encoding="utf-8")
        return Exam(record, target, file_away(place, target, is_same, force), printed["lang"])


def _formats(to: str | Sequence[str]) -> list[str]:
    names = re.findall(r"[^\s,，;.]+", (to if isinstance(to, str) else ",".join(to)).lower())
    known = [*PAGES, *EXPORTS]
    for name in names or [""]:
        if name not in known:
            raise InputError(f"there is no format {shortened(name)}", suggestion(name, known))
    return list(dict.fromkeys(names))


def _page_setup(paper: str, templates: Place | None, reference: Place | None) -> PageSetup:
    if templates and not Path(templates).is_dir():
        raise InputError("there is no such folder", "Check --templates.", str(templates))
    is_letter = Field.of(paper, "paper").choice(("a4", "letter")) == "letter"
    own, styles = (Path(place) if place else None for place in (templates, reference))
    return PageSetup("letter" if is_letter else "a4", own, styles)


def _students(variants: int | None, roster: Place | None, encoding: str) -> list[Student]:
    if (variants is None) == (roster is None):
        raise InputError("it is not clear who sits the exam", "Give either --variants or --roster.")
    if roster is not None:
        return read_roster(Path(roster), encoding)
    number = Field.of(variants, "variants").integer(1, limits.VARIANTS)
    return [Student(str(i)) for i in range(1, number + 1)]


@contextmanager
def _progress(activity: str, lang: str, total: int) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # No refreshing thread, since worker processes may be forked while the bar is up.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(Wording(lang).plain(activity), total=total)
        yield lambda: bar.update(task, advance=1, refresh=True)
