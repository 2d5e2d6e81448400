"""Points whose covariance has rational eigenvalues."""

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.kinds.common.axes import along_axes
from chalkproof.kinds.common.integers import minus
from chalkproof.kinds.common.spectrum import has_plain_spectrum
from chalkproof.kinds.common.spreads import has_neat_eigenvalues, scatter_of
from derive.data import Data


def _follow(brief: Brief, data: Data, is_centred: bool) -> Draft | None:
    """Few sets of points will do, and the rest are turned down in integers, not by solving."""
    if not (data.points or (data.classes and all(group.points for group in data.classes))):
        raise brief.mismatch("the data of this question have no points to project")
    given = data.points or [point for group in data.classes for point in group.points]
    points = [tuple(map(int, point)) for point in given]
    sums = tuple(sum(column) * is_centred for column in zip(*points, strict=True))
    offsets = [minus(tuple(len(points) * x for x in point), sums) for point in points]
    return Draft(data) if has_neat_eigenvalues(scatter_of(offsets)) else None


def _draw(brief: Brief) -> Draft | None:
    options = brief.options
    is_centred = "centred" not in options or options["centred"].flag()
    if "standardise" in options and options["standardise"].flag():
        cause = "standardised points have square roots, so there are no variants of them"
        raise options["standardise"].refusal(cause, "Set your own problem with `file:`.")
    if brief.data:
        return _follow(brief, brief.data, is_centred)
    dimension = brief.dimension or 2
    if dimension not in (2, 3):
        cause = f"pca variants have 2 or 3 dimensions, not {dimension}"
        raise brief.entry.refusal(cause, "Use `dimension: 2` or `dimension: 3`.")
    components = options["components"].integer(1, dimension) if "components" in options else 1
    data = along_axes(brief, dimension, components, is_centred)
    return Draft(data) if data else None


GENERATOR = Generator(_draw, rank=12, needs=("points",), profile=has_plain_spectrum)
