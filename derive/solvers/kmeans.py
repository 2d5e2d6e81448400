"""k-means: give each point to its nearest centre, move each centre to its mean, and repeat."""

from dataclasses import dataclass
from typing import Literal

from sympy import Integer, Rational

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.algebra.exact import smallest
from derive.algebra.linear import Matrix, Vector
from derive.algebra.metrics import Metric
from derive.answers import Answer, Centres, Coordinates, Rows, Scalar

MOST_ITERATIONS = 50


@dataclass(frozen=True)
class Task:
    points: Matrix
    start: Matrix
    metric: Metric


@dataclass(frozen=True)
class Iteration:
    """`powers` has a row for each point. `assignment` numbers the clusters from 1."""

    centres: Matrix
    powers: Matrix
    nearest: tuple[tuple[int, ...], ...]
    assignment: Vector
    means: Matrix


@dataclass(frozen=True)
class Run:
    iterations: tuple[Iteration, ...]
    ending: Literal["converged", "cycle", "capped"]


def members(assignment: Vector, cluster: int) -> list[int]:
    return [i for i, own in enumerate(assignment) if own == cluster]


def updated(points: Matrix, assignment: Vector, centres: Matrix) -> Matrix:
    """The mean of each cluster. An empty one keeps its centre."""
    means = []
    for cluster, centre in enumerate(centres, 1):
        own = [points[i] for i in members(assignment, cluster)]
        means.append(linear.scale(Rational(1, len(own)), linear.add(*own)) if own else centre)
    return tuple(means)


def _iterate(task: Task, centres: Matrix, number: int, work: Work) -> Iteration:
    label, power = str(number), task.metric.power
    powers = tuple(tuple(power(linear.subtract(x, c)) for c in centres) for x in task.points)
    powers = work.step("distances", label, answer=Rows(powers))
    nearest = tuple(map(smallest, powers))
    assignment = tuple(Integer(found[0] + 1) for found in nearest)
    assignment = work.step("clusters", label, answer=Coordinates(assignment))
    means = work.step("means", label, answer=Rows(updated(task.points, assignment, centres)))
    if number == 1:
        # A paper asks for these alone: asking for every iteration would give away their number.
        means = work.step("first_centres", answer=Centres(means), assignment=assignment)
    return Iteration(centres, powers, nearest, assignment, means)


def kmeans(task: Task, work: Work) -> Run:
    iterations: list[Iteration] = []
    centres, seen = task.start, set[Matrix]()
    while centres not in seen and len(iterations) < MOST_ITERATIONS:
        seen.add(centres)
        iterations.append(_iterate(task, centres, len(iterations) + 1, work))
        centres = iterations[-1].means
    last = iterations[-1]
    assignment = work.step("assignment", answer=Coordinates(last.assignment))
    work.step("centres", answer=Centres(updated(task.points, assignment, centres)))
    work.step("iterations", answer=Scalar(Integer(len(iterations))))
    if work.step("converged", answer=Answer(centres == last.centres)):
        return Run(tuple(iterations), "converged")
    return Run(tuple(iterations), "cycle" if centres in seen else "capped")
