"""Finding the paper whose key a student's answers fit, where they do not fit their own.

Evidence is counted in bits: how unlikely it is that an honest error gives another paper's answer.
What the student's own paper explains (a right answer, a known slip, follow-through) gives none.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from math import log2
from typing import Any

from chalkproof.engine.asked import numbers_in
from chalkproof.marking.answer_keys import Sitting
from chalkproof.marking.expressions import Unreadable
from chalkproof.marking.key_index import KeyIndex, is_numeric
from chalkproof.marking.readings import read_cell
from chalkproof.marking.scripts import Marked, NumberStyle, OtherVariant
from derive.answers import Answer
from derive.matching import matched

MARGIN = 9
"""The bits that a flag takes, beyond those that single out one paper among them all."""
ERROR, MISS, LONGEST_NUMBER = 3, 2, 9
"""The bits for erring at all, against an answer that fits neither paper, and for one number."""
MOST_SHARERS = 40
"""An answer that more papers have points to none of them, which also keeps the search short."""
MOST_WEIGHED = 3
"""Of the papers that one question points to."""


@dataclass(frozen=True)
class _Cell:
    marked: Marked
    own: Answer[Any]
    style: NumberStyle

    @property
    def is_right(self) -> bool:
        return self.marked.judged.verdict == "right"

    @property
    def is_unexplained(self) -> bool:
        judged = self.marked.judged
        return judged.verdict == "wrong" and not (judged.slips or judged.trouble)

    @cached_property
    def typed(self) -> Any:
        with suppress(Unreadable):
            return read_cell(self.marked.text or "", self.marked.slot, self.style)
        return None


@dataclass
class Neighbours:
    sitting: Sitting
    style: NumberStyle
    _indexes: dict[str, KeyIndex] = field(default_factory=dict)

    def flags(self, answers: Sequence[Marked]) -> tuple[OtherVariant, ...]:
        """Each question goes to the one paper that it fits best."""
        if not self.sitting.variants[1:]:
            return ()
        questions: dict[int, list[_Cell]] = {}
        for marked in answers:
            slot, is_read = marked.slot, marked.judged.verdict not in ("blank", "unreadable")
            if is_read and slot.asked and not slot.choice and is_numeric(slot.asked.step.answer):
                cell = _Cell(marked, slot.asked.step.answer, self.style)
                questions.setdefault(slot.question, []).append(cell)
        suspects = {n: own for n, own in questions.items() if self._is_suspect(own)}
        candidates = dict.fromkeys(x for own in suspects.values() for x in self._candidates(own))
        evidence = {
            variant: {n: self._evidence(own, variant) for n, own in suspects.items()}
            for variant in candidates
        }
        return tuple(self._best(evidence, set(suspects)))

    def _best(
        self, evidence: Mapping[str, Mapping[int, float]], left: set[int]
    ) -> Iterator[OtherVariant]:
        while evidence and left:
            fitting = {
                variant: {n: bits for n, bits in own.items() if n in left and bits > 0}
                for variant, own in evidence.items()
            }
            best = max(fitting, key=lambda variant: sum(fitting[variant].values()))
            if sum(fitting[best].values()) < self._enough:
                return
            yield OtherVariant(best, tuple(fitting[best]))
            left -= fitting[best].keys()

    def _is_suspect(self, cells: Sequence[_Cell]) -> bool:
        """Most honest work ends here: its right answers are those of no other paper."""
        if not (unexplained := sum(cell.is_unexplained for cell in cells)):
            return False
        return unexplained > sum(x.is_right and self._index(x).is_unique(x.own) for x in cells)

    @property
    def _enough(self) -> float:
        return log2(len(self.sitting.variants) - 1) + MARGIN

    def _candidates(self, cells: Sequence[_Cell]) -> list[str]:
        """The papers that have the most of the unexplained answers."""
        found = [
            papers
            for cell in cells
            if cell.is_unexplained and cell.typed is not None
            for papers in self._index(cell).papers_with(cell.typed, cell.own)
        ]
        rare = dict.fromkeys(x for papers in found if len(papers) <= MOST_SHARERS for x in papers)
        counts = Counter({variant: sum(variant in papers for papers in found) for variant in rare})
        return [variant for variant, _ in counts.most_common(MOST_WEIGHED)]

    def _evidence(self, cells: Sequence[_Cell], variant: str) -> float:
        bits = 0.0
        # Only the unexplained answers count in favour, so the rest are read only while it matters.
        for cell in sorted(cells, key=lambda cell: (not cell.is_unexplained, not cell.is_right)):
            if bits <= 0 and not cell.is_unexplained:
                break
            index = self._index(cell)
            other = index.answers.get(variant)
            if other is None or type(other) is not type(cell.own):
                bits -= MISS
            elif cell.is_right:
                if other != cell.own:
                    bits -= ERROR + _surprise(cell.own, other)
            elif not _fits(other, cell):
                bits -= MISS
            elif cell.is_unexplained:
                bits += ERROR + min(_surprise(other, cell.own), index.rarity(other))
        return bits

    def _index(self, cell: _Cell) -> KeyIndex:
        if (column := cell.marked.slot.column) not in self._indexes:
            self._indexes[column] = KeyIndex(self._keys[column])
        return self._indexes[column]

    @cached_property
    def _keys(self) -> dict[str, dict[str, Answer[Any]]]:
        """Each column's answer on each paper."""
        keys: dict[str, dict[str, Answer[Any]]] = {}
        for variant in self.sitting.variants:
            for slot in (slot for slots in self.sitting.paper(variant) for slot in slots):
                if slot.asked:
                    keys.setdefault(slot.column, {})[variant] = slot.asked.step.answer
        return keys


def _fits(answer: Answer[Any], cell: _Cell) -> bool:
    return cell.typed is not None and matched(answer, cell.typed) is not None


def _surprise(answer: Answer[Any], own: Answer[Any]) -> float:
    """The bits that it takes to write `answer`, for one who has `own`."""
    numbers, had = list(numbers_in(answer.value)), list(numbers_in(own.value))
    changed = [x for place, x in enumerate(numbers) if [x] != had[place : place + 1]]
    bits, known = 0.0, {*had}
    for number in changed:
        if number in known or -number in known:
            bits += 1
        elif number.is_Rational:
            bits += min(1 + log2((abs(number.p) + 1) * number.q), LONGEST_NUMBER)
        else:
            bits += LONGEST_NUMBER
        known.add(number)
    return bits
