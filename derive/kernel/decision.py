"""The one place where a verdict is made."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from derive.kernel import caveats, terms
from derive.kernel.definitions import Definition, definitions, depth
from derive.kernel.evaluate import Undefined, meets_traits, truth
from derive.kernel.explicit import Explicit
from derive.kernel.polynomials import OutOfBudget, Unsupported
from derive.kernel.proof import Contradiction, Proof
from derive.kernel.terms import Apply, Claim, ForAll, Hypothesis, Iff, Implies, Relation, Symbol
from derive.kernel.verdicts import Instance, Proved, Refuted, Unknown, Verdict

QUICK = (0, 10, 30)
THOROUGH = (0, 10, 30, 100, 300)
"""How many overlaps of rules to work through before each attempt at the goal."""
DEEPEST = 64
"""Operations nested through definitions. Both proof and evaluation recurse on them."""


def decide(
    claim: Claim, hypotheses: Sequence[Hypothesis], candidates: Iterable[Instance]
) -> Verdict:
    """The `candidates` are not trusted: each is checked here against the hypotheses."""
    meanings = definitions(hypotheses)
    if caveats.has_indexed_binder(claim, *hypotheses) or caveats.has_ambiguous_gradient(
        claim, hypotheses, meanings
    ):
        return Unknown("unsupported")
    written = [r for statement in (claim, *hypotheses) for r in terms.relations(statement)]
    if depth((side for r in written for side in (r.left, r.right)), meanings) > DEEPEST:
        return Unknown("budget")
    outcomes = _outcomes(claim, hypotheses, meanings, candidates)
    first = next(outcomes, None)
    if first is None:
        # Without one case in which the hypotheses hold, a proof could be empty.
        found = derived(claim, hypotheses, QUICK)
        return found if found == Unknown("contradictory") else Unknown("no-instance")
    if isinstance(first, Refuted):
        return first
    if first and _is_arithmetic(claim, meanings):
        return _proved(claim, hypotheses, ())
    if caveats.has_call(terms.terms_in(claim)):
        outcomes = iter(())  # no instance can refute a claim about an unknown function
    for effort, tries in ((QUICK, 3), (THOROUGH, None)):
        found = derived(claim, hypotheses, effort)
        if not isinstance(found, Unknown):
            return _proved(claim, hypotheses, found)
        for outcome in islice(outcomes, tries):
            if isinstance(outcome, Refuted):
                return outcome
    assert isinstance(found, Unknown)
    return found


def _proved(
    claim: Claim, hypotheses: Sequence[Hypothesis], provisos: tuple[Hypothesis, ...]
) -> Proved:
    """Every Proved is made here, past a constructor that always fails."""
    proved = object.__new__(Proved)
    vars(proved).update(claim=claim, hypotheses=tuple(hypotheses), provisos=provisos)
    return proved


def _outcomes(
    claim: Claim,
    hypotheses: Sequence[Hypothesis],
    meanings: Sequence[Definition],
    candidates: Iterable[Instance],
) -> Iterator[Refuted | bool]:
    """For each fitting instance: a refutation, or whether the claim certainly holds there."""
    for instance in candidates:
        with suppress(Undefined):
            met = [truth(hypothesis, instance, meanings) for hypothesis in hypotheses]
            if meets_traits(instance) and False not in met:
                holds = truth(claim, instance, meanings)
                if holds is not False:
                    yield bool(holds) and all(met)
                elif all(met) and caveats.instances_can_meet(claim, hypotheses, meanings):
                    yield Refuted(instance)


def _is_arithmetic(claim: Claim, meanings: Sequence[Definition]) -> bool:
    """Whether it speaks of given numbers only, so that one evaluation settles it."""
    given = {d.symbol: d.meaning for d in meanings if "".join(d.symbol.indices or "0").isdigit()}
    waiting, seen = terms.terms_in(claim), set()
    while waiting:
        term = waiting.pop()
        if any(isinstance(size, str) for size in term.shape) or caveats.has_call([term]):
            return False
        if isinstance(term, Symbol) and term not in seen:
            if term not in given:
                return False
            seen.add(term)
            waiting += terms.subterms(given[term])
    return True


def derived(
    claim: Claim, hypotheses: Sequence[Hypothesis], effort: Sequence[int] = THOROUGH
) -> tuple[Hypothesis, ...] | Unknown:
    """By algebra alone: the provisos under which the claim follows, or why that is not known."""
    if caveats.has_indexed_binder(claim, *hypotheses):
        return Unknown("unsupported")
    if isinstance(claim, Relation):
        return _follows(claim, hypotheses, (), effort)
    if isinstance(claim, Iff):
        forward = derived(Implies((claim.left,), claim.right), hypotheses, effort)
        if isinstance(forward, Unknown):
            return forward
        return derived(Implies((claim.right,), claim.left), hypotheses, effort)
    found = _follows(claim.conclusion, hypotheses, claim.premises, effort)
    # ax = b does not give x = b/a: a conclusion may not bring conditions of its own.
    if found and not isinstance(found, Unknown):
        missing = tuple(
            need
            for need in found
            if isinstance(need, ForAll) or _follows(need, hypotheses, claim.premises, effort) != ()
        )
        return Unknown("missing", missing) if missing else ()
    return found


def _follows(
    goal: Relation,
    hypotheses: Sequence[Hypothesis],
    premises: Sequence[Relation],
    effort: Sequence[int],
) -> tuple[Hypothesis, ...] | Unknown:
    given = [*hypotheses, *premises]
    everything = terms.terms_in(goal, *given)
    heads = {term.head for term in everything if isinstance(term, Apply)}
    failure = Unknown("undecided")
    try:
        goals = [goal]
        if "grid" in heads:
            if "gradient" in heads and hypotheses:
                raise Unsupported
            # A definition written out in place could have its index captured.
            binds = heads & {"sum", "expect"} or any(isinstance(h, ForAll) for h in hypotheses)
            explicit = Explicit([] if binds else definitions(hypotheses))
            hypotheses = [part for h in hypotheses for part in _written_out(h, explicit)]
            given = hypotheses + [part for p in premises for part in explicit.relations(p)]
            goals = explicit.relations(goal)
        # A gradient sees through the hypotheses' definitions and no others, so they are fixed.
        choices = [definitions(hypotheses)] if "gradient" in heads else [definitions(given), []]
        for meanings in choices[: 1 + (bool(choices[0]) and effort is THOROUGH)]:
            proof = Proof(given, meanings)
            try:
                if proof.derives(goals, effort):
                    return tuple(proof.provisos)
                failure = Unknown("budget") if proof.gave_up else failure
            except OutOfBudget:
                failure = Unknown("budget")
    except OutOfBudget:
        return Unknown("budget")
    except Unsupported:
        return Unknown("unsupported")
    except Contradiction:
        return Unknown("contradictory")
    return failure


def _written_out(hypothesis: Hypothesis, explicit: Explicit) -> list[Hypothesis]:
    if isinstance(hypothesis, ForAll):
        return [replace(hypothesis, relation=r) for r in explicit.relations(hypothesis.relation)]
    return list(explicit.relations(hypothesis))
