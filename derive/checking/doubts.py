"""Reasons not to report a verdict: it may rest on a guess, or on ignorance of the prose."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any

from derive.checking.findings import Setting
from derive.checking.functions import as_call
from derive.checking.indices import bound_names, has_stray_index
from derive.checking.meaning import Beyond
from derive.checking.memory import Fact, differentiated
from derive.checking.reading import Statement, Unsure
from derive.checking.sorts import SORTS, Sort
from derive.checking.trial import Attempt, Question, Trial, gradient_bodies
from derive.kernel.terms import ShapeError
from derive.notation.echo import spelled
from derive.notation.syntax import Name, Node, Syntax, names, walk

_STRONGER = {
    "matrix": ("symmetric", "spd", "orthogonal", "positive diagonal"),
    "scalar": ("positive",),
}
_USUALLY_PROJECTIONS = set("CHJMP")
_USUALLY_WEIGHTS = {*"pqwy", r"\alpha", r"\gamma", r"\pi", r"\theta"}
MOST_SUGGESTIONS = 6


@dataclass(frozen=True)
class Doubt:
    reason: str
    would_settle: tuple[str, ...] = ()


def begs_the_question(statement: Statement, attempt: Attempt) -> bool:
    """Whether a proof of P(A) > 0, σ > 0 or X ≤ x only gives back a guess or a passing X = x."""
    if not attempt.is_proved or statement.sign in ("=", "approx"):
        return False
    if any(fact.standing == "assumed" for fact in attempt.facts):
        return False
    guessed = attempt.reading.guessed
    has_probability = any(
        name.stem in ("p", "P") and _is_called(name, statement) for name in guessed
    )
    if has_probability and statement.sign in ("<", ">", "!="):
        return True  # probabilities are read as positive, so that their logarithms exist
    meanings = [fact.statement.right for fact in attempt.facts]
    is_bare = all(map(_is_atom, (*statement.sides, *meanings)))
    return is_bare and bool(guessed) and (not meanings or bool(names(*meanings)))


def _is_called(name: Name, statement: Statement) -> bool:
    products = (n.children for n in _nodes(Question(statement)) if n.kind == "beside")
    calls = (as_call(*pair) for factors in products for pair in pairwise(factors))
    return any(call and call.name == name for call in calls)


def _is_atom(syntax: Syntax) -> bool:
    return isinstance(syntax, Name) or syntax.kind == "number"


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
    if lines := _unsaid(trial, question, refuted) if guessed or setting.in_prose else ():
        return Doubt("prose", lines)
    if refuted.reading.is_loose or everything & memory.obscure:
        return Doubt("loose")
    if any(map(has_stray_index, question.parts)) and (guessed or setting.in_prose):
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
        return trial.attempt(question, facts, **changes).is_proved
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


def _unsaid(trial: Trial, question: Question, refuted: Attempt) -> tuple[str, ...]:
    """A line that proves the claim, among those that authors often leave to the prose."""
    facts = tuple(fact for fact in refuted.facts if fact.standing in ("assumed", "definition"))
    for statement in islice(_often_unsaid(question, refuted), MOST_SUGGESTIONS):
        if _is_proved(trial, question, (*facts, Fact(statement, "condition"))):
            return (statement.latex,)
    return ()


def _often_unsaid(question: Question, refuted: Attempt) -> Iterator[Statement]:
    """N_i is the size of C_i; weights add up to 1; H is a projection; x has mean 0."""
    sorts, bound = refuted.reading.sorts, bound_names(*question.parts)
    for count, sort in sorts.items():
        if "integer" in sort.traits and count not in bound:
            sets = (name for name in sorts if sorts[name].word == "set")
            yield from (Statement(count, "=", Node("bars", (name,))) for name in sets)
    defined = {fact.defined for fact in refuted.facts}
    guessed = [name for name in refuted.reading.guessed if name not in defined]
    totals = (
        Node("sum", (weight, *node.children[1:]))
        for node in _nodes(question)
        if node.kind == "sum"
        for weight in guessed
        if weight.stem in _USUALLY_WEIGHTS and sorts[weight].form == "scalar"
        if any(weight.subscript == (index.stem,) for index in names(*node.children[1:2]))
    )
    yield from (Statement(total, "=", Node("number", text="1")) for total in dict.fromkeys(totals))
    for name in guessed:
        if "random" in sorts[name].traits:
            yield Statement(Node("function", (name,), "E"), "=", Node("number", text="0"))
        if name.stem in _USUALLY_PROJECTIONS and sorts[name].form == "matrix":
            yield Statement(Node("beside", (Node("transpose", (name,)), name)), "=", name)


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
