"""The links made by ⇒, ⇐ and ⇔, and what an argument leaves behind."""

from contextlib import suppress
from dataclasses import dataclass, replace

from derive.checking.chains import Chains, statements
from derive.checking.findings import Link
from derive.checking.links import unjudged
from derive.checking.meaning import Beyond
from derive.checking.notebook import is_zero
from derive.checking.reading import Statement
from derive.checking.trial import Question
from derive.notation.syntax import Clause, Name

JOINTS = {
    "none": r",\quad ",
    "and": r" \land ",
    "implies": r" \implies ",
    "implied-by": r" \Leftarrow ",
    "iff": r" \iff ",
}


@dataclass
class Arrow:
    """From `premises` (none, if they could not be read) to the clauses of `group`."""

    chains: Chains
    premises: list[Statement]
    group: list[Clause]

    def links(self) -> list[Link]:
        joint, offset = self.group[0].joint, self.group[0].joint_offset
        links: list[Link] = []
        for clause in self.group:
            first = next(iter(statements(clause)), None)
            if isinstance(first, Link):
                links.append(first)
            elif first is None or not self.premises:
                links.append(Link(offset, JOINTS[joint].strip(), "unknown", "arrow"))
            else:
                links.append(self._judged(first))
                if joint == "implies":
                    self._remember(first, links[-1])
            links += self.chains.links(clause, start=1, premises=self.premises)
        return links

    def reached(self) -> list[Statement]:
        """What a further arrow would start from: a = c, if this one ends in a = b = c."""
        reached = []
        for clause in self.group:
            found = statements(clause)
            if not found or not isinstance(first := found[0], Statement):
                return []
            if isinstance(last := found[-1], Statement) and set(clause.signs[1:]) <= {"="}:
                first = replace(first, right=last.right)
            reached.append(first)
        return reached

    def _judged(self, claim: Statement) -> Link:
        joint, offset, judge = self.group[0].joint, self.group[0].joint_offset, self.chains.judge
        if judge.setting.given:
            return Link(offset, claim.latex, "assumed", "given")
        has_other_sign = any(s.sign == "other" for s in (claim, *self.premises))
        if has_other_sign or (joint != "implies" and (self.premises[1:] or self.group[1:])):
            return Link(offset, claim.latex, "unknown", "arrow")
        try:
            claim, *premises = map(self.chains.book.expanded, (claim, *self.premises))
        except Beyond as error:
            return unjudged(error, offset, claim.latex)
        if joint == "implied-by":
            claim, premises = premises[0], [claim]
        question = Question(claim, tuple(premises), "iff" if joint == "iff" else "implies")
        return judge.link(question, offset, is_step=True)

    def _remember(self, conclusion: Statement, link: Link) -> None:
        """An equation an argument starts from stands; a case like a ≠ b is only supposed."""
        book = self.chains.book
        stands = all(
            s.sign == "=" and not is_zero(s.right) and not all(isinstance(x, Name) for x in s.sides)
            for s in self.premises
        )
        with suppress(Beyond):
            for statement in self.premises:
                book.memory.note(book.expanded(statement), stands)
            if link.verdict != "refuted":
                is_granted = stands and link.verdict in ("proved", "assumed")
                book.memory.note(book.expanded(conclusion), is_granted)
