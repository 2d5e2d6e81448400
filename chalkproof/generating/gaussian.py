"""Classes with unequal priors, and what students get wrong in a class's penalty."""

from dataclasses import replace
from itertools import pairwise

from sympy import Rational

from chalkproof.generating.brief import Brief, Draft, Mistake
from chalkproof.generating.conics import SHAPES, draw_micd
from derive.algebra.exact import total
from derive.data import Data
from derive.solvers.gaussian import Gaussian

LEAST_LEAD = 0.1
"""Enough for logarithms rounded to two places to find the winner."""


def draw_gaussian(brief: Brief) -> Draft | None:
    shape = brief.constraints.get("shape")
    if shape and "micd" not in brief.kinds and shape.choice(SHAPES) == "crossing-lines":
        raise shape.refusal(
            "the logarithms turn crossing lines into a hyperbola", "Use `shape: hyperbola`."
        )
    draft = draw_micd(brief)
    if draft is None or brief.data:
        return draft
    whole = max(10, 2 * brief.classes)
    cuts = sorted(brief.dice.shuffled(range(1, whole))[: brief.classes - 1])
    shares = [Rational(b - a, whole) for a, b in pairwise((0, *cuts, whole))]
    if len(set(shares)) == 1:
        return None
    classes = tuple(replace(g, prior=p) for g, p in zip(draft.data.classes, shares, strict=True))
    return Draft(replace(draft.data, classes=classes))


def profile(data: Data, result: Gaussian) -> tuple[str, ...] | None:
    equations = [boundary.equation for boundary in result.classification.boundaries]
    ranked = (sorted(map(float, row)) for row in result.scores)
    is_clear = all(row[1] - row[0] >= LEAST_LEAD for row in ranked)
    is_fit = is_clear and all(equation.takes(1) and equation.takes(-1) for equation in equations)
    return tuple(equation.shape for equation in equations) if is_fit else None


def _weighted(name: str, spread: int, share: int) -> Mistake:
    return Mistake(
        name,
        "penalty",
        lambda step, *_: total(
            (spread * step.operands["log_determinant"], share * step.operands["log_prior"])
        ),
    )


PENALTY = (
    _weighted("no-log-determinant", 0, -2),
    _weighted("log-determinant-sign", -1, -2),
    _weighted("no-prior", 1, 0),
    _weighted("prior-sign", 1, 2),
    _weighted("prior-not-doubled", 1, -1),
)
