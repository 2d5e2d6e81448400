"""A question's `parts`: the results that it asks for, with their marks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from chalkproof.engine.asked import Asked
from chalkproof.engine.parts import Part
from chalkproof.errors import suggestion
from chalkproof.exams.mark_scheme import Scheme, shared
from chalkproof.input.fields import Field
from chalkproof.input.marks import read_marks
from chalkproof.input.numbers import plain


@dataclass(frozen=True)
class ChosenParts:
    """Each field's key names results. In a plain list they have no marks of their own."""

    entries: tuple[tuple[Field, Fraction | None], ...]

    @property
    def total(self) -> Fraction | None:
        return sum((x for _, x in self.entries if x is not None), Fraction()) or None

    def scheme(self, marks: Fraction, parts: Sequence[Part]) -> Scheme:
        """In the order of the working."""
        every = [
            Asked(i, part, step)
            for i, part in enumerate(parts)
            for step in part.work.steps.values()
        ]
        worths: dict[int, Fraction | None] = {}
        for field, own in self.entries:
            places = _named(field, every)
            if twice := next((every[i].step.name for i in places if i in worths), None):
                raise field.refusal(f"{twice} is asked for twice", "Remove one of the two.")
            worths |= dict.fromkeys(places, own and own / len(places))
        asked = [every[i] for i in sorted(worths)]
        if self.total is None:
            return list(zip(asked, shared(marks, asked), strict=True))
        return [(every[i], worths[i] or Fraction()) for i in sorted(worths)]


def read_parts(field: Field) -> ChosenParts:
    if field.is_mapping and field.value:
        entries = tuple((x, read_marks(x, may_be_zero=True)) for x in field.entries().values())
        if any(marks for _, marks in entries):
            return ChosenParts(entries)
    elif not isinstance(field.value, str) and any(entry.is_mapping for entry in field.value):
        pairs = tuple(pair for entry in field.value for pair in entry.entries().values())
        return read_parts(replace(field, value=pairs, is_mapping=True))
    elif field.value:
        texts = [field.value] if isinstance(field.value, str) else [x.text() for x in field.value]
        names = (name for text in texts for name in re.findall(r"[^\s,;]+", plain(text)))
        return ChosenParts(tuple((replace(field, key=name), None) for name in names))
    raise field.refusal("no part has any marks", "Write them like `parts: {within: 2, w: 6}`.")


def _named(field: Field, every: Sequence[Asked]) -> list[int]:
    """`mean` is all the means, and `micd.distance2` those of one kind."""

    def spellings(each: Asked) -> list[str]:
        words = each.step.name.split(".")
        stems = [".".join(words[:end]) for end in range(1, len(words) + 1)]
        return [
            f"{owner}{stem}"
            for owner in ("", f"{each.part.kind.name}.", f"{each.position + 1}.")
            for stem in stems
        ]

    word = plain(field.key).strip()
    found = [i for i, each in enumerate(every) if word in spellings(each)]
    found = found or [
        i for i, each in enumerate(every) if word.lower() in map(str.lower, spellings(each))
    ]
    if not found:
        known = dict.fromkeys(each.step.quantity for each in every if not each.step.is_given)
        raise field.refusal("this question has no such result", suggestion(word, known))
    wanted: dict[object, int] = {}
    for i in (i for i in found if not every[i].step.is_given):
        step = every[i].step
        wanted.setdefault((step.name, step.answer) if step.spec.is_shared else i, i)
    if not wanted:
        raise field.refusal("the question gives this, so it cannot ask for it", "Remove it.")
    return list(wanted.values())
