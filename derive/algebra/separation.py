"""Whether some w has z·w > 0 for every given z, decided exactly by the simplex method.

By Gordan's theorem there is either such a w, or a convex combination of the z that is zero.
"""

from dataclasses import dataclass

from derive.algebra import linear
from derive.algebra.exact import Number, common_factor, reciprocal
from derive.algebra.linear import Matrix, Vector
from derive.algebra.ordered import OrderedField, Row


@dataclass(frozen=True)
class Separation:
    """A `plane` w, or else a `certificate`: the position and share of each z that takes part."""

    plane: Vector = ()
    certificate: tuple[tuple[int, Number], ...] = ()


def separate(constraints: Matrix) -> Separation:
    """Phase one for Σλ = 1, Σλz = 0, λ ≥ 0. If it fails, its dual solution is the plane."""
    field = OrderedField(constraints)
    columns = [(field.one, *row) for row in field.rows]
    size = range(len(columns[0]))
    # The right-hand side is (1, 0, …, 0), so the first column of the inverse is the solution.
    inverse: list[Row] = [[field.one if i == j else field.zero for j in size] for i in size]
    basis: dict[int, int] = {}
    while True:
        artificial = [inverse[i] for i in size if i not in basis]
        prices = [sum((row[j] for row in artificial), field.zero) for j in size]
        if not prices[0]:
            shares = field.vector([row[0] for row in inverse])
            used = sorted((column, shares[i]) for i, column in basis.items() if shares[i] != 0)
            return Separation(certificate=tuple(used))
        gains = [field.dot(prices, column) for column in columns]
        best = max(gains, key=field.by_size)
        if field.sign(best) <= 0:
            plane = field.vector([-price for price in prices[1:]])
            return Separation(plane=linear.scale(reciprocal(common_factor(plane)), plane))
        entering = gains.index(best)
        basis[_pivot(field, inverse, columns[entering])] = entering


def _pivot(field: OrderedField, inverse: list[Row], column: Row) -> int:
    """Bring the column in, and say at which row. The lexicographic choice cannot cycle."""
    image = [field.dot(row, column) for row in inverse]
    factors = {i: field.one / value for i, value in enumerate(image) if field.sign(value) > 0}
    ratios = {i: [entry * factor for entry in inverse[i]] for i, factor in factors.items()}
    leaving = min(ratios, key=lambda i: list(map(field.by_size, ratios[i])))
    for i, value in enumerate(image):
        inverse[i] = [a - value * b for a, b in zip(inverse[i], ratios[leaving], strict=True)]
    inverse[leaving] = ratios[leaving]
    return leaving
