"""Gradients: a differential by the sum, product and chain rules, and its coefficient."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from derive.kernel import polynomials as poly
from derive.kernel.definitions import Definition, may_be
from derive.kernel.polynomials import Atom, Letter, Monomial, Unsupported
from derive.kernel.terms import SCALAR, Apply, Numeral, Symbol, Term, apply, number, subterms

Change = Callable[[Symbol], Term | None]
"""The differential of a symbol, or None if it is constant."""


def rational(term: Term) -> Fraction | None:
    """The value of a plain fraction such as −1/2."""
    if isinstance(term, Numeral):
        return term.value
    if isinstance(term, Apply) and term.head in ("neg", "div"):
        top, bottom = rational(term.operands[0]), rational(term.operands[-1])
        if top is not None and bottom is not None:
            return -top if term.head == "neg" else top / bottom if bottom else None
    return None


def differential(term: Term, change: Change) -> Term | None:
    if not isinstance(term, Apply):
        return change(term) if isinstance(term, Symbol) else None
    if not any(change(s) for s in subterms(term) if isinstance(s, Symbol)):
        return None
    u, *rest = term.operands
    if term.head == "pow" and isinstance(u, Apply) and u.head == "norm" and rational(rest[0]) == 2:
        return differential(_squared_norm(u.operands[0]), change)
    changes = [differential(operand, change) for operand in term.operands]
    du = changes[0]
    if term.head == "add":
        return apply("add", *filter(None, changes))
    if term.head in ("mul", "dot"):
        operands = term.operands
        parts = [(*operands[:i], d, *operands[i + 1 :]) for i, d in enumerate(changes) if d]
        return apply("add", *(Apply(term.head, part, term.shape) for part in parts))
    if term.head == "div":
        return differential(apply("mul", u, apply("pow", rest[0], number(-1))), change)
    if term.head == "pow" and changes[1] and u.shape == SCALAR:
        return differential(apply("exp", apply("mul", rest[0], apply("log", u))), change)
    if du is None or any(changes[1:]):
        raise Unsupported
    return _chain_rule(term, u, du, change)


def _chain_rule(term: Apply, u: Term, du: Term, change: Change) -> Term | None:
    match term.head:
        case "neg" | "transpose" | "trace" | "expect" | "sum":
            return Apply(term.head, (du, *term.operands[1:]), term.shape)
        case "log":
            return apply("div", du, u)
        case "exp":
            return apply("mul", term, du)
        case "det":
            return apply("mul", term, apply("trace", apply("mul", apply("pow", u, number(-1)), du)))
        case "norm" | "abs":
            return apply("div", apply("trace", apply("mul", apply("transpose", u), du)), term)
        case "pow":
            return _power_rule(term, u, du, change)
    raise Unsupported


def _power_rule(term: Apply, u: Term, du: Term, change: Change) -> Term | None:
    exponent, n = term.operands[1], rational(term.operands[1])
    if u.shape == SCALAR:
        lower = apply("add", exponent, number(-1)) if n is None else number(n - 1)
        return apply("mul", exponent, apply("pow", u, lower), du)
    if n == -1:
        return apply("neg", apply("mul", term, du, term))
    if n in (1, 2, 3, 4):
        return differential(apply("mul", *[u] * int(n or 1)), change)
    raise Unsupported


def _squared_norm(u: Term) -> Term:
    return apply("trace", apply("mul", apply("transpose", u), u))


def unfolded(
    term: Term,
    variable: Symbol,
    definitions: Sequence[Definition],
    running: set[str],
    spend: Callable[[], None],
) -> Term:
    """With every definition written out, so that dependence on the variable shows."""
    watched = {variable.name, *variable.indices}

    def unfold(part: Term, bound: set[str], through: tuple[Symbol, ...]) -> Term:
        spend()
        if isinstance(part, Apply):
            inner = bound | {
                x.name for x in part.operands[1:2] if part.head == "sum" and isinstance(x, Symbol)
            }
            if inner & watched:
                raise Unsupported
            return replace(part, operands=tuple(unfold(x, inner, through) for x in part.operands))
        if not isinstance(part, Symbol) or part == variable or part.name in bound:
            return part
        if part.name == variable.name and not "".join(part.indices + variable.indices).isdigit():
            raise Unsupported
        for definition in definitions:
            if may_be(part, definition.symbol):
                if definition.symbol in through:  # as with x_1 = x_n
                    raise Unsupported
                meaning = unfold(definition.meaning, set(), (*through, definition.symbol))
                if variable not in subterms(meaning):
                    continue
                inside = [part, *(x for x in subterms(meaning) if isinstance(x, Symbol))]
                outer = bound | running
                is_captured = any(outer & {x.name, *x.indices} for x in inside)
                if part != definition.symbol or is_captured:
                    raise Unsupported
                return meaning
        return part

    return unfold(term, set(), ())


def without_step(m: Monomial, step: Atom | Letter | None) -> Monomial:
    """A differential is linear in the step H: tr(Hᵀ G) has the gradient G."""
    for position, atom in enumerate(m.scalars):
        others = m.scalars[:position] + m.scalars[position + 1 :]
        if atom == step:
            return poly.normal(others, m.word, m.bound)
        for word in (atom.word, poly.flipped(atom.word)):
            for i, letter in enumerate(word):
                if poly.flipped((letter,)) == (step,):
                    return poly.normal(others, word[i + 1 :] + word[:i], m.bound)
    raise Unsupported
