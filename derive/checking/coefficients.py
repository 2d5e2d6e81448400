"""A term as a sum of coefficients times what they multiply, each left as it was typed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from derive.checking.witnesses import is_given
from derive.kernel import terms
from derive.kernel.definitions import Definition
from derive.kernel.evaluate import Undefined
from derive.kernel.terms import (
    SCALAR,
    Apply,
    Numeral,
    Symbol,
    Term,
    apply,
    number,
)

_MOST_PRODUCTS, _HIGHEST_POWER = 2000, 8

Key = tuple[int, int, tuple[Term, ...]]
"""A row, a column and a monomial."""
Form = dict[Key, Term]
LINEAR = ("add", "neg", "mul", "dot", "grid", "transpose")


class Expansion:
    """Entries as polynomials with given numbers for coefficients. It only proposes values.

    So it may let all factors commute, and take a matrix of unknown entries for a single one.
    """

    def __init__(self, meanings: Sequence[Definition]) -> None:
        self.meanings, self.work = meanings, 0

    def form(self, term: Term) -> Form:
        self._spend(1)
        if is_given(term, self.meanings):
            width = int(term.shape[1])
            listed = enumerate(entries_of(term))
            return {(*divmod(k, width), ()): e for k, e in listed if e != number(0)}
        match term:
            case Symbol():
                for definition in self.meanings:
                    if definition.symbol == term:
                        return self.form(definition.meaning)
            case Apply("add", parts):
                return _collected(item for part in parts for item in self.form(part).items())
            case Apply("neg", (inside,)):
                return {key: apply("neg", c) for key, c in self.form(inside).items()}
            case Apply("transpose", (inside,)):
                return {(j, i, m): c for (i, j, m), c in self.form(inside).items()}
            case Apply("grid", entries, (_, int(width))):
                forms = enumerate(map(self.form, entries))
                return {(*divmod(k, width), m): c for k, f in forms for (_, _, m), c in f.items()}
            case Apply("div", (top, bottom)) if is_given(bottom, self.meanings):
                return {key: apply("div", c, bottom) for key, c in self.form(top).items()}
            case Apply("dot", (a, b)):
                pair = (apply("transpose", a), b) if a.shape[1] == 1 else (a, apply("transpose", b))
                return self._product(*pair)
            case Apply("mul", (*firsts, last)):
                return self._product(apply("mul", *firsts), last) if firsts else self.form(last)
            case Apply("pow", (Apply("norm", (a,)), Numeral(n))) if n == 2 and 1 in a.shape:
                return self.form(apply("dot", a, a))
            case Apply("pow", (base, Numeral(n))) if n in range(1, _HIGHEST_POWER + 1):
                return self.form(apply("mul", *[base] * int(n)))
        return {(0, 0, (term,)): number(1)}

    def _product(self, a: Term, b: Term) -> Form:
        left, right = self.form(a), self.form(b)
        self._spend(len(left) * len(right))
        parts = []
        for ((i, j, m), c), ((k, n, other), d) in product(left.items(), right.items()):
            place = (k, n) if a.shape == SCALAR else (i, j) if b.shape == SCALAR else (i, n)
            if SCALAR in (a.shape, b.shape) or j == k:
                parts.append(((*place, tuple(sorted(m + other, key=repr))), apply("mul", c, d)))
        return _collected(iter(parts))

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > _MOST_PRODUCTS:
            raise Undefined("too much work")


def _collected(parts: Iterator[tuple[Key, Term]]) -> Form:
    groups = defaultdict(list)
    for key, coefficient in parts:
        groups[key].append(coefficient)
    return {key: apply("add", *group) for key, group in groups.items()}


def entries_of(given: Term) -> list[Term]:
    """Row by row, as they were typed if they were."""
    rows, columns = map(int, given.shape)
    match given:
        case _ if given.shape == SCALAR and not (isinstance(given, Apply) and given.head == "grid"):
            return [given]
        case Apply("grid", entries):
            return list(entries)
        case Apply("neg", (inside,)):
            return [apply("neg", entry) for entry in entries_of(inside)]
        case Apply("transpose", (inside,)):
            listed = entries_of(inside)
            return [listed[j * rows + i] for i in range(rows) for j in range(columns)]
    return [
        apply("mul", apply("transpose", _axis(i, rows)), given, _axis(j, columns))
        for i in range(rows)
        for j in range(columns)
    ]


def _axis(place: int, size: int) -> Term:
    return terms.grid(tuple((number(int(k == place)),) for k in range(size)))
