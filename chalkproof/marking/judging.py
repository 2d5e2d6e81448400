"""The cells of one question, read and judged."""

import re
from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any

from chalkproof.engine.asked import Asked
from chalkproof.exams.records import Record
from chalkproof.input.numbers import plain
from chalkproof.marking.answer_keys import Slot
from chalkproof.marking.expressions import Unreadable
from chalkproof.marking.following import Judged, judge_part
from chalkproof.marking.groups import read_groups
from chalkproof.marking.scripts import NumberStyle
from chalkproof.marking.typed import NONE, read_numbers
from chalkproof.marking.words import read_words, spelling
from derive.answers import Assignment, Count, Decision

_BLANKS = ("blank", "noanswer", "n/a", "未答", "未作答", "没写", "空白")
_DASH = re.compile("[-－—–/]+")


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
