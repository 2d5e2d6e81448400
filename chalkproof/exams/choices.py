"""Multiple choice, whose distractors are what real mistakes give."""

from dataclasses import dataclass
from typing import Any

from chalkproof.engine.answer_text import as_latex, is_point
from chalkproof.engine.asked import Asked, asked_steps, numbers_in
from chalkproof.engine.dice import Dice
from chalkproof.errors import shortened, suggestion
from chalkproof.exams.asked import wrong_values
from chalkproof.exams.records import Record, Solved, in_notation
from chalkproof.input.fields import Field
from derive.algebra.exact import round_half_up
from derive.algebra.quadric import Quadric
from derive.typeset import Typesetter

FEWEST_DISTRACTORS, MOST_DISTRACTORS = 2, 3
DISTINCT_PLACES = 2


@dataclass
class Chooser:
    """The first variant settles which step is asked, and how many options every variant has."""

    field: Field
    seed: str
    digits: int
    _target: tuple[int, str] | None = None
    _count: int = 0

    def accepts(self, solved: Solved) -> bool:
        return len(self._best(solved)[1]) >= (self._count or FEWEST_DISTRACTORS)

    def record(self, solved: Solved, index: int) -> Record:
        if not self.accepts(solved):
            cause = f"common mistakes give fewer than {FEWEST_DISTRACTORS} different wrong answers"
            raise self.field.refusal(cause, "Choose another result, or change the data.")
        asked, wrong = self._best(solved)
        self._target, self._count = (asked.position, asked.step.name), self._count or len(wrong)
        options: list[tuple[str | None, Any]] = [*Dice(self.seed, "options", index).shuffled(wrong)]
        del options[self._count :]
        size = self._count + 1
        correct = Dice(self.seed, "letters", index // size).shuffled(range(size))[index % size]
        options.insert(correct, (None, asked.step.answer.value))
        tex = option_style(self.digits, solved)
        as_point = is_point(asked.step.answer)
        return {
            "part": asked.position + 1,
            "result": asked.step.name,
            "options": [
                {"latex": as_latex(v, as_point, tex), "mistake": name} for name, v in options
            ],
            "correct": correct,
        }

    def _best(self, solved: Solved) -> tuple[Asked, list[tuple[str, Any]]]:
        steps = [
            a
            for a in asked_steps(in_notation(solved).parts)
            if any(True for _ in numbers_in(a.step.answer.value))
        ]
        word, is_any = self.field.text().strip().lower(), self.field.as_flag()
        named = [
            a for a in steps if is_any or word in (a.step.quantity.lower(), a.step.name.lower())
        ]
        if self._target:
            named = [a for a in named if (a.position, a.step.name) == self._target]
        if not named:
            known = dict.fromkeys(a.step.quantity for a in steps)
            raise self.field.refusal(
                f"{shortened(word)} is no numeric result here", suggestion(word, known)
            )
        candidates = [(asked, _distractors(asked)) for asked in reversed(named)]
        return max(candidates, key=lambda candidate: len(candidate[1]))


def option_style(digits: int, solved: Solved) -> Typesetter:
    """Options are stored as LaTeX, so their style may not change."""
    places = max(digits, DISTINCT_PLACES)
    return Typesetter(places, solved.problem.typed_decimals, split_logarithms=True)


def _distractors(asked: Asked) -> list[tuple[str, Any]]:
    found = {_rounded(asked.step.answer.value): ("", None)}
    for mistake, value in wrong_values(asked, downstream=True):
        found.setdefault(_rounded(value), (mistake.name, value))
    return list(found.values())[1 : MOST_DISTRACTORS + 1]


def _rounded(value: Any) -> tuple[Any, ...]:
    if isinstance(value, Quadric):
        terms = value.reduced().upright().terms
        return tuple(terms), _rounded(tuple(terms.values()))
    if not all(number.is_number for number in numbers_in(value)):
        return tuple(numbers_in(value))
    parts = (part for number in numbers_in(value) for part in number.as_real_imag())
    return tuple(round_half_up(part, DISTINCT_PLACES) for part in parts)
