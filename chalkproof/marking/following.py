"""Marking one part by solving it again with the student's own values, so an error costs once."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal

from sympy import log
from sympy.polys.polyerrors import BasePolynomialError

from chalkproof.errors import InputError
from chalkproof.exams.asked import Asked, numbers_in, wrong_values
from chalkproof.reading.numbers import require_few_roots
from chalkproof.solving.parts import Part
from derive.algebra.exact import ZERO, is_surd
from derive.algebra.quadric import Quadric
from derive.answers import Answer, Decision, Direction, Equation, Unordered
from derive.data import NotPositiveDefinite
from derive.matching import ANY_TIE, Typed, matched, near, values_of
from derive.work import Step, Work

Verdict = Literal["right", "follows", "wrong", "unreadable", "blank"]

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
    right = {name for name, form in forms.items() if form is not None}
    runs = _runs(part, typed, forms)
    verdicts, has_erred = {}, False
    for name in (name for name in key if name in typed):
        own = [run[name] for run in runs if name in run]
        if name in right:
            verdicts[name] = Judged("right")
        elif any(matched(step.answer, typed[name]) is not None for step in own):
            verdicts[name] = Judged("follows" if has_erred else "right")
        else:
            verdicts[name] = Judged("wrong", _slips(part, key[name], own[:1], typed))
            has_erred = True
    return verdicts


def _runs(part: Part, typed: Mapping[str, Any], forms: Mapping[str, Any]) -> list[dict[str, Step]]:
    """The ways in which the student may have gone on, as far as their last doubtful answer."""
    key = part.work.steps
    doubtful = [name for name, form in forms.items() if form is None]
    departures = [name for name, form in forms.items() if form != key[name].answer.value]
    if not doubtful or departures[0] == doubtful[-1]:
        return []
    # Wrong eigenvalues listed in another order still belong to the eigenvectors by their size.
    is_unordered = any(isinstance(key[name].answer, Unordered) for name in doubtful)
    orders = [typed, _largest_first(part, typed)] if is_unordered else [typed]
    runs = []
    for own in orders:
        exact = _Run(part, own, doubtful[-1], carries_rounding=False)
        runs.append(exact.steps())
        # A student who writes 10.67 may go on with that, or with 32/3.
        if exact.met_rounding:
            runs.append(_Run(part, own, doubtful[-1], carries_rounding=True).steps())
    return runs


def _is_rounded(typed: Any) -> bool:
    if isinstance(typed, tuple):
        return any(map(_is_rounded, typed))
    return isinstance(typed, Typed) and bool(typed.slack)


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
    """One solving of a part, as far as the step `last`, with the student's values put in."""

    part: Part
    typed: Mapping[str, Any]
    last: str
    carries_rounding: bool
    met_rounding: bool = False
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
        value = _usable(self._own(step), step)
        if value is not None:
            self._used.append(step.name)
        return value

    def _own(self, step: Step) -> Any:
        typed = self.typed[step.name]
        for answer in (step.answer, self.part.work.steps[step.name].answer):
            if (form := matched(answer, typed)) is not None:
                is_multiple = isinstance(answer, Direction) and not _is_rounded(typed)
                kept = form if self.carries_rounding or is_multiple else _unrounded(form, answer)
                self.met_rounding |= kept != form
                return kept
        return _as_value(typed, step.answer)


def _culprit(error: Exception, used: list[str]) -> str:
    owned = f"covariance.{error.owner}" if isinstance(error, NotPositiveDefinite) else ""
    return owned if owned in used else used[-1]


def _unrounded(form: Any, answer: Answer[Any]) -> Any:
    """The exact value behind a rounded one, in the student's signs and order."""
    value = answer.value
    if form == value or not (isinstance(value, tuple) and value and isinstance(value[0], tuple)):
        return value
    rows = [row for exact in value for row in (exact, tuple(-x for x in exact))]

    def gap(first: Any, second: Any) -> float:
        return sum(abs(complex(a) - complex(b)) for a, b in zip(first, second, strict=True))

    nearest = tuple(min(rows, key=partial(gap, row)) for row in form)
    is_same = all(gap(a, b) < 0.1 for a, b in zip(nearest, form, strict=True))
    return nearest if is_same else form


def _as_value(typed: Any, answer: Answer[Any]) -> Any:
    if not isinstance(answer, Equation):
        return None if typed == ANY_TIE else values_of(typed)
    if any(len(term) > 2 and number.value != 0 for term, number in typed.items()):
        return None
    terms, size = {term: number.value for term, number in typed.items()}, len(answer.value.b)
    places = range(1, size + 1)
    a = tuple(
        tuple(terms.get((min(i, j), max(i, j)), ZERO) / (1 if i == j else 2) for j in places)
        for i in places
    )
    return Quadric(a, tuple(terms.get((i,), ZERO) for i in places), terms.get((), ZERO))


def _usable(value: Any, step: Step) -> Any:
    """None for a value of another shape, or one that would make exact arithmetic too slow."""
    if value is None or value == step.answer.value:
        return None
    numbers = list(numbers_in(value))
    if not numbers:
        return value
    if not isinstance(value, Quadric) and _widths(value) != _widths(step.answer.value):
        return None
    if not isinstance(value, tuple | Quadric):
        return value if value.is_real else None
    try:
        require_few_roots(numbers)
    except InputError:
        return None
    if isinstance(value, Quadric) and value.c.has(log) and value.c.is_real:
        numbers.remove(value.c)  # the constant is only added to, never divided by
    return value if all(number.is_Float or is_surd(number) for number in numbers) else None


def _widths(value: Any) -> Any:
    """The number of rows may differ, as in a trace of another length."""
    if not isinstance(value, tuple):
        return None
    return {len(row) for row in value} if value and isinstance(value[0], tuple) else len(value)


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
