"""Reasons not to report a refutation: it may rest on a guess, or on ignorance of the prose."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from derive.checking.findings import Setting
from derive.checking.indices import bound_names
from derive.checking.meaning import Beyond
from derive.checking.memory import Fact, differentiated
from derive.checking.reading import Statement, Unsure
from derive.checking.sorts import SORTS, Sort
from derive.checking.trial import Attempt, Question, Trial, gradient_bodies
from derive.kernel.terms import ShapeError
from derive.kernel.verdicts import Proved
from derive.notation.echo import spelled
from derive.notation.syntax import Name, Node, names, walk

_STRONGER = {
    "matrix": ("symmetric", "spd", "orthogonal", "positive diagonal"),
    "scalar": ("positive",),
}
MOST_SUGGESTIONS = 6


@dataclass(frozen=True)
class Doubt:
    reason: str
    would_settle: tuple[str, ...] = ()


def doubt(
    trial: Trial, question: Question, refuted: Attempt, setting: Setting, is_step: bool
) -> Doubt | None:
    """`is_step`: the link continues a calculation, so it is not a condition standing alone."""
    memory, conclusion = trial.memory, question.conclusion
    everything = memory.leaves(question.parts)
    defined = {fact.defined for fact in refuted.facts}
    guessed = [name for name in refuted.reading.guessed if name not in defined]
    if found := _other_dimension(trial, question, refuted):
        return found
    if found := _counts(trial, question, refuted) if guessed or setting.in_prose else ():
        return Doubt("prose", found)
    if refuted.reading.is_loose or everything & memory.obscure:
        return Doubt("loose")
    is_order = conclusion.sign not in ("=", "approx")
    if is_order and any(fact.expires is not None for fact in refuted.facts):
        return Doubt("prose")
    if not everything or not (guessed or setting.in_prose):
        return None
    if question.premises:
        left = memory.leaves([side for premise in question.premises for side in premise.sides])
        right = memory.leaves(conclusion.sides)
    else:
        variables = differentiated(question.parts)
        left, right = (memory.leaves([side], variables) for side in conclusion.sides)
    is_gradient = bool(gradient_bodies([conclusion.left]))
    if guessed:
        is_related = left == right or (is_gradient and bool(right) and right < left)
    else:
        is_related = bool(left and right) and (left <= right or right <= left or is_step)
    stands_alone = not (is_step or is_gradient or question.premises)
    is_equation = stands_alone and guessed and len(everything) == 1 and not defined - {None}
    if (
        not is_related
        or is_equation
        or (is_order and (stands_alone or guessed) and not question.premises)
    ):
        return Doubt("prose", (conclusion.latex,))
    return _stronger_sorts(trial, question, refuted, guessed) or _one_solution(
        trial, question, refuted
    )


def _is_proved(trial: Trial, question: Question, facts: tuple[Fact, ...], **changes: Any) -> bool:
    with suppress(Beyond, ShapeError, Unsure):
        return isinstance(trial.attempt(question, facts, **changes).verdict, Proved)
    return False


def _stronger_sorts(
    trial: Trial, question: Question, refuted: Attempt, guessed: list[Name]
) -> Doubt | None:
    for forced in _strengthened(question, refuted, guessed):
        if _is_proved(trial, question, refuted.facts, forced=forced):
            for name in list(forced):
                fewer = {other: sort for other, sort in forced.items() if other != name}
                if fewer and _is_proved(trial, question, refuted.facts, forced=fewer):
                    forced = fewer
            return Doubt("guess", tuple(f"{spelled(n)}: {sort.word}" for n, sort in forced.items()))
    return None


def _strengthened(
    question: Question, refuted: Attempt, guessed: list[Name]
) -> Iterator[dict[Name, Sort]]:
    sorts = refuted.reading.sorts
    for word, stronger in _STRONGER.items():
        chosen = [name for name in guessed if sorts[name].word == word]
        for sort in stronger if chosen else ():
            yield dict.fromkeys(chosen, SORTS[sort])
    plain = [name for name in guessed if not name.bold and sorts[name].form != "scalar"]
    if plain and not any(node.kind in ("transpose", "norm") for node in _nodes(question)):
        yield dict.fromkeys(plain, SORTS["scalar"])


def _other_dimension(trial: Trial, question: Question, refuted: Attempt) -> Doubt | None:
    """An integer such as the n of tr I = n may be the dimension."""
    sorts = refuted.reading.sorts
    if not any(node.text in ("tr", "det") or node.kind == "bars" for node in _nodes(question)):
        return None
    square = next((spelled(name) for name, sort in sorts.items() if sort.form == "matrix"), "I")
    for name in dict.fromkeys(names(*question.parts)):
        is_size = name.stem in "dDnNmpk" and name == Name(name.stem)
        if is_size and _is_proved(trial, question, refuted.facts, dimension=name.stem):
            return Doubt("guess", (f"{square}: matrix {name.stem} x {name.stem}",))
    return None


def _counts(trial: Trial, question: Question, refuted: Attempt) -> tuple[str, ...]:
    """N_i is often the size of C_i."""
    sorts = refuted.reading.sorts
    bound = bound_names(*question.parts)
    counts = [
        name for name, sort in sorts.items() if "integer" in sort.traits and name not in bound
    ]
    sets = [name for name, sort in sorts.items() if sort.word == "set"]
    guesses = [Statement(n, "=", Node("bars", (s,))) for n in counts for s in sets]
    for statement in guesses[:MOST_SUGGESTIONS]:
        if _is_proved(trial, question, (*refuted.facts, Fact(statement, "condition"))):
            return (statement.latex,)
    return ()


def _one_solution(trial: Trial, question: Question, refuted: Attempt) -> Doubt | None:
    """W Λ Wᵀ = I ⇒ W = Λ^(-1/2) is false as logic, but is how a choice is usually written."""
    if question.joint != "implies" or not isinstance(question.conclusion.left, Name):
        return None
    for premise in question.premises:
        converse = Question(premise, (question.conclusion,), "implies")
        if question.conclusion.left in names(*premise.sides) and _is_proved(
            trial, converse, refuted.facts
        ):
            return Doubt("one-solution")
    return None


def _nodes(question: Question) -> list[Node]:
    return [n for part in question.parts for n in walk(part) if isinstance(n, Node)]
