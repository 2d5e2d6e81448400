"""The perceptron's loop. It runs in a number field, since a run may have 100,000 visits."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import mul
from typing import Any, NamedTuple

from chalkproof.kinds.common.margins import Constraints, rotated
from derive.algebra.exact import Number
from derive.algebra.linear import Matrix, Vector
from derive.algebra.ordered import OrderedField, Row


class Visit(NamedTuple):
    """`row` is the point's tightest constraint, and `made` the number of updates before it.

    `side` is the sign of its margin, or 1 if it wins a tie. `losers` are the rows that it updates.
    """

    row: int
    side: int
    made: int
    losers: tuple[int, ...]


def joined(pushes: Sequence[Any]) -> Any:
    """One point's pushes against several rivals, in which its own class gains only once."""
    if not pushes[1:]:
        return pushes[0]
    return tuple(next(filter(None, column), column[0]) for column in zip(*pushes, strict=True))


class Contest(NamedTuple):
    """The options `rivals` and `ties`, and the position of each point's class."""

    rivals: str = "best"
    ties: str = "mistake"
    owners: Sequence[int] = ()

    def wins_tie(self, position: int, rival: int) -> bool:
        """`rival` counts the other classes."""
        is_earlier = self.ties != "mistake" and rival < self.owners[position]
        return self.ties == ("last" if is_earlier else "first")


class Rule(NamedTuple):
    """In numbers of any one type. A margin of at most the sign `wrong` adds that row's push."""

    rows: Sequence[Row]
    pushes: Sequence[Row]
    rate: Any
    order: Sequence[int]
    is_batch: bool
    sign: Callable[[Any], int] = lambda x: (x > 0) - (x < 0)
    by_size: Callable[[Any], Any] | None = None
    wrong: int = 0
    contest: Contest = Contest()

    def make_pass(self, history: list[Row]) -> list[Visit]:
        """From the last weights in the history, to which each update adds."""
        rows, pushes, rate, order, is_batch, sign, by_size, wrong, contest = self
        rivals, visits, pending = len(rows) // len(order), [], []
        for position in order:
            weights, first = history[-1], position * rivals
            margins = [sum(map(mul, z, weights)) for z in rows[first : first + rivals]]
            least = min(margins, key=by_size) if rivals > 1 else margins[0]
            rival, side = margins.index(least), sign(least)
            if contest.ties == "last":
                rival = rivals - 1 - margins[::-1].index(least)
            if not side and contest.wins_tie(position, rival):
                side = 1
            losers: tuple[int, ...] = ()
            if side <= wrong:
                losers = (first + rival,)
                if contest.rivals == "all":
                    losers = tuple(i for i, m in enumerate(margins, first) if sign(m) <= wrong)
                pending.append(joined([pushes[row] for row in losers]))
            visits.append(Visit(first + rival, side, len(history) - 1, losers))
            if pending and (not is_batch or position == order[-1]):
                summed = map(sum, zip(*pending, strict=True)) if pending[1:] else pending[0]
                history.append([w + rate * z for w, z in zip(weights, summed, strict=True)])
                pending = []
        return visits


@dataclass(frozen=True)
class Training:
    visits: list[Visit]
    trace: Matrix
    passes: int
    ending: str


@dataclass(frozen=True, eq=False)
class Perceptron:
    """`cap` limits the passes, and `futile_cap` does when the data are not separable."""

    constraints: Constraints
    start: Vector
    rate: Number
    is_batch: bool
    order: tuple[int, ...]
    cap: int
    futile_cap: int
    contest: Contest

    def with_bias_first(self) -> Perceptron:
        constraints = replace(self.constraints, is_bias_first=True)
        start = rotated(self.start, constraints.data.dimension + 1, -1)
        return replace(self, constraints=constraints, start=start)

    @cached_property
    def _field(self) -> OrderedField:
        return OrderedField((self.start, (self.rate,) * len(self.start), *self.constraints.rows))

    @cached_property
    def _rule(self) -> Rule:
        field = self._field
        _, (rate, *_), *rows = field.rows
        return Rule(
            rows, rows, rate, self.order, self.is_batch, field.sign, field.by_size, 0, self.contest
        )

    @cached_property
    def opening(self) -> list[Visit]:
        """Each point in turn under the starting weights, as the risk counts it."""
        rule = self._rule._replace(order=sorted(self.order), is_batch=True, contest=Contest())
        return rule.make_pass(self._field.rows[:1])

    @cached_property
    def training(self) -> Training:
        return self._train(
            self._rule, self.cap if self.constraints.proof.plane else self.futile_cap
        )

    def rerun(self, slip: str) -> Matrix | None:
        """A wrong rule may never converge, so it gets only as many passes as the right one took."""
        rule, size, zero = self._rule, self.constraints.data.dimension + 1, self._field.zero
        if slip == "unsigned":
            labelled = zip(rule.rows, self.constraints.labelled, strict=True)
            rule = rule._replace(pushes=[[-x for x in z] if own else z for z, (_, own) in labelled])
        elif slip == "unbiased":
            bias = 0 if self.constraints.is_bias_first else size - 1
            pushes = [[zero if i % size == bias else x for i, x in enumerate(z)] for z in rule.rows]
            rule = rule._replace(pushes=pushes)
        elif slip == "lenient":
            rule = rule._replace(wrong=-1)
        elif slip == "other mode":
            rule = rule._replace(is_batch=not rule.is_batch)
        return self._train(rule, 1 if slip == "one pass" else self.training.passes).trace or None

    def _train(self, rule: Rule, cap: int) -> Training:
        """Until a pass is clean, or ends on weights that began a pass, or the passes run out."""
        history, visits, beginnings, ending = self._field.rows[:1], [], set(), "cap"
        for _ in range(cap):
            beginnings.add(tuple(history[-1]))
            earlier = len(history)
            visits += rule.make_pass(history)
            if tuple(history[-1]) in beginnings:
                ending = "clean" if len(history) == earlier else "cycle"
                break
        return Training(
            visits, tuple(map(self._field.vector, history[1:])), len(beginnings), ending
        )
