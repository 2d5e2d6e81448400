"""How often each classifier is right, wrong or tied."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sympy import Rational

from chalkproof.lab.data import Lab
from chalkproof.lab.rules import Rule
from chalkproof.solving.parts import Part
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


def score_parts(lab: Lab, parts: Sequence[Part]) -> tuple[Score, ...]:
    return tuple(
        Score(n, rule, _count(rule, lab.training), _count(rule, lab.test) if lab.test else None)
        for n, part in enumerate(parts, 1)
        if part.kind.rules
        for rule in part.kind.rules(part.task, part.result)
    )


def _count(rule: Rule, classes: Sequence[Matrix]) -> Confusion:
    size = len(classes)
    winners = rule.winners(tuple(point for points in classes for point in points))
    decided = np.where(winners.sum(axis=1) == 1, winners.argmax(axis=1), size)
    counts = np.zeros((size, size + 1), dtype=int)
    np.add.at(counts, (np.repeat(range(size), [len(points) for points in classes]), decided), 1)
    return Confusion(tuple(map(tuple, counts.tolist())))


def lab_json(lab: Lab, parts: Sequence[Part], scores: Sequence[Score]) -> dict[str, Any]:
    classifiers = [
        {
            "part": score.part,
            "kind": parts[score.part - 1].kind.name,
            **({"k": score.rule.k} if score.rule.k else {}),
            "training": score.training.to_json(),
            "test": score.test.to_json() if score.test else None,
        }
        for score in scores
    ]
    return {"classes": list(lab.names), "classifiers": classifiers}
