"""Points and starting weights from which a perceptron converges in a set number of updates."""

from dataclasses import dataclass
from fractions import Fraction
from operator import mul

from sympy import Integer

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.input.fields import Field
from derive.algebra.exact import Number
from derive.data import Data, Group
from derive.solvers.perceptron import MODES, Task, Trained

Plain = tuple[int | Fraction, ...]
Classes = list[list[Plain]]

UPDATES, MOST_UPDATES = 4, 12
MOST_DIMENSIONS, MOST_CLASSES = 4, 3
TRIES, FUSSY_TRIES, QUERY_TRIES = 600, 40, 30
REACH = {1: 3, 2: 4, 3: 6}


@dataclass(frozen=True)
class _Plan:
    """`passes` includes the last one, which finds no mistake."""

    dimension: int
    sizes: tuple[int, ...]
    bias: bool
    batch: bool
    rate: int | Fraction
    start: Plain | None
    order: tuple[int, ...]
    updates: int
    passes: int

    @property
    def vectors(self) -> int:
        return len(self.sizes) if self.sizes[2:] else 1


def _plain(numbers: tuple[Number, ...], field: Field) -> Plain:
    if not all(number.is_Rational for number in numbers):
        raise field.refusal("perceptron variants need rational numbers", "Use ones like 2 or 1/2.")
    return tuple(int(n) if n.is_Integer else Fraction(n.p, n.q) for n in numbers)


def _shape(brief: Brief) -> tuple[int, tuple[int, ...]]:
    if brief.data:
        sizes = tuple(len(group.points) for group in brief.data.classes)
        if len(sizes) < 2 or not all(sizes):
            cause = "the perceptron needs classes of points, which this question does not have"
            raise brief.mismatch(cause)
        return brief.data.dimension, sizes
    dimension = brief.dimension or 2
    if dimension > MOST_DIMENSIONS or not 2 <= brief.classes <= MOST_CLASSES:
        remedy = f"Use 2 to {MOST_CLASSES} classes in at most {MOST_DIMENSIONS} dimensions."
        raise brief.entry.refusal("there are no perceptron variants of this size", remedy)
    is_roomy = brief.classes == 2 and dimension > 1
    return dimension, (3 if brief.difficulty > 1 and is_roomy else 2,) * brief.classes


def _plan(brief: Brief) -> _Plan:
    options, (dimension, sizes) = brief.options, _shape(brief)
    bias = "bias" not in options or options["bias"].flag()
    if dimension == 1 and (not bias or sizes[2:]):
        cause = "perceptron variants on a line need a bias and two classes"
        raise brief.entry.refusal(cause, "Use `dimension: 2`.")
    batch = "mode" in options and options["mode"].choice(MODES) == "batch"
    wanted = brief.constraints.get("updates")
    updates = wanted.integer(1, MOST_UPDATES) if wanted else UPDATES
    # Two updates to a pass is the commonest pace of a short online run.
    passes = 1 + (updates if batch else (updates + 1) // 2)
    if "passes" in options and options["passes"].number() < passes:
        cause = f"variants with {updates} updates take {passes} passes"
        raise options["passes"].refusal(cause, "Remove `passes:`, or ask for fewer updates.")
    (rate,) = _plain((options["rate"].number(),), options["rate"]) if "rate" in options else (1,)
    if rate <= 0:
        raise options["rate"].refusal(f"{rate} is not positive", "Use a rate such as 1 or 0.5.")
    start = _start(options["start"], dimension + bias, len(sizes)) if "start" in options else None
    order = _order(options.get("order"), sum(sizes))
    return _Plan(dimension, sizes, bias, batch, rate, start, order, updates, passes)


def _start(field: Field, size: int, sides: int) -> Plain:
    rows = field.points(size) if sides > 2 else (field.vector(),)
    if len(rows[0]) != size or (sides > 2 and len(rows) != sides):
        cause = f"{sides} rows of " * (sides > 2) + f"{size} weights are needed"
        raise field.refusal(cause, "Give that many, or remove `start:` to have them drawn.")
    return _plain(tuple(entry for row in rows for entry in row), field)


def _order(field: Field | None, count: int) -> tuple[int, ...]:
    if field is None:
        return tuple(range(count))
    if sorted(numbers := _plain(field.vector(), field)) != list(range(1, count + 1)):
        cause = f"each of the points 1 to {count} must appear once"
        raise field.refusal(cause, "Number the points through all the classes.")
    return tuple(int(number) - 1 for number in numbers)


def _rivalries(point: Plain, own: int, plan: _Plan) -> list[Plain]:
    """For each rival class, the z whose product with the weights is the margin over it."""
    x = point + (1,) * plan.bias
    if plan.vectors == 1:
        return [tuple(-entry for entry in x) if own else x]
    sides = range(plan.vectors)
    return [
        tuple(((side == own) - (side == rival)) * entry for side in sides for entry in x)
        for rival in sides
        if rival != own
    ]


def _run(classes: Classes, start: Plain, plan: _Plan) -> tuple[Plain, bool] | None:
    """The last weights and whether a margin was ever zero, if training goes to plan."""
    points = [_rivalries(p, own, plan) for own, group in enumerate(classes) for p in group]
    weights, updates, has_zero = start, 0, False
    for number in range(1, plan.passes + 1):
        opening, mistakes = weights, 0
        for position in plan.order:
            judged = opening if plan.batch else weights
            margins = [sum(map(mul, z, judged)) for z in points[position]]
            if (least := min(margins)) <= 0:
                z = points[position][margins.index(least)]
                weights = tuple(w + plan.rate * entry for w, entry in zip(weights, z, strict=True))
                mistakes, has_zero = mistakes + 1, has_zero or least == 0
        updates += bool(mistakes) if plan.batch else mistakes
        if updates > plan.updates or bool(mistakes) == (number == plan.passes):
            return None
    return (weights, has_zero) if updates == plan.updates else None


def _point(brief: Brief, size: int, reach: int) -> Plain:
    return tuple(brief.dice.between(-reach, reach) for _ in range(size))


def _classes(brief: Brief, plan: _Plan) -> Classes:
    reach = REACH[brief.difficulty] + 3 * (plan.dimension == 1)
    points = [_point(brief, plan.dimension, reach) for _ in range(sum(plan.sizes))]
    # Sorting along a direction makes the classes separable, or nearly so.
    direction = _point(brief, plan.dimension, 4)
    points.sort(key=lambda point: sum(map(mul, point, direction)))
    size = plan.sizes[0]
    return [brief.dice.shuffled(points[i : i + size]) for i in range(0, len(points), size)]


def _query(brief: Brief, plan: _Plan, classes: Classes, weights: Plain) -> Plain | None:
    for _ in range(QUERY_TRIES):
        query = _point(brief, plan.dimension, REACH[brief.difficulty] + 3 * (plan.dimension == 1))
        wins = all(sum(map(mul, z, weights)) > 0 for z in _rivalries(query, brief.winner, plan))
        if wins and any(query) and not any(query in group for group in classes):
            return query
    return None


def _search(brief: Brief, plan: _Plan) -> tuple[Classes, Plain, Plain] | None:
    """Classes, start and last weights; at best with a zero margin, which tells ≤ from <."""
    groups = brief.data.classes if brief.data else ()
    given = [[_plain(point, brief.entry) for point in group.points] for group in groups]
    found = None
    for attempt in range(1 if given and plan.start else TRIES):
        if found and attempt >= FUSSY_TRIES:
            break
        classes = given or _classes(brief, plan)
        if not given and len({p for group in classes for p in group}) < len(plan.order):
            continue
        size = (plan.dimension + plan.bias) * plan.vectors
        start = plan.start or _point(brief, size, 2 if plan.vectors == 1 else 1)
        if run := _run(classes, start, plan):
            found = classes, start, run[0]
            if run[1]:
                break
    return found


def _exact(point: Plain) -> tuple[Number, ...]:
    return tuple(Integer(int(entry)) for entry in point)


def _draw(brief: Brief) -> Draft | None:
    plan = _plan(brief)
    if not (found := _search(brief, plan)):
        return None
    classes, start, weights = found
    size = plan.dimension + plan.bias
    rows = tuple(_exact(start[i : i + size]) for i in range(0, len(start), size))
    options = {} if plan.start else {"start": rows if rows[1:] else rows[0]}
    if brief.data:
        return Draft(brief.data, options)
    if not (query := _query(brief, plan, classes, weights)):
        return None
    groups = tuple(Group(f"C{i}", tuple(map(_exact, own))) for i, own in enumerate(classes, 1))
    return Draft(Data(plan.dimension, groups, queries=(_exact(query),)), options)


def _profile(task: Task, result: Trained) -> tuple[int, int] | None:
    training = result.training
    return (len(training.trace), len(training.visits)) if training.ending == "clean" else None


GENERATOR = Generator(
    _draw,
    asked=("risk", "gradient", "trace", "weights", "separable", "decision"),
    rank=45,
    constraints=("updates",),
    profile=_profile,
)
