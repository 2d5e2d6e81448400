"""Ways of reaching a step from a student's own earlier values that its formula does not take.

Each needs the earlier value to be in the sheet or to follow from it, so none excuses a first error.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from chalkproof.engine.work import Step
from derive.answers import Answer
from derive.matching import matched


@dataclass(frozen=True)
class Working:
    """`computed` has the steps as they come out, and `used` with the student's values put in."""

    typed: Mapping[str, Any]
    computed: Mapping[str, Step]
    used: Mapping[str, Step]

    def of(self, quantity: str) -> list[Step]:
        return [step for step in self.used.values() if step.quantity == quantity]

    def has_typed(self, name: str, answer: Answer[Any]) -> bool:
        return name in self.typed and matched(answer, self.typed[name]) is not None

    def departs(self, name: str) -> bool:
        return name in self.typed and not self.has_typed(name, self.computed[name].answer)


Route = Callable[[Step, Working], Iterable[Any]]
