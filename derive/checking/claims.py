"""Links that define nothing: identities, conditions, and equations restated."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from derive.checking.definitions import Definitions
from derive.checking.findings import Link
from derive.checking.functions import as_call, calls
from derive.checking.links import Judge, Place, unjudged
from derive.checking.meaning import IDENTITY, Beyond
from derive.checking.notebook import Notebook, is_zero
from derive.checking.reading import Statement, read
from derive.checking.trial import Attempt, Question, gradient_bodies
from derive.kernel.verdicts import Refuted, Unknown
from derive.notation.echo import echo
from derive.notation.printing import latex
from derive.notation.syntax import Name, Syntax, names


def _states_a_derivative(statement: Statement) -> bool:
    """Such a statement is meant as an identity, and never as an equation to be solved."""
    return bool(gradient_bodies([statement.left])) and not is_zero(statement.right)


@dataclass
class Claims:
    book: Notebook
    judge: Judge
    definitions: Definitions

    def link(self, written: Statement, place: Place, premises: Sequence[Statement]) -> Link:
        try:
            statement = self.book.expanded(written)
        except Beyond as error:
            return unjudged(error, place.offset, written.latex)
        if self.judge.setting.given or written.sign == ":=":
            return self._condition(statement, place, "given")
        link = self._judged(statement, place, premises)
        if statement == written:
            return link
        if link.verdict == "refuted" and self._is_other_case(written, place):
            return Link(place.offset, written.latex, "unknown", "prose")
        if link.verdict == "refuted":
            link = self._divided_by_n(written, place) or link
        if link.verdict in ("proved", "refuted"):
            link = self._outdated(written, link) or link
        return self._as_written(replace(link, read_as=written.latex), written, statement)

    def _is_other_case(self, written: Statement, place: Place) -> bool:
        """In prose, f(x) = 0 is a boundary or a second case, whatever f(x) was found to be."""
        is_equation = as_call(written.left) is not None and is_zero(written.right)
        return is_equation and place.is_alone and self.judge.setting.in_prose

    def _as_written(self, link: Link, written: Statement, statement: Statement) -> Link:
        """Say cov(C) in a counterexample and a repair, not the long sum that it stands for."""
        if link.verdict != "refuted":
            return link
        (relation,) = read([statement], self.book.sorts).relations
        for term, side, expanded in zip(
            (relation.left, relation.right), written.sides, statement.sides, strict=True
        ):
            long, short = latex(term), echo(side)
            if side != expanded and len(long) > len(short):
                pairs = tuple(
                    (short if name == long else name, value) for name, value in link.counterexample
                )
                mended = link.repair and replace(
                    link.repair, latex=link.repair.latex.replace(long, short)
                )
                link = replace(link, counterexample=pairs, repair=mended)
        return link

    def _judged(self, statement: Statement, place: Place, premises: Sequence[Statement]) -> Link:
        """The first reading that fits: identity, restatement, naming, condition, consequence."""
        question = Question(statement)
        found = self.judge.attempt(question, place.offset)
        if isinstance(found, Link):
            if found.verdict == "ill-formed":
                return found
        elif _begs_the_question(statement, found):
            found = replace(found, verdict=Unknown("undecided"))
        elif found.is_proved:
            return self.judge.concluded(question, found, place.offset)
        elif place.is_alone and (link := self._restatement(statement, place)):
            return link
        if self.definitions.names_a_result(statement):
            link = self.definitions.link(Statement(statement.right, "=", statement.left), place)
            return link or self._condition(statement, place)
        if self._is_condition(statement, place):
            return self._condition(statement, place)
        if isinstance(found, Link):
            return found
        return self._consequence(statement, found, place, premises)

    def _is_condition(self, statement: Statement, place: Place) -> bool:
        memory, right = self.book.memory, statement.right
        if memory.grants(statement):
            return True  # saying a condition again does not prove it
        is_derivative = _states_a_derivative(statement)
        has_unknowns = memory.leaves(statement.sides) or (
            statement.sign != "=" and names(*statement.sides)
        )
        is_constraint = not names(right) or statement.sign != "=" or right == IDENTITY
        is_placed = place.is_alone or (place.is_last and is_constraint)
        return place.is_conditional and is_placed and bool(has_unknowns) and not is_derivative

    def _condition(self, statement: Statement, place: Place, reason: str = "condition") -> Link:
        for side in statement.sides:
            if error := self.book.misfit(side):
                return unjudged(error, place.offset, statement.latex)
        self._note(statement, is_granted=True)
        return Link(place.offset, statement.latex, "assumed", reason)

    def _consequence(
        self, statement: Statement, plain: Attempt, place: Place, premises: Sequence[Statement]
    ) -> Link:
        """No identity, but it may follow from an arrow's premises or from earlier conditions."""
        if premises:
            with suppress(Beyond):
                given = tuple(map(self.book.expanded, premises))
                question = Question(statement, given, "implies")
                return self.judge.link(question, place.offset, is_step=True)
        question = Question(statement)
        found = self.judge.trial.under_conditions(question, plain)
        found = plain if _begs_the_question(statement, found) else found
        link = self.judge.concluded(question, found, place.offset, is_step=not place.is_alone)
        if link.verdict == "unknown":
            self._note(statement, is_granted=False)
        elif link.verdict == "refuted" and place.is_alone:
            self.book.note_equation(statement)
        return link

    def _restatement(self, statement: Statement, place: Place) -> Link | None:
        """An equation about the same symbols as the one before is compared with that one."""
        before, memory = self.book.last_equation, self.book.memory
        symbols = memory.leaves(statement.sides)
        if not before or before == statement or not symbols:
            return None
        if memory.leaves(before.sides) != symbols or _states_a_derivative(before):
            return None
        is_next = self.book.displays_since_equation <= self.judge.setting.follows
        is_alike = (before.sign == "=") == (statement.sign == "=")
        question = Question(statement, (before,), "iff")
        found = self.judge.attempt(question, place.offset)
        if isinstance(found, Link):
            return None
        if found.is_proved:
            link = self.judge.concluded(question, found, place.offset, is_step=True)
        elif isinstance(found.verdict, Refuted) and place.follows and is_next and is_alike:
            # It may still follow one way, as when both sides are squared.
            link = self.judge.link(replace(question, joint="implies"), place.offset, is_step=True)
            is_scalar = all(sort.form == "scalar" for sort in found.reading.sorts.values())
            has_constants = not names(before.right, statement.right)
            may_be_system = is_scalar and len(symbols) > 1 and (has_constants or not link.repair)
            if link.verdict == "refuted" and may_be_system:
                return self._condition(statement, place)
        else:
            return None
        self._note(statement, memory.grants(before) and link.verdict == "proved")
        return link

    def _divided_by_n(self, written: Statement, place: Place) -> Link | None:
        """The covariance of listed points may divide by N as well as by N − 1."""
        other = self.book.expanded(written, divisor_offset=0)
        if other == self.book.expanded(written):
            return None
        link = self.judge.link(Question(other), place.offset, is_step=not place.is_first)
        return replace(link, reason="divided-by-n") if link.verdict == "proved" else None

    def _outdated(self, written: Statement, link: Link) -> Link | None:
        """A function may mean something else under a later heading."""
        found = filter(None, map(self.book.functions.distant, calls(*written.sides)))
        if not (self.judge.setting.in_prose and (old := next(found, None))):
            return None
        # In ∂f(w)/∂w = ∂(…)/∂w the author says what f is now.
        bodies = gradient_bodies(written.sides)
        line = (Statement(bodies[0], "=", bodies[1]) if len(bodies) == 2 else Statement(*old)).latex
        return Link(link.offset, written.latex, "unknown", "outdated", would_settle=(line,))

    def _note(self, statement: Statement, is_granted: bool) -> None:
        if statement.sign != "approx" and all(map(self.book.is_readable, statement.sides)):
            self.book.memory.note(statement, is_granted, is_case=self.judge.setting.inline)
            if not all(isinstance(side, Name) for side in statement.sides):
                self.book.note_equation(statement)


def _begs_the_question(statement: Statement, attempt: Attempt) -> bool:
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


def _is_atom(syntax: Syntax) -> bool:
    return isinstance(syntax, Name) or syntax.kind == "number"
