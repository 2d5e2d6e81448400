"""One student's answers, marked: each column with its verdict and its marks."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from string import ascii_uppercase
from typing import Any

from chalkproof.exams.asked import SHARED_WORK, Asked, asked_steps, shares
from chalkproof.exams.records import Record, Solved
from chalkproof.exams.showing import vocabulary
from chalkproof.marking.expressions import Unreadable
from chalkproof.marking.following import Judged, judge_part
from chalkproof.marking.typed import read_answer, spelling
from chalkproof.reading.numbers import plain
from chalkproof.writing.wording import LANGUAGES, Wording
from derive.answers import Word

_TIES = {
    "none": "none",
    "no": "none",
    "vote": "vote",
    "votetie": "vote",
    "distance": "distance",
    "distancetie": "distance",
}
_TIES |= {"无": "none", "票数并列": "vote", "距离并列": "distance"}


@dataclass(frozen=True)
class Slot:
    """A column of the answer sheet. One with no `asked` step is a question for a person to mark."""

    column: str
    worth: Fraction
    asked: Asked | None = None
    solved: Solved | None = None
    choice: Record | None = None


@dataclass(frozen=True)
class Override:
    marks: Fraction
    reason: str


@dataclass(frozen=True)
class Marked:
    slot: Slot
    text: str
    judged: Judged
    override: Override | None = None

    @property
    def marks(self) -> Fraction:
        if self.override:
            return self.override.marks
        return self.slot.worth if self.judged.verdict in ("right", "follows") else Fraction(0)

    @property
    def needs_person(self) -> bool:
        return not self.override and (self.judged.verdict == "unreadable" or not self.slot.asked)


@dataclass(frozen=True)
class Script:
    student: str
    name: str
    answers: tuple[Marked, ...]

    @property
    def total(self) -> Fraction:
        return sum((answer.marks for answer in self.answers), Fraction(0))

    @property
    def worth(self) -> Fraction:
        return sum((answer.slot.worth for answer in self.answers), Fraction(0))


def question_slots(solved: Solved, first: int, record: Record | None) -> list[Slot]:
    """A slot for every step. In an exam the asked ones share the marks; otherwise each has one."""
    asked = asked_steps(solved.parts)
    marks = Fraction(str(record["marks"])) if record else Fraction(0)
    if record and (choice := record.get("choice")):
        wanted = (choice["part"], choice["result"])
        target = next(a for a in asked if (a.position + 1, a.step.name) == wanted)
        return [Slot(f"{first + target.position}.choice", marks, target, solved, choice)]
    keys = [(a.position, a.step.name) for a in asked]
    worths = dict(zip(keys, shares(marks, asked), strict=True)) if record else {}
    return [
        Slot(
            f"{first + position}.{name}",
            worths.get((position, name), Fraction(not record)),
            Asked(position, part, step),
            solved,
        )
        for position, part in enumerate(solved.parts)
        for name, step in part.work.steps.items()
    ]


def judge_question(
    slots: Sequence[Slot], cells: Mapping[str, str], places: int
) -> dict[str, Judged]:
    verdicts = {slot.column: Judged("blank") for slot in slots}
    shared: dict[tuple[str, Any], Any] = {}
    by_part: dict[int, list[tuple[Slot, Asked]]] = {}
    for slot in slots:
        if slot.asked:
            by_part.setdefault(slot.asked.position, []).append((slot, slot.asked))
    for members in by_part.values():
        typed, columns = {}, {}
        for slot, asked in members:
            step, text = asked.step, cells.get(slot.column, "")
            if slot.choice and text:
                verdicts[slot.column] = _chosen(slot.choice, asked, text)
            elif text and slot.solved:
                try:
                    names = step.operands.get("names", slot.solved.problem.data.names)
                    typed[step.name] = read_answer(text, step.answer, names, _words(asked), places)
                    columns[step.name] = slot.column
                except Unreadable as error:
                    verdicts[slot.column] = Judged("unreadable", trouble=error.cause)
            # A mean that was written for one part serves the later parts of the question too.
            if step.quantity in SHARED_WORK and step.name in typed:
                shared[step.name, step.answer] = typed[step.name]
            elif step.quantity in SHARED_WORK and (step.name, step.answer) in shared:
                typed[step.name] = shared[step.name, step.answer]
        judged = judge_part(members[0][1].part, typed)
        verdicts |= {column: judged[name] for name, column in columns.items()}
    return verdicts


def _chosen(choice: Record, asked: Asked, text: str) -> Judged:
    letter = re.fullmatch(r"\(?([A-Z])[).]?", plain(text).strip().upper())
    position = ascii_uppercase.index(letter[1]) if letter else len(choice["options"])
    if position >= len(choice["options"]):
        return Judged("unreadable", trouble="unreadable")
    mistake = choice["options"][position]["mistake"]
    return (
        Judged("wrong", (f"{asked.part.kind.name}.mistake-{mistake}",))
        if mistake
        else Judged("right")
    )


def _words(asked: Asked) -> dict[str, str]:
    if not isinstance(asked.step.answer, Word):
        return {}
    return _spellings(tuple(vocabulary(asked).items()))


@cache
def _spellings(pairs: tuple[tuple[str, str], ...]) -> dict[str, str]:
    known = dict(pairs)
    spellings = {
        spelling(Wording(lang).plain(key)): word
        for word, key in known.items()
        for lang in LANGUAGES
    }
    return spellings | {spelling(word): word for word in known} or _TIES
