"""Integer matrices built from their eigenpairs."""

from itertools import permutations
from math import gcd

from chalkproof.engine.dice import Dice
from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.kinds.common.integers import exact_rows
from derive.algebra import linear
from derive.data import Data

Rows = list[list[int]]

_TRIES, _LONGEST_SQUARED = 40, 20
_DIRECTIONS = [
    (a, b)
    for a in range(1, 5)
    for b in range(-4, 5)
    if b and gcd(a, b) == 1 and a * a + b * b <= _LONGEST_SQUARED
]


def _draw(brief: Brief) -> Draft | None:
    if brief.data:
        if not (brief.data.matrix or brief.data.covariance):
            cause = "eigen needs a matrix, which the other kinds do not give"
            raise brief.mismatch(cause)
        return Draft(brief.data)
    vector = brief.options.get("vector")
    size = brief.dimension or (len(vector.vector()) if vector else 2)
    if size not in (2, 3):
        cause = "eigen variants are drawn in two or three dimensions"
        raise brief.entry.refusal(cause, "Use dimension 2 or 3, or give your own problem file.")
    largest = 3 + 6 * brief.difficulty
    for _ in range(_TRIES):
        rows = _planar(brief.dice, largest) if size == 2 else _spatial(brief.dice)
        if rows and max(abs(x) for row in rows for x in row) <= largest:
            matrix = exact_rows(rows)
            if matrix != linear.transpose(matrix):
                return Draft(Data(size, matrix=matrix))
    return None


def _planar(dice: Dice, largest: int) -> Rows | None:
    """λI + m u nᵀ with n normal to v has the eigenvectors u and v."""
    u, v = dice.pick(_DIRECTIONS), dice.pick(_DIRECTIONS)
    value, times = dice.between(-largest, largest), dice.pick((-2, -1, 1, 2))
    normal = (v[1], -v[0])
    other = value + times * (u[0] * normal[0] + u[1] * normal[1])
    if u == v or not value * other or max(abs(value), abs(other)) > largest:
        return None
    return [[value * (i == j) + times * u[i] * normal[j] for j in range(2)] for i in range(2)]


def _spatial(dice: Dice) -> Rows | None:
    """Shears are similarities that keep the entries whole."""
    values = dice.shuffled((-3, -2, -1, 1, 2, 3, 4, 5))[:3]
    basis = [[int(i == j) for j in range(3)] for i in range(3)]
    rows = [[value * x for x in row] for value, row in zip(values, basis, strict=True)]
    for i, j in dice.shuffled(list(permutations(range(3), 2)))[:4]:
        times = dice.pick((-1, 1))
        for matrix in (rows, basis):
            matrix[i] = [a + times * b for a, b in zip(matrix[i], matrix[j], strict=True)]
        for row in rows:
            row[j] -= times * row[i]
    longest = max(sum(row[j] ** 2 for row in basis) for j in range(3))
    is_dense = sum(x == 0 for row in rows for x in row) <= 2
    return rows if is_dense and longest <= _LONGEST_SQUARED else None


GENERATOR = Generator(_draw, rank=15)
