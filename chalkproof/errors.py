"""The two ways in which a command stops without a result."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """The input is refused. Says where, why, and what to do about it."""

    def __init__(self, cause: str, remedy: str, file: str = "", line: int | None = None) -> None:
        super().__init__(cause, remedy, file, line)
        self.cause, self.remedy, self.file, self.line = cause, remedy, file, line

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}{': ' if place else ''}{self.cause}\n  {self.remedy}"

    def _render_traceback_(self) -> list[str]:
        """What Jupyter shows in place of a traceback, which would bury the remedy."""
        return [f"InputError: {self}"]


class CrossCheckError(ArithmeticError):
    """The exact result and the floating-point one disagree, so neither is given out."""


class InputWarning(UserWarning):
    """Something in the input was passed over, and the command went on."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A remedy for a name that is not among the known ones."""
    choices = list(known)
    # Without its quotes, a name such as "yes or no" would read as two.
    match [repr(x) if " or " in x else x for x in get_close_matches(word.lower(), choices)]:
        case [only]:
            return f"Did you mean {only}?"
        case [first, second]:
            return f"Did you mean {first} or {second}?"
        case [first, second, third]:
            return f"Did you mean {first} or {second} or {third}?"
    return f"Use one of: {', '.join(choices)}."


def shortened(text: str) -> str:
    """Users' text, fit to be quoted in a message."""
    return repr(text if len(text) <= 60 else text[:57] + "...")
