"""Whitening: decouple with Φᵀ, then scale with Λ^(-1/2)."""

from dataclasses import dataclass
from typing import Literal

from sympy import Rational

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.algebra.exact import (
    ZERO,
    Number,
    as_rational,
    is_exact,
    reciprocal,
    root,
    round_half_up,
)
from derive.algebra.linear import Matrix, Vector
from derive.algebra.spectrum import Spectrum, spectrum
from derive.answers import Coordinates, Eigenbasis, Rows, Scalar, Unordered, Whitener
from derive.data import Data, Group, require_positive_definite
from derive.solvers import moments
from derive.solvers.moments import Moments

Form = Literal["pca", "zca"]
FORMS: tuple[Form, ...] = ("pca", "zca")


@dataclass(frozen=True)
class Task:
    """Σ is `data.covariance` if there are no `sources`, and otherwise pooled over them.

    A query is measured from the mean of each of `anchors`, or from the origin if there is none.
    """

    data: Data
    form: Form
    sources: tuple[Group, ...]
    anchors: tuple[Group, ...]
    is_form_asked: bool = False


@dataclass(frozen=True)
class Measured:
    """A query's offset from an anchor's mean, before and after whitening."""

    labels: tuple[str, ...]
    query: Vector
    anchor: Group | None
    offset: Vector
    image: Vector
    square: Number


@dataclass(frozen=True)
class Whitened:
    """`inverse` is that of the covariance, or empty if there is no query to measure."""

    moments: tuple[Moments, ...]
    means: dict[str, Vector]
    covariance: Matrix
    inverse: Matrix
    spectrum: Spectrum
    scaling: Matrix
    w: Matrix
    measured: tuple[Measured, ...]

    @property
    def whitened(self) -> Matrix:
        """W Σ Wᵀ multiplied out, with the noise of long decimals removed."""
        found = linear.product(self.w, self.covariance, linear.transpose(self.w))
        return tuple(
            tuple(x if is_exact(x) else round_half_up(x, 15) for x in row) for row in found
        )


def whiten(task: Task, work: Work) -> Whitened:
    found = tuple(moments.moments(group, task.data.divisor, work) for group in task.sources)
    covariance = _covariance(task.data, found, work)
    require_positive_definite(covariance, found[0].group.name if len(found) == 1 else "")
    eigen = spectrum(covariance)
    values = work.step("eigenvalues", answer=Unordered(eigen.values))
    vectors = work.step(
        "eigenvectors", answer=Eigenbasis(eigen.vectors, eigen.values, True), spectrum=eigen
    )
    scaling = linear.diagonal(tuple(root(reciprocal(value)) for value in values))
    w = combined(scaling, vectors, task.form)
    if task.form == "zca":
        w = _rational_if_so(w, covariance)
    whitener = Whitener(w, covariance, task.form if task.is_form_asked else None)
    w = work.step("W", answer=whitener, values=values, vectors=vectors, scaling=scaling)
    means = {m.group.name: m.mean for m in found}
    if task.data.queries:
        means |= {g.name: moments.mean(g, work) for g in task.anchors if g.name not in means}
    inverse = linear.inverse(covariance) if task.data.queries else ()
    measured = tuple(
        _measure(name, query, anchor, means, inverse, w, work)
        for name, query in task.data.named_queries
        for anchor in task.anchors or (None,)
    )
    return Whitened(found, means, covariance, inverse, eigen, scaling, w, measured)


def combined(scaling: Matrix, vectors: Matrix, form: Form) -> Matrix:
    """W from Λ^(-1/2) and Φᵀ."""
    w = linear.product(scaling, vectors)
    return linear.product(linear.transpose(vectors), w) if form == "zca" else w


def pooling_weights(found: tuple[Moments, ...]) -> Vector:
    return tuple(Rational(m.divisor, sum(other.divisor for other in found)) for m in found)


def _covariance(data: Data, found: tuple[Moments, ...], work: Work) -> Matrix:
    if not found:
        assert data.covariance
        return data.covariance
    if len(found) == 1:
        return found[0].covariance
    parts = map(linear.scale_matrix, pooling_weights(found), (m.covariance for m in found))
    return work.step("pooled", answer=Rows(linear.add_matrices(*parts)))


def _rational_if_so(w: Matrix, covariance: Matrix) -> Matrix:
    """Σ^(-1/2) can be rational although the eigenvalues are not: guess it, and check exactly."""
    if all(is_exact(entry) for row in w for entry in row):
        return w
    guess = tuple(tuple(as_rational(x).limit_denominator(10**12) for x in row) for row in w)
    return guess if linear.product(guess, covariance, guess) == linear.identity(len(w)) else w


def _measure(
    name: str,
    query: Vector,
    anchor: Group | None,
    means: dict[str, Vector],
    inverse: Matrix,
    w: Matrix,
    work: Work,
) -> Measured:
    labels = (name, *anchor.labels) if anchor else (name,)
    offset = linear.subtract(query, means[anchor.name] if anchor else (ZERO,) * len(query))
    image = work.step("whitened", *labels, answer=Coordinates(linear.apply(w, offset)))
    square = linear.dot(image, image)
    if not is_exact(square):
        # The decimals of W hide an exact value, unless a replaced step has changed it.
        exact = linear.quadratic_form(inverse, offset)
        square = exact if linear.subtract((square,), (exact,)) == (ZERO,) else square
    square = work.step("distance2", *labels, answer=Scalar(square), offset=offset)
    return Measured(labels, query, anchor, offset, image, square)
