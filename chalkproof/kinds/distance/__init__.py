"""The distance from each query to each point, under a chosen metric."""

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import LISTED_DISTANCES, require_few_distances
from chalkproof.engine.work import Givens, Scope
from chalkproof.kinds.common.metrics import METRIC_OPTIONS, SLOTS, metric_givens, read_metric
from chalkproof.kinds.distance.draw import GENERATOR
from chalkproof.writing.sheet import Sheet
from numeric.witnesses.distance import confirm
from reports.document import Text

MOST_WORKED = 8


def read(request: Request) -> Givens:
    request.require_points()
    request.require_query()
    points = request.data.points
    require_few_distances(request, len(points), LISTED_DISTANCES)
    metric, is_short = read_metric(request), len(points) <= MOST_WORKED
    return givens(
        request.data,
        points=points,
        size=len(points),
        is_short=is_short,
        worked_points=points if is_short else points[:1],
        # A root sign cannot be broken across lines, so a wide square is worked out before it.
        is_wide=metric.name == "mahalanobis" or (metric.is_quadratic and len(points[0]) > 3),
        inverts=bool(metric.covariance),
        Sigma=metric.covariance,
        **metric_givens(metric),
    )


def _values(query: Scope, sheet: Sheet) -> Text:
    return sheet.words.listing(map(sheet.value, query("if(is_short, distance, [min(distance)])")))


KIND = kind_in(
    __file__,
    options=METRIC_OPTIONS,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    slots={**SLOTS, "values": _values},
)
