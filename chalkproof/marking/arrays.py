"""A typed vector or matrix, read in the shape that its column asks for."""

import re
from typing import Any

from chalkproof.input.arrays import as_points, as_vector, read_items
from chalkproof.marking.expressions import LONGEST_EXPRESSION, Reader, Unreadable
from derive.answers import Answer, Eigenbasis, Rows, Unordered

LONGEST_DIAGONAL = 100

_FACTOR = r"(?P<factor>-?[^\s,;\[\]+-]+?)??[ *]*"
_AFTER = r"(?P<after>(?: ?[*/] ?(?:\d+|sqrt\d+|sqrt[({]\d+[)}]))*)"
_FLAT = r"(?:\[[^\[\]]*\]|\((?=.*[,;])(?:[^()]|\([^(),;]*\))*\))(?:\^?T|')?"
_SCALED = re.compile(rf"{_FACTOR}(?P<array>{_FLAT}|\[ *\[.*\] *\]){_AFTER}")
_ROW = re.compile(rf"({_FACTOR}{_FLAT}{_AFTER})\s*(?:[,;]\s*|$)")


def read_array(text: str, answer: Answer[Any], reader: Reader) -> Any:
    if "&" in text:
        text = re.sub(r"(?<=[\d})])\s+(?=[a-z({])", "", text).replace("&", ",")
    text = re.sub(r",? +and +| *和 *", ", ", text)
    if isinstance(answer, Eigenbasis):
        text = re.sub(r"(^|[,; ])± ?(?=[(\[])", r"\1", text)
    if isinstance(answer, Rows):
        return _matrix(text, len(answer.value[0]) if answer.value else 1, reader)
    text = _as_list(text) if isinstance(answer, Unordered) else text
    return _vector(text, len(answer.value), reader)


def _as_list(text: str) -> str:
    """Eigenvalues are also written `diag(3, 1)`, `3 或 1` and `2 ± 1`."""
    text = re.sub(r"^[^\W\d]+ ?∈ ?", "", text)
    if text.count("±") == 1 and "," not in text:
        return ",".join(text.replace("±", sign).replace(" ", "") for sign in "+-")
    return re.sub(r" *或者? *| +or +", ", ", text.removeprefix("diag"))


def _vector(text: str, size: int, reader: Reader) -> Any:
    if text.count("→") == size - 1 > 1:  # a path; a single arrow may mean "rounds to"
        text = text.replace("→", ",")
    if "," in text or size == 1:  # then the space in 0.5 ln 3 separates no entries
        text = re.sub(r"(?<=[\d})]) (?=l[nbg])", "", text)
    if text.isdigit() and len(text) == size > 2:
        text = ",".join(text)  # cluster numbers or window values, such as 11221
    entries = as_vector(_items(text, reader))
    # A slip of the keys, as in 3-1 or (3.-1), or of a spreadsheet, which makes 3100 of 3,100.
    if len(entries) == 1 < size:
        raise Unreadable("single")
    return entries


def _matrix(text: str, width: int, reader: Reader) -> Any:
    if diagonal := re.fullmatch(r"diag ?(\(.*\))", text):
        return _diagonal(diagonal[1], reader)
    text = re.sub(r"\s*→\s*", ";", text)
    if scaled := _scaled_rows(text):
        return as_points([as_vector(_items(row, reader)) for row in scaled])
    # 1, 2; 3, 4 is read only between square brackets.
    if ";" in text and not re.search(r"[\[\]]|[)T]\s*;\s*\(", text):
        text = re.sub(r"(?s)^\((.*)\)$|^([^({].*)$", r"[\1\2]", text)
    rows = as_points(_items(text, reader))
    entries = tuple(entry for row in rows for entry in row)
    if 1 in (len(rows), len(rows[0])) and len(entries) % width == 0:
        return tuple(entries[start : start + width] for start in range(0, len(entries), width))
    if len(entries) == 1:
        raise Unreadable("single")
    return rows


def _diagonal(text: str, reader: Reader) -> Any:
    entries = as_vector(read_items(text, reader.number))
    if len(entries) > LONGEST_DIAGONAL:
        raise Unreadable("long")
    zero, places = reader.number("0"), range(len(entries))
    return tuple(tuple(entries[i] if i == j else zero for j in places) for i in places)


def _scaled_rows(text: str) -> list[str]:
    """Those of `(1, 1)/√2, (1, -1)/√2`, where each has a factor of its own."""
    if len(text) > LONGEST_EXPRESSION or text.startswith("[["):
        return []
    rows, start = [], 0
    while (found := _ROW.match(text, start)) and (found["factor"] or found["after"]):
        rows.append(found[1])
        start = found.end()
    return rows if rows[1:] and start == len(text) else []


def _items(text: str, reader: Reader) -> Any:
    """An array, perhaps with a factor outside it: `1/3 [32 0; 0 2]`, `(1, 1)/√2`."""
    found = _SCALED.fullmatch(text) if len(text) <= LONGEST_EXPRESSION else None
    if not found or not (found["factor"] or found["after"]):
        return read_items(text, reader.number)
    factor, after = found["factor"] or "1", found["after"]
    return read_items(found["array"], lambda x: reader.number(f"({factor})*({x}){after}"))
