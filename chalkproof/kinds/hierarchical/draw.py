"""A few points, or a matrix of whole distances, with no tie at any merge."""

from sympy import Integer

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.engine.work import Scope
from chalkproof.kinds.common.integers import exact_rows
from chalkproof.kinds.common.metrics import METRIC_OPTIONS
from derive.data import Data


def _draw(brief: Brief) -> Draft | None:
    options, data = {"clusters": Integer(2)}, brief.data
    if "distances" in brief.options or (data and data.points):
        return Draft(data or Data(1), options)
    has_points = brief.dimension or any(name in brief.options for name in METRIC_OPTIONS)
    if has_points and data:
        raise brief.mismatch("hierarchical needs unlabelled points, and the others give none")
    size = (brief.dimension or 2) if has_points else 3
    count, reach = 5 + (brief.difficulty == 3), 30 if size == 1 else 8
    spots = [tuple(brief.dice.between(0, reach) for _ in range(size)) for _ in range(count)]
    if len(set(spots)) < count:
        return None
    if has_points:
        return Draft(Data(size, points=exact_rows(spots)), options)
    # City-block distances are whole, and keep the triangle inequality.
    rows = [[sum(abs(u - v) for u, v in zip(a, b, strict=True)) for b in spots] for a in spots]
    return Draft(data or Data(1), {**options, "distances": exact_rows(rows)})


def _profile(run: Scope) -> int | None:
    return None if any(stage.nearest[1:] for stage in run["stage"]) else int(run["n"])


GENERATOR = Generator(_draw, rank=6, profile=_profile)
