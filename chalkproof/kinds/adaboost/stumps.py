"""Thresholds on one coordinate, and their weighted errors."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from sympy import Integer

from derive.algebra.exact import HALF, ONE, Number, as_rational, by_size, compare, tidy
from derive.algebra.linear import Matrix, Vector

Stump = Vector
"""The coordinate, counted from 1, the threshold, and the output below it."""


def output(stump: Stump, point: Vector) -> Number:
    axis, threshold, below = stump
    return below if compare(point[axis - 1], threshold) < 0 else -below


class Stumps:
    """In the order that settles a tie. Each cut has the points that a sweep passes to reach it."""

    def __init__(self, points: Matrix, labels: Sequence[int], has_constant: bool) -> None:
        self.labels = labels
        self.cuts: list[tuple[int, Number, list[int]]] = []
        for axis, column in enumerate(zip(*points, strict=True), 1):
            places: dict[Number, list[int]] = {}
            for i, value in enumerate(column):
                places.setdefault(value, []).append(i)
            values = sorted(places, key=by_size)
            if has_constant and axis == 1:
                self.cuts.append((axis, tidy(values[0] - HALF), []))
            self.cuts += [(axis, tidy((a + b) / 2), places[a]) for a, b in pairwise(values)]

    def errors(self, weights: Vector) -> Iterator[tuple[Stump, Fraction]]:
        shares = [Fraction(w.p, w.q) for w in map(as_rational, weights)]
        signed = [w * y for w, y in zip(shares, self.labels, strict=True)]
        whole, last, error = sum(shares), 0, Fraction()
        for axis, threshold, passed in self.cuts:
            if axis != last:  # nothing is below yet, so every point gets −1
                last, error = axis, Fraction(whole + sum(signed), 2)
            error -= sum(signed[i] for i in passed)
            yield (Integer(axis), threshold, ONE), error
            yield (Integer(axis), threshold, -ONE), whole - error

    def best(self, weights: Vector) -> tuple[Stump, ...]:
        found = list(self.errors(weights))
        least = min(error for _, error in found)
        return tuple(stump for stump, error in found if error == least)
