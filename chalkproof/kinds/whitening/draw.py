"""Covariances built from their eigenvectors, so that W has small denominators."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from math import isqrt, lcm

from chalkproof.engine.dice import Dice
from chalkproof.engine.generators import LARGEST_DENOMINATORS, Brief, Draft, Generator
from chalkproof.kinds.common.axes import along_axes
from chalkproof.kinds.common.integers import Grid, Point, dot, exact, exact_rows
from chalkproof.kinds.common.spectrum import has_plain_spectrum
from derive.algebra import linear
from derive.data import Data, Group
from derive.formulas.functions import FUNCTIONS

FORMS = ("pca", "zca")
ENTRY = {1: 18, 2: 24, 3: 30}
REACH = {1: 6, 2: 7, 3: 9}
RADICAND = 30
QUERY_TRIES, TURNS = 60, 3

_SLOPES = ((1, 1), (1, 2), (1, 3), (2, 3), (3, 4))
_PLANE: tuple[Grid, ...] = tuple(((a, b), (b, -a)) for a, b in _SLOPES)
# With one feature uncorrelated, the characteristic polynomial comes factorised.
_BLOCK: tuple[Grid, ...] = tuple(((*u, 0), (*v, 0), (0, 0, 1)) for u, v in _PLANE)
_SPACE: tuple[Grid, ...] = (
    ((1, 1, 1), (1, -1, 0), (1, 1, -2)),
    ((1, 2, 2), (2, 1, -2), (2, -2, 1)),
)


@dataclass(frozen=True)
class _Design:
    """Orthogonal eigenvectors in whole numbers, and the eigenvalue of each."""

    frame: Grid
    values: Point

    def covariance(self) -> Grid | None:
        """None unless its entries are whole."""
        common, size = lcm(*(dot(v, v) for v in self.frame)), range(len(self.frame))
        shares = [(x * common // dot(v, v), v) for x, v in self.pairs()]
        rows = [[sum(s * v[i] * v[j] for s, v in shares) for j in size] for i in size]
        if any(entry % common for row in rows for entry in row):
            return None
        return tuple(tuple(entry // common for entry in row) for row in rows)

    def pairs(self) -> list[tuple[int, Point]]:
        return list(zip(self.values, self.frame, strict=True))

    def turned(self, dice: Dice) -> "_Design":
        axes = [(i, dice.pick((1, -1))) for i in dice.shuffled(range(len(self.frame)))]
        return _Design(tuple(tuple(s * v[i] for i, s in axes) for v in self.frame), self.values)


@cache
def _inverse_root(number: int) -> tuple[int, int]:
    """The r and d for which 1/√number = √r/d, with r square-free."""
    outside = max(k for k in range(1, isqrt(number) + 1) if number % (k * k) == 0)
    return number // outside**2, number // outside


def _is_simple(design: _Design, form: str, limit: int) -> bool:
    if form == "pca":
        roots = [_inverse_root(value * dot(v, v)) for value, v in design.pairs()]
        return all(r <= RADICAND and d <= limit for r, d in roots)
    # An entry of the symmetric W adds a term for each eigenvalue, so one surd must serve them all.
    radicands = {_inverse_root(value)[0] for value in design.values} - {1}
    common = lcm(*(_inverse_root(value)[1] * dot(v, v) for value, v in design.pairs()))
    return len(radicands) < 2 and common <= limit


@cache
def _designs(dimension: int, form: str, difficulty: int) -> tuple[tuple[_Design, ...], ...]:
    """Grouped by frame, so that the frame with the most designs does not crowd out the rest."""
    frames = _PLANE if dimension == 2 else _BLOCK if difficulty == 1 else _SPACE
    limit, largest = LARGEST_DENOMINATORS[difficulty], ENTRY[difficulty]
    groups = []
    for frame in frames:
        allowed = [
            [x for x in range(1, largest * 3 // 2) if _is_simple(_Design((v,), (x,)), form, limit)]
            for v in frame
        ]
        spectra = (xs for xs in product(*allowed) if len(set(xs)) == dimension)
        designs = (_Design(frame, xs) for xs in spectra)
        groups.append(tuple(d for d in designs if _is_simple(d, form, limit) and _fits(d, largest)))
    return tuple(filter(None, groups))


def _fits(design: _Design, largest: int) -> bool:
    covariance = design.covariance()
    return covariance is not None and max(map(max, covariance)) <= largest


def _design(dice: Dice, groups: tuple[tuple[_Design, ...], ...]) -> _Design:
    # Frames are equally likely, but for one with so few designs that its eigenvalues would repeat.
    weighted = [group for group in groups for _ in range(min(isqrt(len(group)), 4))]
    design = dice.pick(dice.pick(weighted))
    for _ in range(TURNS):
        design = design.turned(dice)
        # In the plane a positive correlation makes Φ symmetric, which hides Φ for Φᵀ.
        _, major = max(design.pairs())
        if major[2:] or major[0] * major[1] < 0:
            break
    return design


def _offset(design: _Design, brief: Brief) -> Point | None:
    """Along no axis and across no eigenvector, with a simple squared distance."""
    reach = REACH[brief.difficulty]
    for _ in range(QUERY_TRIES):
        offset = tuple(brief.dice.between(-reach, reach) for _ in design.frame)
        terms = [Fraction(dot(v, offset) ** 2, x * dot(v, v)) for x, v in design.pairs()]
        if (
            all(offset)
            and all(terms)
            and sum(terms).denominator <= LARGEST_DENOMINATORS[brief.difficulty]
        ):
            return offset
    return None


def _draw(brief: Brief) -> Draft | None:
    if brief.data:
        return _follow(brief, brief.data)
    dimension, dice = brief.dimension or 2, brief.dice
    if dimension not in (2, 3):
        cause = f"whitening variants have 2 or 3 dimensions, not {dimension}"
        raise brief.entry.refusal(cause, "Use `dimension: 2` or `dimension: 3`.")
    needs_means = "nearest-mean" in brief.needs
    if "points" in brief.needs and not needs_means:
        data = along_axes(brief, dimension, 1, True)
        return _follow(brief, data) if data else None
    form = brief.options["form"].choice(FORMS) if "form" in brief.options else "pca"
    design = _design(dice, _designs(dimension, form, brief.difficulty))
    offset, rows = _offset(design, brief), design.covariance()
    if not offset or not rows:
        return None
    covariance, query = exact_rows(rows), exact(offset)
    if "of" not in brief.options and not needs_means:
        return Draft(Data(dimension, covariance=covariance, queries=(query,)))
    names = [f"C{i + 1}" for i in range(brief.classes)]
    chosen = brief.options["of"].text().upper() if "of" in brief.options else names[0]
    if chosen not in names:
        cause = "whitening variants give the covariance of a class, and no points"
        raise brief.entry.refusal(cause, f"Remove `of:`, or write `of: {names[0]}`.")
    means = {name: exact(tuple(dice.between(-4, 6) for _ in offset)) for name in names}
    if len(set(means.values())) < len(names):
        return None
    classes = tuple(Group(name, mean=means[name], covariance=covariance) for name in names)
    return Draft(
        Data(dimension, classes, queries=(linear.add(means[chosen], query),)), {"of": chosen}
    )


def _follow(brief: Brief, data: Data) -> Draft | None:
    group = data.classes[0] if data.classes else data.unlabelled
    options = {"of": group.name} if data.classes else {}
    if group.covariance or (data.classes and "of" in brief.options):
        return Draft(data, options)
    if len(group.points) <= data.dimension:
        cause = "the data of this question have no invertible covariance to whiten"
        raise brief.mismatch(cause)
    is_singular = linear.determinant(FUNCTIONS["scatter"].compute(group.points)) == 0
    return None if is_singular else Draft(data, options)


GENERATOR = Generator(_draw, rank=30, needs=("neat-eigenvalues",), profile=has_plain_spectrum)
