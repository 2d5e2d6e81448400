"""Going through notes in order: what each sign and arrow claims, and what is remembered of it."""

from contextlib import suppress
from dataclasses import replace

from derive.checking.assumptions import read_declaration, read_given
from derive.checking.chains import Chains
from derive.checking.findings import BadAssumption, Finding, Link, Setting
from derive.checking.links import Judge, unjudged
from derive.checking.meaning import Beyond
from derive.checking.memory import Fact
from derive.checking.notebook import Notebook, is_zero
from derive.checking.reading import WRITTEN_SIGNS, Statement, Unsure, read
from derive.checking.trial import Question
from derive.kernel.terms import ShapeError
from derive.notation.clauses import read_clauses
from derive.notation.echo import echo
from derive.notation.syntax import Clause, Name, Side, names

_JOINTS = {
    "none": r",\quad ",
    "and": r" \land ",
    "implies": r" \implies ",
    "implied-by": r" \Leftarrow ",
    "iff": r" \iff ",
}


class Checker:
    def __init__(self) -> None:
        self._book = Notebook()
        self._last_side: Side | None = None
        self._premises: list[Statement] | None = None
        """What an arrow would start from; None if that could not be read."""

    def assume(self, line: str) -> None:
        book = self._book
        declared = read_declaration(line)
        for name, sort in declared or ():
            book.declare(name, sort)
        for statement in read_given(line) if declared is None else ():
            if book.define_specially(statement):
                continue
            try:
                statement = book.expanded(statement)
                read([statement], book.sorts)
            except Beyond as error:
                raise BadAssumption("unread", error.latex) from None
            except (ShapeError, Unsure):
                raise BadAssumption("shape", line) from None
            book.memory.assumed.append(Fact(statement, "assumed"))

    def check(self, latex: str, setting: Setting) -> Finding:
        self._book.memory.advance(not setting.inline, setting.new_section)
        clauses = read_clauses(latex)
        if setting.inline and all(side.start == side.end for c in clauses for side in c.sides):
            return Finding(latex, ())  # a sentence mentions a sign, such as ≈
        chains = Chains(self._book, Judge(self._book.trial, setting))
        groups: list[list[Clause]] = []
        for clause in map(self._continued, clauses):
            if clause.joint == "and" and groups:
                groups[-1].append(clause)
            else:
                groups.append([clause])
        links: list[Link] = []
        for position, group in enumerate(groups):
            following = groups[position + 1][0].joint if groups[position + 1 :] else "none"
            is_premise = following not in ("none", "and")
            if group[0].joint in ("none", "and"):
                links += self._plain(group, chains, is_premise, position > 0)
            else:
                links += self._after_arrow(group, chains)
            if group[-1].signs and not (setting.inline and not links):
                self._last_side = group[-1].sides[-1]
        self._book.memory.seen |= {
            n for c in clauses for s in c.sides if s.syntax for n in names(s.syntax)
        }
        if setting.inline and any(link.verdict != "assumed" for link in links):
            self._book.memory.end_cases()
        return Finding(_echoed(clauses), tuple(links))

    def _continued(self, clause: Clause) -> Clause:
        if not clause.continues:
            return clause
        before = self._last_side or Side(None, 0, 0, WRITTEN_SIGNS[clause.signs[0]])
        return replace(clause, sides=(replace(before, start=0, end=0), *clause.sides))

    def _plain(
        self, group: list[Clause], chains: Chains, is_premise: bool, is_later: bool
    ) -> list[Link]:
        links: list[Link] = []
        premises: list[Statement] | None = []
        for clause in group:
            statements = chains.statements(clause)
            if is_premise and len(statements) == 1 and isinstance(statements[0], Statement):
                # The arrow's verdict covers it: nobody claims that a premise always holds.
                premises = premises if premises is None else [*premises, statements[0]]
                continue
            found = chains.links(clause, ends_in_premise=is_premise, is_later=is_later)
            links += found
            last = statements[-1] if statements else None
            premises = (
                [*premises, last] if isinstance(last, Statement) and premises is not None else None
            )
        if (
            is_premise
            or not chains.judge.setting.inline
            or any(link.verdict != "assumed" for link in links)
        ):
            self._premises = premises
        return links

    def _after_arrow(self, group: list[Clause], chains: Chains) -> list[Link]:
        joint, offset, premises = group[0].joint, group[0].joint_offset, self._premises
        links: list[Link] = []
        reached: list[Statement] = []
        for clause in group:
            statements = chains.statements(clause)
            first = statements[0] if statements else None
            if isinstance(first, Link) and first.verdict == "unread":
                links.append(first)
            elif not isinstance(first, Statement) or not premises:
                links.append(Link(offset, _JOINTS[joint].strip(), "unknown", "arrow"))
            else:
                links.append(self._arrow(first, premises, group, chains))
                self._remember(premises, first, joint, links[-1])
            links += chains.links(clause, start=1, premises=premises or [])
            if isinstance(first, Statement):
                last = statements[-1]
                is_plain = isinstance(last, Statement) and set(clause.signs[1:]) <= {"="}
                reached.append(
                    replace(first, right=last.right)
                    if is_plain and isinstance(last, Statement)
                    else first
                )
        self._premises = reached if len(reached) == len(group) else None
        return links

    def _arrow(
        self, claim: Statement, premises: list[Statement], group: list[Clause], chains: Chains
    ) -> Link:
        joint, offset, judge = group[0].joint, group[0].joint_offset, chains.judge
        if judge.setting.given:
            return Link(offset, claim.latex, "assumed", "given")
        if joint != "implies" and (premises[1:] or group[1:]):
            return Link(offset, claim.latex, "unknown", "arrow")
        try:
            claim, *premises = map(self._book.expanded, (claim, *premises))
        except Beyond as error:
            return unjudged(error, offset, claim.latex)
        if joint == "implied-by":
            claim, premises = premises[0], [claim]
        question = Question(claim, tuple(premises), "iff" if joint == "iff" else "implies")
        return judge.link(question, offset, is_step=True)

    def _remember(
        self, premises: list[Statement], conclusion: Statement, joint: str, link: Link
    ) -> None:
        """An equation an argument starts from stands; a case like a ≠ b is only supposed."""
        stands = joint == "implies" and all(
            s.sign == "=" and not is_zero(s.right) and not all(isinstance(x, Name) for x in s.sides)
            for s in premises
        )
        with suppress(Beyond):
            for statement in premises if joint == "implies" else ():
                self._book.memory.note(self._book.expanded(statement), stands)
            if joint == "implies" and link.verdict != "refuted":
                is_granted = stands and link.verdict in ("proved", "assumed")
                self._book.memory.note(self._book.expanded(conclusion), is_granted)


def _echoed(clauses: tuple[Clause, ...]) -> str:
    text = ""
    for clause in clauses:
        sides = [echo(side.syntax) if side.syntax else r"\square" for side in clause.sides]
        first, *rest = [""] * clause.continues + sides or [""]
        links = (f" {WRITTEN_SIGNS[s]} {side}" for s, side in zip(clause.signs, rest, strict=False))
        text += (
            _JOINTS[clause.joint] * bool(text or clause.joint != "none") + first + "".join(links)
        )
    return text.strip()
