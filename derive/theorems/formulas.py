"""Terms written with Python's operators: `(x - mu).T * S**-1 * (x - mu)`.

`*` is the matrix product. The orders `<`, `<=`, `>`, `>=` and the methods `equals` and `differs`
make relations. Nothing is simplified, so a formula is printed as it is written.
"""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from derive.kernel import terms
from derive.kernel.terms import SCALAR, Apply, Operator, Relation, Shape, Symbol, Term, Trait

HALF = Fraction(1, 2)


@dataclass(frozen=True)
class Formula:
    term: Term

    @property
    def symbol(self) -> Symbol:
        if not isinstance(self.term, Symbol):
            raise TypeError(f"{self.term} is not a symbol")
        return self.term

    @property
    def T(self) -> Formula:
        return applied("transpose", self)

    def __add__(self, other: Operand) -> Formula:
        return applied("add", *operands(self.term, "add"), other)

    def __radd__(self, other: Operand) -> Formula:
        return applied("add", other, self)

    def __neg__(self) -> Formula:
        return applied("neg", self)

    def __sub__(self, other: Operand) -> Formula:
        return self + applied("neg", other)

    def __rsub__(self, other: Operand) -> Formula:
        return applied("add", other, -self)

    def __mul__(self, other: Operand) -> Formula:
        """A product on the right keeps its brackets: `a * (b * c)`."""
        return applied("mul", *operands(self.term, "mul"), other)

    def __rmul__(self, other: Operand) -> Formula:
        return applied("mul", other, *operands(self.term, "mul"))

    def __truediv__(self, other: Operand) -> Formula:
        return applied("div", self, other)

    def __rtruediv__(self, other: Operand) -> Formula:
        return applied("div", other, self)

    def __pow__(self, exponent: Operand) -> Formula:
        return applied("pow", self, exponent)

    def __abs__(self) -> Formula:
        return applied("abs", self)

    def __getitem__(self, index: Formula) -> Formula:
        return Formula(terms.entry(self.term, index.symbol))

    def __lt__(self, other: Operand) -> Relation:
        return Relation(self.term, "<", term_of(other))

    def __le__(self, other: Operand) -> Relation:
        return Relation(self.term, "<=", term_of(other))

    def __gt__(self, other: Operand) -> Relation:
        return Relation(self.term, ">", term_of(other))

    def __ge__(self, other: Operand) -> Relation:
        return Relation(self.term, ">=", term_of(other))

    def equals(self, other: Operand) -> Relation:
        """Here and in `differs`, 0 is the zero of this formula's shape."""
        return Relation(self.term, "=", self._beside(other))

    def differs(self, other: Operand) -> Relation:
        return Relation(self.term, "!=", self._beside(other))

    def _beside(self, other: Operand) -> Term:
        return terms.zero(self.term.shape) if other == 0 else term_of(other)


Operand = Formula | Term | int | Fraction


def term_of(value: Operand) -> Term:
    """A negative number is a negation, as it is when read from a page."""
    if isinstance(value, int | Fraction):
        return terms.number(value) if value >= 0 else terms.apply("neg", terms.number(-value))
    return value.term if isinstance(value, Formula) else value


def operands(term: Term, head: str) -> tuple[Term, ...]:
    """What the term joins with this operator; the term alone if it is of another kind."""
    return term.operands if isinstance(term, Apply) and term.head == head else (term,)


def applied(operator: Operator, *values: Operand) -> Formula:
    return Formula(terms.apply(operator, *map(term_of, values)))


def named(name: str, shape: Shape, *traits: Trait, index: str | int | None = None) -> Formula:
    """A symbol with a LaTeX name; an `index` becomes its subscript."""
    if index is None:
        return Formula(Symbol(name, shape, frozenset(traits)))
    return Formula(Symbol(name + "_{#}", shape, frozenset(traits), (str(index),)))


def scalar(name: str, *traits: Trait, index: str | int | None = None) -> Formula:
    return named(name, SCALAR, *traits, index=index)


def vector(name: str, *traits: Trait, index: str | int | None = None) -> Formula:
    return named(name, ("d", 1), *traits, index=index)


def matrix(name: str, *traits: Trait, index: str | int | None = None) -> Formula:
    return named(name, ("d", "d"), *traits, index=index)


def norm(value: Operand) -> Formula:
    return applied("norm", value)


def expectation(value: Operand) -> Formula:
    return applied("expect", value)


def total(body: Operand, bound: Formula, *over: Operand) -> Formula:
    """`total(x_i, i, 1, N)`, or `total(x, x, C)` over a set."""
    return Formula(terms.summation(term_of(body), bound.symbol, *map(term_of, over)))


def gradient(body: Operand, variable: Formula) -> Formula:
    return Formula(terms.gradient(term_of(body), variable.symbol))


IDENTITY = Formula(terms.identity("d"))
DIMENSION = Formula(terms.dimension("d"))
