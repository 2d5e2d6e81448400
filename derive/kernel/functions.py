"""Inverses, roots, logarithms and determinants: each is a new name, and laws that it obeys.

The caller answers for each function being defined at its argument.
"""

from collections.abc import Hashable
from itertools import permutations
from math import gcd, lcm

from flint import fmpq, fmpz

from derive.kernel import polynomials as poly
from derive.kernel.polynomials import ONE, Atom, Index, Letter, Monomial, OutOfBudget, Polynomial
from derive.kernel.rewriting import Rewriting
from derive.kernel.terms import SCALAR, Dimension, Shape

UNSIGNED, NONNEGATIVE, POSITIVE = 0, 1, 2
"""Of a matrix, the last two mean symmetric and positive semidefinite or definite."""

LARGEST_POWER = 100
LARGEST_FACTORED = 10**18


class Functions:
    def __init__(self) -> None:
        self.known = Rewriting(self.size)
        self.signs: dict[int, int] = {}
        self.orthogonal: set[int] = set()
        self.diagonal: dict[int, Letter] = {}
        self._inverted: set[Hashable] = set()
        self._ids: dict[Hashable, int] = {}
        self._calls: dict[Hashable, list[tuple[int, list[Index], list[Polynomial]]]] = {}
        self._origins: dict[int, tuple[Hashable, list[Index], Polynomial]] = {}
        self._forms: dict[int, tuple[Shape, bool, int]] = {}

    def identifier(self, key: Hashable) -> int:
        return self._ids.setdefault(key, len(self._ids) + 1)

    def name(
        self,
        key: Hashable,
        indices: tuple[Index, ...] = (),
        shape: Shape = SCALAR,
        symmetric: bool = False,
    ) -> Polynomial:
        number = self.identifier((key, shape, tuple(domain for domain, _ in indices)))
        self._forms[number] = (shape, symmetric, 0)
        return self._spelled(number, indices)

    def _spelled(self, number: int, indices: tuple[Index, ...]) -> Polynomial:
        shape, symmetric, weight = self._forms[number]
        if shape == SCALAR:
            return poly.single(Atom(weight, number, indices))
        return poly.single(
            word=(Letter(number, indices, False, str(shape[0]), str(shape[1]), symmetric),)
        )

    def size(self, dimension: Dimension) -> Polynomial:
        if str(dimension).isdigit():
            return poly.constant(int(dimension))
        return self.signed(self.name(("dimension", dimension)), POSITIVE)

    def call(
        self, kind: Hashable, shape: Shape, *arguments: Polynomial, symmetric: bool = False
    ) -> Polynomial:
        """One name for equal arguments."""
        reduced = [self.known.reduce(argument) for argument in arguments]
        indices = poly.free_in(*reduced)
        if len(indices) > poly.MOST_SUMS:
            raise OutOfBudget
        domains = [domain for domain, _ in indices]
        earlier = self._calls.setdefault((kind, shape, len(reduced), *domains), [])
        for number, parameters, theirs in earlier:
            for order in permutations(indices):
                names = dict(zip(parameters, order, strict=True))
                gaps = map(poly.minus, (poly.renamed(p, names) for p in theirs), reduced)
                if [i[0] for i in order] == domains and not any(map(self.known.reduce, gaps)):
                    return self._spelled(number, order)
        number = self.identifier(object())
        earlier.append((number, indices, reduced))
        self._origins[number] = (kind, indices, reduced[0])
        weight = poly.weight(poly.leading(reduced[0])) if kind == "root" and reduced[0] else 0
        self._forms[number] = (shape, symmetric, weight)
        return self._spelled(number, tuple(indices))

    def argument(self, kind: str, holder: Atom | Letter) -> Polynomial | None:
        """If `holder` is this function of something, that something."""
        origin, parameters, argument = self._origins.get(holder.id, (None, [], {}))
        if origin != kind:
            return None
        argument = poly.renamed(argument, dict(zip(parameters, holder.indices, strict=True)))
        return (
            poly.transposed(argument) if isinstance(holder, Letter) and holder.flipped else argument
        )

    def signed(self, p: Polynomial, sign: int) -> Polynomial:
        """Remember the sign, if `p` is a name alone, for all values of its indices."""
        if holder := _general(p):
            self.signs[holder.id] = max(sign, self.signs.get(holder.id, UNSIGNED))
        return p

    def sign(self, p: Polynomial) -> int:
        """The sign that a scalar shows on its face, term by term."""
        signs = [
            self.sign_of(m.scalars) if c > 0 and not m.word else UNSIGNED for m, c in p.items()
        ]
        return max(signs, default=NONNEGATIVE) if all(signs) else UNSIGNED

    def sign_of(self, atoms: tuple[Atom, ...]) -> int:
        signs = (max(self._atom_sign(atom), 1 - atoms.count(atom) % 2) for atom in atoms)
        return min(signs, default=POSITIVE)

    def _atom_sign(self, atom: Atom) -> int:
        for turn in poly.rotations(atom.word):
            middle = turn[len(turn) // 2]
            if turn == poly.flipped(turn) and (len(turn) % 2 == 0 or self.signs.get(middle.id)):
                return NONNEGATIVE
        return self.signs.get(atom.id, UNSIGNED)

    def make_orthogonal(self, p: Polynomial) -> None:
        self.known.assume(poly.minus(poly.times(poly.transposed(p), p), ONE))
        if isinstance(letter := _general(p), Letter):
            self.orthogonal.add(letter.id)

    def make_diagonal(self, p: Polynomial) -> None:
        letter = _general(p)
        if isinstance(letter, Letter) and letter.id not in self.diagonal:
            for other in self.diagonal.values():
                if other.rows == letter.rows:
                    q = poly.single(word=(other,))
                    self.known.assume(poly.minus(poly.times(p, q), poly.times(q, p)))
            self.diagonal[letter.id] = letter

    def _factors(self, p: Polynomial) -> tuple[fmpq, list[Atom | Letter]] | None:
        """A plain product of scalars and square matrices, taken apart."""
        if len(p) != 1:
            return None
        ((m, c),) = p.items()
        if m.bound or any(x.rows != x.columns for x in m.word):
            return None
        return c, [*m.scalars, *m.word]

    def _inheriting(self, kind: str, p: Polynomial, shape: Shape, sign: int) -> Polynomial:
        symmetric = bool(sign) or p == poly.transposed(p)
        result = self.signed(self.call(kind, shape, p, symmetric=symmetric), sign)
        if all(x.id in self.diagonal for m in p for x in m.word):
            self.make_diagonal(result)
        return result

    def inverse(self, p: Polynomial, size: Dimension = 1, sign: int = UNSIGNED) -> Polynomial:
        if not p:
            self.known.assume(ONE)
            return p
        if factors := self._factors(p):
            inverses = [self._inverse_of(holder) for holder in reversed(factors[1])]
            return poly.scaled(1 / factors[0], poly.times(*inverses))
        if not any(m.word for m in p):
            size, sign = 1, sign or self.sign(p)
        top = p[poly.leading(p)]
        top = abs(top) if sign else top
        return poly.scaled(1 / top, self._new_inverse(poly.scaled(1 / top, p), size, sign))

    def _inverse_of(self, holder: Atom | Letter) -> Polynomial:
        if (argument := self.argument("inverse", holder)) is not None:
            return argument
        if isinstance(holder, Atom):
            return self._new_inverse(poly.single(holder), 1, self._atom_sign(holder))
        p = poly.single(word=(holder,))
        if holder.id in self.orthogonal:
            return poly.transposed(p)
        if holder.flipped:
            return poly.transposed(self.inverse(poly.transposed(p), holder.rows))
        return self._new_inverse(p, holder.rows, self.signs.get(holder.id, UNSIGNED))

    def _new_inverse(self, p: Polynomial, size: Dimension, sign: int) -> Polynomial:
        result = self._inheriting("inverse", p, _square(size), POSITIVE if sign else UNSIGNED)
        if (pair := (frozenset(p.items()), lone(result))) not in self._inverted:
            self._inverted.add(pair)
            self.known.assume(poly.minus(poly.times(p, result), ONE))
            self.known.assume(poly.minus(poly.times(result, p), ONE))
        return result

    def root(self, p: Polynomial, size: Dimension = 1, sign: int = NONNEGATIVE) -> Polynomial:
        """The square root that is not negative, or is positive semidefinite."""
        if not p:
            return p
        top = fmpq(
            gcd(*(c.numerator for c in p.values())), lcm(*(c.denominator for c in p.values()))
        )
        parts = [self._rational_root(top)]
        p = poly.scaled(1 / top, p)
        m = poly.leading(p)
        if len(p) == 1 and not m.bound:
            outside = [a for a in m.scalars if self._atom_sign(a) == POSITIVE]
            outside = (
                list(m.scalars) if all(map(self._atom_sign, m.scalars)) and not m.word else outside
            )
            if p[m] > 0 and (len(m.scalars) > 1 or m.word):
                parts += [self.root(poly.single(atom)) for atom in outside]
                p = poly.single(*(a for a in m.scalars if a not in outside), word=m.word)
        return poly.times(*parts, self._plain_root(p, size, sign))

    def _plain_root(self, p: Polynomial, size: Dimension, sign: int) -> Polynomial:
        holder, word = lone(p), poly.leading(p).word
        if p == ONE:
            return p
        if holder and (inverted := self.argument("inverse", holder)) is not None:
            size = size if isinstance(holder, Letter) else 1
            return self.inverse(self.root(inverted, size, POSITIVE), size, POSITIVE)
        is_turned = (
            len(word) > 2 and word[0].id in self.orthogonal and word[-1:] == poly.flipped(word[:1])
        )
        if is_turned and p == poly.single(word=word):
            inside = self.root(poly.single(word=word[1:-1]), size, sign)
            return poly.times(poly.single(word=word[:1]), inside, poly.single(word=word[-1:]))
        shape = _square(size) if any(m.word for m in p) else SCALAR
        result = self._inheriting("root", p, shape, max(sign, self.sign(p), NONNEGATIVE))
        self.known.assume(poly.minus(poly.times(result, result), p))
        return result

    def _rational_root(self, value: fmpq) -> Polynomial:
        result = poly.constant(fmpq(1, value.denominator))
        for prime, exponent in _factored(value.numerator * value.denominator):
            surd = self._plain_root(poly.constant(prime), 1, POSITIVE) if exponent % 2 else ONE
            result = poly.times(result, poly.scaled(prime ** (exponent // 2), surd))
        return result

    def power(
        self, p: Polynomial, exponent: fmpq, size: Dimension = 1, sign: int = UNSIGNED
    ) -> Polynomial:
        """For exponents that are multiples of 1/2."""
        if abs(exponent) > LARGEST_POWER:
            raise OutOfBudget
        base = p if exponent.denominator == 1 else self.root(p, size, sign)
        base = base if exponent >= 0 else self.inverse(base, size, sign)
        return self.known.reduce(poly.times(*[base] * abs(exponent.numerator)))

    def log(self, p: Polynomial) -> Polynomial:
        factors = self._factors(p)
        if (
            not factors
            or factors[0] < 0
            or any(self.signs.get(a.id) != POSITIVE for a in factors[1])
        ):
            return self.call("log", SCALAR, p)
        value, atoms = factors
        primes = _factored(value.numerator) + [(q, -e) for q, e in _factored(value.denominator)]
        logs = [
            poly.scaled(e, self.signed(self.call("log", SCALAR, poly.constant(q)), POSITIVE))
            for q, e in primes
        ]
        return poly.plus(*logs, *map(self._log_of, atoms))

    def _log_of(self, atom: Atom | Letter) -> Polynomial:
        for kind, exponent in (("inverse", fmpq(-1)), ("root", fmpq(1, 2))):
            if (argument := self.argument(kind, atom)) is not None:
                return poly.scaled(exponent, self.log(argument))
        return self.argument("exp", atom) or self.call("log", SCALAR, _alone(atom))

    def exp(self, p: Polynomial) -> Polynomial:
        factors = []
        for m, c in self.known.reduce(p).items():
            holder = lone({m: fmpq(1)})
            base = self.argument("log", holder) if holder else None
            base = self.signed(base or self.call("exp", SCALAR, {m: fmpq(1)}), POSITIVE)
            if c.denominator > 2:
                part = self.signed(self.call("exp", SCALAR, {m: fmpq(1, c.denominator)}), POSITIVE)
                self.known.assume(poly.minus(self.power(part, fmpq(c.denominator)), base))
                base, c = part, fmpq(c.numerator)
            factors.append(self.power(base, c, 1, POSITIVE))
        return poly.times(*factors)

    def determinant(self, p: Polynomial, size: Dimension) -> Polynomial:
        factors = self._factors(p)
        if not factors:
            spellings = (p, poly.transposed(p))
            return p and self.call(
                ("det", size), SCALAR, min(spellings, key=lambda q: sorted(q.items()))
            )
        ((m, c),) = p.items()
        scalar = {Monomial(m.scalars): c}
        if isinstance(size, int):
            scale = self.power(scalar, fmpq(size))
        elif self.sign(scalar) == POSITIVE:
            scale = self.exp(poly.times(self.size(size), self.log(scalar)))
        else:
            scale = self.call("pow", SCALAR, scalar, self.size(size))
        return poly.times(scale, *(self._determinant_of(letter, size) for letter in m.word))

    def _determinant_of(self, letter: Letter, size: Dimension) -> Polynomial:
        for kind, function in (("inverse", self.inverse), ("root", self.root)):
            if (argument := self.argument(kind, letter)) is not None:
                return function(self.determinant(argument, size))
        upright = poly.flipped((letter,)) if letter.flipped else (letter,)
        result = self.call(("det", size), SCALAR, poly.single(word=upright))
        if letter.id in self.orthogonal:
            self.known.assume(poly.minus(poly.times(result, result), ONE))
        return self.signed(result, self.signs.get(letter.id, UNSIGNED))


def lone(p: Polynomial) -> Atom | Letter | None:
    """The one name that `p` consists of, if it does."""
    holders: list[Atom | Letter] = [atom for m in p for atom in m.scalars]
    holders += [letter for m in p for letter in m.word]
    return holders[0] if len(holders) == 1 and p == _alone(holders[0]) else None


def _general(p: Polynomial) -> Atom | Letter | None:
    """A lone name whose indices all differ: what holds for it holds for its whole family."""
    holder = lone(p)
    is_general = holder and holder.id and len(set(holder.indices)) == len(holder.indices)
    return holder if is_general else None


def _alone(holder: Atom | Letter) -> Polynomial:
    return poly.single(holder) if isinstance(holder, Atom) else poly.single(word=(holder,))


def _square(size: Dimension) -> Shape:
    side = int(size) if str(size).isdigit() else size
    return side, side


def _factored(value: fmpz) -> list[tuple[int, int]]:
    if value > LARGEST_FACTORED:
        return [(int(value), 1)]
    return [(int(prime), int(exponent)) for prime, exponent in value.factor()]
