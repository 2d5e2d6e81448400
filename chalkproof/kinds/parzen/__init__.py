"""The Parzen window estimate of a density."""

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import LISTED_DISTANCES, require_few_distances
from chalkproof.engine.work import Givens
from chalkproof.kinds.common.densities import has_priors, stated
from chalkproof.kinds.parzen.draw import GENERATOR
from chalkproof.kinds.parzen.windows import WINDOWS
from derive.algebra.exact import Number, by_size, compare, sign
from derive.algebra.linear import Matrix, transpose
from numeric.witnesses.parzen import confirm

FARTHEST_GAUSSIAN = 300


def read(request: Request) -> Givens:
    field = request.required("h", "2")
    if has_classes := bool(request.data.classes and not request.data.points):
        request = request.on_training_points()
        request.require_classes()
        request.require_class_points()
    else:
        request.require_points()
    request.require_query()
    data = request.data
    groups = data.classes if has_classes else (data.unlabelled,)
    points = tuple(point for group in groups for point in group.points)
    require_few_distances(request, len(points), LISTED_DISTANCES)
    if sign(h := field.number()) <= 0:
        raise field.refusal(f"the width {h} is not positive", "Use a width above 0.")
    form = request.option("window", "box").choice(tuple(WINDOWS))
    if form == "gaussian" and compare(_farthest(points, data.queries), FARTHEST_GAUSSIAN * h) > 0:
        cause = f"a point is past the limit of {FARTHEST_GAUSSIAN} widths from a query"
        raise field.refusal(cause, "Use a wider window.")
    priors = has_classes and has_priors(request)
    return givens(
        data, groups, has_classes=has_classes, has_priors=priors, h=h, form=form, phi=WINDOWS[form]
    )


def _farthest(points: Matrix, queries: Matrix) -> Number:
    """The greatest difference between a query and a point along any axis."""
    gaps = (
        max(first, key=by_size) - min(second, key=by_size)
        for pair in zip(transpose(points), transpose(queries), strict=True)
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
        "within": lambda own, sheet: (
            sheet.words("parzen.within", owner=sheet.owner(own["C"])) if own["C"] else ()
        ),
        "stated_density": stated("density"),
    },
)
