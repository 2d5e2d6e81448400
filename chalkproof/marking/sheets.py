"""Marking a whole answer sheet: typed answers, a person's marks, and absences."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path

from chalkproof.errors import shortened
from chalkproof.exams.blank_sheets import whole_column
from chalkproof.exams.item import marks_text
from chalkproof.input.numbers import plain
from chalkproof.input.people import student_rows
from chalkproof.input.rows import Row
from chalkproof.input.tables import Table, heading, read_table
from chalkproof.marking.answer_keys import Sitter, Sitting, Slot, whole_slot
from chalkproof.marking.choices import judge_choice, judge_written
from chalkproof.marking.columns import STUDENT_COLUMNS, Columns, find_columns
from chalkproof.marking.following import Judged
from chalkproof.marking.judging import is_no_answer, judge_question
from chalkproof.marking.neighbours import Neighbours
from chalkproof.marking.readings import as_entered
from chalkproof.marking.scripts import (
    Marked,
    NumberStyle,
    Override,
    Script,
    settled,
)
from chalkproof.marking.sitters import cell_refusal, sitter_of, variant_of, warn
from chalkproof.writing.wording import Wording

_ABSENCE = re.compile(r"[缺缓免]考|\babsent\b")
_MARK = re.compile(
    r"([-+]?(?:[0-9]{1,9}(?:\.[0-9]{0,20}|,[0-9]{1,2})?|\.[0-9]{1,20})) ?(分|marks?)?"
)


def mark_sheet(path: Path, sitting: Sitting, places: int, encoding: str, lang: str) -> list[Script]:
    table = read_table(path, encoding, STUDENT_COLUMNS)
    rows = student_rows(table, table.column(*STUDENT_COLUMNS), sitting.roster)
    if not rows:
        raise table.refusal(table.header, "no row names a student", "Add a row.")
    # Where cells are separated by semicolons, a spreadsheet writes the number 13.5 as 13,5.
    style = NumberStyle(places, has_decimal_commas=table.delimiter == ";")
    sheet = _Sheet(table, rows, find_columns(table, sitting), sitting, style, lang)
    first_rows: dict[str, Row] = {}
    sitters = [sitter_of(table, row, sheet.columns, sitting, lang) for row in rows]
    for sitter, row in zip(sitters, rows, strict=True):
        if (first := first_rows.setdefault(sitter.id, row)) is not row:
            cause = f"the student {shortened(sitter.id)} is repeated from line {first.line}"
            raise table.refusal(row, cause, "Give each student one row.")
    return list(map(sheet.script, sitters, rows))


def _says_absent(cell: str) -> bool:
    return bool(_ABSENCE.search(heading(cell)))


def _unfollowed(answer: Marked) -> Marked:
    """Another paper's answer is no slip on this one, and does not follow from one."""
    is_amiss = answer.judged.verdict in ("follows", "wrong")
    return replace(answer, judged=Judged("wrong")) if is_amiss else answer


@dataclass(frozen=True)
class _Sheet:
    table: Table
    rows: Sequence[Row]
    columns: Columns
    sitting: Sitting
    style: NumberStyle
    lang: str

    def script(self, sitter: Sitter, row: Row) -> Script:
        cells = {column: row.cells[i] for column, i in self.columns.answers.items()}
        named = "" if self.columns.variant is None else as_entered(row.cells[self.columns.variant])
        if named and (named in self.sitting.variants or not _says_absent(named)):
            sitter = replace(sitter, variant=variant_of(named, self.table, row, self.sitting))
            named = ""
        script = Script(sitter.id, sitter.name, (), sitter.variant, sitter.group)
        # Every paper is worth the same, so any will do for an empty row.
        paper = self.sitting.paper(sitter.variant or self.sitting.variants[0])
        typed = [x for slots in paper for x in self._typed(slots, cells, row)]
        if absence := self._absence(row, cells, typed, named):
            return replace(script, absence=absence)
        if self.sitting.is_exam and sitter.variant is None and any(cells.values()):
            cause, remedy = "the paper is not named", "Fill in the variant that this student sat."
            raise cell_refusal(self.table, row, "variant", cause, remedy)
        own = {name for slots in paper for slot in slots for name in slot.names}
        for column, text in cells.items():
            is_foreign = column not in own and column not in self.columns.worths
            if text and is_foreign and not is_no_answer(text):
                cause = f"the paper {shortened(sitter.variant or '')} does not ask for this"
                remedy = "Check the variant, or move the answer to its own column."
                raise cell_refusal(self.table, row, column, cause, remedy)
        flags = self._neighbours.flags(typed)
        held = {question for flag in flags for question in flag.questions}
        typed = [_unfollowed(x) if x.slot.question in held else x for x in typed]
        wholes = [
            whole
            for slots in paper
            if slots[0].question
            for whole in self._whole(slots, cells, row, slots[0].question in held)
        ]
        return replace(script, answers=settled([*typed, *wholes]), flags=flags)

    @cached_property
    def _neighbours(self) -> Neighbours:
        return Neighbours(self.sitting, self.style)

    def _typed(self, slots: Sequence[Slot], cells: Mapping[str, str], row: Row) -> Iterator[Marked]:
        verdicts = judge_question(slots, cells, self.style)
        for slot in (slot for slot in slots if not slot.is_whole):
            text, judged = cells.get(slot.column), verdicts[slot.column]
            if slot.written:
                judged = judge_written(slot.written, text or "")
            elif slot.choice and (other := cells.get(slot.names[1])) is not None:
                if other and text:
                    cause = f"the choice is under {slot.column} too"
                    raise cell_refusal(self.table, row, slot.names[1], cause, "Clear one of them.")
                text, judged = text or other, judge_choice(slot.choice, other) if other else judged
            # An exam counts all that it asked. For a problem file, the sheet says what was asked.
            if text is not None or (self.sitting.is_exam and slot.worth):
                yield Marked(slot, text, judged)

    def _whole(
        self, slots: Sequence[Slot], cells: Mapping[str, str], row: Row, is_held: bool
    ) -> Iterator[Marked]:
        """The question's mark, if a person has given it or has yet to."""
        slot = whole_slot(slots)
        if text := cells.get(slot.column):
            yield Marked(slot, None, Judged("blank"), Override(self._marks(text, slot, row), ""))
        elif is_held:
            yield Marked(slot, None, Judged("blank"))
        elif not any(cells.get(name) for each in slots for name in each.names):
            is_untyped = not slots[0].asked and slots[0].column not in cells
            if is_untyped or slots[0].is_whole or slot.column in self._marked_on_paper:
                yield Marked(slot, None, Judged("blank"))

    @cached_property
    def _marked_on_paper(self) -> set[str]:
        """The columns `Qn` in which an empty cell is a missing mark, not a missing answer."""
        papers = map(self.sitting.paper, self.sitting.variants)
        slots = (slot for paper in papers for own in paper for slot in own if not slot.is_whole)
        wholes = {name: whole_column(slot.question) for slot in slots for name in slot.names}
        typed, marked = Counter[str](), Counter[str]()
        for row in self.rows:
            cells = ((column, row.cells[i]) for column, i in self.columns.answers.items())
            filled = [column for column, text in cells if text and not _says_absent(text)]
            typed.update({wholes[column] for column in filled if column in wholes})
            marked.update(filled)
        return {
            x for x in self.columns.worths.keys() & self.columns.answers if marked[x] >= typed[x]
        }

    def _marks(self, text: str, slot: Slot, row: Row) -> Fraction:
        """Only a decimal will do: 4/6 may be four marks or two thirds of one."""
        if not (number := _MARK.fullmatch(plain(as_entered(text)).strip().lower())):
            cause, remedy = f"{shortened(text)} is no mark", "Write a number such as 4 or 4.5."
        elif 0 <= (marks := Fraction(number[1].replace(",", "."))) <= slot.worth:
            return marks
        else:
            cause = f"{slot.column} is worth {marks_text(slot.worth)}, not {number[1]}"
            remedy = "Give marks from 0 up to that."
        raise cell_refusal(self.table, row, slot.column, cause, remedy)

    def _absence(
        self, row: Row, cells: Mapping[str, str], typed: Sequence[Marked], variant: str
    ) -> str:
        """The cell that says why the student has no marks."""
        # A class or an option may be called absent.
        read = {x for a in typed if a.judged.verdict != "unreadable" for x in a.slot.names}
        said = {
            column: text
            for column, text in cells.items()
            if column not in read and _says_absent(text) and not re.match(r"[\d.]", text)
        } | ({"variant": variant} if variant else {})
        notes = [row.cells[i] for i in self.columns.remarks if _says_absent(row.cells[i])]
        if all(column in said or is_no_answer(text) for column, text in cells.items() if text):
            return next(iter([*said.values(), *notes]), "")
        for column in said:
            if column == "variant" or column in self.columns.worths:
                cause = f"{shortened(said[column])} stands in a row that has marks or answers"
                remedy = "If the student was absent, clear the rest. Otherwise fill in this cell."
                raise cell_refusal(self.table, row, column, cause, remedy)
        if notes:
            warn(
                self.table, row, Wording(self.lang)("marking.not-absent", note=shortened(notes[0]))
            )
        return ""
