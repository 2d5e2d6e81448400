"""The data of a lab, and where they come from."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from chalkproof import limits
from derive.algebra.linear import Matrix
from derive.data import Data, Group


@dataclass(frozen=True)
class Tabled:
    """`files` has the training file, then any test file. Only a split has a `seed`.

    Under `missing: drop`, `dropped` has the number of rows that were left out of each file.
    """

    files: tuple[Path, ...]
    features: tuple[str, ...]
    seed: int | None
    dropped: tuple[int, ...] = ()


@dataclass(frozen=True)
class Sampled:
    size: int
    seed: int


@dataclass(frozen=True, kw_only=True)
class Lab(Data):
    """`training` has the points of each class; so has `test`, unless it is empty.

    `rows` has them in the table's order, unless it is split. A table with no label has `points`.
    """

    rows: Matrix = ()
    training: tuple[Matrix, ...]
    test: tuple[Matrix, ...]
    source: Tabled | Sampled

    @property
    def is_wide(self) -> bool:
        """Whether it has too many features for the algebra, and is scored in floating point."""
        return self.dimension > limits.DIMENSION

    def by_points(self) -> Self:
        """With each class given by its training points, even if they are drawn from its moments."""
        if isinstance(self.source, Tabled):
            return self
        pairs = zip(self.classes, self.training, strict=True)
        return replace(self, classes=tuple(Group(g.name, own, prior=g.prior) for g, own in pairs))
