"""Means, covariances and their inverses."""

from dataclasses import dataclass

from sympy import Rational

from derive.algebra import linear
from derive.algebra.linear import Matrix, Vector
from derive.answers import Coordinates, Rows
from derive.data import Divisor, Group, require_positive_definite
from chalkproof.engine.work import Work


@dataclass(frozen=True)
class Moments:
    """`centred`, `scatter` and `divisor` are empty when the covariance was given."""

    group: Group
    mean: Vector
    covariance: Matrix
    centred: Matrix = ()
    scatter: Matrix = ()
    divisor: int = 0


def average(points: Matrix) -> Vector:
    return linear.scale(Rational(1, len(points)), linear.add(*points))


def scatter_about(centre: Vector, points: Matrix) -> tuple[Matrix, Matrix]:
    """The centred points, and the sum of their outer products."""
    centred = tuple(linear.subtract(point, centre) for point in points)
    return centred, linear.product(linear.transpose(centred), centred)


def mean(group: Group, work: Work) -> Vector:
    value = group.mean or average(group.points)
    return work.step(
        "mean", *group.labels, answer=Coordinates(value), given=not group.points, group=group
    )


def moments(group: Group, convention: Divisor, work: Work) -> Moments:
    centre = mean(group, work)
    if group.covariance:
        given = work.step("covariance", *group.labels, answer=Rows(group.covariance), given=True)
        return Moments(group, centre, given)
    centred, scatter = scatter_about(centre, group.points)
    divisor = len(centred) - (convention == "n-1")
    covariance = work.step(
        "covariance",
        *group.labels,
        answer=Rows(linear.scale_matrix(Rational(1, divisor), scatter)),
        scatter=scatter,
        divisor=divisor,
        points=group.points,
    )
    return Moments(group, centre, covariance, centred, scatter, divisor)


def inverse(found: Moments, work: Work) -> Matrix:
    require_positive_definite(found.covariance, found.group.name)
    answer = Rows(linear.inverse(found.covariance))
    return work.step("inverse", *found.group.labels, answer=answer, covariance=found.covariance)
