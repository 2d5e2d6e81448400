"""A question's marks, shared among the steps that it asks for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from chalkproof.exams.asked import Asked
from derive.answers import Equation, Rows

_UNITS = tuple(Fraction(1, n) for n in (1, 2, 4, 10, 100))


class _Sort(NamedTuple):
    """Steps that are alike, such as the two classes' inverses, and so earn alike."""

    position: int
    quantity: str
    weight: int


def shares(marks: Fraction, asked: Sequence[Asked]) -> tuple[Fraction, ...]:
    """They add up exactly, in the coarsest unit that gives every step something."""
    sorts = (
        _Sort(a.position, a.step.quantity, 2 if isinstance(a.step.answer, Rows | Equation) else 1)
        for a in asked
    )
    return _shares(marks, tuple(sorts))


@cache
def _shares(marks: Fraction, steps: tuple[_Sort, ...]) -> tuple[Fraction, ...]:
    # Ten marks cannot go evenly to three sorts of three steps each; then every step stands alone.
    apart = tuple(step._replace(position=i) for i, step in enumerate(steps))
    for sorts, unit in product((steps, apart), _UNITS):
        if marks % unit == 0 and (counts := _dealt(int(marks / unit), Counter(sorts))):
            return tuple(counts[sort] * unit for sort in sorts)
    return (marks / len(steps),) * len(steps)


def _dealt(units: int, sizes: Mapping[_Sort, int]) -> dict[_Sort, int] | None:
    """The units for a step of each sort, if they can all be dealt out."""
    counts, left = dict.fromkeys(sizes, 1), units - sum(sizes.values())
    while fitting := [sort for sort in sizes if sizes[sort] <= left]:
        poorest = min(fitting, key=lambda sort: counts[sort] / sort.weight)
        counts[poorest] += 1
        left -= sizes[poorest]
    return counts if left == 0 else None
