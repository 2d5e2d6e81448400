"""The normal form: rational multiples of Σ_bound (commuting scalars) · (a word of matrices).

Every function here preserves meaning in every dimension. Sums stand outermost, transposes
innermost, and any stretch of a word that is 1×1 leaves it to become a scalar.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import count, permutations
from typing import NamedTuple

from flint import fmpq

MOST_PRODUCTS = 20_000
MOST_FACTORS = 200
MOST_BITS = 20_000
MOST_SUMS = 4

Index = tuple[int, int]
"""A domain, and a slot that tells apart several indices which run over it."""


class OutOfBudget(Exception):
    pass


class Unsupported(Exception):
    pass


class Letter(NamedTuple):
    id: int
    indices: tuple[Index, ...]
    flipped: bool
    rows: str
    columns: str
    symmetric: bool


Word = tuple[Letter, ...]


class Atom(NamedTuple):
    """A named scalar or, with a `word`, that word's trace. `weight` only steers the ordering."""

    weight: int
    id: int
    indices: tuple[Index, ...] = ()
    word: Word = ()


class Monomial(NamedTuple):
    scalars: tuple[Atom, ...] = ()
    word: Word = ()
    bound: tuple[Index, ...] = ()


Polynomial = dict[Monomial, fmpq]
"""Never changed once built. An empty word is 1 or the identity, as the shape requires."""


def constant(value: fmpq | int) -> Polynomial:
    return {Monomial(): fmpq(value)} if value else {}


ONE = constant(1)


def single(*atoms: Atom, word: Word = ()) -> Polynomial:
    return {normal(atoms, word, ()): fmpq(1)}


def as_constant(p: Polynomial) -> fmpq | None:
    return p.get(Monomial(), fmpq(0)) if p.keys() <= {Monomial()} else None


def _collected(
    terms: Iterable[tuple[Monomial, fmpq]], start: Polynomial | None = None
) -> Polynomial:
    result = dict(start or {})
    for monomial, coefficient in terms:
        if total := result.pop(monomial, 0) + coefficient:
            result[monomial] = total
    return result


def plus(*parts: Polynomial) -> Polynomial:
    return _collected((term for p in parts[1:] for term in p.items()), parts[0] if parts else {})


def scaled(factor: fmpq | int, p: Polynomial) -> Polynomial:
    return {m: c * factor for m, c in p.items()} if factor else {}


def minus(p: Polynomial, q: Polynomial) -> Polynomial:
    return plus(p, scaled(-1, q))


def times(*factors: Polynomial) -> Polynomial:
    result, *others = [p for p in factors if p != ONE] or [ONE]
    for q in others:
        if len(result) * len(q) > MOST_PRODUCTS:
            raise OutOfBudget
        result = _collected((_joined(m, n), c * d) for m, c in result.items() for n, d in q.items())
        if any(c.height_bits() > MOST_BITS for c in result.values()):
            raise OutOfBudget
    return result


@lru_cache(maxsize=1 << 16)
def _joined(m: Monomial, n: Monomial) -> Monomial:
    if m.bound or n.bound:
        m, n = _moved_aside(m, 1000), _moved_aside(n, 2000)
    return normal(m.scalars + n.scalars, m.word + n.word, m.bound + n.bound)


@lru_cache(maxsize=1 << 16)
def flipped(word: Word) -> Word:
    return tuple(
        x if x.symmetric else x._replace(flipped=not x.flipped, rows=x.columns, columns=x.rows)
        for x in reversed(word)
    )


def transposed(p: Polynomial) -> Polynomial:
    return {normal(m.scalars, flipped(m.word), m.bound): c for m, c in p.items()}


def traced(p: Polynomial, size: Polynomial) -> Polynomial:
    merged = (
        (normal((*m.scalars, _trace(m.word)), (), m.bound), c) for m, c in p.items() if m.word
    )
    return plus(_collected(merged), times(size, {m: c for m, c in p.items() if not m.word}))


def summed(p: Polynomial, index: Index, size: Polynomial) -> Polynomial:
    """The sum over an index whose domain has `size` members."""
    varying = (
        (normal(m.scalars, m.word, (*m.bound, index)), c) for m, c in p.items() if index in free(m)
    )
    fixed = {m: c for m, c in p.items() if index not in free(m)}
    return plus(_collected(varying), times(size, fixed))


def renamed(p: Polynomial, names: Mapping[Index, Index]) -> Polynomial:
    """With other free indices."""
    return _collected((normal(*relabelled(_moved_aside(m, 1000), names)), c) for m, c in p.items())


@lru_cache(maxsize=1 << 16)
def free(m: Monomial) -> frozenset[Index]:
    holders: list[Letter | Atom] = [*m.word, *m.scalars, *(x for a in m.scalars for x in a.word)]
    return frozenset(i for holder in holders for i in holder.indices) - frozenset(m.bound)


def free_in(*parts: Polynomial) -> list[Index]:
    return sorted({index for p in parts for m in p for index in free(m)})


@lru_cache(maxsize=1 << 16)
def rank(m: Monomial) -> tuple[bool, int, int, int, Word, int, Monomial]:
    """Rewriting only ever replaces a monomial by ones of lower rank.

    Words outrank scalars, so a rule that leads with a scalar holds no matrix and fits any shape.
    """
    return bool(m.word), weight(m), len(m.word), len(m.bound), m.word, len(m.scalars), m


def weight(m: Monomial) -> int:
    return len(m.word) + sum(atom.weight for atom in m.scalars)


def leading(p: Polynomial) -> Monomial:
    return max(p, key=rank)


@lru_cache(maxsize=1 << 16)
def rotations(word: Word) -> tuple[Word, ...]:
    """Every spelling of a trace. A 1×1 word is only read from one of its ends."""
    found: list[Word] = []
    for spelling in (word, flipped(word)):
        turns = [spelling[i:] + spelling[:i] for i in range(len(word))]
        found += [turn for turn in turns if turn[0].rows == "1"] or turns
    return tuple(found)


@lru_cache(maxsize=1 << 16)
def _trace(word: Word) -> Atom:
    return Atom(len(word), 0, (), min(rotations(word)))


def relabelled(m: Monomial, names: Mapping[Index, Index]) -> Monomial:
    if not names:
        return m

    def moved(indices: tuple[Index, ...]) -> tuple[Index, ...]:
        return tuple(names.get(i, i) for i in indices)

    def spelled(word: Word) -> Word:
        return tuple(x._replace(indices=moved(x.indices)) if x.indices else x for x in word)

    scalars = (
        _trace(spelled(a.word)) if a.word else a._replace(indices=moved(a.indices))
        for a in m.scalars
    )
    return Monomial(
        tuple(sorted(scalars, reverse=True)), spelled(m.word), tuple(sorted(moved(m.bound)))
    )


def _moved_aside(m: Monomial, offset: int) -> Monomial:
    """Give the bound indices slots that no free index has."""
    return relabelled(m, {i: (i[0], offset + i[1]) for i in m.bound}) if m.bound else m


@lru_cache(maxsize=1 << 16)
def normal(scalars: tuple[Atom, ...], word: Word, bound: tuple[Index, ...]) -> Monomial:
    if len(scalars) + len(word) > MOST_FACTORS or len(bound) > MOST_SUMS:
        raise OutOfBudget
    atoms, opened = list(scalars), None
    kept: list[Letter] = []
    for letter in word:
        opened = len(kept) if letter.rows == "1" else opened
        kept.append(letter)
        if letter.columns == "1" and opened is not None:
            atoms.append(_trace(tuple(kept[opened:])))
            kept, opened = kept[:opened], None
    m = Monomial(tuple(sorted(atoms, reverse=True)), tuple(kept), bound)
    return min(_with_first_slots(m, order) for order in permutations(bound)) if bound else m


def _with_first_slots(m: Monomial, order: tuple[Index, ...]) -> Monomial:
    names: dict[Index, Index] = {}
    for index in order:
        slots = ((index[0], slot) for slot in count())
        names[index] = next(s for s in slots if s not in free(m) and s not in names.values())
    return relabelled(m, names)
