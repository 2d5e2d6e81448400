"""Impurities and gains, and the tree that grows by them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from chalkproof.kinds.common.categories import Rows, counted
from derive.algebra.exact import ZERO, Number, smallest
from derive.algebra.linear import Matrix, Vector, dot
from derive.data import Categories
from derive.formulas.functions import FUNCTIONS

MEASURES = {
    "entropy": "entropy(n / sum(n))",
    "gini": "1 - dot(n, n) / sum(n)^2",
    "error": "1 - max(n) / sum(n)",
}
"""Of the number `n` in each class."""


@cache
def impurity(measure: str, counts: Vector) -> Number:
    if not (size := sum(counts)):
        return ZERO
    shares = tuple(count / size for count in counts)
    if measure == "entropy":
        return FUNCTIONS["entropy"].compute(shares)
    return 1 - (dot(shares, shares) if measure == "gini" else max(shares))


def remainder(measure: str, split: Matrix) -> Number:
    size = sum(map(sum, split))
    return dot(tuple(sum(x) / size for x in split), tuple(impurity(measure, x) for x in split))


@dataclass(frozen=True)
class Node:
    """`path` has each column and value on the way to it. A leaf has no `best` columns."""

    path: tuple[tuple[int, str], ...]
    counts: Vector
    majority: tuple[str, ...]
    remainders: tuple[tuple[int, Number], ...] = ()
    best: tuple[int, ...] = ()
    children: tuple["Node", ...] = ()

    def __iter__(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child

    def leaf(self, query: Vector) -> "Node":
        return self.children[int(query[self.best[0]])].leaf(query) if self.best else self


def grown(
    table: Categories,
    measure: str,
    rows: Rows,
    path: tuple[tuple[int, str], ...] = (),
    above: tuple[str, ...] = (),
) -> Node:
    """A branch that no row takes has the majority of the node `above`."""
    counts = tuple(map(sum, zip(*counted(table, rows, -1), strict=True)))
    names = table.values[-1]
    majority = tuple(x for x, n in zip(names, counts, strict=True) if n == max(counts))
    varied = [j for j in range(len(table.columns)) if len({row[j] for row in rows}) > 1]
    if not varied or max(counts) == len(rows):
        return Node(path, counts, majority if rows else above)
    remainders = [remainder(measure, counted(table, rows, j)) for j in varied]
    best = tuple(varied[i] for i in smallest(remainders))
    children = tuple(
        grown(table, measure, [x for x in rows if x[best[0]] == v], (*path, (best[0], v)), majority)
        for v in table.values[best[0]]
    )
    return Node(path, counts, majority, tuple(zip(varied, remainders, strict=True)), best, children)
