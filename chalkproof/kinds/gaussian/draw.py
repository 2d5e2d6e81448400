"""Classes with unequal priors, and a clear winner."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from sympy import Rational

from chalkproof.engine.generators import Brief, Draft
from chalkproof.kinds.micd.draw import LEAST_LEAD, SHAPES, draw_micd
from derive.data import Data
from derive.solvers.gaussian import Gaussian


def draw_gaussian(brief: Brief) -> Draft | None:
    shape = brief.constraints.get("shape")
    if shape and "mahalanobis" not in brief.needs and shape.choice(SHAPES) == "crossing-lines":
        raise shape.refusal(
            "the logarithms turn crossing lines into a hyperbola", "Use `shape: hyperbola`."
        )
    if brief.data:
        return draw_micd(brief)
    whole = max(10, 2 * brief.classes)
    cuts = sorted(brief.dice.shuffled(range(1, whole))[: brief.classes - 1])
    shares = [Fraction(b - a, whole) for a, b in pairwise((0, *cuts, whole))]
    if len(set(shares)) == 1 or not (draft := draw_micd(brief, shares)):
        return None
    priors = map(Rational, shares)
    classes = tuple(replace(g, prior=p) for g, p in zip(draft.data.classes, priors, strict=True))
    return Draft(replace(draft.data, classes=classes))


def profile(data: Data, result: Gaussian) -> tuple[str, ...] | None:
    equations = [boundary.equation for boundary in result.classification.boundaries]
    ranked = (sorted(map(float, row)) for row in result.scores)
    is_clear = all(row[1] - row[0] >= LEAST_LEAD for row in ranked)
    is_fit = is_clear and all(equation.takes(1) and equation.takes(-1) for equation in equations)
    return tuple(equation.shape for equation in equations) if is_fit else None
