"""Change a few values of a draft so that one more relation holds."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from flint import fmpq, fmpq_mat, fmpq_poly

from derive.instances.draft import Draft
from derive.kernel import balls
from derive.kernel.balls import HALF, Matrix, Number, Undefined
from derive.kernel.evaluate import Scope
from derive.kernel.terms import SCALAR, Relation, Symbol

_Change = dict[Symbol, list[Matrix]]


class Goal(NamedTuple):
    relation: Relation
    scope: Scope


def meet(draft: Draft, goals: list[Goal], fixed: set[Symbol], most_steps: int) -> bool:
    """Meet the goals in turn, never undoing one. The `fixed` values are counts and indices."""
    reads = [_reads(draft, goal) for goal in goals]
    for place, goal in enumerate(goals):
        if _holds(draft, [goal], {}):
            continue
        keys = [key for key in reads[place] if key not in fixed]
        draft.pool.random.shuffle(keys)
        met = list(zip(goals[: place + 1], reads, strict=False))[::-1]
        for change in _changes(draft, goal, keys, met):
            if draft.steps > most_steps:
                return False
            touched = [other for other, read in met if not change.keys().isdisjoint(read)]
            if _fits(draft, change) and _holds(draft, touched, change):
                draft.values.update(change)
                break
        else:
            return False
    draft.forget()
    return True


def _changes(
    draft: Draft, goal: Goal, keys: list[Symbol], met: list[tuple[Goal, list[Symbol]]]
) -> Iterator[_Change]:
    """Solutions with a zero in place of a whole vector come last: they refute little."""

    def equations(key: Symbol) -> list[Goal]:
        return [other for other, read in met if key in read and other.relation.sign == "="]

    if not keys:
        return
    trivial = []
    if goal.relation.sign == "=":
        starts: list[tuple[_Change, Symbol]] = [
            *_eigenvalue_starts(draft, goal, keys),
            *(({}, key) for key in keys),
        ]
        for start, key in starts:
            for change in _affine(draft, equations(key), key, start):
                if key.shape == SCALAR or any(any(a.entries()) for a in change[key]):
                    yield change
                else:
                    trivial.append(change)
    for key in keys:
        for _ in range(3):
            yield {key: _special(draft, key, keys)}
    families = [[key for key in keys if key.name == name] for name in _names(keys)]
    for group in dict.fromkeys(map(tuple, [*([key] for key in keys), *families, keys])):
        yield from _rescaled(draft, goal, group)
    yield from trivial
    yield from ({key: [a * 0 for a in draft.values[key]]} for key in keys)
    for _ in range(12):
        chosen = draft.pool.random.sample(keys, draft.pool.random.randint(1, len(keys)))
        pick = draft.pool.random.random() < 0.5
        yield {key: _special(draft, key, keys) if pick else draft.draw(key) for key in chosen}


def _names(keys: list[Symbol]) -> list[str]:
    return list(dict.fromkeys(key.name for key in keys))


def _eigenvalue_starts(
    draft: Draft, goal: Goal, keys: list[Symbol]
) -> Iterator[tuple[_Change, Symbol]]:
    """Σu = au has a solution u ≠ 0 only once a is an eigenvalue."""
    shape = goal.relation.left.shape
    scalars = [key for key in keys if key.shape == SCALAR and not key.traits & {"set", "random"}]
    vectors = [key for key in keys if key.shape == shape != SCALAR and 1 in shape]
    if not (scalars and vectors):
        return
    _reads(draft, goal)
    squares = [*(draft.values[key][0] for key in keys), *draft.computed.values()]
    roots = [
        root
        for a in squares
        if balls.is_exact(a) and a.nrows() == a.ncols() > 1
        for root, _ in a.charpoly().roots()
    ]
    for root in draft.pool.random.sample(roots, min(len(roots), 3)):
        yield {scalars[0]: [balls.scalar(root)]}, vectors[0]


def _affine(draft: Draft, goals: list[Goal], key: Symbol, start: _Change) -> Iterator[_Change]:
    """Points that solve the equations if they are affine in `key`, which probing finds out."""
    if "orthogonal" in key.traits:
        return
    origin, basis = draft.values[key], _basis(key, draft.values[key])

    def moved(weights: list[Number]) -> _Change:
        point = list(origin)
        for weight, (place, direction) in zip(weights, basis, strict=True):
            if weight:
                point[place] = point[place] + direction * weight
        return {**start, key: point}

    count = len(basis)
    with suppress(Undefined):
        base = _gaps(draft, goals, start)
        probes = [
            _gaps(draft, goals, moved([k == j and 1 for j in range(count)])) for k in range(count)
        ]
        system = [[*(probe[row] - x for probe in probes), -x] for row, x in enumerate(base)]
        reduced, rank = fmpq_mat(system).rref()
        rows = {next(k for k, x in enumerate(r) if x): r for r in reduced.tolist()[:rank]}
        if count in rows:
            return
        for attempt in range(3 if rank < count else 1):
            free = [draft.pool.number() if attempt and k not in rows else 0 for k in range(count)]
            yield moved(
                [
                    rows[k][-1] - sum(x * y for x, y in zip(rows[k], free, strict=False))
                    if k in rows
                    else free[k]
                    for k in range(count)
                ]
            )


def _basis(key: Symbol, values: list[Matrix]) -> list[tuple[int, Matrix]]:
    """The directions in which each outcome or member can move and keep its pattern."""
    rows, columns = values[0].nrows(), values[0].ncols()
    is_symmetric = rows == columns and bool(key.traits & {"symmetric", "positive"})
    directions = []
    for i in range(rows):
        for j in range(i if is_symmetric else 0, columns):
            if i == j or "diagonal" not in key.traits:
                direction = fmpq_mat(rows, columns)
                direction[i, j] = 1
                if is_symmetric:
                    direction[j, i] = 1
                directions.append(direction)
    return [(place, direction) for place in range(len(values)) for direction in directions]


def _rescaled(draft: Draft, goal: Goal, group: tuple[Symbol, ...]) -> Iterator[_Change]:
    """Multiples t of the group at which the gap, taken as a quadratic in t or 1/t, vanishes."""

    def scaled(factor: Number) -> _Change:
        return {key: [a * factor for a in draft.values[key]] for key in group}

    if goal.relation.sign != "=":
        yield from map(scaled, (-1, fmpq(1, 16), 16))
        return
    for exponent in (1, -1):
        with suppress(Undefined):
            gaps = [_gaps(draft, [goal], scaled(fmpq(t) ** exponent)) for t in (1, 2, 3)]
            a, b, c = next((three for three in zip(*gaps, strict=True) if three[0]), (1, 1, 1))
            curve = fmpq_poly([6 * a - 6 * b + 2 * c, 8 * b - 5 * a - 3 * c, a - 2 * b + c])
            yield from (scaled(root**exponent) for root, _ in curve.roots() if root)


def _special(draft: Draft, key: Symbol, keys: list[Symbol]) -> list[Matrix]:
    """Orthonormal columns, ±1, another value, or a matrix that whitens another."""
    if key.traits & {"set", "positive", "diagonal", "symmetric"} and key.shape != SCALAR:
        return draft.draw(key)
    pool, (rows, columns) = draft.pool, map(draft.size, key.shape)
    if "set" in key.traits or "random" in key.traits:
        signs = [pool.orthonormal(rows, columns) for _ in draft.values[key]]
        return draft.draw(key) if "set" in key.traits else signs
    options = [pool.orthonormal(rows, columns) * sign for sign in (1, -1)]
    twins = [other for other in keys if other != key and other.shape == key.shape]
    options += [draft.values[other][0] for other in twins[:1]]
    if min(rows, columns) > 1:
        for a in [*(draft.values[other][0] for other in keys), *draft.computed.values()]:
            if balls.is_exact(a) and a.nrows() in (rows, columns) and a == a.transpose():
                with suppress(Undefined):
                    root = balls.power(a, HALF * pool.random.choice((-1, -1, 1)))
                    if balls.is_exact(root):
                        options += [root * options[0]] if a.nrows() == rows else []
                        options += [options[0] * root] if a.nrows() == columns else []
    return [pool.random.choice(options)]


def _fits(draft: Draft, change: _Change) -> bool:
    return all(
        a not in values[:k] if "set" in key.traits else draft.fits(a, key)
        for key, values in change.items()
        for k, a in enumerate(values)
    )


def _reads(draft: Draft, goal: Goal) -> list[Symbol]:
    draft.forget()
    with suppress(Undefined):
        draft.holds(*goal)
    return list(draft.read)


def _holds(draft: Draft, goals: list[Goal], change: _Change) -> bool:
    with suppress(Undefined), draft.trying(change):
        return all(draft.holds(*goal) for goal in goals)
    return False


def _gaps(draft: Draft, goals: list[Goal], change: _Change) -> list[Number]:
    with draft.trying(change):
        gaps = [draft.gap(*goal, outcome) for goal in goals for outcome in range(draft.outcomes)]
    if not all(map(balls.is_exact, gaps)):
        raise Undefined("an irrational gap cannot be closed exactly")
    return [x for gap in gaps for x in gap.entries()]
