"""Marking one part by solving it again with the student's own values, so an error costs once."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from sympy.polys.polyerrors import BasePolynomialError

from chalkproof.errors import InputError
from chalkproof.exams.asked import Asked, numbers_in, wrong_values
from chalkproof.parts import Part
from chalkproof.reading.numbers import require_few_roots
from derive.answers import Answer, Equation, Unordered
from derive.data import NotPositiveDefinite
from derive.exact import ZERO, is_surd
from derive.matching import ANY_TIE, matched, near, values_of
from derive.quadric import Quadric
from derive.work import Step, Work

Verdict = Literal["right", "follows", "wrong", "unreadable", "blank"]


@dataclass(frozen=True)
class Judged:
    """`slips` are wording keys of the mistakes that give this answer; `trouble` says why unread."""

    verdict: Verdict
    slips: tuple[str, ...] = ()
    trouble: str = ""


def judge_part(part: Part, typed: Mapping[str, Any]) -> dict[str, Judged]:
    """`typed` has what could be read, by the name of its step."""
    key = part.work.steps
    right = {name for name, value in typed.items() if matched(key[name].answer, value) is not None}
    if right == typed.keys():
        return dict.fromkeys(right, Judged("right"))
    # A student who writes 10.67 may go on with that, or with 32/3.
    runs = [_Run(part, typed, carries_rounding).steps() for carries_rounding in (False, True)]
    # Wrong eigenvalues listed in another order still belong to the eigenvectors by their size.
    if any(isinstance(key[name].answer, Unordered) for name in typed.keys() - right):
        runs += [_Run(part, _largest_first(part, typed), c).steps() for c in (False, True)]
    verdicts, has_erred = {}, False
    for name in (name for name in key if name in typed):
        own = [run[name] for run in runs if name in run]
        if name in right:
            verdicts[name] = Judged("right")
        elif any(matched(step.answer, typed[name]) is not None for step in own):
            verdicts[name] = Judged("follows" if has_erred else "right")
        else:
            verdicts[name] = Judged("wrong", _slips(part, key[name], own[:1], typed[name]))
            has_erred = True
    return verdicts


def _largest_first(part: Part, typed: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: tuple(sorted(value, key=lambda number: -near(number.value.as_real_imag()[0])))
        if isinstance(part.work.steps[name].answer, Unordered)
        else value
        for name, value in typed.items()
    }


@dataclass
class _Run:
    part: Part
    typed: Mapping[str, Any]
    carries_rounding: bool

    def steps(self) -> dict[str, Step]:
        """Each step as it comes out of the student's values before it."""
        unusable: set[str] = set()
        while True:
            computed: dict[str, Step] = {}
            used: list[str] = []

            def own(
                step: Step, computed: dict[str, Step] = computed, used: list[str] = used
            ) -> Any:
                computed[step.name] = step
                value = None if step.name in unusable else self._own(step)
                used += [step.name] * (value is not None and value != step.answer.value)
                return value

            try:
                self.part.kind.solve(self.part.task, Work(own))
            except (
                ArithmeticError,
                ValueError,
                TypeError,
                LookupError,
                BasePolynomialError,
            ) as error:
                # A value such as a singular covariance leads nowhere: go on without it.
                if not used:
                    raise
                unusable.add(_culprit(error, used))
            else:
                return computed

    def _own(self, step: Step) -> Any:
        if step.name not in self.typed:
            return None
        typed = self.typed[step.name]
        for answer in (step.answer, self.part.work.steps[step.name].answer):
            if (form := matched(answer, typed)) is not None:
                return _usable(form if self.carries_rounding else _unrounded(form, answer), step)
        return _usable(_as_value(typed, step.answer), step)


def _culprit(error: Exception, used: list[str]) -> str:
    owned = f"covariance.{error.owner}" if isinstance(error, NotPositiveDefinite) else ""
    return owned if owned in used else used[-1]


def _unrounded(form: Any, answer: Answer[Any]) -> Any:
    """The exact value behind a rounded one, in the student's signs and order."""
    value = answer.value
    if not (isinstance(value, tuple) and value and isinstance(value[0], tuple)):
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
    return value if all(number.is_Float or is_surd(number) for number in numbers) else None


def _widths(value: Any) -> Any:
    """The number of rows may differ, as in a trace of another length."""
    if not isinstance(value, tuple):
        return None
    return {len(row) for row in value} if value and isinstance(value[0], tuple) else len(value)


def _slips(part: Part, step: Step, own: list[Step], typed: Any) -> tuple[str, ...]:
    """Every mistake that gives this answer: in this step if any does, or else in an earlier one."""
    starts = [part]
    if own and own[0].answer != step.answer:
        starts.append(
            replace(part, work=Work(steps=part.work.steps | {step.name: own[0]}), mistaken={})
        )
    for downstream in (False, True):
        found = [
            f"{part.kind.name}.mistake-{mistake.name}"
            for start in starts[: 1 if downstream else 2]
            for mistake, value in wrong_values(
                Asked(0, start, start.work.steps[step.name]), downstream
            )
            if matched(replace(step.answer, value=value), typed) is not None
        ]
        if found:
            return tuple(dict.fromkeys(found))
    return ()
