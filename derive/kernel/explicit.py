"""Matrices of a stated size, written out so that claims about them are about scalars."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from derive.kernel.calculus import rational
from derive.kernel.definitions import Definition
from derive.kernel.polynomials import OutOfBudget, Unsupported
from derive.kernel.terms import SCALAR, Apply, Constant, Relation, Symbol, Term, apply, number

Rows = tuple[tuple[Term, ...], ...]

LARGEST_SIDE = 32
LARGEST_DETERMINANT = 7
LARGEST_POWER = 8
ZERO, ONE = number(0), number(1)


class Explicit:
    def __init__(self, definitions: Sequence[Definition]) -> None:
        self._meanings = {
            d.symbol: d.meaning
            for d in definitions
            if not d.symbol.indices or "".join(d.symbol.indices).isdigit()
        }
        self.rows = cache(self._rows)

    def relations(self, relation: Relation) -> list[Relation]:
        """Scalar relations that together say the same."""
        if not all(isinstance(size, int) for size in relation.left.shape):
            return [relation]
        if relation.sign == "!=" and relation.left.shape != SCALAR:
            gap = apply("norm", apply("add", relation.left, apply("neg", relation.right)))
            return self.relations(Relation(gap, ">", ZERO))
        left, right = (
            [x for row in self.rows(side) for x in row] for side in (relation.left, relation.right)
        )
        return [Relation(a, relation.sign, b) for a, b in zip(left, right, strict=True)]

    def _rows(self, term: Term) -> Rows:
        height, width = term.shape
        if not isinstance(height, int) or not isinstance(width, int):
            raise Unsupported
        if max(height, width) > LARGEST_SIDE:
            raise OutOfBudget
        if isinstance(term, Apply):
            return self._applied(term, width)
        if term.shape == SCALAR:
            return ((term,),)
        if term in self._meanings:
            return self.rows(self._meanings[term])
        return tuple(tuple(_entry(term, i, j) for j in range(width)) for i in range(height))

    def _applied(self, term: Apply, width: int) -> Rows:
        parts = [self.rows(operand) for operand in term.operands]
        if term.head == "grid":
            entries = [part[0][0] for part in parts]
            return tuple(tuple(entries[i : i + width]) for i in range(0, len(entries), width))
        if all(operand.shape == SCALAR for operand in term.operands):
            return ((replace(term, operands=tuple(part[0][0] for part in parts)),),)
        first = parts[0]
        match term.head:
            case "add":
                return tuple(
                    tuple(apply("add", *xs) for xs in zip(*rows, strict=True))
                    for rows in zip(*parts, strict=True)
                )
            case "neg" | "div" | "sum" | "expect":
                if any(operand.shape != SCALAR for operand in term.operands[1:]):
                    raise Unsupported
                rest = [part[0][0] for part in parts[1:]]
                return tuple(
                    tuple(Apply(term.head, (x, *rest), SCALAR) for x in row) for row in first
                )
            case "mul":
                return _product(*parts)
            case "transpose":
                return tuple(zip(*first, strict=True))
            case "dot" | "norm":
                inner = _dot(sum(first, ()), sum(parts[-1], ()))
                return (
                    (
                        inner
                        if term.head == "dot"
                        else apply("pow", inner, apply("div", ONE, number(2))),
                    ),
                )
            case "trace":
                return ((apply("add", *(row[i] for i, row in enumerate(first))),),)
            case "det":
                return ((_determinant(first),),)
            case "pow":
                return _power(first, term.operands[1])
        raise Unsupported


def _entry(term: Term, i: int, j: int) -> Term:
    if isinstance(term, Constant):
        return ONE if term.name == "identity" and i == j else ZERO
    assert isinstance(term, Symbol)
    if "diagonal" in term.traits and i != j:
        return ZERO
    place = sorted((i, j)) if term.traits & {"symmetric", "positive"} else [i, j]
    traits = term.traits & ({"random", "positive"} if i == j else {"random"})
    return Symbol(
        f"{term.name} {term.shape} {sorted(term.traits)} {place}", SCALAR, traits, term.indices
    )


def _dot(first: Sequence[Term], second: Sequence[Term]) -> Term:
    return apply("add", *(apply("mul", a, b) for a, b in zip(first, second, strict=True)))


def _product(result: Rows, *others: Rows) -> Rows:
    for other in others:
        factor, rest = (result, other) if len(result) * len(result[0]) == 1 else (other, result)
        if len(factor) * len(factor[0]) == 1:
            result = tuple(tuple(apply("mul", factor[0][0], x) for x in row) for row in rest)
        else:
            result = tuple(
                tuple(_dot(row, column) for column in zip(*other, strict=True)) for row in result
            )
    return result


def _determinant(rows: Rows) -> Term:
    if len(rows) > LARGEST_DETERMINANT:
        raise OutOfBudget

    @cache
    def minor(columns: tuple[int, ...]) -> Term:
        parts = (
            apply(
                "mul",
                number((-1) ** k),
                rows[-len(columns)][j],
                minor(columns[:k] + columns[k + 1 :]),
            )
            for k, j in enumerate(columns)
        )
        return apply("add", *parts) if columns else ONE

    return minor(tuple(range(len(rows))))


def _power(rows: Rows, exponent: Term) -> Rows:
    n, size = rational(exponent), range(len(rows))
    if all(rational(rows[i][j]) == 0 for i in size for j in size if i != j):
        return tuple(
            tuple(apply("pow", rows[i][i], exponent) if i == j else ZERO for j in size)
            for i in size
        )
    if not n or n.denominator != 1 or abs(n) > LARGEST_POWER:
        raise Unsupported
    if n < 0:
        whole = _determinant(rows)

        def inverse(i: int, j: int) -> Term:
            minor = tuple(row[:i] + row[i + 1 :] for k, row in enumerate(rows) if k != j)
            return apply("div", apply("mul", number((-1) ** (i + j)), _determinant(minor)), whole)

        rows = tuple(tuple(inverse(i, j) for j in size) for i in size)
    return _product(*[rows] * abs(int(n)))
