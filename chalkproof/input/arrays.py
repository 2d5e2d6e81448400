"""Points, vectors and matrices in the notations that people type."""

import re
from collections.abc import Callable
from typing import TypeAlias

from chalkproof import limits
from chalkproof.errors import InputError, shortened
from chalkproof.input.numbers import plain, read_number
from derive.algebra.exact import Number
from derive.algebra.linear import Matrix, Vector

Item: TypeAlias = "Number | list[Item] | tuple[Item, ...]"
"""Parentheses make a tuple, which is one point; other brackets make a list."""

Leaf = Callable[[str], Number]

_CLOSING = {"(": ")", "[": "]", "{": "}"}
_HOW = "Write points as (0,0) (4,1), a matrix as [[1,0],[0,1]], and decimals with a point: 0.5."


def read_items(text: str, leaf: Leaf = read_number) -> list[Item]:
    text = plain(text).replace("\\{", "{").replace("\\}", "}").strip().strip("$").rstrip("。")
    text = re.sub(r"(?<=[)\]])(\^?T|\^\\top|\^\{(T|\\top)\}|['’′])", "ᵀ", text)
    text = re.sub(r" +", " ", text)
    # As in MATLAB, `1 - 2` is one number and `1 -2` is two.
    text = re.sub(r" ?([*/^]|[+-](?= )) ?", r"\1", text)
    text = re.sub(r"(?<=sqrt) ", "", text)
    if found := re.search(r"(?<![0-9])[0-9]+,0[0-9]+", text):
        raise InputError(f"the comma in {shortened(found[0])} is inside a number", _HOW)
    return _items(text, "", leaf)


def _items(text: str, bracket: str, leaf: Leaf) -> list[Item]:
    pieces, gaps = _split(text)
    _require_few(pieces, gaps)
    items = [_item(piece, leaf) for piece in pieces]
    if any(map(is_group, items)):
        return items
    rows: list[list[Item]] = [items[:1]]
    for item, gap in zip(items[1:], gaps, strict=True):
        if gap == ";" or (gap == "\n" and bracket != "("):
            rows.append([])
        rows[-1].append(item)
    if "," in gaps and (" " in gaps or (";" in gaps and bracket != "[")):
        raise InputError(f"in {shortened(text)} a comma may be a separator or a decimal mark", _HOW)
    return items if len(rows) in (1, len(items)) else list(rows)


def _require_few(pieces: list[str], gaps: list[str]) -> None:
    """Counted before any number is read, which takes far longer."""
    rows = 1 + sum(gap in ";\n" for gap in gaps)
    count = max(rows, len(pieces) // rows, sum(piece[:1] in _CLOSING for piece in pieces))
    if count > limits.POINTS:
        cause = f"there are {count} points or entries, and the limit is {limits.POINTS}"
        raise InputError(cause, "Use fewer, or put the points in a CSV file under `data:`.")


def _split(text: str) -> tuple[list[str], list[str]]:
    """The pieces outside all brackets, and the strongest separator in each gap between them."""
    pieces, gaps = [""], []
    expected: list[str] = []
    for token in re.findall(r"[\s,;]+|[()\[\]{}]|[^\s,;()\[\]{}]+", text.strip().rstrip(",; \n")):
        if not expected and not token.strip(" \n,;"):
            if token.count(",") > 1 or not pieces[-1]:
                raise InputError(f"a number is missing beside a comma in {shortened(text)}", _HOW)
            gaps.append(next(mark for mark in ";,\n " if mark in token))
            pieces.append("")
            continue
        if token in _CLOSING:
            if not expected and _is_bracketed(pieces[-1].removesuffix("ᵀ")):
                gaps.append(" ")
                pieces.append("")
            expected.append(_CLOSING[token])
            if len(expected) > limits.NESTING:
                raise InputError(f"brackets are nested past the limit of {limits.NESTING}", _HOW)
        elif token in _CLOSING.values() and (not expected or expected.pop() != token):
            raise InputError(f"a {token} closes no bracket in {shortened(text)}", _HOW)
        pieces[-1] += token
    if expected:
        raise InputError(f"a {expected[-1]} is missing in {shortened(pieces[-1])}", _HOW)
    return (pieces, gaps) if pieces[0] else ([], [])


def _is_bracketed(piece: str) -> bool:
    """Whether the first character opens a bracket that the last one closes."""
    depth = 0
    for position, character in enumerate(piece, 1):
        depth += (character in "([{") - (character in ")]}")
        if depth == 0:
            return position == len(piece) > 1
    return False


def _item(piece: str, leaf: Leaf) -> Item:
    if piece.endswith("ᵀ") and _is_bracketed(piece[:-1]):
        return _transposed(_items(piece[1:-2], piece[0], leaf))
    if not _is_bracketed(piece):
        return leaf(piece)
    inside = _items(piece[1:-1], piece[0], leaf)
    return tuple(inside) if piece[0] == "(" else inside


def _transposed(items: list[Item]) -> Item:
    """A transposed row or column is one point."""
    if len(items) > 1 and any(len(as_vector(item)) > 1 for item in items):
        raise InputError("only a vector can be transposed", "Write the matrix out row by row.")
    return as_vector(items)


def is_group(item: Item) -> bool:
    return isinstance(item, list | tuple)


def as_vector(item: Item) -> Vector:
    """A row or a column, in any number of brackets."""
    if not isinstance(item, list | tuple):
        return (item,)
    parts = [as_vector(part) for part in item]
    if not parts:
        raise InputError("there are no numbers here", _HOW)
    if len(parts) > 1 and any(len(part) > 1 for part in parts):
        raise InputError("one point is expected here, not a list of points", _HOW)
    return tuple(number for part in parts for number in part)


def as_points(items: list[Item], dimension: int = 1) -> Matrix:
    """Bare numbers are one-dimensional points, or one point if the `dimension` is higher."""
    if len(items) == 1 and is_group(items[0]):
        only = items[0]
        # ((1,2), (3,4)) is two points, but ((1+2), 3) is one.
        if isinstance(only, list) or any(len(as_vector(part)) > 1 for part in only):
            items = list(only)
    if not items:
        raise InputError("there are no numbers here", _HOW)
    if dimension > 1 and not any(map(is_group, items)):
        return (as_vector(items),)
    points = tuple(map(as_vector, items))
    for number, point in enumerate(points, 1):
        if len(point) != (first := len(points[0])):
            cause = f"point or row {number} has dimension {len(point)}, but the first has {first}"
            raise InputError(cause, f"Give them all the same length. {_HOW}")
    return points
