"""Instances for the oracle: awkward random ones that meet hypotheses, and witnesses."""

from contextlib import suppress

from flint import fmpq, fmpq_mat
from oracle import Absent, Oracle, OutOfRange, Undefined, cell, diagonal, has_traits

from derive.kernel.definitions import definitions
from derive.kernel.terms import SCALAR, Iff, Implies, Symbol, terms_in

NUMBERS = (-3, -2, -1, -1, 0, 0, 1, 1, 2, 3, fmpq(1, 2), fmpq(-2, 3))
POSITIVE = (1, 1, 2, 4, 4, fmpq(1, 4))
SIZES = (2, 3, 1, 4, 2, 3)


class RandomWorld:
    """Each value is drawn when first asked for. No sum runs beyond 4."""

    def __init__(self, rng, size, symbols):
        self.rng, self.sizes, self.values, self.sets = rng, {"d": size}, {}, {}
        self.outcomes = rng.choice((2, 3)) if any("random" in s.traits for s in symbols) else 1
        self.labels = list("01234")
        # With coins, each random scalar is 1 in one outcome and 0 in the rest.
        self.has_coins, self.heads = rng.random() < 0.5, {}

    def label(self, index):
        """A free index is the integer with its name, so two of them may coincide."""
        return index if index.isdigit() else str(self.value(_integer(index), 0)[0, 0])

    def size(self, name):
        return (
            name if isinstance(name, int) else self.sizes.setdefault(name, self.rng.randint(1, 4))
        )

    def count(self, symbol):
        return self.sets.setdefault(symbol, self.rng.randint(1, 3))

    def members(self, symbol, shape):
        return [self.value(Symbol(symbol.name, shape), k) for k in range(self.count(symbol))]

    def value(self, symbol, outcome):
        if self.has_coins and "random" in symbol.traits and symbol.shape == SCALAR:
            return cell(int(outcome == self.heads.setdefault(symbol, self.rng.randrange(2))))
        if (symbol, outcome) not in self.values:
            self.values[symbol, outcome] = self.drawn(symbol.traits, *map(self.size, symbol.shape))
        return self.values[symbol, outcome]

    def drawn(self, traits, rows, columns):
        rng = self.rng
        if "integer" in traits:
            return cell(
                rng.randint(1, 3) if "positive" in traits else rng.choice((0, 1, 1, 2, 2, 3))
            )
        if "orthogonal" in traits:
            return self.orthogonal(rows)
        if traits & {"positive", "diagonal", "symmetric", "invertible"}:
            pool = POSITIVE if "positive" in traits else NUMBERS
            pool = [x for x in pool if x or "invertible" not in traits]
            spectrum = diagonal(rng.choices(pool, k=rows))
            if "diagonal" in traits:
                return spectrum
            turn = self.orthogonal(rows)
            other = turn if traits & {"positive", "symmetric"} else self.orthogonal(rows)
            return turn * spectrum * other.transpose()
        style = rng.random()
        if style < 0.06:
            return fmpq_mat(rows, columns)
        if rows >= columns > 1 and style < (0.2 if rows == columns else 0.7):
            return fmpq_mat([row[:columns] for row in self.orthogonal(rows).tolist()])
        if min(rows, columns) > 1 and style > 0.85:
            return self.drawn(traits, rows, 1) * self.drawn(traits, 1, columns)
        return fmpq_mat(rows, columns, rng.choices(NUMBERS, k=rows * columns))

    def orthogonal(self, size):
        """Signs, then Householder reflections, so both determinants occur."""
        result = diagonal(self.rng.choices((1, -1), k=size))
        for _ in range(2 * (size > 1)):
            normal = fmpq_mat(size, 1, self.rng.choices((-1, 0, 1, 2), k=size))
            if square := (normal.transpose() * normal)[0, 0]:
                result -= result * normal * normal.transpose() * (2 / square)
        return result


class WitnessWorld:
    def __init__(self, witness, symbols):
        self.witness = witness
        counts = (len(v) for symbol, v in witness.values.items() if "random" in symbol.traits)
        self.outcomes = max(counts, default=1)
        self.labels = sorted({i for s in (*symbols, *witness.values) for i in s.indices})

    def label(self, index):
        found = (v for symbol, v in self.witness.values.items() if symbol.name == index)
        return next((str(value[0][0][0]) for value in found), index)

    def size(self, name):
        return name if isinstance(name, int) else self.witness.dimensions[name]

    def count(self, symbol):
        return len(self.members(symbol, SCALAR))

    def members(self, symbol, _shape):
        if symbol not in self.witness.values:
            raise Absent
        return [
            fmpq_mat([[fmpq(x.numerator, x.denominator) for x in row] for row in rows])
            for rows in self.witness.values[symbol]
        ]

    def value(self, symbol, outcome):
        value = self.members(symbol, symbol.shape)[outcome]
        if not has_traits(value, symbol.traits):
            raise Undefined
        return value


def _integer(name):
    return Symbol(name, SCALAR, frozenset({"integer"}))


def _symbols(*statements):
    return [term for term in terms_in(*statements) if isinstance(term, Symbol)]


def _directions(traits, rows, columns):
    for i in range(rows):
        for j in [i] if "diagonal" in traits else range(columns):
            unit = fmpq_mat(rows, columns)
            unit[i, j] = 1
            yield unit + unit.transpose() if traits & {"symmetric", "positive"} else unit


def _solve_for(key, oracle, equations):
    """One exact Newton step, kept if it meets the equations, as it does where they are linear."""

    def gaps():
        entries = [x for case in equations for x in oracle.gap(*case).entries()]
        return fmpq_mat(len(entries), 1, entries)

    values, gap = oracle.world.values, gaps()
    start, columns = values[key], []
    directions = list(_directions(key[0].traits, start.nrows(), start.ncols()))
    try:
        for direction in directions:
            values[key] = start + direction
            columns.append((gaps() - gap).entries())
        system, rank = fmpq_mat([*columns, (-gap).entries()]).transpose().rref()
        values[key] = start
        for row in system.tolist()[:rank]:
            for direction in [d for d, x in zip(directions, row, strict=False) if x][:1]:
                values[key] = values[key] + direction * row[-1]
        are_met = (oracle.compares(*case) and not oracle.rounded for case in equations)
        if has_traits(values[key], key[0].traits) and all(are_met):
            start = values[key]
    finally:
        values[key] = start


def _aim_at(statements, oracle):
    """Adjust values to meet one equation after another, keeping the two before it."""
    equations = [case for s in statements for case in oracle.cases(s) if case[0].sign == "="]
    for k, (relation, place) in enumerate(equations):
        if oracle.compares(relation, place):
            continue
        keys = [oracle.key(symbol, place) for symbol in _symbols(relation)]
        keys = [k for k in keys if k in oracle.world.values and "integer" not in k[0].traits]
        for key in oracle.world.rng.sample(keys, min(3, len(keys))):
            _solve_for(key, oracle, equations[max(k - 2, 0) : k + 1])
            if oracle.compares(relation, place):
                break
        else:
            return


def truths(claim, hypotheses, rng, tries, provisos=()):
    """The claim's truth in those random instances that meet the hypotheses and define it."""
    symbols, meanings = _symbols(claim, *hypotheses), definitions(hypotheses)
    for attempt in range(tries):
        oracle = Oracle(RandomWorld(rng, SIZES[attempt % len(SIZES)], symbols), meanings)
        premises = claim.premises if isinstance(claim, Implies) else ()
        sides = [rng.choice((claim.left, claim.right))] if isinstance(claim, Iff) else []
        with suppress(Undefined):
            _aim_at((*hypotheses, *premises, *sides), oracle)
            if all(map(oracle.holds, (*hypotheses, *provisos))):
                yield oracle.holds(claim)


def refutes(witness, claim, hypotheses):
    """None if the witness is beyond the range of the oracle."""
    world = WitnessWorld(witness, _symbols(claim, *hypotheses))
    oracle = Oracle(world, definitions(hypotheses))
    try:
        return all(map(oracle.holds, hypotheses)) and not oracle.holds(claim)
    except OutOfRange:
        return None
    except Undefined:
        return False
