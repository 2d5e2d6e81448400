"""The differential of a term, by the sum, product and chain rules."""

from collections.abc import Callable
from fractions import Fraction

from derive.kernel.polynomials import Unsupported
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
