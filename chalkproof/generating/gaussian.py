"""Classes with unequal priors, and a clear winner."""

from dataclasses import replace
from itertools import pairwise

from sympy import Rational

from chalkproof.generating.brief import Brief, Draft
from chalkproof.generating.micd import SHAPES, draw_micd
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
