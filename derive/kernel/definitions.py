"""Which hypotheses define a symbol, so that it can be replaced by its meaning."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from derive.kernel.terms import Apply, ForAll, Hypothesis, Symbol, Term, relations, subterms


@dataclass(frozen=True)
class Definition:
    """With an `index`, it defines the symbol for every value of that index."""

    symbol: Symbol
    meaning: Term
    index: str | None
    source: Hypothesis


def definitions(hypotheses: Iterable[Hypothesis]) -> list[Definition]:
    """Equations with a lone symbol on one side: the first for each symbol, and never a circle."""
    found: list[Definition] = []
    for hypothesis in hypotheses:
        (relation,) = relations(hypothesis)
        index = hypothesis.index if isinstance(hypothesis, ForAll) else None
        for symbol, meaning in ((relation.left, relation.right), (relation.right, relation.left)):
            if relation.sign == "=" and isinstance(symbol, Symbol):
                candidate = Definition(symbol, meaning, index, hypothesis)
                if _is_new(candidate, found):
                    found.append(candidate)
                    break
    return found


def reached(terms: Iterable[Term], meanings: Sequence[Definition]) -> list[Term]:
    """The terms, and all that stands behind their symbols for any value of the indices."""
    found = list(terms)
    for term in found:
        for d in meanings:
            if isinstance(term, Symbol) and term.name == d.symbol.name:
                found += [inner for inner in subterms(d.meaning) if inner not in found]
    return found


def depth(terms: Iterable[Term], meanings: Sequence[Definition]) -> int:
    """At most so many operations are nested once the definitions are written out."""
    depths = dict.fromkeys((d.symbol for d in meanings), 0)

    def of(term: Term) -> int:
        if isinstance(term, Apply):
            return 1 + max(map(of, term.operands), default=0)
        return max((n for symbol, n in depths.items() if may_be(term, symbol)), default=0)

    for _ in meanings:  # no chain uses a definition twice
        deeper = {d.symbol: 1 + of(d.meaning) for d in meanings}
        if deeper == depths:
            break
        depths = deeper
    return max(map(of, terms))


def may_be(term: Term, symbol: Symbol) -> bool:
    """Only different numerals tell two indices apart."""
    return (
        isinstance(term, Symbol)
        and term.name == symbol.name
        and all(
            mine == theirs or not (mine + theirs).isdigit()
            for mine, theirs in zip(term.indices, symbol.indices, strict=True)
        )
    )


def _is_new(candidate: Definition, found: list[Definition]) -> bool:
    symbol = candidate.symbol
    if symbol.traits & {"dimension", "set"} or candidate.index not in (None, *symbol.indices):
        return False
    if any(_overlap(symbol, d) or _overlap(d.symbol, candidate) for d in found):
        return False
    behind, waiting = set(), [candidate.meaning]
    while waiting:
        for term in subterms(waiting.pop()):
            if isinstance(term, Symbol) and term not in behind:
                behind.add(term)
                waiting += [d.meaning for d in found if _overlap(term, d)]
    is_random = any("random" in s.traits for s in _outside_expectations(candidate.meaning))
    return not any(_overlap(s, candidate) for s in behind) and (
        "random" in symbol.traits or not is_random
    )


def _overlap(symbol: Symbol, definition: Definition) -> bool:
    defined = definition.symbol
    return symbol.name == defined.name and all(
        theirs in (mine, definition.index)
        for mine, theirs in zip(symbol.indices, defined.indices, strict=True)
    )


def _outside_expectations(term: Term) -> Iterable[Symbol]:
    if isinstance(term, Symbol):
        yield term
    elif isinstance(term, Apply) and term.head != "expect":
        for operand in term.operands:
            yield from _outside_expectations(operand)
