"""From a question to the verdict on a link, with all that a reader needs to act on it."""

from dataclasses import dataclass, replace

from derive.checking.doubts import doubt
from derive.checking.findings import Link, Setting, Verdict
from derive.checking.meaning import Beyond
from derive.checking.reading import Unsure
from derive.checking.repairs import repair
from derive.checking.trial import Attempt, Question, Trial
from derive.checking.witnesses import counterexample
from derive.kernel.terms import ShapeError
from derive.kernel.verdicts import Proved, Refuted
from derive.notation.echo import spelled
from derive.notation.printing import latex

_ARROWS = {"implies": r" \implies ", "iff": r" \iff ", "none": ""}
_MISFITS = {"mul": "product", "add": "sum", "dot": "sum", "grid": "grid"}


@dataclass(frozen=True)
class Place:
    """Where a link stands in its chain, and how the words around it introduce it."""

    offset: int
    is_first: bool
    is_last: bool
    is_conditional: bool
    follows: bool

    @property
    def is_alone(self) -> bool:
        return self.is_first and self.is_last


@dataclass
class Judge:
    """Judges the links of one formula."""

    trial: Trial
    setting: Setting

    def attempt(self, question: Question, offset: int) -> Attempt | Link:
        """The first attempt, or the verdict if the question cannot even be put."""
        try:
            return self.trial.plain(question)
        except (Beyond, ShapeError, Unsure) as error:
            return unjudged(error, offset, written(question))

    def link(self, question: Question, offset: int, is_step: bool = False) -> Link:
        found = self.attempt(question, offset)
        if isinstance(found, Link):
            return found
        if not found.is_proved:
            found = self.trial.under_conditions(question, found)
        return self.concluded(question, found, offset, is_step)

    def concluded(
        self, question: Question, found: Attempt, offset: int, is_step: bool = False
    ) -> Link:
        verdict, sorts = found.verdict, found.reading.sorts
        defined = {fact.defined for fact in found.facts}
        read_as = latex(found.claim)
        if question.conclusion.sign == "approx" and not question.premises:
            read_as = read_as.replace(" = ", r" \approx ", 1)

        def link(verdict: Verdict, reason: str) -> Link:
            guesses = (name for name in found.reading.guessed if name not in defined)
            return Link(
                offset,
                read_as,
                verdict,
                reason,
                assumptions=tuple(map(latex, found.hypotheses)),
                guesses=tuple(f"{spelled(name)}: {sorts[name].word}" for name in guesses),
            )

        if isinstance(verdict, Proved):
            is_rounded = verdict.claim != found.claim
            is_arithmetic = question.joint == "none" and not self.trial.memory.leaves(
                question.parts
            )
            reason = "arithmetic" if is_arithmetic else f"proved-{question.joint}"
            proved = link("proved", "rounded" if is_rounded else reason)
            return replace(
                proved, assumptions=proved.assumptions + tuple(map(latex, verdict.provisos))
            )
        if not isinstance(verdict, Refuted):
            return replace(
                link("unknown", verdict.reason), would_settle=tuple(map(latex, verdict.missing))
            )
        if reservation := doubt(self.trial, question, found, self.setting, is_step):
            return replace(
                link("unknown", reservation.reason), would_settle=reservation.would_settle
            )
        return replace(
            link("refuted", f"refuted-{question.joint}"),
            counterexample=counterexample(found.claim, found.hypotheses, verdict.witness),
            repair=repair(found.claim, found.hypotheses, verdict.witness),
        )


def written(question: Question) -> str:
    premises = r" \land ".join(premise.latex for premise in question.premises)
    return premises + _ARROWS[question.joint] * bool(premises) + question.conclusion.latex


def unjudged(error: Beyond | ShapeError | Unsure, offset: int, read_as: str) -> Link:
    if isinstance(error, Beyond):
        return Link(offset, read_as, "unknown", "beyond", {"part": error.latex})
    if isinstance(error, Unsure):
        return Link(offset, read_as, "unknown", "unsure")
    shapes = [rf"{rows} \times {columns}" for rows, columns in dict.fromkeys(error.shapes)]
    is_relation = not error.operator.isalpha()
    misfit = "sides" if is_relation else _MISFITS.get(error.operator, "operand")
    details = {"first": shapes[0], "second": shapes[1 if shapes[1:] else 0]}
    return Link(offset, read_as, "ill-formed", f"misfit-{misfit}", details)
