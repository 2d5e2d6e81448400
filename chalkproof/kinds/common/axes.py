"""Points built from their principal axes."""

from fractions import Fraction
from functools import cache
from itertools import product
from operator import add

from chalkproof.engine.generators import LARGEST_DENOMINATORS, Brief
from chalkproof.kinds.common.integers import Grid, Point, dot, exact_rows
from derive.data import Data

POINTS, TRIES = 4, 200
REACH = {1: 6, 2: 7, 3: 9}
_PLANE = tuple(((1, slope), (slope, -1)) for slope in (1, 2, 3))
_FRAMES: dict[int, tuple[Grid, ...]] = {
    2: _PLANE,
    3: tuple(((*u, 0), (*v, 0), (0, 0, 1)) for u, v in _PLANE),
}


@cache
def _scores(is_centred: bool, earlier: Grid) -> Grid:
    """What the points' coordinates along one axis can be, uncorrelated with the `earlier` axes."""
    if earlier:
        return tuple(c for c in _scores(is_centred, earlier[:-1]) if dot(c, earlier[-1]) == 0)
    reach = 3 if is_centred else 2
    columns = product(range(-reach, reach + 1), repeat=POINTS)
    return tuple(c for c in columns if any(c) and (sum(c) == 0) == is_centred)


def _cloud(brief: Brief, frame: Grid, components: int, is_centred: bool) -> list[Point] | None:
    dice, dimension = brief.dice, len(frame)
    scores: Grid = ()
    for _ in frame:
        if not (choices := _scores(is_centred, scores)):
            return None
        scores += (dice.pick(choices),)
    spreads = sorted(dot(c, c) * dot(v, v) for c, v in zip(scores, frame, strict=True))
    explained = Fraction(sum(spreads[-components:]), sum(spreads))
    if (
        len(set(spreads)) < dimension
        or explained.denominator > LARGEST_DENOMINATORS[brief.difficulty]
    ):
        return None
    axes = [
        [s * x for x in axis] for axis in zip(*frame, strict=True) for s in [dice.pick((1, -1))]
    ]
    axes = dice.shuffled(axes)
    points = [tuple(dot(row, axis) for axis in axes) for row in zip(*scores, strict=True)]
    is_small = max(abs(x) for point in points for x in point) <= REACH[brief.difficulty]
    return points if is_small and len(set(points)) == POINTS else None


def along_axes(brief: Brief, dimension: int, components: int, is_centred: bool) -> Data | None:
    """In two or three dimensions. The first `components` explain a simple fraction."""
    # The frame comes first: were it drawn for each try, the diagonals would mostly win.
    frame = brief.dice.pick(_FRAMES[dimension])
    clouds = (_cloud(brief, frame, components, is_centred) for _ in range(TRIES))
    if (cloud := next(filter(None, clouds), None)) is None:
        return None
    mean = [brief.dice.pick((-2, -1, 1, 2, 3, 4, 5)) * is_centred for _ in range(dimension)]
    return Data(dimension, points=exact_rows(map(add, point, mean) for point in cloud))
