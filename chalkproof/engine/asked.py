"""Which steps of a solved problem are asked for, and what they rest on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from chalkproof.engine.work import Scope, Step
from derive.algebra.quadric import Quadric
from derive.formulas.evaluation import passes
from derive.formulas.syntax import free_names, nodes

if TYPE_CHECKING:
    from chalkproof.engine.parts import Part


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


def needed(steps: Iterable[Step]) -> list[Step]:
    """These steps of one run and all that their formulas use, in the order of the working."""
    waiting = list(steps)
    found, lines = set(waiting), waiting[0].scope.work.lines if waiting else []
    by_quantity: dict[str, list[Step]] = defaultdict(list)
    for line in lines:
        by_quantity[line.spec.name].append(line)
    while waiting:
        step = waiting.pop()
        for name in () if step.is_given else by_quantity.keys() & step.spec.uses:
            for scope in _scopes(step, name):
                own = scope.step(name)
                for other in [own] if own else by_quantity[name]:
                    if other not in found and _is_in_reach(other, scope):
                        found.add(other)
                        waiting.append(other)
    return [line for line in lines if line in found]


def _scopes(step: Step, name: str) -> list[Scope]:
    """Where a name is read. `[x for t in before]`, inside a loop over t, reads other passes."""
    for node in nodes(step.spec.formula) if step.spec.formula else ():
        is_rebound = node.op == "each" and node.text in step.scope.members
        if is_rebound and node.args[1].op == "name" and name in free_names(node.args[0]):
            return [inner for _, inner in passes(node, step.scope)]
    return [step.scope]


def _is_in_reach(other: Step, scope: Scope) -> bool:
    """Whether the loops that they share are at the same members."""
    ours, theirs = scope.members, other.scope.members
    return all(x.label == theirs.get(name, x).label for name, x in ours.items())


def numbers_in(value: Any) -> Iterator[Any]:
    if isinstance(value, Quadric):
        yield from value.terms.values()
    elif isinstance(value, tuple):
        for entry in value:
            yield from numbers_in(entry)
    elif not isinstance(value, str | bool):
        yield value
