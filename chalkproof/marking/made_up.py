"""Wrong values that owe nothing to the question's data, so that working on them earns nothing."""

from collections.abc import Collection, Mapping
from typing import Any

from chalkproof.engine.asked import needed
from chalkproof.engine.parts import Part
from chalkproof.engine.work import Step
from derive.algebra import linear
from derive.answers import Coordinates, Rows, Scalar
from derive.formulas.arrays import leaves, shape
from derive.matching import Typed, near, values_of

_CLOSE = 0.02
_MANY = 3
"""So many separate errors, with no number right, are no working."""


def made_up(
    part: Part, typed: Mapping[str, Any], unexplained: Collection[str], right: Collection[str]
) -> list[str]:
    """Of the wrong values that no known slip gives: an identity, most first values, or many."""
    steps = part.work.steps
    pairs = {name: _pairs(steps[name], typed[name]) for name in unexplained}
    strange = [name for name in unexplained if _is_strange(pairs[name])]
    found = [name for name in unexplained if _is_identity(typed[name], pairs[name])]
    if len(strange) >= _MANY and not any(_is_numeric(steps[name]) for name in right):
        return [*found, *strange]
    if strange[1:]:
        numeric = [steps[name] for name in typed if _is_numeric(steps[name])]
        first = [x.name for x in numeric if not set(numeric) & set(needed([x])) - {x}]
        own = [name for name in first if name in strange]
        is_most = len(own) > max(1, len(first) / 2)
        if is_most and not _is_one_slip([pair for name in own for pair in pairs[name]]):
            found += own
    return found


def _is_numeric(step: Step) -> bool:
    return isinstance(step.answer, Scalar | Coordinates | Rows)


def _pairs(step: Step, typed: Any) -> list[tuple[float, float]]:
    """Each number as written, beside the key's."""
    if not _is_numeric(step) or shape(typed) != shape(step.answer.value):
        return []
    return [
        (float(near(x.value)), float(near(true)))
        for x, true in zip(leaves(typed), leaves(step.answer.value), strict=True)
        if isinstance(x, Typed) and x.value.is_real and true.is_real
    ]


def _misses(pairs: list[tuple[float, float]], factor: float = 1.0) -> int:
    return sum(abs(x - factor * true) > _CLOSE * abs(x) for x, true in pairs)


def _is_strange(pairs: list[tuple[float, float]]) -> bool:
    """A slip of arithmetic leaves half of the entries right."""
    return _misses(pairs) > len(pairs) // 2


def _is_identity(typed: Any, pairs: list[tuple[float, float]]) -> bool:
    """An entry and its mirror image count as one slip."""
    if not pairs or len(shape(typed)) != 2 or values_of(typed) != linear.identity(len(typed)):
        return False
    size = len(typed)
    return _misses([pair for i, pair in enumerate(pairs) if i // size <= i % size]) > 1


def _is_one_slip(pairs: list[tuple[float, float]]) -> bool:
    """Whether one factor gives them all, as a wrong divisor or sign does."""
    written, true = max(pairs, key=lambda pair: abs(pair[1]))
    return bool(written and true) and not _misses(pairs, written / true)
