"""The perceptron, online or in batches, for two classes or more."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from sympy import Integer, Rational

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.algebra.exact import ONE, ZERO, Number, sign, smallest, total
from derive.algebra.linear import Matrix, Vector
from derive.algebra.ordered import OrderedField, Row
from derive.answers import Answer, Coordinates, Decision, Scalar, Trace
from derive.data import Data
from derive.solvers.margins import Constraint, Separability, constraints, separability, weight_rows

Mode = Literal["online", "batch"]
MODES: tuple[Mode, ...] = ("online", "batch")
Ending = Literal["clean", "cycle", "cap"]


@dataclass(frozen=True)
class Task:
    """`passes` is the cap, and `futile_passes` the cap when the data are not separable."""

    data: Data
    bias: bool
    start: Vector
    rate: Number
    mode: Mode
    order: tuple[int, ...]
    passes: int
    futile_passes: int

    @property
    def sides(self) -> int:
        return len(self.data.classes)


@dataclass(frozen=True)
class Visit:
    """`constraint` is the point's tightest. `before` and `after` count the updates so far."""

    constraint: Constraint
    is_wrong: bool
    before: int
    after: int


@dataclass(frozen=True)
class Training:
    visits: tuple[Visit, ...]
    trace: Matrix
    ending: Ending


@dataclass(frozen=True)
class Trained:
    start_margins: tuple[tuple[Constraint, Number], ...]
    risk: Number
    gradient: Vector
    training: Training
    weights: Vector
    scores: Matrix
    decisions: tuple[tuple[str, ...], ...]
    separability: Separability


def perceptron(task: Task, work: Work) -> Trained:
    data = task.data
    points = constraints(data, task.sides, task.bias)
    tightest = tuple(_tightest(own, task.start) for own in points)
    wrong = [(each.z, margin) for each, margin in tightest if sign(margin) <= 0]
    share, margins = Rational(-1, len(points)), tuple(margin for _, margin in tightest)
    loss = total(share * margin for _, margin in wrong)
    risk = work.step("risk", "start", answer=Scalar(loss), margins=margins)
    summed = linear.add((ZERO,) * len(task.start), *(z for z, _ in wrong))
    gradient = work.step("gradient", "start", answer=Coordinates(linear.scale(share, summed)))
    split = separability(data, task.sides, task.bias, work)
    training = train(task, task.passes if split.proof.plane else task.futile_passes)
    passes = len(training.visits) // len(task.order)
    trace = work.step("trace", answer=Trace(training.trace, task.start), passes=passes)
    work.step("updates", answer=Scalar(Integer(len(trace))))
    weights = work.step("weights", answer=Coordinates((task.start, *trace)[-1]))
    work.step("converged", answer=Answer(training.ending == "clean"))
    scores, decisions = [], []
    for name, query in data.named_queries:
        found = linear.apply(weight_rows(weights, task.sides), query + (ONE,) * task.bias)
        winners = tuple(data.names[i] for i in smallest(linear.scale(-ONE, found)))
        scores.append(found)
        decisions.append(work.step("decision", name, answer=Decision(winners)))
    return Trained(
        tightest, risk, gradient, training, weights, tuple(scores), tuple(decisions), split
    )


def _tightest(own: tuple[Constraint, ...], weights: Vector) -> tuple[Constraint, Number]:
    margins = [linear.dot(each.z, weights) for each in own]
    first = smallest(margins)[0]
    return own[first], margins[first]


def train(
    task: Task,
    passes: int,
    update: Callable[[Constraint], Vector] = lambda each: each.z,
    zero_is_wrong: bool = True,
) -> Training:
    """Until a pass is clean, or ends on weights that began a pass, or the passes run out.

    `update` and `zero_is_wrong` vary the rule, to follow a mistake through.
    """
    points = constraints(task.data, task.sides, task.bias)
    every = [each for own in points for each in own]
    vectors = (*(each.z for each in every), *map(update, every))
    field = OrderedField((task.start, (task.rate,) * len(task.start), *vectors))
    weights, (rate, *_), *rows = field.rows
    updates = rows[len(every) :]
    rivals = task.sides - 1
    visits: list[Visit] = []
    trace: list[Row] = []
    beginnings = set()
    ending: Ending = "cap"
    for _ in range(passes):
        beginnings.add(tuple(weights))
        earlier = len(trace)
        pending: list[Row] = []
        for position in task.order:
            own = range(position * rivals, (position + 1) * rivals)
            margins = [field.dot(rows[i], weights) for i in own]
            least = min(margins, key=field.by_size)
            chosen, before, side = own[margins.index(least)], len(trace), field.sign(least)
            is_wrong = side < 0 or (side == 0 and zero_is_wrong)
            pending += [updates[chosen]] * is_wrong
            if pending and (task.mode == "online" or position == task.order[-1]):
                columns = zip(weights, *pending, strict=True)
                weights, pending = [w + rate * sum(zs, field.zero) for w, *zs in columns], []
                trace.append(weights)
            visits.append(Visit(every[chosen], is_wrong, before, len(trace)))
        if tuple(weights) in beginnings:
            ending = "clean" if len(trace) == earlier else "cycle"
            break
    return Training(tuple(visits), tuple(map(field.vector, trace)), ending)
