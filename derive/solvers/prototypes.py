"""Classifiers that pick the class with the nearest prototype: MED and MICD."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.algebra.exact import Number, smallest
from derive.algebra.linear import Matrix, Vector
from derive.algebra.metrics import Metric
from derive.algebra.quadric import Quadric
from derive.answers import Decision, Equation, Scalar, Word
from derive.data import Data
from derive.solvers import moments
from derive.solvers.moments import Moments
from derive.solvers.neighbours import rank


@dataclass(frozen=True)
class Prototype:
    """A class whose squared distance from x is (x − centre)ᵀ form (x − centre)."""

    name: str
    centre: Vector
    form: Matrix


@dataclass(frozen=True)
class Classified:
    name: str
    query: Vector
    squares: Vector
    winners: tuple[str, ...]


@dataclass(frozen=True)
class Boundary:
    """`expanded` holds both squared distances; `equation` is positive on the first class's side."""

    names: tuple[str, str]
    expanded: tuple[Quadric, Quadric]
    difference: Quadric
    equation: Quadric


@dataclass(frozen=True)
class Classification:
    prototypes: tuple[Prototype, ...]
    queries: tuple[Classified, ...]
    boundaries: tuple[Boundary, ...]
    moments: tuple[Moments, ...] = ()


def med(data: Data, work: Work, form: Matrix | None = None) -> Classification:
    """Under a `form` other than the identity, the distance is weighted or Mahalanobis."""
    form = form or linear.identity(data.dimension)
    prototypes = tuple(Prototype(g.name, moments.mean(g, work), form) for g in data.classes)
    return Classification(prototypes, _queries(prototypes, data, work), _pairs(prototypes, work))


@dataclass(frozen=True)
class Pointwise:
    """A classification with no one equation for its boundary. `chosen` has a row for each query."""

    means: Matrix
    chosen: tuple[Matrix, ...]
    queries: tuple[Classified, ...]


def pointwise(data: Data, metric: Metric, by_nearest: bool, work: Work) -> Pointwise:
    """A class's prototype is its mean or, `by_nearest`, its point nearest to the query."""
    means = () if by_nearest else tuple(moments.mean(group, work) for group in data.classes)
    chosen, results = [], []
    for name, query in data.named_queries:
        ranked = rank(data, query, metric) if by_nearest else ()
        centres = means or tuple(next(n.point for n in ranked if n.label == c) for c in data.names)
        squares = []
        for label, centre in zip(data.names, centres, strict=True):
            offset = linear.subtract(query, centre)
            answer = Scalar(metric.square(metric.power(offset)))
            squares.append(work.step("distance2", name, label, answer=answer, offset=offset))
        chosen.append(centres)
        results.append(
            Classified(name, query, tuple(squares), decide(data.names, squares, work, name))
        )
    return Pointwise(means, tuple(chosen), tuple(results))


def micd(data: Data, work: Work) -> Classification:
    found = tuple(moments.moments(group, data.divisor, work) for group in data.classes)
    prototypes = tuple(Prototype(m.group.name, m.mean, moments.inverse(m, work)) for m in found)
    queries = _queries(prototypes, data, work)
    return Classification(prototypes, queries, _pairs(prototypes, work), found)


def decide(
    names: Sequence[str], costs: Sequence[Number], work: Work, *labels: str
) -> tuple[str, ...]:
    winners = tuple(names[i] for i in smallest(costs))
    return work.step("decision", *labels, answer=Decision(winners), names=names, costs=costs)


def _queries(prototypes: Sequence[Prototype], data: Data, work: Work) -> tuple[Classified, ...]:
    results = []
    for name, query in data.named_queries:
        squares = tuple(squared_distance(prototype, name, query, work) for prototype in prototypes)
        results.append(Classified(name, query, squares, decide(data.names, squares, work, name)))
    return tuple(results)


def squared_distance(prototype: Prototype, name: str, query: Vector, work: Work) -> Number:
    offset = linear.subtract(query, prototype.centre)
    answer = Scalar(linear.quadratic_form(prototype.form, offset))
    return work.step(
        "distance2", name, prototype.name, answer=answer, offset=offset, form=prototype.form
    )


def _pairs(prototypes: Sequence[Prototype], work: Work) -> tuple[Boundary, ...]:
    return boundaries_between({p.name: Quadric.around(p.centre, p.form) for p in prototypes}, work)


def boundaries_between(expanded: Mapping[str, Quadric], work: Work) -> tuple[Boundary, ...]:
    """For each pair of classes, given each class's cost as a polynomial."""
    boundaries = []
    for first, second in combinations(expanded, 2):
        difference = expanded[second] - expanded[first]
        equation = work.step("boundary", first, second, answer=Equation(difference.reduced()))
        work.step("shape", first, second, answer=Word(equation.shape))
        sides = (expanded[first], expanded[second])
        boundaries.append(Boundary((first, second), sides, difference, equation))
    return tuple(boundaries)
