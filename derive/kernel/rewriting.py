"""What is known to be zero, and reduction by it: a completion procedure under a step budget.

Soundness rests on one invariant. Every rule is zero for all values of its free indices, and new
rules arise only by multiplying, transposing, tracing, summing, renaming and adding old ones.
How a multiple is chosen affects only what can be proved.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from heapq import heappop, heappush
from itertools import count, permutations, product
from typing import NamedTuple

from derive.kernel import polynomials as poly
from derive.kernel.polynomials import Atom, Index, Monomial, OutOfBudget, Polynomial, Word

STEPS = 30_000


class Rule(NamedTuple):
    lead: Monomial
    zero: Polynomial
    ids: frozenset[int]


@dataclass
class Rewriting:
    """`sizes` has the number of members of each domain, and `dimensions` each size as a scalar."""

    dimensions: Callable[[str], Polynomial]
    sizes: dict[int, Polynomial] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)
    steps: int = STEPS
    _pending: list[tuple[int, int, Callable[[], Polynomial]]] = field(default_factory=list)
    _unpaired: list[Rule] = field(default_factory=list)
    _irreducible: set[Monomial] = field(default_factory=set)
    _seen: set[frozenset[Monomial]] = field(default_factory=set)
    _assumed: set[Hashable] = field(default_factory=set)
    _serial: Iterator[int] = field(default_factory=count)

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfBudget

    def assume(self, zero: Polynomial) -> None:
        if (key := frozenset(zero.items())) not in self._assumed:
            self._assumed.add(key)
            for version in instances(zero):
                self._learn(version)

    def reduce(self, p: Polynomial) -> Polynomial:
        while open_terms := p.keys() - self._irreducible:
            target = max(open_terms, key=poly.rank)
            self.spend(1 + len(p) // 8)
            for multiple in self._multiples(target):
                if target in multiple and poly.leading(multiple) == target:
                    p = poly.plus(p, poly.scaled(-p[target] / multiple[target], multiple))
                    break
                # It points uphill from here, but may serve as a rule of its own.
                if multiple and frozenset(multiple) not in self._seen:
                    self._seen.add(frozenset(multiple))
                    self._queue(poly.leading(multiple), partial(poly.plus, multiple))
            else:
                self._irreducible.add(target)
        return p

    def complete(self, rounds: int) -> bool:
        """Work through so many overlaps of rules, smallest first. False once there are none."""
        for _ in range(rounds):
            while self._unpaired:
                rule = self._unpaired.pop()
                for other in self.rules if rule in self.rules else ():
                    if other not in self._unpaired and rule.ids & other.ids:
                        self._pair(rule, other)
            if not self._pending:
                return False
            self._learn(heappop(self._pending)[2]())
        return True

    @property
    def is_contradictory(self) -> bool:
        return any(rule.lead == Monomial() for rule in self.rules)

    def _queue(self, size: Monomial, zero: Callable[[], Polynomial]) -> None:
        heappush(self._pending, (poly.weight(size) + len(size.scalars), next(self._serial), zero))

    def _learn(self, zero: Polynomial) -> None:
        waiting = [zero]
        while waiting:
            self.spend()
            if not (zero := self.reduce(waiting.pop())):
                continue
            lead = poly.leading(zero)
            rule = Rule(lead, poly.scaled(1 / zero[lead], zero), _ids(lead))
            outdated = [old for old in self.rules if self._simplifies(rule, old.lead)]
            self.rules = [old for old in self.rules if old not in outdated] + [rule]
            self._unpaired.append(rule)
            self._irreducible = {m for m in self._irreducible if not rule.ids <= _ids(m)}
            waiting += [old.zero for old in outdated] + [poly.transposed(zero)] * bool(lead.word)
            waiting += _other_sided(zero)

    def _simplifies(self, rule: Rule, target: Monomial) -> bool:
        found = self._multiples_of(rule, target) if rule.ids <= _ids(target) else ()
        return any(multiple and poly.leading(multiple) == target for multiple in found)

    def _multiples(self, target: Monomial) -> Iterator[Polynomial]:
        ids = _ids(target)
        for rule in self.rules:
            if rule.ids <= ids:
                yield from self._multiples_of(rule, target)

    def _multiples_of(self, rule: Rule, target: Monomial) -> Iterator[Polynomial]:
        """Multiples of the rule in which its lead has grown into the target."""
        for chosen in permutations(target.bound, len(rule.lead.bound)):
            if [i[0] for i in chosen] != [i[0] for i in rule.lead.bound]:
                continue
            lead = poly.relabelled(rule.lead, dict(zip(rule.lead.bound, chosen, strict=True)))
            rest = _without(target.scalars, lead.scalars)
            if rest is None:
                continue
            for multiple in self._placements(rule.zero, lead.word, rest, target.word):
                self.spend(1 + len(multiple) // 2)
                if set(chosen).isdisjoint(poly.free_in(multiple)):
                    for index in set(target.bound) - set(chosen):
                        multiple = poly.summed(multiple, index, self.sizes[index[0]])
                    yield multiple

    def _placements(
        self, zero: Polynomial, lead: Word, scalars: tuple[Atom, ...], word: Word
    ) -> Iterator[Polynomial]:
        if not lead:
            yield poly.times(zero, poly.single(*scalars, word=word))
            return
        for before, after in _occurrences(lead, word):
            yield poly.times(poly.single(*scalars, word=before), zero, poly.single(word=after))
        for position, atom in enumerate(scalars):
            others = scalars[:position] + scalars[position + 1 :]
            for turn in poly.rotations(atom.word):
                for before, after in _occurrences(lead, turn):
                    inside = poly.times(poly.single(word=before), zero, poly.single(word=after))
                    closed = poly.traced(inside, self.dimensions(turn[0].rows))
                    yield poly.times(closed, poly.single(*others, word=word))

    def _pair(self, f: Rule, g: Rule) -> None:
        self.spend()
        extra_f = lacking(g.lead.scalars, f.lead.scalars)
        extra_g = lacking(f.lead.scalars, g.lead.scalars)
        u, v = f.lead.word, g.lead.word
        if u and v:
            paddings = [*_overlaps(u, v), *((c, d, a, b) for a, b, c, d in _overlaps(v, u))]
        else:
            paddings = [((), v, (), u)] if len(extra_f) < len(g.lead.scalars) else []
        for a, b, c, d in dict.fromkeys(paddings):
            size = Monomial(f.lead.scalars + extra_f, a + u + b)
            first = partial(self._grown, f, g, poly.single(*extra_f, word=a), b)
            second = partial(self._grown, g, f, poly.single(*extra_g, word=c), d)
            self._queue(size, partial(lambda one, other: poly.minus(one(), other()), first, second))

    def _grown(self, rule: Rule, partner: Rule, before: Polynomial, after: Word) -> Polynomial:
        multiple = poly.times(before, rule.zero, poly.single(word=after))
        for index in () if rule.lead.bound else partner.lead.bound:
            multiple = poly.summed(multiple, index, self.sizes[index[0]])
        return multiple


def instances(p: Polynomial) -> Iterator[Polynomial]:
    """The polynomial with its free indices in each of the slots that normal forms use first."""
    indices = poly.free_in(p)
    yield p
    if 0 < len(indices) <= 2:
        for slots in product(range(4 - len(indices)), repeat=len(indices)):
            names: dict[Index, Index] = {i: (i[0], s) for i, s in zip(indices, slots, strict=True)}
            yield poly.renamed(p, names)


def _other_sided(zero: Polynomial) -> list[Polynomial]:
    """AB = I gives BA = I, but only when A is square."""
    lead = poly.leading(zero)
    word = lead.word
    is_square = word and word[0].rows == word[0].columns
    if not is_square or zero.keys() != {Monomial(word=word), Monomial()}:
        return []
    turned = poly.scaled(zero[lead], poly.single(word=word[1:] + word[:1]))
    return [poly.plus(turned, poly.constant(zero[Monomial()]))]


@lru_cache(maxsize=1 << 16)
def _ids(m: Monomial) -> frozenset[int]:
    letters = (*m.word, *(x for atom in m.scalars for x in atom.word))
    return frozenset(x.id for x in letters) | {atom.id for atom in m.scalars if not atom.word}


def _without(atoms: tuple[Atom, ...], taken: tuple[Atom, ...]) -> tuple[Atom, ...] | None:
    rest = lacking(atoms, taken)
    return rest if len(rest) + len(taken) == len(atoms) else None


def lacking(atoms: tuple[Atom, ...], present: tuple[Atom, ...]) -> tuple[Atom, ...]:
    rest = list(atoms)
    for atom in present:
        if atom in rest:
            rest.remove(atom)
    return tuple(rest)


def _occurrences(part: Word, word: Word) -> Iterator[tuple[Word, Word]]:
    for start in range(len(word) - len(part) + 1):
        if word[start : start + len(part)] == part:
            yield word[:start], word[start + len(part) :]


def _overlaps(u: Word, v: Word) -> Iterator[tuple[Word, Word, Word, Word]]:
    """What to put before and after u, then v, so that both become one word."""
    for before, after in _occurrences(v, u):
        yield (), (), before, after
    for shared in range(1, min(len(u), len(v))):
        if u[-shared:] == v[:shared]:
            yield (), v[shared:], u[:-shared], ()
