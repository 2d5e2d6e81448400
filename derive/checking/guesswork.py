"""Proofs that are not reported, because a guess at a symbol's kind does all the work."""

from contextlib import suppress

from derive.checking.functions import calls
from derive.checking.meaning import Beyond
from derive.checking.reading import Statement, Unsure
from derive.checking.sorts import Sort, is_inverse, operands
from derive.checking.trial import Attempt, Question, Trial
from derive.kernel.terms import ShapeError
from derive.notation.syntax import Name, Syntax, names, nodes

# No symbol in the notes can have the name of one of these sizes.
_OBLONG = Sort("matrix m x n", "rectangle", size=("rows", "columns"))


def begs_the_question(statement: Statement, attempt: Attempt) -> bool:
    """Whether a proof of P(A) > 0, σ > 0 or X ≤ x only gives back a guess or a passing X = x."""
    if not attempt.is_proved or statement.sign in ("=", "approx"):
        return False
    if any(fact.standing == "assumed" for fact in attempt.facts):
        return False
    guessed = attempt.reading.guessed
    has_probability = any(
        call.name.stem in ("p", "P") and call.name in guessed for call in calls(*statement.sides)
    )
    if has_probability and statement.sign in ("<", ">", "!="):
        return True  # probabilities are read as positive, so that their logarithms exist
    meanings = [fact.statement.right for fact in attempt.facts]
    is_bare = all(map(_is_atom, (*statement.sides, *meanings)))
    return is_bare and bool(guessed) and (not meanings or bool(names(*meanings)))


def holds_only_as_scalars(question: Question, proved: Attempt) -> bool:
    """xᵀy = xyᵀ fits if both are scalars, but nobody transposes a scalar symbol."""
    scalars = {name for name in proved.guessed if proved.reading.sorts[name].form == "scalar"}
    return any(
        name in scalars
        for node in nodes(*question.parts)
        if node.kind == "transpose" or node.text in ("tr", "det")
        for name in operands(node.children[0])
    )


def needing_to_be_square(trial: Trial, question: Question, proved: Attempt) -> Name | None:
    """X(XᵀX)⁻¹Xᵀ = I is true of a square X, which a data matrix is not."""
    inner = nodes(*question.parts)
    has_determinant = any(node.kind == "bars" or node.text == "det" for node in inner)
    if not (proved.facts or question.premises or has_determinant or any(map(is_inverse, inner))):
        return None  # sums and products alone do not tell square from oblong
    sorts = proved.reading.sorts
    for name in proved.guessed:
        if sorts[name].word == "matrix":
            with suppress(Beyond, ShapeError, Unsure):
                if not trial.attempt(question, proved.facts, {**sorts, name: _OBLONG}).is_proved:
                    return name
    return None


def _is_atom(syntax: Syntax) -> bool:
    return isinstance(syntax, Name) or syntax.kind == "number"
