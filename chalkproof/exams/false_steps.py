"""Derivations in which exactly one step is false."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import islice, zip_longest

from derive.checking.edits import simple_edits
from derive.checking.witnesses import counterexample
from derive.derivation import Assumed, Derivation, Line
from derive.instances import instances
from derive.judge import judge
from derive.kernel import balls
from derive.kernel.decision import decide
from derive.kernel.definitions import definitions
from derive.kernel.evaluate import Undefined, truth
from derive.kernel.terms import Claim, ForAll, Hypothesis, Iff, Implies, Relation, Term
from derive.kernel.verdicts import Instance, Proved, Refuted
from derive.theorems import derivation

_MOST_TRIED, _MOST_KEPT, _MOST_PROOFS, _MOST_INSTANCES = 8, 3, 2, 4


@dataclass(frozen=True)
class Flaw:
    """`spoiled` is for showing: its lines keep the verdicts of the sound derivation."""

    spoiled: Derivation
    position: int
    counterexample: tuple[tuple[str, str], ...]


@cache
def flaws(name: str, position: int) -> tuple[Flaw, ...]:
    """The refuted edits of one line. The rest of its chain follows validly from the error."""
    sound = derivation(name)
    return tuple(islice(_flaws(sound, position), _MOST_KEPT))


def _flaws(sound: Derivation, position: int) -> Iterator[Flaw]:
    line = sound.lines[position]
    if not isinstance(line.verdict, Proved):
        return
    # The counterexample has to meet everything that the page lets a student take for granted.
    above = (each for each in sound.lines[:position] if not each.approximate)
    assumed = (each.claim for each in above if isinstance(each.verdict, Assumed))
    stated = (claim for claim in assumed if isinstance(claim, Relation | ForAll))
    given = tuple(dict.fromkeys((*sound.hypotheses, *stated)))
    # An error that the first few instances miss is too subtle to set.
    cases = _cases(line.verdict.claim, given)
    for claim in islice(_edited(line.verdict.claim), _MOST_TRIED):
        failing = [case for case in cases if _truth(claim, given, case) is False]
        verdict = decide(claim, given, iter(failing)) if failing else None
        if not isinstance(verdict, Refuted):
            continue
        if (rest := _carried(claim, sound.lines[position + 1 :])) is not None:
            lines = (*sound.lines[:position], replace(line, claim=claim), *rest)
            example = counterexample(claim, given, verdict.witness)
            yield Flaw(replace(sound, lines=lines), position, example)


def _carried(before: Claim, lines: Sequence[Line]) -> tuple[Line, ...] | None:
    """The later lines, with the chain continued from `before` by proved steps alone."""
    if not lines or not lines[0].continues:
        return tuple(lines)
    line = lines[0]
    if not isinstance(line.verdict, Proved):
        return None
    given = line.verdict.hypotheses
    link: Claim
    match before, line.claim:
        case Relation(right=start), Relation() as step:
            link = replace(step, left=start)
            cases = _cases(link, given)
        # Searching through definitions for an equivalent form takes too long.
        case Iff(right=relation), Iff(right=end) if not definitions(given):
            link = Iff(relation, end)
            # Where both sides are false, nearly any edit would pass.
            cases = _cases(Implies((relation,), end), given)
        case _:
            return None
    likely = (claim for claim in _edited(link) if all(_truth(claim, given, c) for c in cases))
    for claim in islice(likely, _MOST_PROOFS):
        if isinstance(judge(claim, given), Proved):
            rest = _carried(claim, lines[1:])
            return None if rest is None else (replace(line, claim=claim), *rest)
    return None


def _cases(claim: Claim, given: Sequence[Hypothesis]) -> list[Instance]:
    return list(islice(instances(claim, given), _MOST_INSTANCES))


def _truth(claim: Claim, given: Sequence[Hypothesis], case: Instance) -> bool | None:
    with suppress(Undefined):
        return truth(claim, case, definitions(given))
    return None


def _edited(claim: Claim) -> Iterator[Claim]:
    """Only what a step arrives at is edited, never what it starts from."""
    match claim:
        case Relation():
            edits = (term for term in _slips(claim.right) if term != claim.left)
            yield from (replace(claim, right=term) for term in edits)
        case Iff(start, end):
            yield from (Iff(start, each) for each in _either_side(end) if each != start)
        case Implies(premises, end):
            yield from (Implies(premises, each) for each in _either_side(end))


def _either_side(relation: Relation) -> Iterator[Relation]:
    yield from (replace(relation, right=term) for term in _slips(relation.right))
    yield from (replace(relation, left=term) for term in _slips(relation.left))


def _slips(whole: Term) -> Iterator[Term]:
    """The sorts of edit take turns, inner places first, since those are less conspicuous."""

    def closed_by_doubling(term: Term) -> balls.Matrix:
        return balls.from_entries(((Fraction(1 if term == whole else 2),),))

    sorts: dict[str, list[Term]] = {}
    for edit, term in simple_edits(whole, closed_by_doubling):
        sorts.setdefault(edit, []).insert(0, term)
    return (term for turn in zip_longest(*sorts.values()) for term in turn if term is not None)
