"""A loss matrix, with a row for each action and a column for each true class."""

from collections.abc import Sequence

from sympy import Integer

from chalkproof.engine.givens import family
from chalkproof.engine.request import Request
from chalkproof.engine.work import Givens
from chalkproof.input.fields import Field
from derive.algebra.linear import Matrix, Vector
from derive.data import REJECT
from derive.formulas.arrays import Family, Member

_LARGEST = Integer(10) ** 100


def losses(request: Request, names: Sequence[str]) -> Givens:
    """There are no `actions` without the option `loss`."""
    count = len(names)
    loss = _rows(request.options["loss"], count) if "loss" in request.options else ()
    if loss[count:] and REJECT in map(str.casefold, names):
        cause = f"a class is named {REJECT}, and so is the action of the last row"
        raise request.options["loss"].refusal(cause, "Rename the class.")
    choices = [Member(name, name, str(i)) for i, name in enumerate((*names, REJECT), 1)]
    actions = choices[: len(loss)]
    return {
        "actions": family(actions),
        "loss": Family.of(loss, actions, "A"),
        "losses": tuple(Family.of(row, choices[:count]) for row in loss),
        "has_loss": bool(loss),
    }


def require_fractions(field: Field, values: Vector) -> None:
    for value in values:
        if not value.is_Rational:
            raise field.refusal(f"{value} is not rational", "Use a fraction or a decimal.")
        if value != 0 and not 1 / _LARGEST <= abs(value) <= _LARGEST:
            raise field.refusal("a value is out of range", "Use 0, or a size of 1e-100 to 1e100.")


def _rows(field: Field, count: int) -> Matrix:
    rows = field.points()
    if len(rows) not in (count, count + 1) or any(len(row) != count for row in rows):
        cause = f"{count} classes need {count} rows of {count} losses, and one more row to reject"
        remedy = "Write a row for each action and a column for each true class: [[0,6],[1,0]]."
        raise field.refusal(cause, remedy)
    for row in rows:
        require_fractions(field, row)
    return rows
