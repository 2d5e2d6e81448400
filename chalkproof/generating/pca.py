"""Points built from their principal axes, and what students get wrong in finding them."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from itertools import product

from sympy import Integer, Rational

from chalkproof.generating.brief import Brief, Draft, Generator, Mistake
from chalkproof.generating.slips import COVARIANCE
from chalkproof.generating.spreads import Grid, Point, dot
from chalkproof.generating.whitening import DENOMINATOR, REACH
from chalkproof.generating.whitening_mistakes import MISTAKES as WHITENING_MISTAKES
from derive.algebra import linear
from derive.algebra.exact import ONE, Number, root, sign
from derive.algebra.linear import Matrix, Vector
from derive.data import Data
from derive.solvers.pca import Reduced, Task, share
from derive.work import Step

Earlier = Mapping[str, Step]

POINTS, TRIES = 4, 200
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
    if len(set(spreads)) < dimension or explained.denominator > DENOMINATOR[brief.difficulty]:
        return None
    axes = [
        [s * x for x in axis] for axis in zip(*frame, strict=True) for s in [dice.pick((1, -1))]
    ]
    axes = dice.shuffled(axes)
    points = [tuple(dot(row, axis) for axis in axes) for row in zip(*scores, strict=True)]
    is_small = max(abs(x) for point in points for x in point) <= REACH[brief.difficulty]
    return points if is_small and len(set(points)) == POINTS else None


def _draw(brief: Brief) -> Draft | None:
    if data := brief.data:
        if data.points or (data.classes and all(group.points for group in data.classes)):
            return Draft(data)
        cause = "the data of this question have no points to project"
        raise brief.entry.refusal(cause, "Ask for pca in a question of its own.")
    options = brief.options
    dimension = brief.dimension or 2
    if dimension not in _FRAMES:
        cause = f"pca variants have 2 or 3 dimensions, not {dimension}"
        raise brief.entry.refusal(cause, "Use `dimension: 2` or `dimension: 3`.")
    components = options["components"].integer(1, dimension) if "components" in options else 1
    is_centred = "centred" not in options or options["centred"].choice(("true", "false")) == "true"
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


def _one_fewer(step: Step, task: Task, earlier: Earlier) -> Matrix | None:
    divisor = len(task.group.points) - 1
    return linear.scale_matrix(Rational(1, divisor), step.operands["scatter"]) if divisor else None


def _raw(step: Step, task: Task, earlier: Earlier) -> Vector:
    return linear.apply(task.group.points, step.operands["vector"])


def _smallest(step: Step, task: Task, earlier: Earlier) -> Vector:
    return linear.apply(step.operands["offsets"], step.operands["opposite"])


def _of_deviations(step: Step, task: Task, earlier: Earlier) -> Number | None:
    values = step.operands["values"]
    if not all(value.is_Rational and sign(value) >= 0 for value in values) or values[3:]:
        return None
    return share(tuple(map(root, values)), task.components)


GENERATOR = Generator(
    _draw,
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

MISTAKES = (
    *COVARIANCE,
    Mistake("autocorrelation-n-minus-1", "autocorrelation", _one_fewer),
    *(mistake for mistake in WHITENING_MISTAKES if mistake.quantity == "eigenvectors"),
    Mistake("projected-uncentred", "projection", _raw),
    Mistake("smallest-first", "projection", _smallest),
    Mistake("mean-not-added", "reconstruction", lambda step, *_: step.operands["offsets"]),
    Mistake("discarded-share", "explained", lambda step, *_: ONE - step.answer.value),
    Mistake("share-of-deviations", "explained", _of_deviations),
)
