"""The Parzen window estimate of a density."""

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import LISTED_DISTANCES, require_few_distances
from chalkproof.engine.work import Givens
from chalkproof.kinds.common.densities import stated
from chalkproof.kinds.parzen.draw import GENERATOR
from chalkproof.kinds.parzen.windows import WINDOWS
from derive.algebra.exact import Number, by_size, compare, sign
from derive.algebra.linear import transpose
from derive.data import Data
from numeric.witnesses.parzen import confirm

FARTHEST_GAUSSIAN = 300


def read(request: Request) -> Givens:
    data, field = request.data, request.required("h", "2")
    request.require_points()
    request.require_query()
    require_few_distances(request, len(data.points), LISTED_DISTANCES)
    if sign(h := field.number()) <= 0:
        raise field.refusal(f"the width {h} is not positive", "Use a width above 0.")
    form = request.option("window", "box").choice(tuple(WINDOWS))
    if form == "gaussian" and compare(_farthest(data), FARTHEST_GAUSSIAN * h) > 0:
        cause = f"a point is past the limit of {FARTHEST_GAUSSIAN} widths from a query"
        raise field.refusal(cause, "Use a wider window.")
    return givens(
        data, points=data.points, size=len(data.points), h=h, form=form, phi=WINDOWS[form]
    )


def _farthest(data: Data) -> Number:
    """The greatest difference between a query and a point along any axis."""
    gaps = (
        max(first, key=by_size) - min(second, key=by_size)
        for pair in zip(transpose(data.points), transpose(data.queries), strict=True)
        for first, second in (pair, pair[::-1])
    )
    return max(gaps, key=by_size)


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    slots={
        "window_name": lambda run, sheet: sheet.words(f"parzen.{run['form']}"),
        "stated_density": stated("density"),
    },
)
