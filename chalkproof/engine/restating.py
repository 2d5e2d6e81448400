"""A solved part again, in a notation that changes its values: the bias first, or the greatest g.

Pages and marking use the restated part throughout, so mistakes and follow-through are in the
notation too. The kind's `stored` formulas lead back to our values, which the witness confirms.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

from chalkproof.engine.kind import Kind
from chalkproof.engine.parts import Part, confirmed
from chalkproof.engine.specs import read_specs
from chalkproof.engine.work import Step, Work
from chalkproof.writing.course import course
from chalkproof.writing.wording import kind_file


@dataclass(frozen=True)
class Restated(Part):
    """Its results and its rules are those of the `standard` part."""

    standard: Part = field(kw_only=True)

    @property
    def rules(self) -> tuple[Any, ...]:
        return self.standard.rules

    def to_json(self) -> dict[str, Any]:
        return self.standard.to_json()


def restated(part: Part) -> Part:
    """In the notation that is in force. A given `in_notation` makes the givens for it."""
    part, notation = part.standard if isinstance(part, Restated) else part, course().notation
    if part.kind.is_own or not (found := _in_notation(part.kind, notation.conventions)):
        return part
    (kind, formulas), givens = found, part.work.givens
    work = Work(kind, givens["in_notation"](notation) if "in_notation" in givens else givens)
    stored = {name: _stored(step, formulas) for name, step in work.solved().steps.items()}
    assert stored.keys() == part.work.steps.keys()
    if any(step.value != part.work.steps[name].value for name, step in stored.items()):
        confirmed(Part(replace(part.work, steps=stored), ()))  # long decimals may differ at the end
    return Restated(work, part.unconfirmed, standard=part)


def _stored(step: Step, formulas: Mapping[str, str]) -> Step:
    if step.quantity not in formulas:
        return step
    return replace(step, answer=replace(step.answer, value=step.scope(formulas[step.quantity])))


@cache
def _in_notation(kind: Kind, conventions: tuple[str, ...]) -> tuple[Kind, dict[str, str]] | None:
    """The kind and its `stored` formulas, unless only its sentences differ."""
    if not conventions or (file := kind_file(kind.name, conventions)) == kind_file(kind.name):
        return None
    steps = read_specs(file["steps"], partial(kind_file, conventions=conventions))
    symbols = {**kind.symbols, **file.get("symbols", {})}
    return replace(kind, steps=steps, symbols=symbols), file.get("stored", {})
