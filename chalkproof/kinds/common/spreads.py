"""Small sets of integer points about the origin, and those whose covariance inverts neatly."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import gcd

from flint import fmpz_mat

from chalkproof.engine.dice import Dice
from chalkproof.kinds.common.integers import Grid, Point, adjugate, dot

# By difficulty: the largest denominator of an inverse.
DENOMINATORS = {1: 20, 2: 48, 3: 120}
SAMPLES = 4000


@dataclass(frozen=True, eq=False)
class Spread:
    """The `clouds` share a scatter matrix. Their inverse covariance is `form` / `denominator`."""

    clouds: tuple[Grid, ...]
    scatter: Grid
    form: Grid
    denominator: int

    @cached_property
    def diagonal(self) -> Point:
        return tuple(row[i] for i, row in enumerate(self.scatter))

    @property
    def is_tilted(self) -> bool:
        return any(any(row[:i]) for i, row in enumerate(self.scatter))


def usual_size(dimension: int) -> int:
    return max(4, dimension + 2)


def cloud(dice: Dice, dimension: int, size: int, reach: int) -> Grid | None:
    """Distinct points that sum to zero and vary in every coordinate."""
    columns = []
    for _ in range(4 * dimension):
        column = [dice.between(-reach, reach) for _ in range(size - 1)]
        if any(column) and abs(sum(column)) <= reach:
            columns.append([*column, -sum(column)])
        if len(columns) == dimension:
            points = tuple(sorted(set(zip(*columns, strict=True))))
            return points if len(points) == size else None
    return None


@cache
def spreads(dimension: int, divisor: str, difficulty: int) -> tuple[Spread, ...]:
    """Found among a fixed sample of clouds, so the list never depends on the exam's seed."""
    dice, size = Dice("spreads", dimension), usual_size(dimension)
    widest = {1: 5, 2: 4}.get(dimension, 2)
    found: dict[Grid, dict[Grid, None]] = {}
    for _ in range(SAMPLES):
        if points := cloud(dice, dimension, size, dice.between(max(1, widest - 2), widest)):
            found.setdefault(scatter_of(points), {})[points] = None
    count, neat = size - (divisor == "n-1"), []
    for scatter, clouds in found.items():
        cofactors = adjugate(scatter)
        volume = dot(scatter[0], cofactors[0])
        common = gcd(volume, *(count * entry for row in cofactors for entry in row))
        if volume and volume // common <= DENOMINATORS[difficulty]:
            form = tuple(tuple(count * entry // common for entry in row) for row in cofactors)
            neat.append(Spread(tuple(clouds), scatter, form, volume // common))
    return tuple(neat)


def scatter_of(offsets: Sequence[Point]) -> Grid:
    columns = tuple(zip(*offsets, strict=True))
    return tuple(tuple(dot(a, b) for b in columns) for a in columns)


@cache
def has_neat_eigenvalues(scatter: Grid) -> bool:
    """Whether they are rational, positive and distinct. A scatter's are then integers."""
    roots = fmpz_mat(scatter).charpoly().roots()
    return sum(value > 0 for value, _ in roots) == len(scatter)
