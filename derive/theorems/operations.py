"""The named operations that compute a derivation's next formula. None of them is trusted."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

import sympy

from derive.kernel import terms
from derive.kernel.terms import SCALAR, Apply, Relation, Term
from derive.theorems.formulas import Formula, operands, term_of
from derive.theorems.polynomials import Alphabet, Polynomial, joined, mentions, transposed

Operation = Callable[[Term], Term]


def expand(term: Term) -> Term:
    """Multiply out, split sums, and cancel equal terms. xᵀy and yᵀx stay apart."""
    alphabet = Alphabet()
    return alphabet.write(alphabet.read(term), term.shape)


def merge(variable: Formula) -> Operation:
    """Expand, and add each 1×1 product to its transpose, with the variable on the right."""

    def merged(term: Term) -> Term:
        alphabet = Alphabet(variable.term)
        return alphabet.write(alphabet.read(term), term.shape)

    return merged


def collect(variable: Formula) -> Operation:
    """Write a scalar as xᵀ(…)x + (…)x + …, or a vector as (…)x + …"""
    x, row = variable.term, variable.T.term

    def collected(term: Term) -> Term:
        alphabet = Alphabet(x)
        groups: dict[int, Polynomial] = defaultdict(int)
        for monomial in alphabet.monomials(alphabet.read(term)):
            holders = [s for s in monomial.free_symbols if mentions(alphabet.meanings[s], x)]
            if not holders:
                groups[0] += monomial
                continue
            (holder,) = holders
            *word, _ = operands(alphabet.meanings[holder], "mul")
            is_quadratic = word[:1] == [row]
            middle = sympy.Mul(*map(alphabet.read, word[is_quadratic:]))
            groups[1 + is_quadratic] += monomial.subs(holder, middle)
        parts: list[Term] = []
        size = x.shape[0]
        for degree, before, rows in ((2, [row], size), (1, [], term.shape[0])):
            if groups[degree] != 0:
                common, middle = _bracket(alphabet, groups[degree], (rows, size))
                inner = [] if middle == terms.identity(size) else operands(middle, "mul")
                parts.append(_scaled(common, joined("mul", [*before, *inner, x])))
        if groups[0] != 0:
            parts += operands(alphabet.write(groups[0], term.shape), "add")
        return joined("add", parts)

    return collected


def _bracket(alphabet: Alphabet, part: Polynomial, shape: terms.Shape) -> tuple[Polynomial, Term]:
    """A common number, negative only if all terms are, and the rest, positive terms first."""
    common, rest = alphabet.write_factored(part, shape)
    if common < 0 and any(map(_is_negated, operands(rest, "add"))):
        common, rest = -common, expand(terms.apply("neg", rest))
    return common, joined("add", sorted(operands(rest, "add"), key=_is_negated))


def _is_negated(term: Term) -> bool:
    return isinstance(term, Apply) and term.head == "neg"


def _scaled(factor: Polynomial, term: Term) -> Term:
    size = term_of(Fraction(abs(factor.p), factor.q))
    product = term if abs(factor) == 1 else terms.apply("mul", size, *operands(term, "mul"))
    return terms.apply("neg", product) if factor < 0 else product


def differentiate(term: Term) -> Term:
    """Work out each gradient of a polynomial in a vector, or of a multiple of a sum of such."""

    def worked_out(part: Term) -> Term | None:
        if isinstance(part, Apply) and part.head == "gradient":
            return _scaled(*_gradient(*part.operands))
        return None

    return terms.rewritten(term, worked_out)


def _gradient(body: Term, x: Term) -> tuple[Polynomial, Term]:
    """As a number and what it multiplies."""
    match body:
        case Apply(head="sum", operands=(summand, *limits)):
            common, rest = _gradient(summand, x)
            return common, Apply("sum", (rest, *limits), x.shape)
        case Apply(head="neg", operands=(inner,)):
            common, rest = _gradient(inner, x)
            return -common, rest
        case Apply(head="mul", operands=(*front, Apply(head="sum") as last)) if not any(
            mentions(factor, x) for factor in front
        ):
            common, rest = _gradient(last, x)
            return common, terms.apply("mul", *front, rest)
    alphabet = Alphabet(x)
    polynomial, result = alphabet.read(body), sympy.Integer(0)
    for letter in sorted(polynomial.free_symbols, key=lambda letter: int(letter.name)):
        if mentions(alphabet.meanings[letter], x):
            slope = alphabet.read(_form_gradient(alphabet.meanings[letter], x))
            result += sympy.expand_mul(polynomial.diff(letter) * slope)
    return alphabet.write_factored(result, x.shape)


def _form_gradient(form: Term, x: Term) -> Term:
    """∇ aᵀx = a and ∇ xᵀAx = Aᵀx + Ax."""
    first, *rest = word = operands(form, "mul")
    if word[-1] != x:
        raise ValueError(f"{form} is not a linear or quadratic form")
    slope = transposed(joined("mul", list(word[:-1])))
    return terms.apply("add", slope, joined("mul", rest)) if first == transposed(x) else slope


def transpose(term: Term) -> Term:
    """Carry each transposition down to the symbols: (AB)ᵀ = BᵀAᵀ."""

    def carried(part: Term) -> Term | None:
        is_transpose = isinstance(part, Apply) and part.head == "transpose"
        return transposed(operands(part, "transpose")[0]) if is_transpose else None

    return _flattened(terms.rewritten(term, carried))


def substitute(*equations: Relation) -> Operation:
    """Put each right side for its left side, which may be a run of factors in a product."""

    def replaced(term: Term) -> Term | None:
        for equation in equations:
            if term == equation.left:
                return equation.right
            run, factors = operands(equation.left, "mul"), operands(term, "mul")
            for start in range(len(factors) - len(run) + 1) if len(run) > 1 else ():
                if factors[start : start + len(run)] == run:
                    before = [terms.rewritten(f, replaced) for f in factors[:start]]
                    rest = list(factors[start + len(run) :])
                    after = [terms.rewritten(joined("mul", rest), replaced)] if rest else []
                    return joined("mul", [*before, equation.right, *after])
        return None

    return lambda term: _flattened(terms.rewritten(term, replaced))


def _flattened(term: Term) -> Term:
    """Without brackets around products in products, unless they are 1×1, and without factors I."""
    if not isinstance(term, Apply):
        return term
    parts = [_flattened(operand) for operand in term.operands]
    if term.head != "mul":
        return replace(term, operands=tuple(parts))
    factors = [f for p in parts for f in ((p,) if p.shape == SCALAR else operands(p, "mul"))]
    kept = [factor for factor in factors if factor != terms.identity(factor.shape[0])]
    return joined("mul", kept if kept and joined("mul", kept).shape == term.shape else factors)


def solve(equation: Relation, unknown: Formula) -> Relation:
    """An equation in which the unknown is multiplied by scalars only."""
    alphabet = Alphabet()
    difference = alphabet.read((Formula(equation.left) - equation.right).term)
    letter = alphabet.read(unknown.term)
    rest, multiple = difference.as_independent(letter, as_Add=True)
    solution = sympy.expand_mul(-rest / multiple.subs(letter, 1))
    return unknown.equals(alphabet.write(solution, unknown.term.shape))


def reverse(equation: Relation) -> Relation:
    """To substitute from right to left."""
    return Relation(equation.right, "=", equation.left)
