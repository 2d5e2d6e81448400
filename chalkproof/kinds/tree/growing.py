"""Impurities and gains, and the tree that grows by them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from sympy import Integer

from chalkproof.kinds.common.categories import Rows, counted
from derive.algebra.exact import Number, smallest, total
from derive.algebra.linear import Matrix, Vector, dot
from derive.data import Categories
from derive.formulas.arithmetic import divide
from derive.formulas.functions import FUNCTIONS

Path = tuple[tuple[int, str], ...]

MEASURES = {
    "entropy": "entropy(n / sum(n))",
    "gini": "1 - dot(n, n) / sum(n)^2",
    "error": "1 - max(n) / sum(n)",
}
"""Of the number `n` in each class."""


@cache
def impurity(measure: str, counts: Vector) -> Number:
    size = sum(counts)
    shares = tuple(count / size for count in counts)
    if measure == "entropy":
        return FUNCTIONS["entropy"].compute(shares)
    return 1 - (dot(shares, shares) if measure == "gini" else max(shares))


def _score(measure: str, by_ratio: bool, counts: Vector, split: Matrix) -> Number:
    """The gain, or the gain ratio."""
    parts, size = [tuple(filter(None, part)) for part in split if any(part)], sum(counts)
    sizes = tuple(map(sum, parts))
    after = dot(tuple(n / size for n in sizes), tuple(impurity(measure, x) for x in parts))
    gain = total((impurity(measure, counts), -after))
    return divide(gain, impurity("entropy", sizes)) if by_ratio else gain


@dataclass(frozen=True)
class Node:
    """`path` has each column and value on the way to it. A leaf has no `best` columns."""

    path: Path
    counts: Vector
    majority: tuple[str, ...]
    scores: tuple[tuple[int, Number], ...] = ()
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
    by_ratio: bool,
    rows: Rows,
    path: Path = (),
    above: tuple[str, ...] = (),
) -> Node:
    """A branch that no row takes has the majority of the node `above`."""
    names, sizes = table.values[-1], Counter(row[-1] for row in rows)
    counts = tuple(Integer(sizes[name]) for name in names)
    majority = tuple(x for x in names if sizes[x] == max(sizes.values())) if rows else above
    varied = [j for j in range(len(table.columns)) if len({row[j] for row in rows}) > 1]
    if not varied or len(sizes) == 1:
        return Node(path, counts, majority)
    scores = [_score(measure, by_ratio, counts, counted(table, rows, j)) for j in varied]
    best = tuple(varied[i] for i in smallest([-score for score in scores]))
    parts = {(best[0], v): [x for x in rows if x[best[0]] == v] for v in table.values[best[0]]}
    children = (
        grown(table, measure, by_ratio, x, (*path, test), majority) for test, x in parts.items()
    )
    return Node(
        path, counts, majority, tuple(zip(varied, scores, strict=True)), best, tuple(children)
    )
