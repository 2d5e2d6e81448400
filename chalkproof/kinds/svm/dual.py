"""The dual problem, solved exactly by Lemke's pivoting."""

from typing import NamedTuple

from derive.algebra import linear
from derive.algebra.exact import ONE, ZERO, Number, by_size, compare, sign
from derive.algebra.linear import Matrix, Vector
from derive.algebra.ordered import OrderedField
from derive.formulas.errors import Undefined


class Optimum(NamedTuple):
    """Of several, the `multipliers` with the least sum of squares."""

    multipliers: Vector
    is_unique: bool


def optimum(gram: Matrix, y: Vector, cost: Number | None) -> Optimum:
    q = tuple(
        tuple(a * b * k for b, k in zip(y, row, strict=True))
        for a, row in zip(y, gram, strict=True)
    )
    if not (best := _minimum(q, (ONE,) * len(y), ((*y, ZERO),), cost)):
        cause = "the classes are not separable with this kernel, so there is no hard margin"
        raise Undefined(cause, "Give `C` for a soft margin, or another `kernel`.")
    if not sign(linear.quadratic_form(q, best)):
        cause = "the best weights are zero, so there is no boundary and no margin"
        raise Undefined(cause, "Move a point, or use another `kernel`.")
    # The optima are the feasible λ that share Qλ and Σλ. They differ only on the margin.
    levels = linear.subtract(y, tuple(a * b for a, b in zip(y, linear.apply(q, best), strict=True)))
    lows = [x for x, a, m in zip(levels, y, best, strict=True) if m != (cost if a > 0 else 0)]
    bias = max(lows, key=by_size)
    moving = [i for i, x in enumerate(levels) if not compare(x, bias)]
    rows = [tuple(row[i] for i in moving) for row in (*q, y, (ONE,) * len(y))]
    reduced, pivots = linear.in_field(rows).rref()
    if len(pivots) == len(moving):
        return Optimum(best, True)
    own, basis = tuple(best[i] for i in moving), linear.from_field(reduced)[: len(pivots)]
    equations, size = tuple((*row, linear.dot(row, own)) for row in basis), len(own)
    least = _minimum(linear.identity(size), (ZERO,) * size, equations, cost)
    # It is the only one if none can leave a bound, and the equations fix those between the bounds.
    inward = tuple(ONE if m == 0 else -ONE if m == cost else ZERO for m in least)
    farthest = _minimum(linear.diagonal((ZERO,) * size), inward, equations, cost)
    free = [column for column, x in zip(linear.transpose(basis), inward, strict=True) if not x]
    is_fixed = not free or linear.in_field(free).rank() == len(free)
    chosen = dict(zip(moving, least, strict=True))
    multipliers = tuple(chosen.get(i, m) for i, m in enumerate(best))
    return Optimum(multipliers, is_fixed and farthest == least)


def _minimum(form: Matrix, gain: Vector, equations: Matrix, cost: Number | None) -> Vector:
    """Of ½ λᵀ form λ − gain·λ for 0 ≤ λ ≤ cost, or () if unbounded. Equations are rows [E e]."""
    size = len(gain)
    bounds = [*equations, *linear.scale_matrix(-ONE, equations)]
    bounds += [linear.scale(-ONE, (*row, cost)) for row in linear.identity(size)] if cost else []
    rows = [(*form[i], *(-b[i] for b in bounds), -gain[i]) for i in range(size)]
    rows += [(*b[:-1], *(ZERO,) * len(bounds), -b[-1]) for b in bounds]
    return _complementary(tuple(rows))[:size]


def _complementary(rows: Matrix) -> Vector:
    """For rows [M q], the z ≥ 0 with w = Mz + q ≥ 0 and w·z = 0, or () if there is none."""
    field, n = OrderedField(rows), len(rows)
    zero, one = field.zero, field.one
    # The columns are q, w, z and the artificial variable. Lexicographic ratios prevent cycling.
    table = [
        [row[-1], *(one if j == i else zero for j in range(n)), *(-x for x in row[:-1]), -one]
        for i, row in enumerate(field.rows)
    ]
    basis, entering = list(range(1, n + 1)), 2 * n + 1
    tied = list(range(n)) * any(field.sign(row[0]) < 0 for row in table)
    while tied:
        for column in range(n + 1):
            ratios = [
                table[i][column] / (one if entering > 2 * n else table[i][entering]) for i in tied
            ]
            least = min(ratios, key=field.by_size)
            if len(tied := [i for i, x in zip(tied, ratios, strict=True) if x == least]) == 1:
                break
        pivot = table[tied[0]]
        pivot[:] = [x / pivot[entering] if x else x for x in pivot]
        used = [(j, x) for j, x in enumerate(pivot) if x]
        for row in table:
            if row is not pivot and (factor := row[entering]):
                for j, x in used:
                    row[j] -= factor * x
        leaving, basis[tied[0]] = basis[tied[0]], entering
        if leaving > 2 * n:
            break
        entering = leaving + n if leaving <= n else leaving - n
        if not (tied := [i for i in range(n) if field.sign(table[i][entering]) > 0]):
            return ()
    values = {variable: row[0] for variable, row in zip(basis, table, strict=True)}
    return field.vector([values.get(n + 1 + i, zero) for i in range(n)])
