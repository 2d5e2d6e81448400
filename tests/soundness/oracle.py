"""An evaluator that shares no arithmetic with the kernel.

Values are rational matrices. Roots, logarithms and exponentials are rounded to 200 digits, and a
gradient is a difference quotient. After either, a gap below 10⁻⁶⁵ is zero and one below 10⁻³⁰ is
not judged.
"""

import operator
from functools import reduce
from typing import NamedTuple

import mpmath
from flint import fmpq, fmpq_mat

from derive.kernel.terms import SCALAR, Constant, ForAll, Iff, Implies, Numeral, Symbol

REAL = mpmath.mp.clone()
REAL.dps = 200
STEP, NOISE, DOUBT = (fmpq(1, 10**digits) for digits in (40, 65, 30))
LARGEST_EXPONENT = 30
COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Undefined(Exception):
    pass


class OutOfRange(Undefined):
    """Too large or too close to zero for this evaluator."""


class Absent(Undefined):
    """The instance has no value for a symbol."""


class Place(NamedTuple):
    """`bound` gives each bound name its label and value; `moved` holds displaced variables."""

    outcome: int
    bound: dict
    moved: dict


def cell(value):
    return fmpq_mat(1, 1, [value])


def diagonal(entries):
    size = range(len(entries))
    return fmpq_mat([[entries[i] if i == j else 0 for j in size] for i in size])


def product(left, right):
    if left.nrows() == left.ncols() == 1:
        return right * left[0, 0]
    return left * (right[0, 0] if right.nrows() == right.ncols() == 1 else right)


def real(value):
    return REAL.mpf(int(value.p)) / int(value.q)


def has_traits(value, traits):
    size = range(value.nrows())
    if traits & {"symmetric", "positive"} and value != value.transpose():
        return False
    corners = (fmpq_mat([row[: k + 1] for row in value.tolist()[: k + 1]]) for k in size)
    checks = {
        "positive": lambda: all(corner.det() > 0 for corner in corners),
        "integer": lambda: value[0, 0].q == 1,
        "diagonal": lambda: value == diagonal([value[i, i] for i in size]),
        "orthogonal": lambda: value * value.transpose() == diagonal([1 for _ in size]),
        "invertible": lambda: value.det() != 0,
    }
    return all(check() for trait, check in checks.items() if trait in traits)


class Oracle:
    def __init__(self, world, definitions):
        self.world, self.definitions = world, definitions
        self.rounded = False

    def holds(self, statement):
        """A relation between random quantities holds if it does in every outcome."""
        if isinstance(statement, Implies):
            premises = [self.holds(premise) for premise in statement.premises]
            return not all(premises) or self.holds(statement.conclusion)
        if isinstance(statement, Iff):
            return self.holds(statement.left) == self.holds(statement.right)
        return all(self.compares(*case) for case in self.cases(statement))

    def cases(self, statement):
        """The relation at each outcome, and at each label that a ForAll covers."""
        scopes, relation = [{}], statement
        if isinstance(statement, ForAll):
            relation = statement.relation
            scopes = [{statement.index: (label, None)} for label in self.world.labels]
        for scope in scopes:
            for outcome in range(self.world.outcomes):
                yield relation, Place(outcome, scope, {})

    def gap(self, relation, place):
        return self.value(relation.left, place) - self.value(relation.right, place)

    def compares(self, relation, place):
        self.rounded = False
        try:
            signs = [self.sign(entry, place) for entry in self.gap(relation, place).entries()]
        except Absent:
            # A witness lists only the indices that the claim reaches.
            if place.bound:
                return True
            raise
        if relation.sign in COMPARE:
            return COMPARE[relation.sign](signs[0], 0)
        return any(signs) == (relation.sign == "!=")

    def sign(self, number, place):
        if self.rounded and abs(number) < DOUBT:
            if abs(number) < NOISE and not (place.moved and number):
                return 0
            raise OutOfRange
        return (number > 0) - (number < 0)

    def rational(self, number):
        self.rounded = True
        negative, mantissa, exponent, _ = REAL.mpf(number)._mpf_
        return (-1) ** negative * int(mantissa) * fmpq(2) ** int(exponent)

    def value(self, term, place):
        if isinstance(term, Symbol):
            return self.symbol(term, place)
        if isinstance(term, Numeral):
            return cell(fmpq(term.value.numerator, term.value.denominator))
        if isinstance(term, Constant):
            rows, columns = map(self.world.size, term.shape)
            return diagonal([1] * rows) if term.name == "identity" else fmpq_mat(rows, columns)
        body = term.operands[0] if term.operands else None
        match term.head:
            case "sum":
                bound, *over = term.operands[1:]
                scopes = ({**place.bound, bound.name: x} for x in self.members(bound, over, place))
                parts = (self.value(body, place._replace(bound=scope)) for scope in scopes)
                return reduce(operator.add, parts)
            case "expect":
                outcomes = range(self.world.outcomes)
                parts = (self.value(body, place._replace(outcome=k)) for k in outcomes)
                return reduce(operator.add, parts) / len(outcomes)
            case "gradient":
                return self.gradient(*term.operands, place)
        return self.applied(term, [self.value(x, place) for x in term.operands], place)

    def applied(self, term, values, place):
        if term.head == "pi":
            return cell(self.rational(REAL.pi))
        u, v = values[0], values[-1]
        match term.head:
            case "add":
                return reduce(operator.add, values)
            case "neg":
                return -u
            case "mul":
                return reduce(product, values)
            case "div":
                return u * self.power(v, fmpq(-1), place)[0, 0]
            case "pow":
                return self.power(u, v[0, 0], place)
            case "transpose":
                return u.transpose()
            case "dot":
                return cell(sum(map(operator.mul, u.entries(), v.entries())))
            case "norm":
                return cell(self.root(sum(x * x for x in u.entries()), fmpq(1, 2)))
            case "abs":
                return cell(abs(u[0, 0]))
            case "max":
                return cell(max(u[0, 0], v[0, 0]))
            case "det":
                return cell(u.det())
            case "trace":
                return cell(sum(u[i, i] for i in range(u.nrows())))
            case "log" if self.sign(u[0, 0], place) > 0:
                return cell(self.rational(REAL.log(real(u[0, 0]))))
            case "exp":
                if abs(u[0, 0]) > LARGEST_EXPONENT:
                    raise OutOfRange
                return cell(self.rational(REAL.exp(real(u[0, 0]))))
            case "grid":
                return fmpq_mat(*term.shape, [x[0, 0] for x in values])
            case "entry" if term.operands[0].shape == SCALAR:
                return u
            case "entry" if v[0, 0].q == 1 and 1 <= v[0, 0] <= u.nrows():
                row = int(v[0, 0].p) - 1
                return cell(u[row, row if u.ncols() > 1 else 0])
        raise Undefined

    def root(self, number, exponent):
        if exponent.q == 2 and (number.p * number.q).is_square():
            return fmpq(number.p.isqrt(), number.q.isqrt()) ** int(exponent.p)
        return self.rational(REAL.power(real(number), real(exponent)))

    def power(self, base, exponent, place):
        if abs(exponent) > LARGEST_EXPONENT or (exponent < 0 and not self.sign(base.det(), place)):
            raise Undefined
        size = range(base.nrows())
        if exponent.q == 1:
            factors = [base.inv() if exponent < 0 else base] * abs(int(exponent.p))
            return reduce(operator.mul, factors, diagonal([1 for _ in size]))
        if has_traits(base, {"diagonal"}):
            return diagonal([self.fractional(base[i, i], exponent, place) for i in size])
        if any(self.sign(x, place) for x in (base - base.transpose()).entries()):
            raise Undefined
        values, vectors = REAL.eigsy(REAL.matrix([list(map(real, row)) for row in base.tolist()]))
        turn = fmpq_mat([list(map(self.rational, row)) for row in vectors.tolist()])
        roots = [self.fractional(self.rational(x), exponent, place) for x in values]
        return turn * diagonal(roots) * turn.transpose()

    def fractional(self, number, exponent, place):
        sign = self.sign(number, place)
        if sign < 0:
            raise Undefined
        return self.root(number, exponent) if sign else 0

    def members(self, bound, over, place):
        if len(over) == 1:
            members = self.world.members(self.key(over[0], place)[0], bound.shape)
            return [(str(k), member) for k, member in enumerate(members, 1)]
        first, last = (self.value(limit, place)[0, 0] for limit in over)
        if first.q * last.q != 1 or first > last:
            raise Undefined
        return [(str(k), None) for k in range(int(first.p), int(last.p) + 1)]

    def key(self, symbol, place):
        if symbol.indices:
            labels = (
                place.bound[i][0] if i in place.bound else self.world.label(i)
                for i in symbol.indices
            )
            symbol = Symbol(symbol.name, symbol.shape, symbol.traits, tuple(labels))
        return symbol, place.outcome * ("random" in symbol.traits)

    def symbol(self, symbol, place):
        if symbol.name in place.bound:
            label, member = place.bound[symbol.name]
            if member is not None:
                return member
            if label.isdigit():
                return cell(int(label))
            symbol = Symbol(label, SCALAR, symbol.traits)
        if "dimension" in symbol.traits:
            return cell(self.world.size(symbol.name))
        symbol, _ = key = self.key(symbol, place)
        if "set" in symbol.traits:
            return cell(self.world.count(symbol))
        if key in place.moved:
            return place.moved[key]
        for definition in (d for d in self.definitions if d.symbol.name == symbol.name):
            pairs = zip(definition.symbol.indices, symbol.indices, strict=True)
            scope = {i: (label, None) for i, label in pairs if i == definition.index}
            inner = place._replace(bound=scope)
            if self.key(definition.symbol, inner) == key:
                value = self.value(definition.meaning, inner)
                if not place.moved and not has_traits(value, symbol.traits):
                    raise Undefined
                return value
        return self.world.value(*key)

    def gradient(self, body, variable, place):
        key, middle, slopes = self.key(variable, place), self.value(body, place), []
        try:
            centre = self.value(variable, place)
        except Absent:
            # The body has a value without it, so any point will do.
            centre = fmpq_mat(*map(self.world.size, variable.shape))
        shape, count = (centre.nrows(), centre.ncols()), len(centre.entries())
        for position in range(count):
            step = fmpq_mat(*shape, [STEP * (k == position) for k in range(count)])
            ahead, behind = (
                self.value(body, place._replace(moved={**place.moved, key: point}))
                for point in (centre + step, centre - step)
            )
            # At a kink the slopes on the two sides differ.
            if any(abs(x) > STEP * DOUBT for x in (ahead + behind - 2 * middle).entries()):
                raise Undefined
            slopes.append((ahead - behind) / (2 * STEP))
        self.rounded = True
        return slopes[0] if count == 1 else fmpq_mat(*shape, [slope[0, 0] for slope in slopes])
