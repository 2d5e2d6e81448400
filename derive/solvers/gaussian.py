"""The MAP classifier for Gaussian classes: MICD, with a penalty added to each squared distance."""

from dataclasses import dataclass, replace

from sympy import Rational

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.algebra.exact import Number, total
from derive.algebra.linear import Matrix, Vector
from derive.algebra.logarithms import logarithms
from derive.algebra.quadric import Quadric
from derive.answers import Scalar
from derive.data import Data
from derive.solvers import moments
from derive.solvers.prototypes import (
    Boundary,
    Classification,
    Classified,
    Prototype,
    boundaries_between,
    decide,
    squared_distance,
)


@dataclass(frozen=True)
class Penalty:
    """`value` is ln det Σ − 2 ln P."""

    determinant: Number
    prior: Number
    log_determinant: Number
    value: Number


@dataclass(frozen=True)
class Gaussian:
    """`scores` has a row for each query; the least wins."""

    classification: Classification
    penalties: tuple[Penalty, ...]
    scores: Matrix


def priors(data: Data) -> Vector:
    return tuple(group.prior or Rational(1, len(data.classes)) for group in data.classes)


def gaussian(data: Data, work: Work) -> Gaussian:
    found = tuple(moments.moments(group, data.divisor, work) for group in data.classes)
    prototypes = tuple(Prototype(m.group.name, m.mean, moments.inverse(m, work)) for m in found)
    penalties = _penalties(data, tuple(linear.determinant(m.covariance) for m in found), work)
    queries, rows = [], []
    for name, query in data.named_queries:
        squares, scores = [], []
        for p, penalty in zip(prototypes, penalties, strict=True):
            square = squared_distance(p, name, query, work)
            squares.append(square)
            answer = Scalar(total((square, penalty.value)))
            scores.append(work.step("score", name, p.name, answer=answer))
        rows.append(tuple(scores))
        winners = decide(data.names, scores, work, name)
        queries.append(Classified(name, query, tuple(squares), winners))
    boundaries = _boundaries(prototypes, penalties, work)
    return Gaussian(
        Classification(prototypes, tuple(queries), boundaries, found), penalties, tuple(rows)
    )


def _penalties(data: Data, determinants: Vector, work: Work) -> tuple[Penalty, ...]:
    shares, penalties = priors(data), []
    logs = logarithms(determinants + shares)
    for i, name in enumerate(data.names):
        spread, share = logs[i], logs[len(shares) + i]
        answer = Scalar(total((spread, -2 * share)))
        value = work.step("penalty", name, answer=answer, log_determinant=spread, log_prior=share)
        penalties.append(Penalty(determinants[i], shares[i], spread, value))
    return tuple(penalties)


def _boundaries(
    prototypes: tuple[Prototype, ...], penalties: tuple[Penalty, ...], work: Work
) -> tuple[Boundary, ...]:
    scores = {}
    for prototype, penalty in zip(prototypes, penalties, strict=True):
        square = Quadric.around(prototype.centre, prototype.form)
        scores[prototype.name] = replace(square, c=total((square.c, penalty.value)))
    return boundaries_between(scores, work)


def simpler_rules(data: Data, result: Gaussian, position: int) -> Work:
    """One query's `decision.med`, `decision.micd` and, with equal priors, `decision.likelihood`."""
    found, work = result.classification.queries[position], Work()
    offsets = (linear.subtract(found.query, p.centre) for p in result.classification.prototypes)
    decide(data.names, [linear.dot(offset, offset) for offset in offsets], work, "med")
    decide(data.names, found.squares, work, "micd")
    spreads = tuple(penalty.log_determinant for penalty in result.penalties)
    decide(data.names, linear.add(found.squares, spreads), work, "likelihood")
    return work
