"""Which steps of a solved problem an exam asks for, and their common wrong values."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from chalkproof.mistakes.mistake import Mistake
from chalkproof.solving.parts import Part
from derive.algebra.quadric import Quadric
from derive.data import NotPositiveDefinite
from chalkproof.engine.work import Step, Work

SHARED_WORK = ("mean", "covariance", "inverse")
"""Two parts of one question find these alike, so they are asked for once."""


@dataclass(frozen=True)
class Asked:
    position: int
    part: Part
    step: Step


def asked_steps(parts: Sequence[Part]) -> list[Asked]:
    found: list[Asked] = []
    for position, part in enumerate(parts):
        earlier = {(a.step.name, a.step.answer) for a in found if a.step.quantity in SHARED_WORK}
        steps = [s for s in part.work.steps.values() if not s.operands.get("given")]
        wanted = [s for s in steps if s.quantity in part.kind.generator.asked] or steps
        found += [Asked(position, part, s) for s in wanted if (s.name, s.answer) not in earlier]
    return found


def wrong_values(
    asked: Asked, downstream: bool = False, shown: Collection[str] = ()
) -> list[tuple[Mistake, Any]]:
    """What each mistake makes of this step, where that differs from the right value.

    A mistake in another step that is asked for is listed there, unless `downstream` is set.
    One in a quantity that is `shown` is left out.
    """
    part, step = asked.part, asked.step
    before = takewhile(lambda other: other is not step, part.work.steps.values())
    found, earlier = [], {other.quantity for other in before}
    for mistake in part.kind.mistakes:
        is_own = mistake.quantity == step.quantity
        is_elsewhere = downstream or mistake.quantity not in part.kind.generator.asked
        if is_own or (
            is_elsewhere and mistake.quantity in earlier and mistake.quantity not in shown
        ):
            if (key := (mistake, step.name)) not in part.mistaken:
                part.mistaken[key] = _mistaken(mistake, asked)
            if (value := part.mistaken[key]) is not None:
                found.append((mistake, value))
    return found


def _mistaken(mistake: Mistake, asked: Asked) -> Any:
    part, step = asked.part, asked.step
    if mistake.quantity == step.quantity:
        value = mistake.slip(step, part.task, part.work.steps)
    else:
        changed = _worked_with(mistake, part).get(step.name)
        value = changed and changed.answer.value
    return None if value is None or _is_same(value, step.answer.value) else value


def _worked_with(mistake: Mistake, part: Part) -> dict[str, Step]:
    def slip(step: Step) -> Any:
        return (
            mistake.slip(step, part.task, work.steps) if step.quantity == mistake.quantity else None
        )

    work = Work(slip)
    # The steps before one that the mistake makes impossible still stand.
    with suppress(NotPositiveDefinite, ZeroDivisionError):
        part.kind.solve(part.task, work)
    return work.steps


def _is_same(first: Any, second: Any) -> bool:
    if isinstance(first, Quadric):
        first, second = (q.reduced().times(q.leading_sign) for q in (first, second))
    return bool(first == second)


def numbers_in(value: Any) -> Iterator[Any]:
    if isinstance(value, Quadric):
        yield from value.terms.values()
    elif isinstance(value, tuple):
        for entry in value:
            yield from numbers_in(entry)
    elif not isinstance(value, str | bool):
        yield value
