"""What a problem gives, and the one way in which good-looking data can fail."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from derive.algebra.exact import Number
from derive.algebra.linear import Inertia, Matrix, Vector, inertia

Divisor = Literal["n-1", "n"]


class Term(str):
    """A word of ours that stands among class names, and unlike them is translated."""


REJECT = Term("reject")


@dataclass(frozen=True)
class Group:
    """A class, given by its points or its moments. Unlabelled points have an empty name."""

    name: str
    points: Matrix = ()
    mean: Vector | None = None
    covariance: Matrix | None = None
    prior: Number | None = None

    @property
    def labels(self) -> tuple[str, ...]:
        """What follows the quantity in a step's name: `mean.A`, or plain `mean`."""
        return (self.name,) if self.name else ()


@dataclass(frozen=True)
class Categories:
    """A table of words. Each row has a value for each of the `columns`, and then its class."""

    columns: tuple[str, ...]
    label: str
    rows: tuple[tuple[str, ...], ...]
    file: Path | None = None
    dropped: int | None = None

    @cached_property
    def values(self) -> tuple[tuple[str, ...], ...]:
        """Of each column, and last the classes, in order of first appearance."""
        return tuple(tuple(dict.fromkeys(cells)) for cells in zip(*self.rows, strict=True))

    def spelled(self, query: Vector) -> tuple[str, ...]:
        """A query holds the position of each of its values."""
        return tuple(values[int(i)] for values, i in zip(self.values, query, strict=False))


@dataclass(frozen=True)
class Data:
    dimension: int
    classes: tuple[Group, ...] = ()
    points: Matrix = ()
    covariance: Matrix | None = None
    matrix: Matrix | None = None
    queries: Matrix = ()
    divisor: Divisor = "n-1"
    categories: Categories | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(group.name for group in self.classes)

    @property
    def named_queries(self) -> tuple[tuple[str, Vector], ...]:
        return tuple((f"q{i}", query) for i, query in enumerate(self.queries, 1))

    @property
    def unlabelled(self) -> Group:
        return Group("", self.points, covariance=self.covariance)


class NotPositiveDefinite(ArithmeticError):
    """A covariance that has to be inverted cannot be."""

    def __init__(self, owner: str, signs: Inertia) -> None:
        super().__init__(owner, signs)
        self.owner = owner
        self.signs = signs


def require_positive_definite(covariance: Matrix, owner: str) -> None:
    signs = inertia(covariance)
    if signs.positive < len(covariance):
        raise NotPositiveDefinite(owner, signs)
