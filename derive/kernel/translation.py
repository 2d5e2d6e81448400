"""From terms to normal forms, noting on the way each sign that shows and each proviso needed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from flint import fmpq

from derive.kernel import polynomials as poly
from derive.kernel import terms
from derive.kernel.calculus import differential, unfolded, without_step
from derive.kernel.definitions import Definition
from derive.kernel.functions import NONNEGATIVE, POSITIVE, UNSIGNED, Functions, lone
from derive.kernel.polynomials import ONE, Index, Letter, Monomial, Polynomial, Unsupported
from derive.kernel.terms import (
    SCALAR,
    Apply,
    Constant,
    ForAll,
    Hypothesis,
    Numeral,
    Relation,
    Symbol,
    Term,
)

LONGEST_WRITTEN_SUM = 50

OUTCOMES = 0
"""The domain of a random experiment. An expectation is a sum over it whose weights add up to 1."""

Scope = tuple[tuple[str, Index | str], ...]
"""What each bound name stands for: a running index, or the name of a fixed one. Last wins."""

TOP: Scope = (("", (OUTCOMES, 0)),)


class Value(NamedTuple):
    """`regular` is non-zero for a scalar or vector, and invertible for a square matrix."""

    p: Polynomial
    sign: int = UNSIGNED
    regular: bool = False


class Translation(Functions):
    def __init__(self, definitions: Sequence[Definition]) -> None:
        super().__init__()
        self.definitions = definitions
        self.known.sizes[OUTCOMES] = ONE
        self.facts: list[tuple[Polynomial, int]] = []
        self.nonzero: list[Polynomial] = []
        self.provisos: dict[Hypothesis, None] = {}
        self.values: dict[tuple[Term, Scope], Value] = {}

    def value(self, term: Term, scope: Scope = TOP) -> Value:
        if (term, scope) not in self.values:
            self.known.spend()
            p, sign, regular = self._value(term, scope)
            if term.shape == SCALAR:
                sign = max(sign, self._known_sign(p))
                self.note(p, sign)
            regular = regular or sign == POSITIVE or p in self.nonzero
            self.values[term, scope] = Value(p, sign, regular)
        return self.values[term, scope]

    def _known_sign(self, p: Polynomial) -> int:
        return max([self.sign(p), *(sign for q, sign in self.facts if q == p)])

    def _magnitude(self, p: Polynomial) -> Polynomial:
        candidates = (q for q in (p, poly.scaled(-1, p)) if self._known_sign(q))
        return next(candidates, None) or self.root(poly.times(p, p))

    def note(self, p: Polynomial, sign: int) -> None:
        if sign > self.sign(p) and (p, sign) not in self.facts:
            self.facts.append((self.signed(p, sign), sign))

    def _value(self, term: Term, scope: Scope) -> Value:
        if isinstance(term, Numeral):
            return Value(
                poly.constant(fmpq(*term.value.as_integer_ratio())), UNSIGNED, term.value != 0
            )
        if isinstance(term, Constant):
            return Value(ONE, POSITIVE) if term.name == "identity" else Value({})
        if isinstance(term, Symbol):
            return self._symbol(term, scope)
        if term.head in ("sum", "expect"):
            return self._sum(term, scope)
        if term.head == "gradient":
            return Value(self._gradient(term, scope))
        if term.head == "call":
            return self._call(term, scope)
        if term.head == "pow":
            return self._power(term.operands[0], term.operands[1], scope)
        if term.head == "mul":
            return self._product(term, scope)
        if term.head == "div":
            reciprocal = terms.apply("pow", term.operands[1], terms.number(-1))
            return self.value(terms.apply("mul", term.operands[0], reciprocal), scope)
        if term.head == "entry":
            return self._entry(term, scope)
        return self._applied(term, [self.value(x, scope) for x in term.operands], scope)

    def _applied(self, term: Apply, operands: list[Value], scope: Scope) -> Value:
        if term.head == "pi":
            return Value(self.name("pi"), POSITIVE)
        (u, sign, regular), v = operands[0], operands[-1].p
        rows, columns = term.operands[0].shape
        match term.head:
            case "add":
                signs = [x.sign for x in operands]
                return Value(poly.plus(*(x.p for x in operands)), max(signs) * all(signs))
            case "neg":
                return Value(poly.scaled(-1, u), UNSIGNED, regular)
            case "transpose":
                return Value(poly.transposed(u), sign, regular)
            case "dot":
                inner = poly.traced(poly.times(poly.transposed(u), v), self.size(columns))
                return Value(inner, (NONNEGATIVE + regular) * (u == v))
            case "norm" | "abs" if term.operands[0].shape == SCALAR:
                return Value(self._magnitude(u), NONNEGATIVE + regular)
            case "norm" | "abs":
                square = poly.traced(poly.times(poly.transposed(u), u), self.size(columns))
                self.note(square, NONNEGATIVE + regular)
                return Value(self.root(square, 1, NONNEGATIVE + regular), NONNEGATIVE + regular)
            case "max":
                twice = poly.plus(u, v, self._magnitude(poly.minus(u, v)))
                for least in (u, v):
                    self.note(poly.minus(twice, poly.scaled(2, least)), NONNEGATIVE)
                return Value(poly.scaled(fmpq(1, 2), twice), max(x.sign for x in operands))
            case "trace":
                return Value(poly.traced(u, self.size(rows)), sign)
            case "det":
                return Value(u if rows == 1 else self.determinant(u, rows), sign, regular)
            case "log":
                self._require(term.operands[0], POSITIVE, scope)
                return Value(self.log(u))
            case "exp":
                return Value(self.exp(u), POSITIVE)
        raise Unsupported

    def _need(self, condition: Relation, scope: Scope) -> None:
        bound = sorted(names_in(condition.left) & dict(scope).keys())
        self.provisos[ForAll(", ".join(bound), condition) if bound else condition] = None

    def _require(self, term: Term, sign: int, scope: Scope) -> None:
        found = self.value(term, scope)
        if found.sign < sign:
            self._need(Relation(term, ">" if sign == POSITIVE else ">=", terms.number(0)), scope)
            self.note(found.p, sign)

    def _power(self, base: Term, exponent: Term, scope: Scope) -> Value:
        p, sign, regular = self.value(base, scope)
        size, e = base.shape[0], self.value(exponent, scope).p
        n = poly.as_constant(e)
        if n is None or n.denominator > 2:
            if size != 1:
                raise Unsupported
            if sign == POSITIVE:
                return Value(self.exp(poly.times(e, self.log(p))), POSITIVE)
            return Value(self.call("pow", SCALAR, p, e))
        if n.denominator == 2:
            if size != 1 and not sign:
                raise Unsupported
            self._require(base, NONNEGATIVE, scope)
            sign = max(sign, NONNEGATIVE)
        if n < 0 and not regular:
            needed = base if size == 1 else terms.apply("det", base)
            self._need(Relation(needed, "!=", terms.number(0)), scope)
            regular = True
        is_square = size == 1 and n.denominator == 1 and n.numerator % 2 == 0
        sign = NONNEGATIVE + regular if sign or is_square else UNSIGNED
        base_sign = self.value(base, scope).sign and sign
        return Value(self.power(p, n, size, base_sign), sign, regular)

    def _product(self, term: Apply, scope: Scope) -> Value:
        p = poly.times(*(self.value(factor, scope).p for factor in term.operands))
        factors = list(_flattened(term))
        scalars = [self.value(x, scope) for x in factors if x.shape == SCALAR]
        chain = [x for x in factors if x.shape != SCALAR]
        values = [self.value(x, scope) for x in chain]
        if any(a.shape[1] != b.shape[0] for a, b in pairwise(chain)):
            return Value(p)
        sign = min((x.sign for x in scalars), default=POSITIVE)
        half = (len(chain) + 1) // 2
        # Bᵀ M B takes the sign of M, and keeps it strict if B loses no direction.
        mirrored = zip(values[half:], reversed(values[: len(chain) // 2]), strict=True)
        if all(a.p == poly.transposed(b.p) and a.p for a, b in mirrored) and _is_mirrored(chain):
            middle = values[half - 1].sign if len(chain) % 2 else POSITIVE
            strict = _is_injective(chain[half:], values[half:])
            sign = min(sign, middle, POSITIVE if strict else NONNEGATIVE)
        else:
            sign = UNSIGNED
        return Value(p, sign, all(x.regular for x in scalars) and _is_injective(chain, values))

    def _symbol(self, symbol: Symbol, scope: Scope) -> Value:
        names = dict(scope)
        if (member := names.get(symbol.name)) is not None:
            if isinstance(member, str):
                return self.value(terms.number(int(member)) if member.isdigit() else Symbol(member))
            return Value(self.name("member", (member,), symbol.shape))
        traits, (rows, columns) = symbol.traits, symbol.shape
        if "dimension" in traits:
            return Value(self.size(symbol.name), POSITIVE)
        if "set" in traits:
            return Value(self._named(symbol, scope), POSITIVE)
        is_symmetric = bool(traits & {"symmetric", "positive", "diagonal"})
        meaning = self._meaning(symbol, scope)
        p = self.value(*meaning).p if meaning else self._named(symbol, scope, is_symmetric)
        if traits and rows != columns:
            if traits - {"random"}:
                raise Unsupported
            return Value(p)
        if is_symmetric:
            self.known.assume(poly.minus(p, poly.transposed(p)))
        if "diagonal" in traits:
            self.make_diagonal(p)
        if "orthogonal" in traits:
            self.make_orthogonal(p)
        sign = (
            POSITIVE if "positive" in traits else self.value(*meaning).sign if meaning else UNSIGNED
        )
        regular = bool(traits & {"positive", "invertible", "orthogonal"})
        self.signed(p, sign)
        if regular:
            self.inverse(p, rows, sign)
        return Value(p, sign, regular or bool(meaning and self.value(*meaning).regular))

    def _named(
        self, symbol: Symbol, scope: Scope, symmetric: bool = False, role: str = ""
    ) -> Polynomial:
        names = dict(scope)
        indices = [names.get(i, i) for i in (*symbol.indices, *[""] * ("random" in symbol.traits))]
        fixed = tuple(i if isinstance(i, str) else "#" for i in indices)
        running = tuple(i for i in indices if not isinstance(i, str))
        return self.name(
            (role, symbol.name, symbol.traits, fixed), running, symbol.shape, symmetric
        )

    def _meaning(self, symbol: Symbol, scope: Scope) -> tuple[Term, Scope] | None:
        """The definition that applies, in a scope where no outer sum can capture its indices."""
        names = dict(scope)
        actual = [names.get(i, i) for i in symbol.indices]
        for definition in self.definitions:
            if replace(symbol, indices=definition.symbol.indices) != definition.symbol:
                continue
            pairs = list(zip(definition.symbol.indices, actual, strict=True))
            chosen = {mine for theirs, mine in pairs if theirs == definition.index}
            if len(chosen) <= 1 and all(
                theirs in (mine, definition.index) for theirs, mine in pairs
            ):
                return definition.meaning, (
                    ("", names[""]),
                    *((definition.index or "", i) for i in chosen),
                )
        return None

    def _call(self, term: Apply, scope: Scope) -> Value:
        function, *arguments = term.operands
        assert isinstance(function, Symbol)
        marker = self._named(function, scope, role="function")
        kind = ("call", function.traits, tuple(x.shape for x in arguments))
        is_positive = "positive" in function.traits
        inputs = (self._input(x, scope) for x in arguments)
        p = self.call(kind, term.shape, marker, *inputs, symmetric=is_positive)
        return Value(p, POSITIVE * is_positive)

    def _input(self, argument: Term, scope: Scope) -> Polynomial:
        """A function of a set depends on its members, not only on their number."""
        if isinstance(argument, Symbol) and "set" in argument.traits:
            return self._named(argument, scope, role="members")
        return self.value(argument, scope).p

    def running_index(self, over: Sequence[Term], scope: Scope) -> Index:
        """A new index over a set or a range. The domain may not vary with another index."""
        limits = [self.value(limit, scope).p for limit in over]
        if poly.free_in(*limits):
            raise Unsupported
        domain = self.identifier(tuple(frozenset(limit.items()) for limit in limits))
        # As a scalar, a set stands for the number of its members.
        size = limits[0] if len(over) == 1 else poly.plus(poly.minus(limits[1], limits[0]), ONE)
        self.known.sizes[domain] = size
        # That a sum to N is not empty goes without saying, but not that a sum to N − 1 is.
        if over[1:] and min(size.values(), default=-1) < 0 and self._known_sign(size) < POSITIVE:
            self._need(Relation(over[1], ">=", over[0]), scope)
        self.note(size, POSITIVE)
        self.nonzero.append(size)
        self.inverse(size, 1, POSITIVE)
        return domain, _unused_slot(scope, domain)

    def _sum(self, term: Apply, scope: Scope) -> Value:
        body, name = term.operands[0], ""
        index = (OUTCOMES, _unused_slot(scope, OUTCOMES))
        if term.head == "sum":
            _, bound, *over = term.operands
            assert isinstance(bound, Symbol)
            name = bound.name
            first, last = (poly.as_constant(self.value(x, scope).p) for x in (over[0], over[-1]))
            if first is not None and last is not None and last - first < LONGEST_WRITTEN_SUM:
                if first.denominator * last.denominator > 1 or not 0 <= first <= last:
                    raise Unsupported
                numerals = map(str, range(int(first), int(last) + 1))
                parts = [self.value(body, (*scope, (name, numeral))) for numeral in numerals]
                return Value(poly.plus(*(x.p for x in parts)), min(x.sign for x in parts))
            index = self.running_index(over, scope)
        inside = self.value(body, (*scope, (name, index)))
        return Value(poly.summed(inside.p, index, self.known.sizes[index[0]]), inside.sign)

    def _entry(self, term: Apply, scope: Scope) -> Value:
        holder, index = term.operands
        assert isinstance(index, Symbol)
        found, position = self.value(holder, scope), dict(scope).get(index.name, index.name)
        if holder.shape == SCALAR:
            return found
        if any(m.bound for m in found.p):
            raise Unsupported
        parts = (
            poly.times({Monomial(m.scalars): c}, self.entry(m.word, position))
            for m, c in found.p.items()
        )
        return Value(poly.plus(*parts), found.sign)

    def entry(self, word: poly.Word, position: Index | str) -> Polynomial:
        """Of a column, or from the diagonal of a square word."""
        if not word:
            return ONE
        if word[1:] and word[0].id in self.diagonal:
            return poly.times(self.entry(word[:1], position), self.entry(word[1:], position))
        if len(word) == 1 and word[0].id in self.diagonal:
            for kind, function in (("inverse", self.inverse), ("root", self.root)):
                inside = self.argument(kind, word[0])
                if inside and isinstance(letter := lone(inside), Letter):
                    return function(self.entry((letter,), position))
        marker = (
            self.name(("position", position))
            if isinstance(position, str)
            else self.name("position", (position,))
        )
        result = self.call("entry", SCALAR, marker, poly.single(word=word))
        return self.signed(
            result, self.signs.get(word[0].id, UNSIGNED) if len(word) == 1 else UNSIGNED
        )

    def _gradient(self, term: Apply, scope: Scope) -> Polynomial:
        body, variable = term.operands
        assert isinstance(variable, Symbol)
        step = Symbol("step of the gradient", variable.shape)
        found = differential(
            unfolded(body, variable, self.definitions, set(dict(scope)), self.known.spend),
            {variable: step}.get,
        )
        if found is None or "random" in variable.traits:
            raise Unsupported
        self.value(body, scope)  # for the provisos under which it is defined
        change, direction = self.value(found, scope).p, lone(self.value(step, scope).p)
        return poly.plus(*({without_step(m, direction): c} for m, c in change.items()))


def names_in(term: Term) -> set[str]:
    symbols = [part for part in terms.subterms(term) if isinstance(part, Symbol)]
    return {name for symbol in symbols for name in (symbol.name, *symbol.indices)}


def _unused_slot(scope: Scope, domain: int) -> int:
    return 1 + max(
        (i[1] for _, i in scope if not isinstance(i, str) and i[0] == domain), default=-1
    )


def _flattened(term: Term) -> Iterable[Term]:
    if isinstance(term, Apply) and term.head == "mul":
        for operand in term.operands:
            yield from [operand] if operand.shape == SCALAR else _flattened(operand)
    else:
        yield term


def _is_mirrored(chain: list[Term]) -> bool:
    return all(a.shape == b.shape[::-1] for a, b in zip(chain, reversed(chain), strict=True))


def _is_injective(chain: list[Term], values: list[Value]) -> bool:
    """Invertible matrices, perhaps followed by a non-zero column."""
    fits = all(x.shape[0] == x.shape[1] or (x is chain[-1] and x.shape[1] == 1) for x in chain)
    return fits and all(value.regular for value in values)
