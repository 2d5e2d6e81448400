"""Terms as sympy polynomials in non-commuting letters, and back in the order they were written."""

from collections.abc import Iterable
from fractions import Fraction
from functools import reduce
from typing import Any

import sympy

from derive.kernel import terms
from derive.kernel.terms import SCALAR, Apply, Constant, Numeral, Shape, Symbol, Term
from derive.theorems.formulas import operands, term_of

Polynomial = Any


class Alphabet:
    """A letter stands for a term that is not multiplied out. The 1×1 ones commute.

    A 1×1 product such as xᵀy is one letter. With a variable to put `last`, it is the same letter
    as its transpose yᵀx.
    """

    def __init__(self, last: Term | None = None) -> None:
        self._last = last
        self._letters: dict[Term, Polynomial] = {}
        self.meanings: dict[Polynomial, Term] = {}

    def read(self, term: Term) -> Polynomial:
        match term:
            case Numeral(value=value):
                return sympy.Rational(value)
            case Constant(name=name):
                return sympy.Integer(name == "identity")
            case Apply(head="add"):
                return sympy.Add(*map(self.read, term.operands))
            case Apply(head="neg", operands=(inner,)):
                return _times(sympy.S.NegativeOne, self.read(inner))
            case Apply(head="mul"):
                return self._product(term.operands)
            case Apply(head="div", operands=(above, below)):
                return _times(self.read(above), 1 / self.read(below))
            case Apply(head="dot", operands=(left, right)):
                return self._product((transposed(left), right))
            case Apply(head="transpose", operands=(inner,)) if transposed(inner) != term:
                return self.read(transposed(inner))
            case Apply(head="pow", operands=(base, exponent)):
                return self._power(base, self.read(exponent))
            case Apply(head="sum"):
                return self._sum(term)
        return self._letter(term)

    def write(self, polynomial: Polynomial, shape: Shape) -> Term:
        if polynomial == 0:
            return terms.zero(shape)
        return joined("add", [self._monomial(m, shape) for m in self.monomials(polynomial)])

    def write_factored(self, polynomial: Polynomial, shape: Shape) -> tuple[Polynomial, Term]:
        """A common number, with the sign of the first term, and what remains."""
        numbers = [monomial.as_coeff_Mul()[0] for monomial in self.monomials(polynomial)]
        common = sympy.sign(numbers[0]) * abs(reduce(sympy.Rational.gcd, numbers)) or sympy.S.One
        return common, self.write(_times(1 / common, polynomial), shape)

    def monomials(self, polynomial: Polynomial) -> list[Polynomial]:
        """By the order in which their letters first appeared, and plain numbers last."""

        def place(monomial: Polynomial) -> tuple[bool, list[int], list[int]]:
            commuting, word = monomial.args_cnc()
            ranks = [self._rank(factor) for factor in commuting if not factor.is_number]
            return monomial.is_number, [*map(self._rank, word)], sorted(ranks, reverse=True)

        return sorted(sympy.Add.make_args(polynomial), key=place)

    def _rank(self, factor: Polynomial) -> int:
        return max((int(letter.name) for letter in factor.free_symbols), default=-1)

    def _letter(self, term: Term) -> Polynomial:
        if term not in self._letters:
            letter = sympy.Symbol(str(len(self._letters)), commutative=term.shape == SCALAR)
            self._letters[term], self.meanings[letter] = letter, term
        return self._letters[term]

    def _product(self, factors: Iterable[Term]) -> Polynomial:
        result, rows = sympy.Integer(1), None
        for factor in factors:
            result = _times(result, self.read(factor))
            if factor.shape != SCALAR:
                rows = rows or factor.shape[0]
                if (rows, factor.shape[1]) == SCALAR:
                    result, rows = sympy.Add(*map(self._closed, self.monomials(result))), None
        return result

    def _closed(self, monomial: Polynomial) -> Polynomial:
        commuting, word = monomial.args_cnc()
        if not word:
            return monomial
        form = joined("mul", [self._factor(factor) for factor in word])
        if self._last is not None:
            mirror = transposed(form)
            ends = [operands(side, "mul")[-1] == self._last for side in (form, mirror)]
            if not ends[0] and (ends[1] or mirror in self._letters):
                form = mirror
        return sympy.Mul(*commuting, self._letter(form))

    def _power(self, base: Term, exponent: Polynomial) -> Polynomial:
        if exponent == 2 and isinstance(base, Apply) and base.head == "norm":
            (inner,) = base.operands
            if inner.shape[1] == 1:
                return self._product((transposed(inner), inner))
        if exponent.is_Integer and exponent > 0:
            return self._product([base] * int(exponent))
        return self.read(base) ** exponent

    def _sum(self, term: Apply) -> Polynomial:
        """Term by term, with the scalars that do not vary in front."""
        body, bound, *over = term.operands
        parts = []
        for monomial in self.monomials(self.read(body)):
            varying = [s for s in monomial.free_symbols if mentions(self.meanings[s], bound)]
            if not varying and len(over) == 2:
                parts.append(_times(self.read(over[1]) - self.read(over[0]) + 1, monomial))
                continue
            matrices = [s for s in monomial.free_symbols if not s.is_commutative]
            fixed, rest = monomial.as_independent(*varying, *matrices, as_Add=False)
            inside = self.write(rest, term.shape)
            parts.append(fixed * self._letter(Apply("sum", (inside, bound, *over), term.shape)))
        return sympy.Add(*parts)

    def _monomial(self, monomial: Polynomial, shape: Shape) -> Term:
        coefficient, rest = monomial.as_coeff_Mul()
        commuting, word = rest.args_cnc()
        commuting = sorted((f for f in commuting if f != 1), key=self._rank)
        divisors = [f for f in commuting if f.as_base_exp()[1].is_negative]
        above = [self._factor(f) for f in commuting if f not in divisors]
        above.sort(key=lambda factor: not isinstance(factor, Symbol))
        if above and not word and all(isinstance(factor, Symbol) for factor in above[:-1]):
            above[-1:] = operands(above[-1], "mul")
        below = [self._factor(1 / f) for f in divisors]
        if coefficient.q != 1:
            below.insert(0, terms.number(coefficient.q))
        if abs(coefficient.p) != 1:
            above.insert(0, terms.number(abs(coefficient.p)))
        if below:
            above = [terms.apply("div", joined("mul", above or [term_of(1)]), joined("mul", below))]
        matrices = [self._factor(factor) for factor in word]
        if not word and (shape != SCALAR or not above):
            matrices = [terms.identity(shape[0])]
        product = joined("mul", above + matrices)
        return terms.apply("neg", product) if coefficient < 0 else product

    def _factor(self, factor: Polynomial) -> Term:
        if factor.is_Symbol:
            return self.meanings[factor]
        if factor.is_Pow:
            exponent = factor.exp
            power = Fraction(exponent.p, exponent.q) if exponent.is_Rational else None
            raised = self.write(exponent, SCALAR) if power is None else term_of(power)
            return terms.apply("pow", self._factor(factor.base), raised)
        shapes = (self.meanings[s].shape for s in factor.free_symbols if not s.is_commutative)
        return self.write(factor, next(shapes, SCALAR))


def _times(left: Polynomial, right: Polynomial) -> Polynomial:
    """Distributes once: `sympy.expand` would also go into the denominators."""
    summands = sympy.Add.make_args
    return sympy.Add(*(a * b for a in summands(left) for b in summands(right)))


def joined(head: terms.Operator, parts: list[Term]) -> Term:
    return parts[0] if len(parts) == 1 else terms.apply(head, *parts)


def mentions(term: Term, variable: Term) -> bool:
    """As a symbol, or as the index of one."""
    return any(
        part == variable
        or (
            isinstance(part, Symbol)
            and isinstance(variable, Symbol)
            and variable.name in part.indices
        )
        for part in terms.subterms(term)
    )


def transposed(term: Term) -> Term:
    """With the transposition carried down to the symbols."""
    match term:
        case Symbol(traits=traits) if traits & {"symmetric", "positive", "diagonal"}:
            return term
        case Constant(name=name, shape=(rows, columns)):
            return Constant(name, (columns, rows))
        case Apply(head="transpose", operands=(inner,)):
            return inner
        case Apply(head="mul") if all(factor.shape != SCALAR for factor in term.operands):
            return terms.apply("mul", *map(transposed, reversed(term.operands)))
        case _ if term.shape == SCALAR:
            return term
        case Apply(head="mul"):
            scalars = [factor for factor in term.operands if factor.shape == SCALAR]
            rest = transposed(joined("mul", [f for f in term.operands if f.shape != SCALAR]))
            return terms.apply("mul", *scalars, *operands(rest, "mul"))
        case Apply(head="add" | "neg" as head):
            return terms.apply(head, *map(transposed, term.operands))
        case Apply(head="div" | "pow" as head, operands=(inner, other)):
            return terms.apply(head, transposed(inner), other)
    return terms.apply("transpose", term)
