"""Small rational values with the structure that plain random numbers miss."""

from random import Random

from flint import fmpq, fmpq_mat

from derive.kernel.balls import Matrix, diagonal, has_traits, scalar
from derive.kernel.terms import Trait

_PYTHAGOREAN = {2: (3, 4), 3: (1, 2, 2), 4: (1, 2, 2, 4)}


class Pool:
    """The values of one candidate. The higher its `rank`, the less pretty they may be."""

    def __init__(self, rank: int, wants_squares: bool, wants_units: bool) -> None:
        self.random, self.rank = Random(rank), rank
        self._has_squares = wants_squares and rank % 4 != 3
        self._has_unit_determinants = wants_units
        self._reach = 2 if rank < 4 else 3 if rank < 16 else 5
        self._frames: dict[int, Matrix] = {}

    def number(self) -> int:
        if self.rank and self.random.random() < 0.12:
            return 0
        sign = 1 if self.rank == 0 else self.random.choice((1, -1))
        return sign * self.random.randint(1, self._reach + (self.rank == 0))

    def frame(self, size: int) -> Matrix:
        """An orthogonal matrix that values share, so that some are eigenvectors of others."""
        if size not in self._frames:
            self._frames[size] = self.orthogonal(size)
        return self._frames[size]

    def orthogonal(self, size: int) -> Matrix:
        """A signed permutation, most often times reflections; either sign of determinant."""
        result = fmpq_mat(size, size)
        for row, column in enumerate(self.random.sample(range(size), size)):
            result[row, column] = self.random.choice((1, -1))
        for _ in range(self.random.choice((0, 1, 1, 1, 1 + (self.rank > 8)))):
            normal = fmpq_mat(size, 1, self.random.sample([2] + [1] * (size - 1), size))
            length = (normal.transpose() * normal)[0, 0]
            result -= normal * (normal.transpose() * result) * (2 / length)
        return result

    def orthonormal(self, rows: int, columns: int) -> Matrix:
        """Orthonormal columns, or rows if there are fewer of those."""
        size = max(rows, columns)
        whole = self.frame(size) if self.random.random() < 0.8 else self.orthogonal(size)
        chosen = self.random.sample(range(size), min(rows, columns))
        tall = fmpq_mat([[row[k] for k in chosen] for row in whole.tolist()])
        return tall if rows >= columns else tall.transpose()

    def draw(self, rows: int, columns: int, traits: frozenset[Trait], spectral: bool) -> Matrix:
        """With `spectral`, a symmetric matrix has rational eigenvalues."""
        for _ in range(8):
            found = self._attempt(rows, columns, traits, spectral)
            if has_traits(found, traits):
                return found
        return fmpq_mat([[int(i == j) for j in range(columns)] for i in range(rows)])

    def _attempt(self, rows: int, columns: int, traits: frozenset[Trait], spectral: bool) -> Matrix:
        chance = self.random.random()
        if "orthogonal" in traits:
            return self.orthogonal(rows)
        if self._has_unit_determinants and "positive" in traits and "diagonal" not in traits:
            shear = diagonal([1] * rows)
            for k in range(1, rows):
                shear[k, k - 1] = self.number()
            return shear * shear.transpose()
        if rows == columns == 1:
            is_fraction = self.rank > 3 and chance < 0.25 and "integer" not in traits
            return scalar(fmpq(self._spectrum(1, traits)[0], 4 if is_fraction else 1))
        if "diagonal" in traits and rows == columns:
            return diagonal(self._spectrum(rows, traits))
        found = fmpq_mat(rows, columns, [self.number() for _ in range(rows * columns)])
        if traits & {"symmetric", "positive"} and rows == columns:
            if spectral or self._has_squares or (self.rank > 3 and chance < 0.2):
                frame = self.frame(rows) if self.random.random() < 0.6 else self.orthogonal(rows)
                return frame * diagonal(self._spectrum(rows, traits)) * frame.transpose()
            return self._symmetric(found, "positive" in traits)
        if min(rows, columns) == 1:
            if self._has_squares and chance < 0.6 and (sides := _PYTHAGOREAN.get(rows * columns)):
                signed = [x * self.random.choice((1, -1)) for x in sides]
                return fmpq_mat(rows, columns, self.random.sample(signed, len(signed)))
        elif self.rank > 2 and chance < 0.15:
            return fmpq_mat([*found.tolist()[:-1], found.tolist()[0]])
        return found

    def _symmetric(self, found: Matrix, is_positive: bool) -> Matrix:
        span = range(found.nrows())
        rows = [[found[min(i, j), max(i, j)] for j in span] for i in span]
        for i in span if is_positive else ():
            rows[i][i] = sum(abs(x) for x in rows[i]) + 1
        return fmpq_mat(rows) / (8 if self.rank % 5 == 4 else 1)

    def _spectrum(self, size: int, traits: frozenset[Trait]) -> list[int]:
        if "positive" in traits:
            numbers = self.random.sample(range(1, size + self._reach + 1), size)
        else:
            numbers = [self.number() for _ in range(size)]
        if self.rank % 3 == 2:
            numbers[-1] = numbers[0]
        return [x * abs(x) for x in numbers] if self._has_squares else numbers
