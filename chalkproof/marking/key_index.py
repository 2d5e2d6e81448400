"""One column's answers on all the papers, sorted so that a rounded one is found by bisection."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from math import inf, isfinite, log2
from operator import itemgetter
from typing import Any

from chalkproof.engine.asked import numbers_in
from derive.algebra.exact import Number
from derive.answers import Answer, Coordinates, Direction, Equation, Expression, Rows, Scalar
from derive.matching import Typed, matched

_MEASURE = itemgetter(0)
_NOISE = 1e-9
_UNKNOWN = 0.37
"""Where an expression is measured."""


def is_numeric(answer: Answer[Any]) -> bool:
    return isinstance(answer, Scalar | Coordinates | Rows | Equation | Expression)


class KeyIndex:
    def __init__(self, answers: Mapping[str, Answer[Any]]) -> None:
        """`answers` are by the name of their paper."""
        self.answers = answers
        self._papers: dict[Answer[Any], dict[str, None]] = {}
        for variant, answer in answers.items():
            self._papers.setdefault(answer, {})[variant] = None

    @cached_property
    def _sorted(self) -> list[tuple[float, Answer[Any]]]:
        measured = [
            (_measure([(_size(x), 0.0) for x in numbers_in(answer.value)], answer)[0], answer)
            for answer in filter(is_numeric, self._papers)
        ]
        return sorted(measured, key=_MEASURE)

    def papers_with(self, typed: Any, own: Answer[Any]) -> Iterator[Collection[str]]:
        """For each answer that `typed` is, the papers that have it. It was read as for `own`."""
        middle, room = _measure([(_size(x.value), _room(x)) for x in _entries(typed)], own)
        first = bisect_left(self._sorted, middle - room, key=_MEASURE)
        last = bisect_right(self._sorted, middle + room, key=_MEASURE)
        for _, answer in self._sorted[first:last]:
            if type(answer) is type(own) and matched(answer, typed) is not None:
                yield self._papers[answer]

    def is_unique(self, answer: Answer[Any]) -> bool:
        return len(self._papers[answer]) == 1

    def rarity(self, answer: Answer[Any]) -> float:
        """In bits. Nothing bounds that of an answer which only one paper has."""
        others = len(self._papers[answer]) - 1
        return log2((len(self.answers) - 1) / others) if others else inf


def _measure(sizes: list[tuple[float, float]], answer: Answer[Any]) -> tuple[float, float]:
    """One number that signs, order and a free factor leave alone, and how far rounding moves it."""
    ordered = sorted((size for size, _ in sizes), reverse=True)
    room = max((room for _, room in sizes), default=0.0)
    if isinstance(answer, Direction | Equation) and ordered and (largest := ordered[0]):
        ordered, room = [size / largest for size in ordered], 2 * room / largest
    weights = [place**-0.37 for place in range(1, len(ordered) + 1)]
    middle = sum(weight * size for weight, size in zip(weights, ordered, strict=True))
    return middle, room * sum(weights) + _NOISE * middle


def _entries(typed: Any) -> Iterator[Typed]:
    if isinstance(typed, Typed):
        yield typed
    elif isinstance(typed, tuple | list | dict):
        for entry in typed.values() if isinstance(typed, dict) else typed:
            yield from _entries(entry)


def _room(typed: Typed) -> float:
    return float(typed.slack) + sum(abs(_size(x) - _size(typed.value)) for x in typed.nudged)


def _size(number: Number) -> float:
    """0 for what no float can hold."""
    with suppress(OverflowError, TypeError):
        if number.is_Rational:
            return float(abs(number.p) / number.q)
        size = abs(complex(number.evalf(subs=dict.fromkeys(number.free_symbols, _UNKNOWN))))
        return size if isfinite(size) else 0.0
    return 0.0
