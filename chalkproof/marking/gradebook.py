"""The marks of a class as a spreadsheet."""

from collections.abc import Sequence
from fractions import Fraction

from chalkproof.marking.scripts import Script
from chalkproof.writing.files import spreadsheet


def gradebook(scripts: Sequence[Script]) -> bytes:
    columns = list(dict.fromkeys(a.slot.column for script in scripts for a in script.answers))
    header = ["student", "name", "total", *columns, "to review", "overrides"]
    return spreadsheet([header, *(_row(script, columns) for script in scripts)])


def _row(script: Script, columns: Sequence[str]) -> list[str]:
    answers = {answer.slot.column: answer for answer in script.answers}
    marks = {c: _cell(a.marks) for c, a in answers.items() if not a.needs_person}
    waiting = " ".join(c for c, a in answers.items() if a.needs_person)
    reasons = "; ".join(f"{c}: {a.override.reason}" for c, a in answers.items() if a.override)
    cells = [_cell(script.total), *(marks.get(column, "") for column in columns)]
    if script.is_empty:  # an absence is no score of zero
        cells = [""] * len(cells)
    return [script.student, script.name, *cells, waiting, reasons]


def _cell(marks: Fraction) -> str:
    return f"{float(marks):.10g}"
