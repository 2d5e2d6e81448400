"""Showing that a scalar is not negative, by taking away parts that are known not to be."""

from collections.abc import Iterator

from flint import fmpq

from derive.kernel import polynomials as poly
from derive.kernel.functions import NONNEGATIVE, POSITIVE, UNSIGNED
from derive.kernel.polynomials import Atom, Monomial, Polynomial, Word
from derive.kernel.rewriting import instances, lacking
from derive.kernel.translation import Translation

DEPTH = 4
VISITS = 150

Fact = tuple[Polynomial, int]


def has_sign(p: Polynomial, wanted: int, algebra: Translation) -> bool:
    reduce = algebra.known.reduce
    facts = [(reduce(q), sign) for fact, sign in algebra.facts for q in instances(fact)]
    frontier = [(reduce(p), wanted, DEPTH)]
    seen: set[object] = set()
    for rest, needed, depth in frontier:
        if algebra.sign(rest) >= needed:
            return True
        key = (frozenset(rest.items()), needed)
        if depth and key not in seen and len(seen) < VISITS:
            seen.add(key)
            for remainder, sign in _remainders(rest, facts, algebra):
                algebra.known.spend(5 + len(remainder))
                frontier.append(
                    (reduce(remainder), NONNEGATIVE if sign == POSITIVE else needed, depth - 1)
                )
    return False


def _remainders(p: Polynomial, facts: list[Fact], algebra: Translation) -> Iterator[Fact]:
    """A positive multiple of p less a part with the given sign, so that some term cancels."""
    if (rest := _without_squares(p, algebra)) != p:
        yield rest, NONNEGATIVE
    faults = [m for m, c in p.items() if not algebra.sign({m: c})]
    for target in [max(faults, key=poly.rank)] if faults else p:
        for fact, sign in facts:
            for m, c in fact.items():
                if c * p[target] < 0 or m.word:
                    continue
                lift, factor = (
                    lacking(m.scalars, target.scalars),
                    lacking(target.scalars, m.scalars),
                )
                strength = min(sign, algebra.sign_of(factor))
                if algebra.sign_of(lift) == POSITIVE and strength:
                    part = poly.times(poly.scaled(p[target] / c, poly.single(*factor)), fact)
                    for index in set(target.bound) - set(m.bound):
                        part = poly.summed(part, index, algebra.known.sizes[index[0]])
                    yield poly.minus(poly.times(poly.single(*lift), p), part), strength


def _without_squares(p: Polynomial, algebra: Translation) -> Polynomial:
    """Complete one square after another, and take each away."""
    for _ in range(len(p)):
        square = next(
            filter(
                None, (_square_at(m, p, algebra) for m in sorted(p, key=poly.rank, reverse=True))
            ),
            None,
        )
        if square is None:
            break
        p = poly.minus(p, square)
    return p


def _square_at(m: Monomial, p: Polynomial, algebra: Translation) -> Polynomial | None:
    """For a term c·uᵀMu with c and M positive: c·wᵀMw, where w is u plus its cross terms."""
    if p[m] < 0 or m.bound:
        return None
    odd = (a for a in dict.fromkeys(m.scalars) if m.scalars.count(a) % 2)
    positive = tuple(a for a in odd if algebra.signs.get(a.id) == POSITIVE)
    weight = poly.scaled(p[m], poly.single(*positive))
    for left, middle, right in _halves(Monomial(lacking(m.scalars, positive)), algebra):
        start = poly.flipped(right.word) + middle
        extra = [{v: c / 2} for n, c in p.items() if n != m and (v := _cofactor(n, left, start))]
        if extra:
            cross = poly.times(algebra.inverse(weight), poly.plus(*extra))
            w = poly.plus({right: fmpq(1)}, cross)
            square = poly.times(weight, poly.transposed(w), poly.single(word=middle), w)
            return algebra.known.reduce(square)
    return None


def _halves(m: Monomial, algebra: Translation) -> Iterator[tuple[tuple[Atom, ...], Word, Monomial]]:
    scalars = tuple(a for a in dict.fromkeys(m.scalars) for _ in range(m.scalars.count(a) // 2))
    odd = lacking(m.scalars, scalars * 2)
    if not odd and scalars:
        yield scalars, (), Monomial(scalars)
    elif len(odd) == 1 and odd[0].word and odd[0].word[0].rows == "1":
        word = odd[0].word
        middle = word[len(word) // 2 : (len(word) + 1) // 2]
        if word == poly.flipped(word) and all(algebra.signs.get(x.id, UNSIGNED) for x in middle):
            yield scalars, middle, Monomial(scalars, word[(len(word) + 1) // 2 :])


def _cofactor(n: Monomial, scalars: tuple[Atom, ...], start: Word) -> Monomial | None:
    """v such that n = scalars · start · v."""
    rest = lacking(n.scalars, scalars)
    if len(rest) + len(scalars) != len(n.scalars):
        return None
    if not start:
        return poly.normal(rest, (), n.bound)
    for atom in rest:
        for turn in poly.rotations(atom.word):
            if turn[: len(start)] == start:
                return poly.normal(lacking(rest, (atom,)), turn[len(start) :], n.bound)
    return None
