"""Classes with unequal priors, and a clear winner."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from sympy import Rational

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.engine.work import Scope
from chalkproof.kinds.common.boundaries import equations
from chalkproof.kinds.common.conics import LEAST_LEAD, SHAPES, draw_conic


def _draw(brief: Brief) -> Draft | None:
    shape = brief.constraints.get("shape")
    if shape and "mahalanobis" not in brief.needs and shape.choice(SHAPES) == "crossing-lines":
        raise shape.refusal(
            "the logarithms turn crossing lines into a hyperbola", "Use `shape: hyperbola`."
        )
    if brief.data:
        return draw_conic(brief)
    whole = max(10, 2 * brief.classes)
    cuts = sorted(brief.dice.shuffled(range(1, whole))[: brief.classes - 1])
    shares = [Fraction(b - a, whole) for a, b in pairwise((0, *cuts, whole))]
    if len(set(shares)) == 1 or not (draft := draw_conic(brief, shares)):
        return None
    priors = map(Rational, shares)
    classes = tuple(replace(g, prior=p) for g, p in zip(draft.data.classes, priors, strict=True))
    return Draft(replace(draft.data, classes=classes))


def _profile(run: Scope) -> tuple[str, ...] | None:
    ranked = (sorted(map(float, query["score"])) for query in run.each("q in queries"))
    is_clear = all(row[1] - row[0] >= LEAST_LEAD for row in ranked)
    is_fit = is_clear and all(own.takes(1) and own.takes(-1) for own in equations(run))
    return tuple(equation.shape for equation in equations(run)) if is_fit else None


GENERATOR = Generator(
    _draw, rank=51, constraints=("shape",), profile=_profile, sketch=True, calculated=("risk",)
)
