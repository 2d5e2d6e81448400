"""The links of one chain a = b = c: each is a definition, a condition or a claim."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from derive.checking.findings import Link
from derive.checking.indices import family
from derive.checking.links import Judge, unjudged
from derive.checking.meaning import IDENTITY, Beyond
from derive.checking.notebook import Notebook, is_zero
from derive.checking.reading import Statement, Unsure, read
from derive.checking.trial import Question, gradient_bodies
from derive.kernel.terms import ShapeError
from derive.kernel.verdicts import Proved, Refuted
from derive.notation.echo import echo
from derive.notation.syntax import Clause, Name, Node, Syntax, names

_CONDITIONAL_WORDS = re.compile(
    r"\b(if|iff|when|where|let|s\.t|subject|such|for)\b|[若当令果]", re.I
)


@dataclass(frozen=True)
class Place:
    """Where a link stands, and so what it may be."""

    offset: int
    is_first: bool
    is_last: bool
    may_define: bool
    is_conditional: bool
    follows: bool


@dataclass
class Chains:
    book: Notebook
    judge: Judge

    def statements(self, clause: Clause) -> list[Statement | Link]:
        """One for each sign; a link stands in where a side is unread."""
        found: list[Statement | Link] = []
        for left, sign, offset, right in zip(
            clause.sides, clause.signs, clause.offsets, clause.sides[1:], strict=False
        ):
            if left.syntax and right.syntax:
                found.append(Statement(left.syntax, sign, right.syntax))
            else:
                side = right if left.syntax else left
                found.append(
                    Link(side.start or offset, "", "unread", "unread", {"text": side.trouble})
                )
        return found

    def links(
        self,
        clause: Clause,
        start: int = 0,
        premises: Sequence[Statement] = (),
        ends_in_premise: bool = False,
        is_later: bool = False,
    ) -> list[Link]:
        setting = self.judge.setting
        if not clause.signs:
            return [] if setting.inline or start else self._lone(clause)
        is_conditional = (
            setting.conditional or ends_in_premise or bool(_CONDITIONAL_WORDS.search(clause.words))
        )
        head, links, may_define = clause.sides[0].syntax, [], not (start or clause.continues)
        is_defining = False
        statements = self.statements(clause)
        for position, statement in list(enumerate(statements))[start:]:
            if clause.signs[position] == "other" and not (
                isinstance(statement, Link) and not setting.inline
            ):
                continue
            if isinstance(statement, Link):
                if may_define and isinstance(head, Name) and not self.book.memory.constrains(head):
                    self.book.define(head, None)
                links.append(statement)
                continue
            is_first = position == 0 and not clause.continues
            is_last = position == len(statements) - 1
            follows = setting.follows or is_later
            place = Place(
                clause.offsets[position], is_first, is_last, may_define, is_conditional, follows
            )
            link = self._link(statement, place, premises)
            if (
                link.verdict == "ill-formed"
                and links
                and links[-1].verdict == "ill-formed"
                and self._misfits(statement.left)
            ):
                link = replace(link, verdict="unknown", reason="after-misfit", details={})
            links.append(link)
            may_define = link.reason in ("definition", "redefinition")
            is_defining = may_define if is_first else is_defining and statement.sign == "="
            # What follows builds on the author's last form, right or wrong.
            is_form = link.verdict == "proved" or (
                link.verdict != "assumed" and not is_zero(statement.right)
            )
            if is_defining and not is_first and head and is_form and link.reason != "rounded":
                self._advance(head, statement.right)
        return links

    def _lone(self, clause: Clause) -> list[Link]:
        """An expression that claims nothing can still be unread or ill-formed."""
        for side in clause.sides:
            if side.syntax is None:
                return [Link(side.start, "", "unread", "unread", {"text": side.trouble})]
            if error := self._misfits(side.syntax):
                return [unjudged(error, side.start, echo(side.syntax))]
        return []

    def _misfits(self, syntax: Syntax) -> ShapeError | None:
        try:
            with suppress(Beyond, Unsure):
                read([self.book.expanded(Statement(syntax, "=", syntax))], self.book.sorts)
        except ShapeError as error:
            return error
        return None

    def _advance(self, head: Syntax, form: Syntax) -> None:
        keeps_arguments = isinstance(head, Name) or set(names(head)[1:]) <= set(names(form))
        if keeps_arguments and head not in names(form) and self._is_readable(form):
            with suppress(Beyond, ShapeError, Unsure):
                self.book.define(head, form, self._is_case(head, form))

    def _is_readable(self, syntax: Syntax) -> bool:
        with suppress(Beyond, ShapeError, Unsure):
            return bool(read([self.book.expanded(Statement(syntax, "=", syntax))], self.book.sorts))
        return False

    def _is_case(self, left: Syntax, right: Syntax) -> bool:
        setting = self.judge.setting
        is_old = left in self.book.memory.seen
        is_special = isinstance(right, Name) or right.kind == "number" or IDENTITY in names(right)
        return setting.inline and is_special and (is_old or not names(right))

    def _link(self, statement: Statement, place: Place, premises: Sequence[Statement]) -> Link:
        if place.may_define and (link := self._definition(statement, place)):
            return link
        try:
            expanded = self.book.expanded(statement)
        except Beyond as error:
            return unjudged(error, place.offset, statement.latex)
        if self.judge.setting.given or statement.sign == ":=":
            return self._condition(expanded, place, "given")
        link = self._claim(expanded, place, premises)
        other = self.book.expanded(statement, divisor_offset=0)
        if link.verdict == "refuted" and other != expanded:
            second = self.judge.link(Question(other), place.offset, not place.is_first)
            link = link if second.verdict != "proved" else replace(second, reason="divided-by-n")
        return replace(link, read_as=statement.latex) if expanded != statement else link

    def _definition(self, statement: Statement, place: Place) -> Link | None:
        book, (left, right) = self.book, statement.sides
        if statement.sign not in ("=", ":="):
            return None
        if isinstance(left, Name):
            is_forced = self.judge.setting.given or statement.sign == ":="
            if left == IDENTITY or (book.memory.constrains(left) and not is_forced):
                return None
            if left in names(right):
                return self._update(statement, place)
            if book.define_specially(statement):
                return Link(place.offset, statement.latex, "assumed", "definition")
            is_known = left in book.memory.definitions
        elif book.is_function_head(left, right):
            is_known = book.functions.expand(left) != left
            book.memory.end_cases()  # its arguments are free again, whatever was said of them
        else:
            return None
        old = book.memory.definitions.get(left) if isinstance(left, Name) else None
        is_known = is_known and not (old and old.statement.right == right)
        if is_known or (left in book.memory.seen and not old):
            with suppress(Beyond):
                found = self.judge.attempt(
                    question := Question(book.expanded(statement)), place.offset
                )
                if not isinstance(found, Link) and isinstance(found.verdict, Proved):
                    return replace(
                        self.judge.concluded(question, found, place.offset, False),
                        read_as=statement.latex,
                    )
        try:
            with suppress(Beyond, Unsure):
                book.define(left, right, self._is_case(left, right))
        except ShapeError as error:
            return unjudged(error, place.offset, statement.latex)
        return Link(
            place.offset, statement.latex, "assumed", "redefinition" if is_known else "definition"
        )

    def _update(self, statement: Statement, place: Place) -> Link | None:
        """In prose, w = w + ηx is an assignment."""
        left, right = statement.sides
        is_step = isinstance(right, Node) and right.kind == "add" and right.children[0] == left
        if is_step and self.judge.setting.in_prose:
            link = self.judge.link(Question(statement), place.offset)
            is_identity = link.verdict in ("proved", "ill-formed")
            return link if is_identity else Link(place.offset, statement.latex, "assumed", "update")
        return None

    def _condition(self, statement: Statement, place: Place, reason: str) -> Link:
        for side in statement.sides:
            if error := self._misfits(side):
                return unjudged(error, place.offset, statement.latex)
        self._note(statement, is_granted=True)
        return Link(place.offset, statement.latex, "assumed", reason)

    def _note(self, statement: Statement, is_granted: bool) -> None:
        if statement.sign != "approx" and all(map(self._is_readable, statement.sides)):
            self.book.memory.note(statement, is_granted, is_case=self.judge.setting.inline)
            if not all(isinstance(side, Name) for side in statement.sides):
                self.book.last_equation = statement

    def _claim(self, statement: Statement, place: Place, premises: Sequence[Statement]) -> Link:
        memory, question = self.book.memory, Question(statement)
        found = self.judge.attempt(question, place.offset)
        if not isinstance(found, Link) and isinstance(found.verdict, Proved):
            return self.judge.concluded(question, found, place.offset, False)
        if isinstance(found, Link) and found.verdict == "ill-formed":
            return found
        is_alone = place.is_first and place.is_last
        if (
            is_alone
            and not isinstance(found, Link)
            and (link := self._restatement(statement, place))
        ):
            return link
        right = statement.right
        is_new = (
            isinstance(right, Name)
            and right != IDENTITY
            and statement.sign == "="
            and self.judge.setting.in_prose
        )
        if (
            is_new
            and isinstance(right, Name)
            and not (
                family(right) in map(family, memory.seen)
                or self.book.sorts.stated(right)
                or memory.constrains(right)
            )
        ):
            return self._definition(
                Statement(right, "=", statement.left), place
            ) or self._condition(statement, place, "condition")
        is_derivative = bool(gradient_bodies([statement.left])) and not is_zero(right)
        is_open = memory.leaves(statement.sides) or (
            statement.sign != "=" and names(*statement.sides)
        )
        is_general = bool(is_open) and not is_derivative
        ends_chain = place.is_last and (
            not names(right) or statement.sign != "=" or right == IDENTITY
        )
        if place.is_conditional and is_general and (is_alone or ends_chain):
            return self._condition(statement, place, "condition")
        if isinstance(found, Link):
            return found
        if premises:
            with suppress(Beyond):
                given = tuple(map(self.book.expanded, premises))
                return self.judge.link(Question(statement, given, "implies"), place.offset, True)
        found = self.judge.trial.under_conditions(question, found)
        link = self.judge.concluded(question, found, place.offset, not is_alone)
        if link.verdict == "unknown":
            self._note(statement, is_granted=False)
        elif link.verdict == "refuted" and is_alone:
            self.book.last_equation = statement
        return link

    def _restatement(self, statement: Statement, place: Place) -> Link | None:
        """An equation about the same symbols as the one before is compared with that one."""
        before, leaves = self.book.last_equation, self.book.memory.leaves
        if (
            not before
            or not leaves(statement.sides)
            or leaves(before.sides) != leaves(statement.sides)
        ):
            return None
        question = Question(statement, (before,), "iff")
        found = self.judge.attempt(question, place.offset)
        if isinstance(found, Link) or before == statement:
            return None
        if isinstance(found.verdict, Refuted) and place.follows:
            # It may still follow one way, as when both sides are squared.
            question = replace(question, joint="implies")
            link = self.judge.link(question, place.offset, is_step=True)
        elif isinstance(found.verdict, Proved):
            link = self.judge.concluded(question, found, place.offset, True)
        else:
            return None
        is_granted = any(
            f.statement == before and f.standing == "condition" for f in self.book.memory.conditions
        )
        self._note(statement, is_granted and link.verdict == "proved")
        return link
