"""The spectrum of a real square matrix, and whether A v = λ v for a given pair."""

from dataclasses import dataclass

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.algebra.exact import Number, quotient, sign
from derive.algebra.linear import Matrix, Vector
from derive.algebra.spectrum import Spectrum, spectrum
from derive.answers import Answer, Coordinates, Eigenbasis, Scalar, Unordered


@dataclass(frozen=True)
class Task:
    """A `vector` is to be checked, against `value` or else against any eigenvalue."""

    matrix: Matrix
    vector: Vector | None = None
    value: Number | None = None


@dataclass(frozen=True)
class Pair:
    vector: Vector
    image: Vector
    value: Number
    residual: Vector
    holds: bool


@dataclass(frozen=True)
class Decomposed:
    spectrum: Spectrum
    is_diagonalisable: bool
    pair: Pair | None


def decompose(task: Task, work: Work) -> Decomposed:
    pair = _check(task.matrix, task.vector, task.value, work) if task.vector else None
    found = spectrum(task.matrix)
    work.step("eigenvalues", answer=Unordered(found.values), matrix=task.matrix)
    owners = tuple(space.value for space in found.spaces for _ in space.units)
    basis = Eigenbasis(found.vectors, owners, task.matrix == linear.transpose(task.matrix))
    vectors = work.step("eigenvectors", answer=basis, spectrum=found)
    is_full = work.step("diagonalisable", answer=Answer(len(vectors) == len(task.matrix)))
    return Decomposed(found, is_full, pair)


def leading_position(vector: Vector) -> int:
    return next(i for i, entry in enumerate(vector) if sign(entry))


def _check(matrix: Matrix, vector: Vector, value: Number | None, work: Work) -> Pair:
    product = Coordinates(linear.apply(matrix, vector))
    image = work.step("image", answer=product, matrix=matrix, vector=vector)
    if value is None:
        first = leading_position(vector)
        value = work.step("ratio", answer=Scalar(quotient(image[first], vector[first])))
    difference = linear.subtract(image, linear.scale(value, vector))
    residual = work.step("residual", answer=Coordinates(difference))
    holds = work.step("eigenpair", answer=Answer(not any(map(sign, residual))))
    return Pair(vector, image, value, residual, holds)
