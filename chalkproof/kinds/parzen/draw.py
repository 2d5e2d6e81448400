"""Samples and queries whose windows hold some of the points, with none on an edge."""

from sympy import Integer

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.engine.work import Scope
from chalkproof.kinds.parzen.windows import WINDOWS
from derive.algebra import linear
from derive.algebra.exact import HALF, ZERO
from derive.data import Data
from derive.formulas.arrays import leaves

MOST_DIMENSIONS = 3


def _draw(brief: Brief) -> Draft | None:
    if "window" in brief.options and brief.options["window"].choice(WINDOWS) == "gaussian":
        cause = "a Gaussian window cannot be worked by hand"
        raise brief.entry.refusal(
            cause, "Use box or triangle, or set your own problem with `file:`."
        )
    dice, size = brief.dice, brief.dimension or 1
    if size > MOST_DIMENSIONS:
        cause = f"parzen variants have at most {MOST_DIMENSIONS} dimensions"
        raise brief.entry.refusal(cause, "Use `dimension: 1` or `dimension: 2`.")
    h = Integer(dice.between(2, 3 + brief.difficulty) if size == 1 else 2)
    h = brief.options["h"].number() if "h" in brief.options else h
    if brief.data:
        if not (brief.data.points and brief.data.queries):
            cause = "parzen needs unlabelled points and a query, which the other kinds do not give"
            raise brief.mismatch(cause)
        return Draft(brief.data, {"h": h})
    reach = max(int(2 * h) if size == 1 else int(h), 3)

    def point() -> linear.Vector:
        return tuple(Integer(dice.between(1, reach)) for _ in range(size))

    # Half steps keep every point off the edge of an even window.
    queries = (
        tuple(linear.add(point(), (ZERO if h % 2 else HALF,) * size) for _ in range(2))
        if h.is_Integer
        else (point(), point())
    )
    points = tuple(point() for _ in range(4 + brief.difficulty))
    is_varied = len(set(queries)) == 2 and len(set(points)) >= len(points) - 1
    return Draft(Data(size, points=points, queries=queries), {"h": h}) if is_varied else None


def _profile(run: Scope) -> object:
    is_telling = all(0 < heights.count(0) < len(heights) for (heights,) in run["window"])
    on_edge = {HALF, -HALF} & set(leaves(run["offsets"]))
    return run["size"][0] if is_telling and not on_edge else None


GENERATOR = Generator(_draw, rank=3, profile=_profile)
