"""Weka's ARFF and MATLAB's .mat, as rows of text. The first row is the header."""

import io
import math
import re
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from chalkproof import limits
from chalkproof.errors import InputError, shortened, suggestion
from chalkproof.input.files import encoding_of, read_bytes, read_text
from chalkproof.input.rows import Row, filled_rows

_QUOTED_OR_FOREIGN = re.compile(r"""'[^'\n]+'|"[^"\n]+"|[^\0-}]""")
_NO_COLUMNS = ("struct", "object", "function", "opaque", "sparse", "unknown")


def arff_rows(path: Path, encoding: str) -> list[Row]:
    from scipy.io.arff import loadarff

    file, text = str(path), read_text(path, encoding_of("csv", encoding), limits.TABLE_BYTES)
    trimmed = enumerate(map(str.strip, text.split("\n")), 1)
    lines = {number: line for number, line in trimmed if line and line[0] != "%"}
    start = next((number for number, line in lines.items() if line.lower() == "@data"), None)
    if start is None:
        raise InputError("there is no line @data", "Put it above the rows.", file)
    below = [number for number in lines if number > start]
    _require_few(len(below), len(lines) - len(below) - 2, file)
    # scipy holds a value as ASCII, and guesses the quoting and spacing from the first row alone.
    escaped = _QUOTED_OR_FOREIGN.sub(_escaped, "\n".join(lines.values()))
    escaped = "\n".join(",".join(map(str.strip, x.split(","))) for x in escaped.split("\n"))
    try:
        records, attributes = loadarff(io.StringIO(escaped))
    except Exception as error:  # scipy raises many types, down to StopIteration
        cause = f"this ARFF file cannot be read: {shortened(_unescaped(str(error)))}"
        remedy = "Give it numeric and nominal attributes and full rows, or save it as CSV."
        raise InputError(cause, remedy, file) from None
    names = [_unescaped(name) for name in attributes.names()]
    for number, line in zip(reversed(below), reversed(escaped.split("\n")), strict=False):
        if (count := line.count(",") + 1) > len(names):
            cause = f"the row has {count} cells, but the header has {len(names)}"
            raise InputError(cause, "Give every row one value for each column.", file, number)
    rows = [
        [_unescaped(x.decode()) if isinstance(x, bytes) else _text(x) for x in record]
        for record in records.tolist()
    ]
    return list(filled_rows(zip([start, *below], [names, *rows], strict=True), file))


def _escaped(found: re.Match[str]) -> str:
    bare = found[0][1:-1] or found[0]
    return re.sub(r"[^A-Za-z0-9.+:?-]", lambda m: f"~{ord(m[0]):06x}", bare)


def _unescaped(text: str) -> str:
    return re.sub("~(0[0-9a-f]{5})", lambda m: chr(int(m[1], 16)), text)


def _text(value: Any) -> str:
    return str(value).removesuffix(".0")


def _require_few(rows: int, columns: int, file: str) -> None:
    if rows > (most := min(limits.TABLE_ROWS, limits.TABLE_CELLS // max(columns, 1))):
        cause = f"with {columns} columns, the limit is {most:,} rows below the header"
        raise InputError(cause, "Use fewer rows.", file)


def matlab_rows(path: Path, label: str, features: Sequence[str]) -> list[Row]:
    """Variables side by side. The columns of a matrix X are X(1), X(2) and so on."""
    from scipy.io import loadmat, whosmat

    file, content = str(path), read_bytes(path, limits.TABLE_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"):
            shapes = {
                name: shape
                for name, shape, sort in whosmat(io.BytesIO(content))
                if sort not in _NO_COLUMNS and len(shape) <= 2 and math.prod(shape) > 1
            }
            names, length = _variables(shapes, label, features, file)
            _require_few(length, sum(math.prod(shapes[name]) for name in names) // length, file)
            arrays = loadmat(io.BytesIO(content), variable_names=names)
            columns = [column for name in names for column in _columns(name, arrays[name], length)]
    except InputError:
        raise
    except Exception:  # scipy lets through whatever a damaged part raises
        cause = "this is no .mat file of matrices up to version 7, or it is damaged"
        raise InputError(
            cause, "In MATLAB, write: save('data.mat', 'X', 'y', '-v7')", file
        ) from None
    return list(filled_rows(enumerate(zip(*columns, strict=True)), file))


def _variables(
    shapes: dict[str, tuple[int, ...]], label: str, features: Sequence[str], file: str
) -> tuple[list[str], int]:
    """Those that make the table, and its number of rows."""
    if not shapes:
        remedy = "In MATLAB, write: save('data.mat', 'X', 'y', '-v7')"
        raise InputError("the file holds no matrix", remedy, file)
    if len(shapes) == 1:
        return list(shapes), next(shape[0] for shape in shapes.values())
    spellings = {name.casefold(): name for name in shapes} | {name: name for name in shapes}
    stems = (name.partition("(")[0] for name in (label, *features))
    labels, *chosen = (spellings.get(stem) or spellings.get(stem.casefold()) for stem in stems)
    if not labels:
        raise InputError(
            f"there is no variable {shortened(label)}", suggestion(label, shapes), file
        )
    is_vector = {name: max(shape) == math.prod(shape) for name, shape in shapes.items()}
    length = max(shapes[labels]) if is_vector[labels] else shapes[labels][0]
    fitting = [name for name, shape in shapes.items() if length in shape and name != labels]
    names = [name for name in fitting if name in chosen]
    if not any(chosen) and is_vector[labels]:
        names = fitting
        if names[1:] and not all(map(is_vector.get, names)):
            cause = f"several variables have {length} rows: {', '.join(names)}"
            raise InputError(cause, f"Choose among them, such as `features: {names[0]}`.", file)
    return [*names, labels], length


def _columns(name: str, array: Any, length: int) -> list[list[str]]:
    # Many books keep a point in each column.
    matrix = (array if len(array) == length else array.T).reshape(length, -1)
    return [
        [
            f"{name}({number})" if matrix.shape[1] > 1 else name,
            *(_text((x.item() if x.size else "") if array.dtype == object else x) for x in column),
        ]
        for number, column in enumerate(matrix.T, 1)
    ]
