"""Points and starting weights from which a perceptron converges in a set number of updates."""

from dataclasses import dataclass
from fractions import Fraction
from operator import mul
from typing import Any

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.engine.work import Scope
from chalkproof.input.fields import Field
from chalkproof.kinds.common.integers import exact, exact_rows
from chalkproof.kinds.common.margins import rivalries
from chalkproof.kinds.perceptron.options import (
    has_bias,
    is_batch,
    read_contest,
    read_order,
    read_rate,
    read_start,
)
from chalkproof.kinds.perceptron.training import Contest, Rule
from derive.algebra.exact import Number
from derive.algebra.ordered import Row
from derive.data import Data, Group

Plain = tuple[Any, ...]
"""Integers, or fractions where the teacher gave them."""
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
    contest: Contest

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
    bias = has_bias(options)
    if dimension == 1 and (not bias or sizes[2:]):
        cause = "perceptron variants on a line need a bias and two classes"
        raise brief.entry.refusal(cause, "Use `dimension: 2`.")
    batch, wanted = is_batch(options), brief.constraints.get("updates")
    updates = wanted.integer(1, MOST_UPDATES) if wanted else UPDATES
    # Two updates to a pass is the commonest pace of a short online run.
    passes = 1 + (updates if batch else (updates + 1) // 2)
    if "passes" in options and options["passes"].number() < passes:
        cause = f"variants with {updates} updates take {passes} passes"
        raise options["passes"].refusal(cause, "Remove `passes:`, or ask for fewer updates.")
    (rate,), start = _plain((read_rate(options),), options.get("rate", brief.entry)), None
    if field := options.get("start"):
        remedy = "Give that many, or remove `start:` to have them drawn."
        vectors = len(sizes) if sizes[2:] else 1
        start = _plain(read_start(field, dimension + bias, vectors, remedy), field)
    order = read_order(options, sum(sizes))
    contest = read_contest(options, sizes)
    return _Plan(dimension, sizes, bias, batch, rate, start, order, updates, passes, contest)


def _rivalries(point: Plain, own: int, plan: _Plan) -> tuple[Plain, ...]:
    return rivalries(point + (1,) * plan.bias, own, len(plan.sizes), zero=0)


def _run(classes: Classes, start: Plain, plan: _Plan) -> tuple[Plain, bool] | None:
    """The last weights and whether a margin was ever zero, if training goes to plan."""
    rows = [z for own, group in enumerate(classes) for p in group for z in _rivalries(p, own, plan)]
    rule, signs = Rule(rows, rows, plan.rate, plan.order, plan.batch, contest=plan.contest), set()
    history: list[Row] = [start]
    for number in range(1, plan.passes + 1):
        signs |= (found := {visit.side for visit in rule.make_pass(history)})
        if len(history) > plan.updates + 1 or (found == {1}) != (number == plan.passes):
            return None
    return (tuple(history[-1]), 0 in signs) if len(history) == plan.updates + 1 else None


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


def _draw(brief: Brief) -> Draft | None:
    plan = _plan(brief)
    if not (found := _search(brief, plan)):
        return None
    classes, start, weights = found
    size = plan.dimension + plan.bias
    rows = () if plan.start else exact_rows(start[i : i + size] for i in range(0, len(start), size))
    options = {"start": rows if rows[1:] else rows[0]} if rows else {}
    if brief.data:
        return Draft(brief.data, options)
    if not (query := _query(brief, plan, classes, weights)):
        return None
    groups = tuple(Group(f"C{i}", exact_rows(own)) for i, own in enumerate(classes, 1))
    return Draft(Data(plan.dimension, groups, queries=(exact(query),)), options)


def _profile(run: Scope) -> object:
    return run("(updates, passes, total)") if run["converged"] else None


GENERATOR = Generator(_draw, rank=45, constraints=("updates",), profile=_profile)
