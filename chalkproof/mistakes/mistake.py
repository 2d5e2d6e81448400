"""What a mistake is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from chalkproof.engine.work import Step

Earlier = Mapping[str, Step]


@dataclass(frozen=True)
class Mistake:
    """Replaces every step of a quantity. `slip` is given the step, the task and the earlier steps,
    and returns the wrong value, or None where it does not apply.
    """

    name: str
    quantity: str
    slip: Callable[[Step, Any, Earlier], Any]


def within_step(name: str, quantity: str, wrong: Callable[[Step], Any]) -> Mistake:
    """A mistake that needs only the step itself. None is made in a value that is given."""

    def slip(step: Step, task: Any, earlier: Earlier) -> Any:
        return None if step.operands.get("given") else wrong(step)

    return Mistake(name, quantity, slip)
