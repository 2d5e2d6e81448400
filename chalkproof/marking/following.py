"""Marking one part by solving it again with the student's own values, so an error costs once."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations, tee
from typing import Any, Literal

from sympy.polys.polyerrors import BasePolynomialError

from chalkproof.exams.asked import Asked, wrong_values
from chalkproof.marking.carried import as_value, guessed, is_rational, is_rounded, unrounded, usable
from chalkproof.solving.parts import Part
from derive.answers import Decision, Direction, Unordered
from derive.data import NotPositiveDefinite
from derive.matching import matched, near
from derive.work import Step, Work

Verdict = Literal["right", "follows", "wrong", "unreadable", "blank"]
Rounding = Literal["fraction", "irrational", "wrong"]
"""What a decimal stands for. A student may go on with the decimals of each sort, or exactly."""

_DEAD_ENDS = (ArithmeticError, ValueError, TypeError, LookupError, BasePolynomialError)
"""What a solver may raise when it is given values that no real data could have."""


@dataclass(frozen=True)
class Judged:
    """`slips` name the mistakes that give this answer; `trouble` says why it is unreadable."""

    verdict: Verdict
    slips: tuple[str, ...] = ()
    trouble: str = ""


def judge_part(part: Part, typed: Mapping[str, Any]) -> dict[str, Judged]:
    """`typed` has what could be read, by the name of its step."""
    key = part.work.steps
    forms = {name: matched(step.answer, typed[name]) for name, step in key.items() if name in typed}
    doubtful = [name for name, form in forms.items() if form is None]
    verdicts, has_erred = dict.fromkeys(forms, Judged("right")), False
    # Nothing before the first departure from the key can explain it.
    first = next((name for name, form in forms.items() if form != key[name].answer.value), "")
    copies = tee(_runs(part, typed, doubtful), len(doubtful))
    for name, runs in zip(doubtful, copies, strict=True):
        own = []
        for step in (run[name] for run in (runs if name != first else ()) if name in run):
            own.append(step)
            if matched(step.answer, typed[name]) is not None:
                verdicts[name] = Judged("follows" if has_erred else "right")
                break
        else:
            verdicts[name] = Judged("wrong", _slips(part, key[name], own[:1], typed))
            has_erred = True
    return verdicts


def _runs(part: Part, typed: Mapping[str, Any], doubtful: list[str]) -> Iterator[dict[str, Step]]:
    """The ways in which the student may have gone on, as far as their last doubtful answer."""
    # Wrong eigenvalues listed in another order still belong to the eigenvectors by their size.
    is_unordered = any(isinstance(part.work.steps[name].answer, Unordered) for name in doubtful)
    for own in [typed, _largest_first(part, typed)] if is_unordered else [typed]:
        exact = _Run(part, own, doubtful[-1], carried=())
        yield exact.steps()
        for count in range(len(exact.met), 0, -1):
            for carried in combinations(sorted(exact.met), count):
                yield _Run(part, own, doubtful[-1], carried).steps()


class _Reached(Exception):
    """The last step that is needed has been computed."""


def _largest_first(part: Part, typed: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: tuple(sorted(value, key=lambda number: -near(number.value.as_real_imag()[0])))
        if isinstance(part.work.steps[name].answer, Unordered)
        else value
        for name, value in typed.items()
    }


@dataclass
class _Run:
    """One solving of a part, as far as the step `last`, with the student's values put in.

    It goes on with the decimals of the sorts `carried`, and notes which sorts it has `met`.
    """

    part: Part
    typed: Mapping[str, Any]
    last: str
    carried: Collection[Rounding]
    met: set[Rounding] = field(default_factory=set)
    _computed: dict[str, Step] = field(default_factory=dict)
    _used: list[str] = field(default_factory=list)
    _unusable: set[str] = field(default_factory=set)

    def steps(self) -> dict[str, Step]:
        """Each step as it comes out of the student's values before it."""
        while True:
            self._computed, self._used = {}, []
            try:
                with suppress(_Reached):
                    self.part.kind.solve(self.part.task, Work(self._replacement))
            except _DEAD_ENDS as error:
                # A value such as a singular covariance leads nowhere: go on without it.
                if not self._used:
                    raise
                self._unusable.add(_culprit(error, self._used))
            else:
                return self._computed

    def _replacement(self, step: Step) -> Any:
        self._computed[step.name] = step
        if step.name == self.last:
            raise _Reached
        if step.name in self._unusable or step.name not in self.typed:
            return None
        value = usable(self._own(step), step)
        if value is not None:
            self._used.append(step.name)
        return value

    def _own(self, step: Step) -> Any:
        typed, keyed = self.typed[step.name], self.part.work.steps[step.name]
        for answer in (step.answer, keyed.answer):
            if (form := matched(answer, typed)) is None:
                continue
            if isinstance(answer, Direction) and not is_rounded(typed):
                return form
            sort: Rounding = "fraction" if is_rational(answer.value) else "irrational"
            return self._either(sort, form, unrounded(form, answer))
        written = as_value(typed, step.answer)
        if not is_rounded(typed):
            return written
        return self._either("wrong", written, guessed(typed, Asked(0, self.part, keyed)))

    def _either(self, sort: Rounding, written: Any, exact: Any) -> Any:
        if written != exact:
            self.met.add(sort)
        return written if sort in self.carried else exact


def _culprit(error: Exception, used: list[str]) -> str:
    owned = f"covariance.{error.owner}" if isinstance(error, NotPositiveDefinite) else ""
    return owned if owned in used else used[-1]


def _slips(part: Part, step: Step, own: list[Step], written: Mapping[str, Any]) -> tuple[str, ...]:
    """Every mistake that gives this answer: in this step if any does, or else in an earlier one."""
    if isinstance(step.answer, Decision) and len(step.operands.get("names", ())) <= 2:
        return ()  # every mistake gives the one wrong class, so it points to none
    # A step that the student wrote down has been judged on its own.
    steps = part.work.steps.values()
    shown = {s.quantity for s in steps} - {s.quantity for s in steps if s.name not in written}
    typed, starts = written[step.name], [part]
    if own and own[0].answer != step.answer:
        starts.append(
            replace(part, work=Work(steps=part.work.steps | {step.name: own[0]}), mistaken={})
        )
    for downstream in (False, True):
        found = [
            mistake.name
            for start in starts[: 1 if downstream else 2]
            for mistake, value in wrong_values(
                Asked(0, start, start.work.steps[step.name]), downstream, shown
            )
            if matched(replace(step.answer, value=value), typed) is not None
        ]
        if found:
            return tuple(dict.fromkeys(found))
    return ()
