"""What a kind's generator is told, and what it gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from chalkproof.engine.dice import Dice
from chalkproof.errors import InputError
from chalkproof.input.fields import Field
from derive.data import Data

LARGEST_DENOMINATORS = {1: 20, 2: 60, 3: 400}
"""Of what is asked, by difficulty."""

Need = Literal["points", "neat-eigenvalues", "nearest-mean", "mahalanobis", "vote"]
"""What a kind needs of data that another draws.

points            the points themselves, not only their moments
neat-eigenvalues  a first covariance whose eigenvalues are rational and distinct
nearest-mean      classes with means, and a query that the Euclidean distance to them decides
mahalanobis       a query that the Mahalanobis distance decides, and its boundary of any `shape`
vote              a query that a vote of the usual number of nearest points decides
"""


@dataclass(frozen=True)
class Brief:
    """One attempt at one variant.

    `winner` is the position of the class that the first query must go to. `options` are the
    instructor's for this kind, and `constraints` the question's. `needs` are those of every kind in
    the question, and `is_alone` says that it asks for no other kind. The one of highest rank draws
    the data; the others are handed them in `data`.
    """

    dice: Dice
    entry: Field
    dimension: int | None
    classes: int
    difficulty: int
    winner: int
    divisor: str
    options: Mapping[str, Field]
    constraints: Mapping[str, Field]
    needs: frozenset[Need]
    is_alone: bool
    data: Data | None = None

    def mismatch(self, cause: str) -> InputError:
        """The refusal of a kind that cannot use the data that another has drawn."""
        return self.entry.refusal(cause, f"Ask for {self.entry.key} in a question of its own.")


@dataclass(frozen=True)
class Draft:
    """`options` are the kind's own, as exact numbers, tuples of them, words or booleans."""

    data: Data
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Generator:
    """`draw` gives None to try again, and raises InputError for a request that is impossible.

    `profile` is given the run, and is what must be the same in every variant for them to be equally
    hard, besides the steps' names. It is None for a solution that is unfit to set. `sketch` says
    that a paper in the plane asks for one.
    """

    draw: Callable[[Brief], Draft | None]
    rank: int = 0
    constraints: tuple[str, ...] = ()
    needs: tuple[Need, ...] = ()
    profile: Callable[[Any], object] = lambda run: ()
    sketch: bool = False
    denominators: bool = True
    """Whether the limit on denominators applies."""
    calculated: tuple[str, ...] = ()
    """The results that are found with a calculator, and so need not be simple."""
