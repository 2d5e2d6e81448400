"""Which steps of a solved problem an exam asks for, and their common wrong values."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from chalkproof.engine.parts import Part
from chalkproof.engine.specs import Mistake
from chalkproof.engine.work import Step, Work
from derive.algebra.quadric import Quadric
from derive.answers import Answer, Direction, Expression
from derive.formulas.arrays import mapped
from derive.matching import Typed, matched


@dataclass(frozen=True)
class Asked:
    position: int
    part: Part
    step: Step


def asked_steps(parts: Sequence[Part]) -> list[Asked]:
    found: list[Asked] = []
    for position, part in enumerate(parts):
        earlier = {(a.step.name, a.step.answer) for a in found if a.step.spec.is_shared}
        steps = [s for s in part.work.steps.values() if not s.is_given]
        wanted = [s for s in steps if s.spec.is_asked] or steps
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
        is_own = mistake in step.spec.mistakes
        is_elsewhere = downstream or mistake.quantity not in part.kind.asked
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
    if mistake in step.spec.mistakes:
        value = step.mistaken(mistake)
    else:
        changed = _worked_with(mistake, part).get(step.name)
        value = changed and changed.answer.value
    return None if value is None or _is_right(value, step.answer) else value


def _worked_with(mistake: Mistake, part: Part) -> dict[str, Step]:
    work = Work(part.kind, part.work.givens, lambda step: step.mistaken(mistake))
    # The steps before one that the mistake makes impossible still stand.
    with suppress(ArithmeticError):
        work.solved()
    return work.steps


def _is_right(value: Any, answer: Answer[Any]) -> bool:
    if isinstance(value, Quadric) and isinstance(answer.value, Quadric):
        first, second = (q.reduced().times(q.leading_sign) for q in (value, answer.value))
        return first == second
    if isinstance(answer, Direction | Expression):
        return matched(answer, mapped(Typed, value)) is not None
    return bool(value == answer.value)


def numbers_in(value: Any) -> Iterator[Any]:
    if isinstance(value, Quadric):
        yield from value.terms.values()
    elif isinstance(value, tuple):
        for entry in value:
            yield from numbers_in(entry)
    elif not isinstance(value, str | bool):
        yield value
