"""What a kind of question consists of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from numeric.witnesses.witness import Witness
from chalkproof.engine.generators import Generator
from chalkproof.lab.rules import Rule
from chalkproof.mistakes.mistake import Mistake
from chalkproof.engine.request import Request
from chalkproof.writing.sheet import Sheet
from chalkproof.engine.work import Work
from reports.document import Text

Task = TypeVar("Task")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Kind(Generic[Task, Result]):
    """Its wording is templates/wording/NAME.yaml, which has at least `title`."""

    name: str
    read: Callable[[Request], Task]
    solve: Callable[[Task, Work], Result]
    confirm: Callable[[Task, Result, Witness], None]
    question: Callable[[Task, Sheet], Text]
    """What a student is asked to do."""
    conventions: Callable[[Task, Sheet], list[Text]]
    """What a student must be told in order to get the same answer."""
    explain: Callable[[Task, Result, Sheet], None]
    generator: Generator
    mistakes: tuple[Mistake, ...]
    options: tuple[str, ...] = ()
    derivations: tuple[str, ...] = ()
    """The names of the derivations behind its formulas."""
    reason: Callable[[Task, Result, int, Sheet], Text] | None = None
    """For a classifier: why it decides the query at this position as it does."""
    rules: Callable[[Task, Result], Sequence[Rule]] | None = None
    """For a classifier: what a lab scores and draws, one rule for each setting."""
    variant: Callable[[Task], str] = lambda _: ""
    """What follows the keys `title` and `short`, where an option makes it another method."""
    trains_on_points: Callable[[Task], bool] = lambda _: False
    """Whether `read` took `request.on_training_points()`, so that the page shows the sample."""
