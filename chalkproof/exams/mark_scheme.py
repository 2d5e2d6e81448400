"""A question's marks, shared among the steps that it asks for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from chalkproof.engine.asked import Asked, asked_steps
from chalkproof.engine.parts import Part
from chalkproof.exams.records import Record
from derive.answers import Equation, Rows

_UNITS = tuple(Fraction(1, n) for n in (1, 2, 4, 10, 100))


class _Sort(NamedTuple):
    """Steps that are alike, such as the two classes' inverses, and so earn alike."""

    position: int
    quantity: str
    weight: int


Scheme = list[tuple[Asked, Fraction]]


def scheme(record: Record, parts: Sequence[Part]) -> Scheme:
    """What a stored question asks for. One that has no `scheme` shares its marks by the rule."""
    if "scheme" not in record:
        return usual_scheme(Fraction(str(record["marks"])), parts)
    return [
        (
            Asked(x["part"] - 1, part := parts[x["part"] - 1], part.work.steps[x["result"]]),
            Fraction(x["marks"]),
        )
        for x in record["scheme"]
    ]


def scheme_record(listed: Scheme) -> list[Record]:
    return [{"part": a.position + 1, "result": a.step.name, "marks": str(x)} for a, x in listed]


def stated_marks(parts: Sequence[Part]) -> Fraction | None:
    """The total, if a teacher's steps have marks. A step that has none counts 1."""
    marks = [each.step.spec.marks for each in asked_steps(parts)]
    total = sum((Fraction(1) if x is None else x for x in marks), Fraction())
    return total if any(x is not None for x in marks) else None


def usual_scheme(marks: Fraction, parts: Sequence[Part]) -> Scheme:
    """Steps keep their stated marks, and others share the rest. Failing that, all are scaled."""
    asked = asked_steps(parts)
    stated = [each.step.spec.marks for each in asked]
    others, left = (
        [a for a in asked if a.step.spec.marks is None],
        marks - sum(filter(None, stated)),
    )
    if others and left > 0:
        rest = iter(shared(left, others))
        return [(a, next(rest) if x is None else x) for a, x in zip(asked, stated, strict=True)]
    factor = marks / (stated_marks(parts) or 1)
    return [(a, factor * (1 if x is None else x)) for a, x in zip(asked, stated, strict=True)]


def shared(marks: Fraction, asked: Sequence[Asked]) -> tuple[Fraction, ...]:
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
