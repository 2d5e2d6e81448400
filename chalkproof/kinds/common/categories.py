"""What the kinds on a table of categories share: reading it, counting it and drawing one."""

from collections import Counter
from collections.abc import Sequence

from sympy import Integer

from chalkproof.engine.generators import Brief
from chalkproof.engine.request import Request
from derive.algebra.linear import Matrix
from derive.data import Categories, Data, Group

Rows = Sequence[tuple[str, ...]]

_MOST_CLASSES = 3
_VALUES = (("a", "b", "c"), ("S", "L"), ("p", "q", "r"), ("T", "F"))


def read_table(request: Request) -> Categories:
    if not (table := request.data.categories):
        remedy = "Write `table: |`, and indent a header and the rows below it."
        raise request.entry.refusal("needs a table of categories", remedy)
    if not table.values[-1][1:]:
        remedy = "Put the class in the last column, and give rows of two classes or more."
        raise request.entry.refusal("every row is of one class", remedy)
    return table


def counted(table: Categories, rows: Rows, column: int) -> Matrix:
    """A row for each value of the column, with the number of these rows in each class."""
    counts = Counter((row[column], row[-1]) for row in rows)
    return tuple(
        tuple(Integer(counts[value, name]) for name in table.values[-1])
        for value in table.values[column]
    )


def drawn_table(brief: Brief, columns: int) -> Data | None:
    """With no query. `columns` is their number, unless the question has a `dimension`."""
    if brief.data:
        if not brief.data.categories:
            raise brief.mismatch(
                "this needs a table of categories, which the other kinds do not give"
            )
        return brief.data
    dice, columns = brief.dice, brief.dimension or columns
    if not (2 <= columns <= len(_VALUES) and brief.classes <= _MOST_CLASSES):
        cause = f"variants have 2 to {len(_VALUES)} columns and at most {_MOST_CLASSES} classes"
        raise brief.entry.refusal(cause, "Change `dimension` or `classes`.")
    names = [f"C{i + 1}" for i in range(brief.classes)]
    size = 4 + 2 * brief.difficulty + 2 * brief.classes
    labels = [
        *names,
        *dice.shuffled([*names * 2, *(dice.pick(names) for _ in range(size))][: size - len(names)]),
    ]
    values = _VALUES[:columns]
    # Each class leans to a value of each column, so that the columns tell something.
    leanings = {name: [dice.pick(own) for own in values] for name in names}
    rows = tuple(
        (*(dice.pick([*own, x]) for own, x in zip(values, leanings[name], strict=True)), name)
        for name in labels
    )
    table = Categories(tuple(f"x{j + 1}" for j in range(columns)), "y", rows)
    is_full = list(map(len, table.values[:-1])) == list(map(len, values))
    return Data(columns, tuple(map(Group, names)), categories=table) if is_full else None
