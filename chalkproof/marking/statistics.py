"""The statistics of a group's marks. All but roots and intervals are exact."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import floor, sqrt
from statistics import mean, median, variance

from chalkproof.marking.scripts import Marked, Script

PASS, EXCELLENT = Fraction(60, 100), Fraction(90, 100)
END = Fraction(27, 100)
"""The share of the students in the top group, and in the bottom group."""
BANDS = 10
FEWEST_RANKED = 4
CONFIDENCE = 0.95

Question = int | str
"""Its number. A problem file has none, so its columns stand for them."""


@dataclass(frozen=True)
class Score:
    """`marks` lacks the questions that wait for a person, who may add up to `open` to `total`."""

    total: Fraction
    open: Fraction
    marks: Mapping[Question, Fraction]


def score_of(script: Script) -> Score:
    marks: dict[Question, Fraction]
    if script.questions:
        done = [q for q in script.questions if not _waits(q.answers)]
        marks, worth = {q.number: q.marks for q in done}, sum(q.worth for q in done)
        return Score(sum(marks.values(), Fraction(0)), script.worth - worth, marks)
    marks = {a.slot.column: a.marks for a in script.answers if not a.needs_person}
    # Once an answer is typed again, later ones may follow from it.
    return Score(script.total, (script.worth - script.total) * _waits(script.answers), marks)


def _waits(answers: Sequence[Marked]) -> bool:
    return any(answer.needs_person and answer.worth for answer in answers)


def worths_of(script: Script) -> dict[Question, Fraction]:
    if script.questions:
        return {question.number: question.worth for question in script.questions}
    return {answer.slot.column: answer.worth for answer in script.answers if answer.worth}


@dataclass(frozen=True)
class Group:
    """A class, the sitters of a paper, or everyone. Only finished scripts have `totals`."""

    name: str
    enrolled: int
    scores: Sequence[Score]
    worth: Fraction

    @cached_property
    def finished(self) -> list[Score]:
        return [score for score in self.scores if not score.open]

    @cached_property
    def totals(self) -> list[Fraction]:
        return [score.total for score in self.finished]

    @property
    def waiting(self) -> int:
        return len(self.scores) - len(self.finished)

    @property
    def mean(self) -> Fraction | None:
        return mean(self.totals) if self.totals else None

    @property
    def median(self) -> Fraction | None:
        return median(self.totals) if self.totals else None

    @property
    def deviation(self) -> float | None:
        """With the divisor n − 1."""
        return sqrt(variance(self.totals)) if self.totals[1:] else None

    def rate(self, threshold: Fraction) -> Fraction | None:
        reached = sum(total >= threshold * self.worth for total in self.totals)
        return Fraction(reached, len(self.totals)) if self.totals else None

    @property
    def bands(self) -> list[int]:
        """From the lowest. Each includes its lower end, and the last full marks too."""
        counts = Counter(min(BANDS * x // (self.worth or 1), BANDS - 1) for x in self.totals)
        return [counts[band] for band in range(BANDS)]

    def settled(self, share: int) -> "Group":
        """As it would be if all that waits earned nothing (0) or full marks (1)."""
        scores = [Score(x.total + share * x.open, Fraction(0), x.marks) for x in self.scores]
        return Group(self.name, self.enrolled, scores, self.worth)

    def marks(self, question: Question) -> list[Fraction]:
        return [score.marks[question] for score in self.scores if question in score.marks]

    def discrimination(self, question: Question, worth: Fraction) -> Fraction | None:
        if len(self.totals) < FEWEST_RANKED or len(set(self.totals)) == 1:
            return None
        pairs = zip(self._contrasts, self.finished, strict=True)
        return sum((weight * x.marks.get(question, 0) for weight, x in pairs), Fraction(0)) / worth

    @cached_property
    def _contrasts(self) -> list[Fraction]:
        """Each script's weight in the top group's mean, less that in the bottom group's."""
        size = floor(END * len(self.totals) + Fraction(1, 2))
        top, bottom = (_places([sign * x for x in self.totals], size) for sign in (-1, 1))
        return [(high - low) / size for high, low in zip(top, bottom, strict=True)]


def _places(values: Sequence[Fraction], size: int) -> list[Fraction]:
    """Each one's share of a place among the least. Those who tie at the cut share what is left."""
    cut = sorted(values)[size - 1]
    share = Fraction(size - sum(x < cut for x in values), values.count(cut))
    return [share if x == cut else Fraction(x < cut) for x in values]


def margin(first: Group, second: Group, comparisons: int) -> float | None:
    """Half of Welch's interval for the difference of two means, with Bonferroni's correction."""
    from scipy.special import stdtrit

    errors = [(variance(x.totals) / len(x.totals), len(x.totals) - 1) for x in (first, second)]
    if not (both := sum(error for error, _ in errors)):
        return None
    freedom = both**2 / sum(error**2 / own for error, own in errors)
    return float(stdtrit(float(freedom), 1 - (1 - CONFIDENCE) / 2 / comparisons)) * sqrt(both)
