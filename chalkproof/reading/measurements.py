"""Labelled points from the columns of a table."""

import re
from collections.abc import Sequence

from chalkproof import limits
from chalkproof.errors import InputError, shortened
from chalkproof.reading.numbers import DECIMAL, plain, read_number
from chalkproof.reading.tables import Row, Table, heading
from derive.algebra.exact import Number
from derive.algebra.linear import Vector

_NUMBER = re.compile(f"[+-]?{DECIMAL}")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")
_IDENTIFIER = re.compile(r"(.* )?id|index|no\.?|#|row|unnamed: 0|编号|序号|学号|")
_MISSING = ("", "?", "-", "na", "n/a", "#n/a", "nan", "null", "none")
_LONGEST_CHANCE_RUN = 9


def feature_names(table: Table, label: str) -> tuple[str, ...]:
    """Every column but the label, unless one of them is plainly no measurement."""
    labels = table.column(label)
    others = [i for i in range(len(table.header.cells)) if i != labels]
    # Past the limit on features, the caller refuses the table whatever the other columns hold.
    faults = {i: fault for i in others[: 2 * limits.DIMENSION] if (fault := _fault(table, i))}
    names = tuple(table.header.cells[i] for i in others if i not in faults)
    for i, fault in faults.items():
        name = table.header.cells[i]
        cause = f"column {shortened(name) if name else i + 1} {fault}"
        example = ", ".join(names[: limits.DIMENSION]) or "length, width"
        remedy = f"List the columns to use under `data:`, such as `features: [{example}]`."
        raise table.refusal(table.header, cause, remedy)
    return names


def _fault(table: Table, column: int) -> str:
    cells = [plain(row.cells[column]) for row in table.rows]
    present = [cell for cell in cells if cell.lower() not in _MISSING]
    if 2 * sum(bool(_NUMBER.fullmatch(re.sub("[, ]", "", cell))) for cell in present) < len(
        present
    ):
        return f"holds text, such as {shortened(present[0])}"
    counts = len(cells) > _LONGEST_CHANCE_RUN and any(
        set(cells) == set(map(str, range(first, first + len(cells)))) for first in (0, 1)
    )
    is_named_so = _IDENTIFIER.fullmatch(heading(table.header.cells[column]))
    return "looks like an identifier, not a measurement" if counts or is_named_so else ""


def labelled_points(table: Table, label: str, features: Sequence[str]) -> dict[str, list[Vector]]:
    """The points of each class, with classes in order of first appearance."""
    labels, columns = table.column(label), [table.column(name) for name in features]
    _require_one_decimal_mark(table, columns)
    known: dict[str, Number] = {}
    classes: dict[str, list[Vector]] = {}
    for row in table.rows:
        name = " ".join(row.cells[labels].split())
        if name in ("", "?") or not name.isprintable():
            remedy = "Name the class, or delete the row."
            raise _refusal(table, row, labels, "the label is missing or unprintable", remedy)
        if name not in classes:
            _require_new_class(table, row, labels, name, tuple(classes))
        for column in columns:
            if row.cells[column] not in known:
                known[row.cells[column]] = _number(table, row, column)
        classes.setdefault(name, []).append(tuple(known[row.cells[i]] for i in columns))
    return classes


def _require_new_class(
    table: Table, row: Row, column: int, name: str, earlier: Sequence[str]
) -> None:
    if len(earlier) == limits.CLASSES:
        cause = f"{shortened(name)} is past the limit of {limits.CLASSES} classes"
        raise _refusal(table, row, column, cause, "Set `label` to the column of classes.")
    for other in earlier:
        # Single letters may differ by case on purpose, as in a table of handwriting.
        if name[1:] and heading(name).rstrip(".。") == heading(other).rstrip(".。"):
            cause = f"{shortened(name)} and {shortened(other)} may be one class or two"
            raise _refusal(table, row, column, cause, "Spell them alike, or rename one.")


def _number(table: Table, row: Row, column: int) -> Number:
    text = plain(row.cells[column]).replace(",", ".")
    if text.lower() in _MISSING:
        remedy = "Fill it in, delete the row, or leave the column out of `features`."
        raise _refusal(table, row, column, "the value is missing", remedy)
    # Only decimals: as arithmetic, the date 2024-01-05 would be a number.
    if not _NUMBER.fullmatch(text):
        remedy = "Write it like 1234.5, or leave the column out of `features`."
        raise _refusal(table, row, column, f"{shortened(row.cells[column])} is no number", remedy)
    try:
        return read_number(text)
    except InputError as error:
        raise _refusal(table, row, column, error.cause, error.remedy) from None


def _require_one_decimal_mark(table: Table, columns: Sequence[int]) -> None:
    cells = [(row, i, plain(row.cells[i])) for row in table.rows for i in columns]
    commas = [cell for cell in cells if "," in cell[2]]
    if not commas:
        return
    may_group = table.delimiter != ";" and all(_THOUSANDS.fullmatch(text) for *_, text in commas)
    if may_group or any("." in text for *_, text in cells):
        row, column, text = commas[0]
        cause = f"the comma in {shortened(text)} may be a decimal mark or may group thousands"
        remedy = "Use one decimal mark throughout the file, and no thousands separator."
        raise _refusal(table, row, column, cause, remedy)


def _refusal(table: Table, row: Row, column: int, cause: str, remedy: str) -> InputError:
    place = f"row {row.line}, column {shortened(table.header.cells[column])}"
    return table.refusal(row, f"{place}: {cause}", remedy)
