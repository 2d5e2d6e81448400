"""Points built from their principal axes."""

from fractions import Fraction
from functools import cache
from itertools import product

from sympy import Integer

from chalkproof.engine.generators import LARGEST_DENOMINATORS, Brief, Draft, Generator
from chalkproof.kinds.common.integers import Grid, Point, dot, minus
from chalkproof.kinds.common.spreads import has_neat_eigenvalues, scatter_of
from derive.data import Data
from derive.solvers.pca import Reduced, Task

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


def _cloud(brief: Brief, dimension: int, components: int, is_centred: bool) -> list[Point] | None:
    dice = brief.dice
    frame = dice.pick(_FRAMES[dimension])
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


def _follow(brief: Brief, data: Data, is_centred: bool) -> Draft | None:
    """Few sets of points will do, and the rest are turned down in integers, not by solving."""
    if not (data.points or (data.classes and all(group.points for group in data.classes))):
        raise brief.mismatch("the data of this question have no points to project")
    given = data.points or [point for group in data.classes for point in group.points]
    points = [tuple(map(int, point)) for point in given]
    sums = tuple(sum(column) * is_centred for column in zip(*points, strict=True))
    offsets = [minus(tuple(len(points) * x for x in point), sums) for point in points]
    return Draft(data) if has_neat_eigenvalues(scatter_of(offsets)) else None


def draw_pca(brief: Brief) -> Draft | None:
    options = brief.options
    is_centred = "centred" not in options or options["centred"].flag()
    if brief.data:
        return _follow(brief, brief.data, is_centred)
    dimension = brief.dimension or 2
    if dimension not in _FRAMES:
        cause = f"pca variants have 2 or 3 dimensions, not {dimension}"
        raise brief.entry.refusal(cause, "Use `dimension: 2` or `dimension: 3`.")
    components = options["components"].integer(1, dimension) if "components" in options else 1
    clouds = (_cloud(brief, dimension, components, is_centred) for _ in range(TRIES))
    if (cloud := next(filter(None, clouds), None)) is None:
        return None
    mean = [brief.dice.pick((-2, -1, 1, 2, 3, 4, 5)) * is_centred for _ in range(dimension)]
    points = tuple(tuple(Integer(x + m) for x, m in zip(p, mean, strict=True)) for p in cloud)
    return Draft(Data(dimension, points=points))


def _profile(task: Task, result: Reduced) -> tuple[()] | None:
    """A repeated eigenvalue would leave the components, and so the key, to choice."""
    values = result.spectrum.values
    return () if len(set(values)) == len(values) and all(x.is_Rational for x in values) else None


GENERATOR = Generator(
    draw_pca,
    asked=(
        "mean",
        "covariance",
        "autocorrelation",
        "eigenvalues",
        "eigenvectors",
        "projection",
        "reconstruction",
        "explained",
    ),
    rank=12,
    profile=_profile,
)
