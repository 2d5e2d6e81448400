"""One student's answers, marked: each column with its verdict and its marks."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from string import ascii_uppercase
from typing import Any

from chalkproof.engine.asked import Asked
from chalkproof.engine.specs import Sentence
from chalkproof.exams.blank_sheets import whole_column
from chalkproof.exams.records import Record
from chalkproof.input.numbers import plain
from chalkproof.marking.answer_keys import Slot
from chalkproof.marking.expressions import Unreadable
from chalkproof.marking.following import Judged, judge_part
from chalkproof.marking.groups import read_groups
from chalkproof.marking.typed import NONE, read_numbers
from chalkproof.marking.words import read_words, spelling
from derive.answers import Assignment, Count, Decision

_BLANKS = ("blank", "noanswer", "n/a", "未答", "未作答", "没写", "空白")
_DASH = re.compile("[-－—–/]+")


@dataclass(frozen=True)
class Override:
    """A person's marks. Those in the answer sheet have no reason."""

    marks: Fraction
    reason: str


@dataclass(frozen=True)
class Marked:
    """`text` is None if the sheet has no such column, or if the column is for a mark.

    An answer that `is_overruled` by the mark of its whole question keeps only its verdict.
    """

    slot: Slot
    text: str | None
    judged: Judged
    override: Override | None = None
    is_overruled: bool = False

    @property
    def worth(self) -> Fraction:
        return Fraction(0) if self.is_overruled else self.slot.worth

    @property
    def reason(self) -> str:
        return self.override.reason if self.override else ""

    @property
    def marks(self) -> Fraction:
        if self.override:
            return self.override.marks
        return self.worth if self.judged.verdict in ("right", "follows") else Fraction(0)

    @property
    def slips(self) -> dict[str, Sentence]:
        """The name of each mistake that gives this answer, with its sentence."""
        asked = self.slot.asked
        return (
            {x: asked.part.kind.mistake(x, asked.step.quantity).say for x in self.judged.slips}
            if asked
            else {}
        )

    @property
    def needs_person(self) -> bool:
        is_open = self.judged.verdict == "unreadable" or self.slot.is_whole
        return is_open and not (self.override or self.is_overruled)


def settled(answers: Iterable[Marked]) -> tuple[Marked, ...]:
    """In the paper's order, with each question counted as a whole or by its answers."""
    found: list[Marked] = []
    ordered = sorted(answers, key=lambda answer: (answer.slot.question, answer.slot.is_whole))
    for _, group in groupby(ordered, lambda answer: answer.slot.question):
        *typed, last = own = list(group)
        if last.slot.is_whole and not last.override and any(x.override for x in typed):
            found += [replace(answer, is_overruled=False) for answer in typed]
        elif last.slot.is_whole:
            found += [*(replace(answer, is_overruled=True) for answer in typed), last]
        else:
            found += own
    return tuple(found)


@dataclass(frozen=True)
class MarkedQuestion:
    """While it `needs_person`, its `marks` are those so far."""

    number: int
    answers: tuple[Marked, ...]

    @property
    def column(self) -> str:
        return whole_column(self.number)

    @property
    def marks(self) -> Fraction:
        return sum((answer.marks for answer in self.answers), Fraction(0))

    @property
    def worth(self) -> Fraction:
        return sum((answer.worth for answer in self.answers), Fraction(0))

    @property
    def needs_person(self) -> bool:
        return any(answer.needs_person for answer in self.answers)

    @property
    def is_unmarked(self) -> bool:
        return all(answer.needs_person for answer in self.answers if answer.worth)


@dataclass(frozen=True)
class Script:
    """`group` is the student's class. One with an `absence`, such as 缓考, has no answers."""

    student: str
    name: str
    answers: tuple[Marked, ...]
    variant: str | None = None
    group: str = ""
    absence: str = ""

    @cached_property
    def questions(self) -> tuple[MarkedQuestion, ...]:
        """A problem file has none."""
        groups = groupby(self.answers, lambda answer: answer.slot.question)
        return tuple(MarkedQuestion(number, tuple(own)) for number, own in groups if number)

    @property
    def whose(self) -> str:
        return f"{self.name} {self.student}".strip()

    @cached_property
    def total(self) -> Fraction:
        return sum((answer.marks for answer in self.answers), Fraction(0))

    @property
    def is_empty(self) -> bool:
        """Whether the student was absent, or there was something to type and nothing was."""
        is_filled = any(answer.text or answer.override for answer in self.answers)
        can_be_typed = not all(answer.slot.is_whole for answer in self.answers)
        return bool(self.absence) or (can_be_typed and not is_filled)

    @property
    def worth(self) -> Fraction:
        return sum((answer.worth for answer in self.answers), Fraction(0))


@dataclass(frozen=True)
class NumberStyle:
    """How the numbers of a sheet are written. `places` is the fewest that a rounding may have."""

    places: int
    has_decimal_commas: bool


def judge_question(
    slots: Sequence[Slot], cells: Mapping[str, str], style: NumberStyle
) -> dict[str, Judged]:
    verdicts = dict.fromkeys((slot.column for slot in slots), Judged("blank"))
    shared: dict[tuple[str, Any], Any] = {}
    by_part: dict[int, list[tuple[Slot, Asked]]] = {}
    for slot in slots:
        if slot.asked:
            by_part.setdefault(slot.asked.position, []).append((slot, slot.asked))
    for members in by_part.values():
        typed, columns = {}, {}
        for slot, asked in members:
            step, text = asked.step, cells.get(slot.column, "")
            try:
                if slot.choice and text:
                    verdicts[slot.column] = _chosen(slot.choice, text)
                elif text:
                    typed[step.name] = _read(text, slot, asked, style)
                    columns[step.name] = slot.column
            except Unreadable as error:
                if not _means_blank(text, asked):
                    verdicts[slot.column] = Judged("unreadable", trouble=error.cause)
            # A mean that was written for one part serves the later parts of the question too.
            if step.spec.is_shared and step.name in typed:
                shared[step.name, step.answer] = typed[step.name]
            elif step.spec.is_shared and (step.name, step.answer) in shared:
                typed[step.name] = shared[step.name, step.answer]
        judged = judge_part(members[0][1].part, typed)
        verdicts |= {column: judged[name] for name, column in columns.items()}
    return verdicts


def _is_in_words(asked: Asked) -> bool:
    answer = asked.step.answer
    return isinstance(answer, Decision) or isinstance(answer.value, bool | str)


def _read(text: str, slot: Slot, asked: Asked, style: NumberStyle) -> Any:
    assert slot.solved
    if _is_in_words(asked):
        return read_words(text, asked, slot.solved.problem.data)
    step, text = asked.step, as_entered(text)
    if isinstance(step.answer, Assignment) and (
        groups := read_groups(text, len(step.answer.value))
    ):
        return groups
    if isinstance(step.answer, Count) and spelling(text) in NONE:
        text = "0"
    return read_numbers(text, step.answer, style.places, style.has_decimal_commas)


def as_entered(cell: str) -> str:
    """Excel users write ="007" or '3/4 to keep a cell as text."""
    return re.sub(r"""(?s)^="(.*)"$|^'(.*)$""", r"\1\2", cell) if cell[:1] in "='" else cell


def _means_blank(text: str, asked: Asked) -> bool:
    """Where words or an empty list are right, a dash may mean "negative" or "none"."""
    return is_no_answer(text, dashes=not _is_in_words(asked) and asked.step.answer.value != ())


def is_no_answer(text: str, dashes: bool = True) -> bool:
    return bool(dashes and _DASH.fullmatch(text)) or spelling(text) in _BLANKS


def _chosen(choice: Record, text: str) -> Judged:
    letter = re.fullmatch(r"(?:选|OPTION )?\(?([A-Z])[).。]?", plain(text).strip().upper())
    position = ascii_uppercase.index(letter[1]) if letter else len(choice["options"])
    if position >= len(choice["options"]):
        raise Unreadable("letter")
    mistake = choice["options"][position]["mistake"]
    return Judged("wrong", (mistake,)) if mistake else Judged("right")
