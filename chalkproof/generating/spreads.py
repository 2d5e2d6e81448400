"""Small sets of integer points about the origin, and those whose covariance inverts neatly."""

from dataclasses import dataclass
from functools import cache
from math import gcd

from chalkproof.generating.dice import Dice
from chalkproof.generating.whole import (
    Grid,
    adjugate,
    determinant,
    dot,
)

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
            columns = tuple(zip(*points, strict=True))
            scatter = tuple(tuple(dot(a, b) for b in columns) for a in columns)
            found.setdefault(scatter, {})[points] = None
    count, neat = size - (divisor == "n-1"), []
    for scatter, clouds in found.items():
        cofactors = adjugate(scatter)
        volume = dot(scatter[0], cofactors[0])
        common = gcd(volume, *(count * entry for row in cofactors for entry in row))
        if volume and volume // common <= DENOMINATORS[difficulty]:
            form = tuple(tuple(count * entry // common for entry in row) for row in cofactors)
            neat.append(Spread(tuple(clouds), scatter, form, volume // common))
    return tuple(neat)


@cache
def whitens_neatly(spread: Spread) -> bool:
    """Whether the eigenvalues are rational and distinct. A scatter's are then integers."""
    scatter = spread.scatter

    def shifted(value: int) -> Grid:
        return tuple((*row[:i], row[i] - value, *row[i + 1 :]) for i, row in enumerate(scatter))

    trace, volume = sum(row[i] for i, row in enumerate(scatter)), determinant(scatter)
    factors = (value for value in range(1, trace + 1) if volume % value == 0)
    return sum(determinant(shifted(value)) == 0 for value in factors) == len(scatter)
