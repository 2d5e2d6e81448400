"""`mark`: from an answer sheet to marks, feedback and a summary."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any

from chalkproof import limits
from chalkproof.commands.report import Report
from chalkproof.errors import InputError
from chalkproof.exams.folder import OVERRIDES, RECORD
from chalkproof.exams.records import Solutions, Solved
from chalkproof.exams.roster import file_stem
from chalkproof.exams.stored import read_exam
from chalkproof.marking import pages
from chalkproof.marking.scripts import Marked, Script, question_slots
from chalkproof.marking.sheets import Candidates, exam_candidates, mark_sheet, overridden
from chalkproof.reading.fields import Field
from chalkproof.reading.files import for_csv_alone
from chalkproof.reading.problems import read_problem
from chalkproof.reading.yaml_text import read_source
from chalkproof.solving.parts import solve_parts
from chalkproof.version import FORMAT
from chalkproof.writing.files import write_files
from chalkproof.writing.wording import Wording, read_language
from reports.document import Document
from reports.errors import RenderError
from reports.page_setup import PageSetup

Place = str | PathLike[str]


class Marks(Report):
    """The marked scripts, as `mark` returns them. Saving to a .csv file gives the gradebook."""

    def __init__(
        self, scripts: Sequence[Script], absent: Sequence[str], title: str, lang: str
    ) -> None:
        self._scripts, self._absent, self._words = scripts, absent, Wording(lang)
        self._title = title or self._words.plain("marking.title")

    def to_json(self) -> dict[str, Any]:
        students = [
            {
                "student": script.student,
                "total": _number(script.total),
                "out_of": _number(script.worth),
                "answers": {answer.slot.column: self._answer(answer) for answer in script.answers},
            }
            for script in self._scripts
        ]
        return {"format": FORMAT, "students": students, "absent": list(self._absent)}

    def _answer(self, answer: Marked) -> dict[str, Any]:
        mistakes = {name: self._words.plain(key) for name, key in answer.slips.items()}
        return {
            "verdict": answer.judged.verdict,
            "mistake": next(iter(mistakes), None),
            "mistakes": mistakes,
            "marks": _number(answer.marks),
            "out_of": _number(answer.slot.worth),
            "override": answer.override and answer.override.reason,
            "to_review": answer.needs_person,
        }

    def _document(self) -> Document:
        return pages.summary(self._scripts, self._absent, self._title, self._words.lang)

    def _content(self, path: Path, style: PageSetup) -> bytes:
        if path.suffix.lower() != ".csv":
            return super()._content(path, style)
        self._protect_inputs(path)
        return pages.gradebook(self._scripts)

    def save_feedback(self, folder: Place, to: str = "pdf") -> None:
        """Write a page for each student, named after them."""
        from reports.render import render

        contents, used = {}, Counter[str]()
        for script in self._scripts:
            stem = file_stem(script.student)[:100]
            used[stem.casefold()] += 1
            stem += f" ({used[stem.casefold()]})" * (used[stem.casefold()] > 1)
            try:
                page = render(pages.feedback(script, self._title, self._words.lang), to)
            except RenderError as error:
                raise InputError(error.cause, error.remedy, str(folder)) from None
            contents[Path(folder, f"{stem}.{to}")] = page
        try:
            Path(folder).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(
                f"cannot be made: {error.strerror}", "Check the name.", str(folder)
            ) from None
        write_files(contents)


def _number(marks: Fraction) -> int | float:
    return int(marks) if marks.denominator == 1 else float(marks)


def mark(
    source: Place | Mapping[str, Any],
    answers: Place,
    *,
    overrides: Place | None = None,
    places: int = 2,
    lang: str | None = None,
    encoding: str = "utf-8",
) -> Marks:
    """Mark an answer sheet against an exam's folder, or against one problem."""
    places = Field.of(places, "places").integer(0, limits.DISPLAY_DIGITS)
    record = _exam_record(source)
    if record:
        solutions = Solutions()
        exam = read_exam(record, solutions)
        candidates, title, own_lang = exam_candidates(exam, solutions), exam["title"], exam["lang"]
        if overrides is None and (record.parent / OVERRIDES).exists():
            overrides = record.parent / OVERRIDES
    else:
        root, path = read_source(source, for_csv_alone(encoding))
        problem = read_problem(root, path.parent if path else Path(), encoding)
        slots = question_slots(Solved(problem, solve_parts(problem)), 1, None)
        candidates, title, own_lang = (
            Candidates(None, lambda _: [slots]),
            problem.title,
            problem.lang,
        )
    language = read_language(lang or own_lang)
    scripts = mark_sheet(Path(answers), candidates, places, encoding)
    if overrides is not None:
        scripts = overridden(scripts, Path(overrides), encoding)
    present = {script.student for script in scripts}
    marks = Marks(scripts, [s for s in candidates.names or () if s not in present], title, language)
    marks._inputs = tuple(Path(place) for place in (answers, overrides) if place)
    return marks


def _exam_record(source: Place | Mapping[str, Any]) -> Path | None:
    if isinstance(source, Mapping) or "\n" in str(source):
        return None
    path = Path(source)
    return path / RECORD if path.is_dir() else path if path.name == RECORD else None
