"""Where the terms may not say what their writer means. Each check can only withhold a verdict."""

import re
from collections.abc import Iterable, Sequence

from derive.kernel.definitions import Definition, reached
from derive.kernel.terms import (
    SCALAR,
    Apply,
    Claim,
    ForAll,
    Hypothesis,
    Implies,
    Relation,
    Symbol,
    Term,
    relations,
    subterms,
    terms_in,
)
from derive.kernel.verdicts import Instance

NUMERAL = re.compile(r"-?\d+")
_SHIFTED = re.compile(r"#\s*[-+]|[-+\d]\s*#")


def has_indexed_binder(*statements: Claim | Hypothesis) -> bool:
    """Binding goes by name, so a bound x_i would capture x_j."""
    binders = (t.operands[1] for t in _with_head(terms_in(*statements), "sum", "entry"))
    return any(isinstance(binder, Symbol) and binder.indices for binder in binders)


def has_call(terms: Iterable[Term]) -> bool:
    return bool(_with_head(terms, "call"))


def has_ambiguous_gradient(
    claim: Claim, hypotheses: Sequence[Hypothesis], meanings: Sequence[Definition]
) -> bool:
    """Whether something that a gradient holds fixed may be meant to move with its variable."""
    premises = claim.premises if isinstance(claim, Implies) else ()
    forward = [d.source for d in meanings if relations(d.source)[0].left == d.symbol]
    # A symbol that a hypothesis defines from left to right is known to move.
    given = [(relations(h)[0], h in forward) for h in hypotheses] + [(p, False) for p in premises]
    for gradient in _with_head(terms_in(claim, *hypotheses), "gradient"):
        body, variable = gradient.operands
        inside = reached(subterms(body), [d for d in meanings if d.symbol != variable])
        limits = (limit for t in _with_head(inside, "sum") for limit in t.operands[2:])
        if any(variable in subterms(limit) for limit in limits) or (
            isinstance(variable, Symbol) and "dimension" in variable.traits
        ):
            return True
        ties = (r for r, is_forward in given if r.left == variable or not is_forward)
        if any(r.sign == "=" and _ties(r, variable, inside) for r in ties):
            return True
    return False


def _ties(equation: Relation, variable: Term, inside: list[Term]) -> bool:
    """Whether the equation reads as giving a symbol `inside` as a function of the variable."""
    parts = terms_in(equation)
    others = {t for t in parts if isinstance(t, Symbol) and t != variable}
    sides = {equation.left, equation.right}
    if variable not in parts or others.isdisjoint(inside) or _with_head(parts, "gradient"):
        return False
    if variable not in inside:
        return True
    if sides == {variable, *others}:
        return False  # x = μ is a point at which to take the gradient
    is_curve = len(others) == 1 and all(t.shape == SCALAR for t in (variable, *others))
    return is_curve or any(side in others and side in inside for side in sides)


def instances_can_meet(
    claim: Claim, hypotheses: Sequence[Hypothesis], meanings: Sequence[Definition]
) -> bool:
    """Whether an instance in which the hypotheses evaluate as true meets all that they say."""
    free = [d.source for d in meanings if d.symbol.traits <= {"random"}]
    conditions = terms_in(*(h for h in hypotheses if h not in free))
    # An instance makes up the values of unknown functions, so it cannot meet a condition on them.
    if has_call(reached(conditions, meanings)):
        return False
    symbols = [t for t in terms_in(claim, *hypotheses) if isinstance(t, Symbol)]
    return all(_covers(h, symbols) for h in hypotheses if isinstance(h, ForAll))


def _covers(general: ForAll, symbols: list[Symbol]) -> bool:
    """It is checked at the labels of its own symbols, and a_{i+1} has no label of a_i."""
    parts = terms_in(general)
    own = {t.name for t in parts if isinstance(t, Symbol) and general.index in t.indices}
    return bool(own or _with_head(parts, "entry")) and not any(
        _stem(name) == _stem(other) and (_SHIFTED.search(name) or _SHIFTED.search(other))
        for name in own
        for other in {symbol.name for symbol in symbols if symbol.indices} - own
    )


def may_alias(instance: Instance) -> bool:
    """Whether two values may stand for one thing, as x_i and x_1 do, or w_{2−1} and w_1."""
    places = {
        (symbol.name, place, bool(NUMERAL.fullmatch(label)))
        for symbol in instance.values
        for place, label in enumerate(symbol.indices)
    }
    return any(
        is_numeral and ((name, place, False) in places or _SHIFTED.search(name))
        for name, place, is_numeral in places
    )


def _stem(name: str) -> str:
    return re.split("[_^]", name)[0]


def _with_head(terms: Iterable[Term], *heads: str) -> list[Apply]:
    return [term for term in terms if isinstance(term, Apply) and term.head in heads]
