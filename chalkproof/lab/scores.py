"""How often each classifier is right, wrong or tied."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sympy import Rational

from chalkproof.input.lab import Lab, Tabled
from chalkproof.lab.rules import Rule
from derive.algebra.exact import Number
from derive.algebra.linear import Matrix


@dataclass(frozen=True)
class Confusion:
    """A row for each true class; a column for each decided class, then one for ties."""

    rows: tuple[tuple[int, ...], ...]

    @property
    def total(self) -> int:
        return sum(map(sum, self.rows))

    @property
    def ties(self) -> int:
        return sum(row[-1] for row in self.rows)

    @property
    def errors(self) -> int:
        return self.total - self.ties - sum(row[i] for i, row in enumerate(self.rows))

    @property
    def error_rate(self) -> Number:
        return Rational(self.errors, self.total)

    def to_json(self) -> dict[str, Any]:
        return {
            "confusion": [list(row) for row in self.rows],
            "points": self.total,
            "errors": self.errors,
            "ties": self.ties,
            "error_rate": str(self.error_rate),
        }


@dataclass(frozen=True)
class Score:
    """`part` counts the entries of `ask` from 1."""

    part: int
    rule: Rule
    training: Confusion
    test: Confusion | None


def score_rules(lab: Lab, rules: Sequence[Sequence[Rule]]) -> tuple[Score, ...]:
    """`rules` has those of each part."""
    return tuple(
        Score(n, rule, _count(rule, lab.training), _count(rule, lab.test) if lab.test else None)
        for n, own in enumerate(rules, 1)
        for rule in own
    )


def _count(rule: Rule, classes: Sequence[Matrix]) -> Confusion:
    size = len(classes)
    winners = rule.winners(tuple(point for points in classes for point in points))
    decided = np.where(winners.sum(axis=1) == 1, winners.argmax(axis=1), size)
    counts = np.zeros((size, size + 1), dtype=int)
    np.add.at(counts, (np.repeat(range(size), [len(points) for points in classes]), decided), 1)
    return Confusion(tuple(map(tuple, counts.tolist())))


def lab_json(lab: Lab, kinds: Sequence[str], scores: Sequence[Score]) -> dict[str, Any]:
    classifiers = [
        {
            "part": score.part,
            "kind": kinds[score.part - 1],
            **({"k": score.rule.k} if score.rule.k else {}),
            "training": score.training.to_json(),
            "test": score.test.to_json() if score.test else None,
        }
        for score in scores
    ]
    arithmetic = {"arithmetic": "floating-point"} if lab.is_wide else {}
    counts = lab.source.dropped if isinstance(lab.source, Tabled) else ()
    dropped = {"dropped": dict(zip(("file", "test"), counts, strict=False))} if counts else {}
    return {"classes": list(lab.names), **arithmetic, **dropped, "classifiers": classifiers}
