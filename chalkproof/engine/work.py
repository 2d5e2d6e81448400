"""The record of a calculation, in which any step can be replaced.

A solver continues with what `Work.step` returns. With no replacement that gives the worked
solution; with one, it gives the consequences of a mistake or of a student's own value.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from derive.answers import Answer, Value


@dataclass(frozen=True)
class Step:
    quantity: str
    labels: tuple[str, ...]
    answer: Answer[Any]
    operands: Mapping[str, Any]

    @property
    def name(self) -> str:
        return ".".join((self.quantity, *self.labels))


Replacement = Callable[[Step], Any]
"""Gives the value to continue with, or None to keep the step's own."""


class NameClash(ValueError):
    """Two steps got one name, which only dots in class names can cause."""


@dataclass
class Work:
    replacement: Replacement | None = None
    steps: dict[str, Step] = field(default_factory=dict)

    def step(self, quantity: str, *labels: str, answer: Answer[Value], **operands: Any) -> Value:
        step = Step(quantity, labels, answer, operands)
        if step.name in self.steps:
            raise NameClash(step.name)
        if self.replacement and (value := self.replacement(step)) is not None:
            step = replace(step, answer=replace(answer, value=value))
        self.steps[step.name] = step
        return step.answer.value
