"""Marking one part by solving it again with the student's own values, so an error costs once."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations, tee
from typing import Any, Literal

from sympy.polys.polyerrors import BasePolynomialError

from chalkproof.engine.asked import Asked
from chalkproof.engine.parts import Part
from chalkproof.engine.routes import Working
from chalkproof.engine.work import Step, Work
from chalkproof.exams.asked import wrong_values
from chalkproof.marking.carried import as_value, guessed, is_rational, is_rounded, unrounded, usable
from derive.answers import Answer, Decision, Direction, Equation, Unordered
from derive.formulas.syntax import free_names
from derive.matching import matched, near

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
    verdicts = dict.fromkeys(forms, Judged("right"))
    # Only a value that is written otherwise than in the key can explain a later one.
    departures = [name for name, form in forms.items() if form != key[name].answer.value]
    sound = {name: typed[name] for name, form in forms.items() if form is not None}
    runs, has_erred = _Runs(part, typed, doubtful), False
    sound_runs = _Runs(part, sound, doubtful)
    for name in doubtful:
        earlier = departures[: departures.index(name)]
        if not (earlier and runs.give(name, typed[name])):
            own = runs.first(name) if earlier else None
            verdicts[name] = Judged("wrong", _slips(part, key[name], own, typed))
            has_erred = True
        # What follows from the right values alone owes nothing to an error elsewhere.
        elif not has_erred or (sound.keys() & earlier and sound_runs.give(name, typed[name])):
            sound = sound | {name: typed[name]}
            sound_runs = _Runs(part, sound, doubtful)
        else:
            verdicts[name] = Judged("follows")
    return verdicts


class _Runs:
    """The runs with some typed values, each made once and only when it is needed."""

    def __init__(self, part: Part, typed: Mapping[str, Any], doubtful: list[str]) -> None:
        self._runs = _runs(part, typed, doubtful)

    def __iter__(self) -> Iterator["_Run"]:
        self._runs, again = tee(self._runs)
        return again

    def give(self, name: str, typed: Any) -> bool:
        answers = (answer for run in self for answer in run.answers.get(name, ()))
        return any(matched(answer, typed) is not None for answer in answers)

    def first(self, name: str) -> Step | None:
        return next((run.computed[name] for run in self if name in run.computed), None)


def _runs(part: Part, typed: Mapping[str, Any], doubtful: list[str]) -> Iterator["_Run"]:
    """The ways in which the student may have gone on, as far as their last doubtful answer."""
    # Wrong eigenvalues listed in another order still belong to the eigenvectors by their size.
    used = [part.work.steps[name] for name in doubtful if name in typed]
    is_unordered = any(isinstance(step.answer, Unordered) for step in used)
    for own in [typed, _largest_first(part, typed)] if is_unordered else [typed]:
        exact = _Run(part, own, doubtful[-1], carried=())
        yield exact.solved()
        for count in range(len(exact.met), 0, -1):
            for carried in combinations(sorted(exact.met), count):
                yield _Run(part, own, doubtful[-1], carried).solved()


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
    Each step is `computed` from the student's values before it, and has `answers` by every route.
    """

    part: Part
    typed: Mapping[str, Any]
    last: str
    carried: Collection[Rounding]
    met: set[Rounding] = field(default_factory=set)
    computed: dict[str, Step] = field(default_factory=dict)
    answers: dict[str, list[Answer[Any]]] = field(default_factory=dict)
    _work: Work = field(init=False)
    _used: list[str] = field(default_factory=list)
    _unusable: set[str] = field(default_factory=set)

    def solved(self) -> "_Run":
        while True:
            self.computed, self._used = {}, []
            self._work = Work(self.part.kind, self.part.work.givens, self._replacement)
            try:
                with suppress(_Reached):
                    self._work.solved()
            except _DEAD_ENDS:
                # A value such as a singular covariance leads nowhere: go on without it.
                # What did follow from it stays among the `answers`.
                if not self._used:
                    raise
                self._unusable.add(_culprit(self._work.current, self._used))
            else:
                return self

    def _replacement(self, step: Step) -> Any:
        self.computed[step.name] = step
        route, working = (
            self.part.kind.routes.get(step.quantity),
            Working(self.typed, self.computed, self._work.steps),
        )
        others = [replace(step.answer, value=x) for x in route(step, working)] if route else []
        # With other values, a teacher's equation can turn into a plain yes or no.
        keyed = self.part.work.steps.get(step.name, step)
        if isinstance(step.answer, Equation) != isinstance(keyed.answer, Equation):
            raise ArithmeticError
        self.answers.setdefault(step.name, []).extend([step.answer, *others])
        if step.name == self.last:
            raise _Reached
        if step.name in self._unusable or step.name not in self.typed:
            return None
        value = usable(self._own(step, others), step)
        if value is not None:
            self._used.append(step.name)
        return value

    def _own(self, step: Step, others: list[Answer[Any]]) -> Any:
        typed, keyed = self.typed[step.name], self.part.work.steps[step.name]
        for answer in (step.answer, keyed.answer, *others):
            if (form := matched(answer, typed)) is None:
                continue
            if isinstance(answer, Unordered) and step.spec.place:
                return answer.value  # a teacher's later formulas count on the order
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


def _culprit(failed: Step | None, used: list[str]) -> str:
    """The student's latest value that the failing step reads, or else their latest of all."""
    trees = filter(None, (failed.spec.formula, failed.spec.check)) if failed else ()
    read = (failed.scope.step(name) for tree in trees for name in free_names(tree) if failed)
    names = {step.name for step in read if step}
    return next((name for name in reversed(used) if name in names), used[-1])


def _slips(part: Part, step: Step, own: Step | None, written: Mapping[str, Any]) -> tuple[str, ...]:
    """Every mistake that gives this answer: in this step if any does, or else in an earlier one."""
    if isinstance(step.answer, Decision) and len(step.answer.names) <= 2:
        return ()  # every mistake gives the one wrong class, so it points to none
    # A step that the student wrote down has been judged on its own.
    steps = part.work.steps.values()
    shown = {s.quantity for s in steps} - {s.quantity for s in steps if s.name not in written}
    typed, starts = written[step.name], [part]
    if own and own.answer != step.answer:
        work = replace(part.work, steps=part.work.steps | {step.name: own})
        starts.append(replace(part, work=work, mistaken={}))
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
