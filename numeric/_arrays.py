"""Array types, input checks and blocks."""

import warnings
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from numeric.errors import _as_sklearn_knows

Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]
Indices = NDArray[np.intp]
Labels = NDArray[Any]

EPSILON = 2.0**-52
UNDERFLOW = 1e-300  # more than a sum of squares can lose to underflow
LARGEST = 1e150  # squares and their sums stay finite
CACHE_CELLS = 2**16


def blocks(rows: int, width: int, cells: int = CACHE_CELLS) -> Iterator[slice]:
    """Slices of `rows` rows, each of about `cells` cells when a row has `width`."""
    step = max(1, cells // width)
    return (slice(start, start + step) for start in range(0, rows, step))


def as_floats(values: ArrayLike, name: str) -> Floats:
    if hasattr(values, "toarray"):
        raise TypeError(f"{name} is sparse, and dense data is required: pass {name}.toarray().")
    try:
        array = np.asarray(values)
        if array.dtype.kind == "c":
            raise ValueError("Complex data not supported")
        return np.asarray(array, dtype=np.float64, order="C")
    except (ValueError, OverflowError) as error:
        raise ValueError(f"{name} must be real numbers in rows of equal length: {error}") from None


def require_finite(array: Floats, name: str) -> None:
    if np.vdot(array, array) < LARGEST**2:  # one pass clears nearly every input
        return
    faults = np.argwhere(~(np.abs(array) <= LARGEST))
    if len(faults):
        raise ValueError(
            f"{name}{faults[0].tolist()} is {array[tuple(faults[0])]}: NaN, infinity and "
            f"magnitudes above {LARGEST:g} are not allowed."
        )


def as_points(values: ArrayLike, name: str = "X") -> Floats:
    """A finite float64 matrix with a point in each row."""
    points = as_floats(values, name)
    if points.ndim != 2:
        raise ValueError(
            f"{name} must have shape (points, features), not {points.shape}. Reshape your data: "
            "reshape(-1, 1) for one feature, reshape(1, -1) for one point."
        )
    if points.size == 0:
        missing = "feature(s)" if len(points) else "sample(s)"
        raise ValueError(
            f"{name} has 0 {missing} (shape={points.shape}) while a minimum of 1 is required."
        )
    require_finite(points, name)
    return points


def as_shape(values: ArrayLike, shape: tuple[int, ...], name: str) -> Floats:
    """A finite float64 copy, which must have the given shape."""
    array = as_floats(values, name)
    if array.shape != shape:
        raise ValueError(f"{name} must have shape {shape}, not {array.shape}.")
    require_finite(array, name)
    return array.copy()


def as_labels(y: ArrayLike | None, count: int) -> Labels:
    if y is None:
        raise ValueError("A classifier requires y to be passed, but the target y is None.")
    labels = np.asarray(y)
    if labels.shape == (count, 1):
        warnings.warn(
            "A column-vector y was passed when a 1d array was expected; it is flattened.",
            _as_sklearn_knows("DataConversionWarning", UserWarning),
            stacklevel=3,
        )
        labels = labels[:, 0]
    if labels.shape != (count,):
        raise ValueError(f"y must have shape ({count},), a label a point, not {labels.shape}.")
    if labels.dtype.kind in "fO" and (labels != labels).any():
        raise ValueError("y contains NaN: every point needs a label.")
    if labels.dtype.kind == "f" and (np.isinf(labels) | (labels != np.floor(labels))).any():
        raise ValueError("Unknown label type: y is continuous. Use whole numbers or text.")
    return labels


def encode(y: ArrayLike | None, count: int) -> tuple[Labels, Indices]:
    """The sorted classes, and each point's position among them."""
    labels = as_labels(y, count)
    try:
        classes = np.unique(labels)
    except TypeError:
        raise ValueError("Unknown label type: y mixes labels that cannot be ordered.") from None
    return classes, np.searchsorted(classes, labels)


def as_classes(classes: ArrayLike | None, count: int) -> Labels:
    """Class names in the order given; 0, 1, ... by default."""
    names = np.arange(count) if classes is None else np.array(classes)
    if names.shape != (count,) or len(set(names.tolist())) != count:
        raise ValueError(f"classes must be {count} different names, one for each mean.")
    return names


def distinct_rows(points: Floats) -> tuple[Floats, Indices]:
    """The different rows, and each row's position among them."""
    keys = np.ascontiguousarray(points).view(f"V{points.shape[1] * points.itemsize}").ravel()
    # np.unique would hold three copies of the rows at once.
    order = keys.argsort()
    is_first = np.ones(len(keys), dtype=bool)
    for rows in blocks(len(keys) - 1, points.shape[1]):
        is_first[1:][rows] = keys[order[1:][rows]] != keys[order[:-1][rows]]
    position = np.empty_like(order)
    position[order] = is_first.cumsum() - 1
    return points[order[is_first]], position
