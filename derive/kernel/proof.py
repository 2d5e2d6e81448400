"""Deriving one relation from others."""

from collections.abc import Iterator, Sequence

from flint import fmpq

from derive.kernel import polynomials as poly
from derive.kernel import terms
from derive.kernel.definitions import Definition
from derive.kernel.functions import NONNEGATIVE, POSITIVE
from derive.kernel.order import has_sign
from derive.kernel.polynomials import Monomial, Polynomial, Unsupported
from derive.kernel.terms import SCALAR, Apply, ForAll, Hypothesis, Relation, Symbol
from derive.kernel.translation import TOP, Scope, Translation, Value, names_in


class Contradiction(Exception):
    pass


class Proof(Translation):
    def __init__(self, hypotheses: Sequence[Hypothesis], definitions: Sequence[Definition]) -> None:
        super().__init__(definitions)
        self.hypotheses = hypotheses
        self.gave_up = False
        self.heads: set[str] = set()

    def derives(self, goals: Sequence[Relation], effort: Sequence[int]) -> bool:
        """Whether all goals follow. Afterwards `provisos` holds what only the goals need."""
        everything = terms.terms_in(*self.hypotheses, *goals)
        self.heads = {t.head for t in everything if isinstance(t, Apply)}
        granted = self._assume_hypotheses(everything)
        for rounds in effort:
            self.gave_up = self.known.complete(rounds)
            if self.known.is_contradictory:
                raise Contradiction
            before = len(self.known.rules), len(self.facts)
            # What was learnt can make two arguments equal, or a factor positive.
            self.values.clear()
            is_last = rounds == effort[-1] or not self.gave_up
            goals = [
                goal for goal in goals if not self._holds(goal, is_last or "entry" in self.heads)
            ]
            if self.known.is_contradictory:  # the provisos of a goal cannot hold
                raise Contradiction
            if not goals:
                self.provisos = {need: None for need in self.provisos if need not in granted}
                return True
            if rounds and not self.gave_up and before == (len(self.known.rules), len(self.facts)):
                break
        return False

    def _assume_hypotheses(self, everything: list[terms.Term]) -> set[Relation]:
        """Returns the provisos that the hypotheses need themselves, and so grant."""
        granted: set[Hypothesis] = set()
        # Conditions come first, so that an inverse which they license needs no proviso.
        for hypothesis in sorted(self.hypotheses, key=lambda h: terms.relations(h)[0].sign == "="):
            for scope in self._scopes(hypothesis, everything):
                earlier = set(self.provisos)
                self._assume(terms.relations(hypothesis)[0], scope)
                granted |= self.provisos.keys() - earlier
        return {need for need in granted if isinstance(need, Relation)}

    def _scopes(self, hypothesis: Hypothesis, everything: list[terms.Term]) -> Iterator[Scope]:
        if not isinstance(hypothesis, ForAll):
            yield TOP
            return
        sums = [t for t in everything if isinstance(t, Apply) and t.head == "sum"]
        names = [i for t in everything if isinstance(t, Symbol) for i in t.indices]
        bound = {t.operands[1].name for t in sums if isinstance(t.operands[1], Symbol)}
        # An index that is also a number is an integer, which a set's members need not be.
        used = terms.terms_in(hypothesis)
        is_value = any(isinstance(t, Symbol) and t.name == hypothesis.index for t in used)
        for limits in dict.fromkeys(t.operands[2:] for t in sums):
            if any(names_in(limit) & bound for limit in limits) or (is_value and not limits[1:]):
                continue
            first, last = (poly.as_constant(self.value(x).p) for x in (limits[0], limits[-1]))
            if first is None or last is None:
                yield *TOP, (hypothesis.index, self.running_index(limits, TOP))
            else:
                names += map(str, range(int(first), min(int(last), int(first) + 9) + 1))
        for name in dict.fromkeys(names):
            yield *TOP, (hypothesis.index, name)

    def _sides(self, relation: Relation, scope: Scope) -> tuple[Value, Value]:
        """The greater side first."""
        left, right = self.value(relation.left, scope), self.value(relation.right, scope)
        return (right, left) if relation.sign[0] == "<" else (left, right)

    def _assume(self, relation: Relation, scope: Scope) -> None:
        high, low = self._sides(relation, scope)
        gap = poly.minus(high.p, low.p)
        if relation.sign == "=":
            self.known.assume(gap)
            for square in self._increasing(high, low) if relation.left.shape == SCALAR else ():
                self.known.assume(square)
            return
        sign = POSITIVE if relation.sign in "<>" else NONNEGATIVE
        if relation.sign != "!=":
            if self.sign(poly.scaled(-1, gap)) + sign > POSITIVE:
                raise Contradiction
            high = high._replace(sign=low.sign and max(sign, low.sign))
            for image in (gap, *self._increasing(high, low)):
                self.note(image, sign)
            self.note(high.p, high.sign)
        if relation.sign not in ("<=", ">="):
            self._assume_nonzero(gap, relation.left.shape)
        self.values.clear()

    def _assume_nonzero(self, p: Polynomial, shape: terms.Shape) -> None:
        if 1 in shape:
            self.nonzero += [p, poly.scaled(-1, p)]
        square = self._squared(p, shape)
        self.note(square, POSITIVE)
        self.inverse(p if shape == SCALAR else square)

    def _squared(self, p: Polynomial, shape: terms.Shape) -> Polynomial:
        return poly.traced(poly.times(poly.transposed(p), p), self.size(shape[1]))

    def _increasing(self, high: Value, low: Value) -> Iterator[Polynomial]:
        """Other differences with the sign of high − low: of squares and of logarithms."""
        if high.sign and low.sign and low.p:
            yield poly.minus(poly.times(high.p, high.p), poly.times(low.p, low.p))
        if high.sign == low.sign == POSITIVE and "log" in self.heads:
            yield poly.minus(self.log(high.p), self.log(low.p))

    def _holds(self, goal: Relation, try_hard: bool) -> bool:
        high, low = self._sides(goal, TOP)
        gap, shape = poly.minus(high.p, low.p), goal.left.shape
        if goal.sign == "=" and not self.known.reduce(gap):
            return True
        gaps = [gap, *self._increasing(high, low)] if shape == SCALAR else [gap]
        if goal.sign == "=":
            return try_hard and any(self._is_zero(p, shape) for p in gaps)
        if goal.sign == "!=":
            if (high.regular and not low.p) or gap in self.nonzero:
                return True
            gaps = [self._squared(gap, shape), *[gap, poly.scaled(-1, gap)] * (shape == SCALAR)]
        wanted = NONNEGATIVE if goal.sign in ("<=", ">=") else POSITIVE
        return any(has_sign(p, wanted, self) for p in gaps)

    def _is_zero(self, p: Polynomial, shape: terms.Shape) -> bool:
        p = self.known.reduce(p)
        if not p:
            return True
        for letter in dict.fromkeys(m.word[0] for m in p if m.word and not m.bound):
            inverted = self.argument("inverse", letter)
            if inverted and not self.known.reduce(poly.times(inverted, p)):
                return True
        if "entry" in self.heads:
            return not self.known.reduce(poly.plus(*(self._by_entries(m, c) for m, c in p.items())))
        if not self.hypotheses or len(p) > 8:
            return False
        # A vector is zero if its length is, in the plain metric or that of a positive matrix.
        metrics = [poly.ONE] + [
            found.p
            for (term, scope), found in list(self.values.items())
            if term.shape == (shape[0],) * 2 != SCALAR and found.sign == POSITIVE and scope == TOP
        ]
        forms = (
            poly.traced(poly.times(poly.transposed(p), m, p), self.size(shape[1])) for m in metrics
        )
        is_bounded = any(terms.relations(h)[0].sign in ("<=", ">=") for h in self.hypotheses)
        return any(
            not self.known.reduce(form)
            or (is_bounded and has_sign(poly.scaled(-1, form), NONNEGATIVE, self))
            for form in forms
        )

    def _by_entries(self, m: Monomial, coefficient: fmpq) -> Polynomial:
        """With each inner product uᵀv written as a sum over the entries."""
        if m.bound:
            return {m: coefficient}
        factors = [{Monomial(word=m.word): coefficient}]
        for atom in m.scalars:
            if not atom.word or atom.word[0].rows != "1" or atom.word[0].columns.isdigit():
                factors.append(poly.single(atom))
                continue
            if poly.free_in(poly.single(atom)):
                raise Unsupported
            index = self.running_index(
                (terms.number(1), terms.dimension(atom.word[0].columns)), TOP
            )
            inside = poly.times(
                self.entry(poly.flipped(atom.word[:1]), index), self.entry(atom.word[1:], index)
            )
            factors.append(poly.summed(inside, index, self.known.sizes[index[0]]))
        return poly.times(*factors)
