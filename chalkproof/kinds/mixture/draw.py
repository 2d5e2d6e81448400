"""A few whole points between two or three components on the line, for a calculator."""

import numpy as np
from sympy import Integer, Rational

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.floats import floats
from derive.data import Data, Group

_TRIES = 30


def _draw(brief: Brief) -> Draft | None:
    dice, count = brief.dice, brief.classes
    if brief.data:
        raise brief.mismatch("mixture draws points and components of its own")
    if (brief.dimension or 1) > 1 or count not in (2, 3):
        cause = "mixture variants have two or three components in one dimension"
        raise brief.entry.refusal(cause, "Change that, or set your own problem with `file:`.")
    first, gap = dice.between(2, 11), dice.between(2, 4)
    # With 4 as well, two drafts could have one ratio of gap to variance, and so one answer.
    variances = dice.shuffled((2, 3, 5))
    cuts = [0, *sorted(dice.shuffled((2, 3, 4, 6, 7, 8))[: count - 1]), 10]
    components = tuple(
        Group(
            "ABC"[k],
            mean=(Integer(first + k * gap),),
            covariance=((Integer(variances[k if brief.difficulty > 1 else 0]),),),
            prior=Rational(cuts[k + 1] - cuts[k], 10),
        )
        for k in range(count)
    )
    for _ in range(_TRIES):
        spots = dice.shuffled(range(first - 2, first + (count - 1) * gap + 3))
        points = tuple((Integer(x),) for x in sorted(spots[: count + 1 + brief.difficulty // 2]))
        if _is_telling(data := Data(1, components, points)):
            return Draft(data)
    return None


def _is_telling(data: Data) -> bool:
    """Whether every point is visibly shared, and no slip comes within rounding of the answer."""
    xs = floats(data.points)
    means, variances, priors = (
        floats([getattr(group, name) for group in data.classes]).ravel()
        for name in ("mean", "covariance", "prior")
    )
    joint = priors * np.exp(-((xs - means) ** 2) / (2 * variances)) / np.sqrt(variances)
    shares = joint / joint.sum(axis=1, keepdims=True)
    wholly = shares >= shares.max(axis=1, keepdims=True) - 1e-9
    if shares.max() > 0.99 or not wholly.any(axis=0).all():
        return False
    soft, hard = ((own * xs).sum(axis=0) / own.sum(axis=0) for own in (shares, wholly))
    counts = shares.sum(axis=0)
    slips = np.array([means, hard, soft * counts, soft * counts / len(xs)])
    return bool(np.abs(slips - soft).min() > 0.31 and counts.min() > 0.5)


GENERATOR = Generator(_draw, rank=9, denominators=False)
