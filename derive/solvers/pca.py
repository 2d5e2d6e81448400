"""Principal components, and the K-L transform from the autocorrelation matrix."""

from dataclasses import dataclass

from sympy import Rational

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.algebra.exact import ONE, ZERO, Number, is_exact, quotient, total
from derive.algebra.linear import Matrix, Vector
from derive.algebra.spectrum import Spectrum, spectrum
from derive.answers import Coordinates, Eigenbasis, Rows, Scalar, Unordered
from derive.data import Divisor, Group
from derive.solvers.moments import Moments, moments, scatter_about


@dataclass(frozen=True)
class Task:
    group: Group
    divisor: Divisor
    components: int
    is_centred: bool


@dataclass(frozen=True)
class Reduced:
    """Without centring, `moments` are about the origin. `projections` has a row to a component."""

    moments: Moments
    spectrum: Spectrum
    projections: Matrix
    reconstruction: Matrix
    explained: Number


def reduce_dimension(task: Task, work: Work) -> Reduced:
    group = task.group
    found = moments(group, task.divisor, work) if task.is_centred else _about_origin(group, work)
    eigen = spectrum(found.covariance)
    values = work.step("eigenvalues", answer=Unordered(eigen.values))
    vectors = work.step("eigenvectors", answer=Eigenbasis(eigen.vectors, eigen.values, True))
    kept = vectors[: task.components]
    projections = tuple(
        work.step(
            "projection",
            str(i + 1),
            answer=Coordinates(linear.apply(found.centred, vector)),
            offsets=found.centred,
            vector=vector,
            opposite=vectors[-1 - i],
        )
        for i, vector in enumerate(kept)
    )
    offsets = linear.product(linear.transpose(projections), kept)
    rebuilt = tuple(
        _exact_if_same(linear.add(found.mean, offset), point)
        for offset, point in zip(offsets, group.points, strict=True)
    )
    rebuilt = work.step("reconstruction", answer=Rows(rebuilt), offsets=offsets)
    explained = work.step("explained", answer=Scalar(share(values, task.components)), values=values)
    return Reduced(found, eigen, projections, rebuilt, explained)


def share(values: Vector, count: int) -> Number:
    """The part of the total that the first `count` values make up."""
    if all(value == 0 for value in values[count:]):
        return ONE
    return quotient(total(values[:count]), total(values))


def _about_origin(group: Group, work: Work) -> Moments:
    origin, count = (ZERO,) * len(group.points[0]), len(group.points)
    points, scatter = scatter_about(origin, group.points)
    answer = Rows(linear.scale_matrix(Rational(1, count), scatter))
    matrix = work.step("autocorrelation", answer=answer, scatter=scatter)
    return Moments(group, origin, matrix, points, scatter, count)


def _exact_if_same(rebuilt: Vector, point: Vector) -> Vector:
    """Decimal eigenvectors would hide that a point is recovered exactly."""
    is_hidden = not all(map(is_exact, rebuilt)) and not any(linear.subtract(rebuilt, point))
    return point if is_hidden else rebuilt
