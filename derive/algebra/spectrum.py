"""Eigenvalues and unit eigenvectors, factor by factor of the characteristic polynomial.

A linear factor gives an exact eigenvalue, a quadratic one gives square roots, and any other
gives certified decimals: the radicals of a cubic are long and pass through complex numbers.
The matrix is real and square; if it is symmetric, the eigenvectors are orthonormal.
"""

from dataclasses import dataclass
from functools import lru_cache

from sympy import I
from sympy.polys.factortools import dup_factor_list
from sympy.polys.matrices import DomainMatrix

from derive.algebra import certified, linear
from derive.algebra.exact import (
    HALF,
    Number,
    by_size,
    is_exact,
    quotient,
    reciprocal,
    root,
    sign,
    tidy,
)
from derive.algebra.linear import Matrix, Vector


@dataclass(frozen=True)
class Projection:
    """One round of Gram-Schmidt: `vector` less `weights` times the earlier results."""

    vector: Vector
    weights: Vector
    remainder: Vector


@dataclass(frozen=True)
class Eigenspace:
    """`basis` is as first found, before Gram-Schmidt; certified decimals have only `units`.

    `multiplicity` is algebraic: a defective eigenvalue has fewer `units` than that.
    """

    value: Number
    multiplicity: int
    units: Matrix
    basis: Matrix = ()
    projections: tuple[Projection, ...] = ()

    @property
    def is_real(self) -> bool:
        return not self.value.has(I)

    @property
    def is_defective(self) -> bool:
        return len(self.units) < self.multiplicity


@dataclass(frozen=True)
class Spectrum:
    """`polynomial` is det(λI − A), highest power first, and `factors` are its monic factors."""

    matrix: Matrix
    polynomial: Vector
    factors: tuple[tuple[Vector, int], ...]
    spaces: tuple[Eigenspace, ...]

    @property
    def values(self) -> Vector:
        return tuple(space.value for space in self.spaces for _ in range(space.multiplicity))

    @property
    def vectors(self) -> Matrix:
        return tuple(vector for space in self.spaces for vector in space.units)

    @property
    def vector_values(self) -> Vector:
        """The eigenvalue of each of `vectors`."""
        return tuple(space.value for space in self.spaces for _ in space.units)


def squared_length(vector: Vector) -> Number:
    """Of a vector that may be complex."""
    return linear.dot(vector, tuple(entry.conjugate() for entry in vector))


@lru_cache(maxsize=256)
def spectrum(matrix: Matrix) -> Spectrum:
    converted = linear.in_field(matrix)
    field = converted.domain
    polynomial = converted.charpoly()
    factors, spaces = [], []
    for factor, multiplicity in dup_factor_list(polynomial, field)[1]:
        monic = [coefficient / factor[0] for coefficient in factor]
        coefficients = tuple(tidy(field.to_sympy(c)) for c in monic)
        factors.append((coefficients, multiplicity))
        spaces += _spaces(matrix, coefficients, multiplicity, _evaluate(monic, converted))
    spaces.sort(key=lambda space: tuple(map(by_size, space.value.as_real_imag())), reverse=True)
    factors.sort(key=lambda entry: (len(entry[0]), by_size(entry[0][-1])))
    expanded = tuple(tidy(field.to_sympy(c)) for c in polynomial)
    return Spectrum(matrix, expanded, tuple(factors), tuple(spaces))


def _evaluate(monic: list[object], matrix: DomainMatrix) -> DomainMatrix:
    result = one = DomainMatrix.eye(matrix.shape[0], matrix.domain).to_dense()
    for coefficient in monic[1:]:
        result = result * matrix + one * coefficient
    return result


def _spaces(
    matrix: Matrix, factor: Vector, multiplicity: int, annihilator: DomainMatrix
) -> list[Eigenspace]:
    if len(factor) == 2:
        basis = tuple(map(linear.primitive, linear.from_field(annihilator.nullspace())))
        return [_exact_space(tidy(-factor[1]), multiplicity, basis)]
    orbits = _orbits(matrix, annihilator, len(factor) - 1)
    if len(factor) == 3:
        middle = tidy(-HALF * factor[1])
        square = tidy(middle**2 - factor[2])
        is_real = sign(square) > 0
        gap = root(square) if is_real else I * root(tidy(-square))
        if is_exact(gap):
            return [
                (_exact_space if is_real else _complex_space)(
                    tidy(middle + offset),
                    multiplicity,
                    tuple(_conjugate_removed(orbit, tidy(middle - offset)) for orbit in orbits),
                )
                for offset in (gap, -gap)
            ]
    pairs = certified.eigenpairs(factor, orbits)
    return [Eigenspace(value, multiplicity, units) for value, units in pairs]


def _orbits(matrix: Matrix, annihilator: DomainMatrix, length: int) -> list[Matrix]:
    """Split the null space into orbits v, Av, A²v, …, each v orthogonal to the orbits before it."""
    orbits: list[Matrix] = []
    rows = list(linear.from_field(annihilator))
    while free := linear.from_field(linear.in_field(rows).nullspace()):
        orbit = [linear.primitive(free[0])]
        while len(orbit) < length:
            orbit.append(linear.apply(matrix, orbit[-1]))
        orbits.append(tuple(orbit))
        if len(free) == length:
            break
        rows += orbit
    return orbits


def _conjugate_removed(orbit: Matrix, conjugate: Number) -> Vector:
    vector = linear.subtract(orbit[1], linear.scale(conjugate, orbit[0]))
    first = next(entry for entry in vector if entry != 0)
    if first.has(I):
        vector, first = linear.scale(first.conjugate(), vector), squared_length((first,))
    return linear.primitive(linear.scale(reciprocal(first), vector))


def _complex_space(value: Number, multiplicity: int, basis: Matrix) -> Eigenspace:
    units = tuple(linear.scale(root(reciprocal(squared_length(v))), v) for v in basis)
    return Eigenspace(value, multiplicity, units, basis)


def _exact_space(value: Number, multiplicity: int, basis: Matrix) -> Eigenspace:
    orthogonal: list[Vector] = []
    projections = []
    for vector in basis:
        weights = tuple(quotient(linear.dot(vector, u), linear.dot(u, u)) for u in orthogonal)
        parts = (linear.scale(-w, u) for w, u in zip(weights, orthogonal, strict=True))
        remainder = linear.add(vector, *parts)
        projections.append(Projection(vector, weights, remainder))
        orthogonal.append(remainder)
    units = tuple(linear.unit(linear.primitive(vector)) for vector in orthogonal)
    return Eigenspace(value, multiplicity, units, basis, tuple(projections))
