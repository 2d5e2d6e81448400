"""The k-nearest-neighbour classifier."""

from collections.abc import Iterable

from sympy import Integer

from chalkproof.engine.givens import family, givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import RANKED_DISTANCES, require_few_distances
from chalkproof.engine.work import Givens, Scope
from chalkproof.kinds.common.metrics import METRIC_OPTIONS, SLOTS, metric_givens, read_metric
from chalkproof.kinds.knn.draw import GENERATOR
from chalkproof.kinds.knn.options import breaks_ties, leaves_one_out
from chalkproof.kinds.knn.tables import listed, outcomes
from chalkproof.kinds.knn.votes import FUNCTIONS, rank_around_each
from chalkproof.kinds.knn.wide import train
from chalkproof.lab.neighbours import neighbour_vote
from chalkproof.lab.rules import Rule
from chalkproof.writing.sheet import LONGEST_TABLE
from derive.algebra import linear
from derive.algebra.exact import compare
from derive.formulas.arrays import Member
from numeric.witnesses.knn import confirm

MOST_REGION_POINTS = 200
MOST_LEFT_OUT = 200


def read(request: Request) -> Givens:
    request = request.on_training_points()
    request.require_classes()
    request.require_class_points()
    data = request.data
    points = [point for group in data.classes for point in group.points]
    leaves_out, by_nearest = leaves_one_out(request), breaks_ties(request)
    asks_regions = not (data.queries or request.is_lab or leaves_out)
    if asks_regions and by_nearest:
        remedy = "Add a query, or `leave-one-out: true`."
        raise request.options["ties"].refusal("the decision regions leave ties unbroken", remedy)
    if asks_regions and (data.dimension > 2 or len(points) > MOST_REGION_POINTS):
        cause = (
            "needs a query, since regions are drawn only in one or two dimensions"
            f" and for up to {MOST_REGION_POINTS} points"
        )
        raise request.entry.refusal(cause, "Add a line such as `query: (4,3)`.")
    require_few_distances(request, len(points), RANKED_DISTANCES)
    ks, metric = request.required("k", "3").counts(len(points)), read_metric(request)
    if leaves_out and len(points) > MOST_LEFT_OUT:
        cause = f"there are {len(points)} points, and the limit is {MOST_LEFT_OUT}"
        raise request.options["leave-one-out"].refusal(cause, "Use fewer.")
    if leaves_out and max(ks) == len(points):
        cause = f"only {len(points) - 1} points are left to vote when one is left out"
        raise request.options["k"].refusal(cause, "Use a smaller k.")
    queries = dict(data.named_queries) | {str(i): x for i, x in enumerate(points)}

    def are_level(query: str, places: Iterable[int]) -> bool:
        """For the witness, to which distances that differ very little look equal."""
        first, *others = (metric.power(linear.subtract(points[i], queries[query])) for i in places)
        return not any(compare(first, other) for other in others)

    return givens(
        data,
        ks=family([Member(Integer(k), f"k{k}", "") for k in ks]),
        asks_regions=asks_regions,
        is_lab=request.is_lab,
        leaves_out=leaves_out,
        by_nearest=by_nearest,
        rankings=rank_around_each(data.classes, metric) if leaves_out else (),
        n=len(points),
        lists_distances=bool(queries) and len(points) <= LONGEST_TABLE,
        are_level=are_level,
        **metric_givens(metric),
        **FUNCTIONS,
    )


def rules(run: Scope) -> list[Rule]:
    return [neighbour_vote(run["points"], int(k), run["metric"]) for k in run["ks"]]


KIND = kind_in(
    __file__,
    options=METRIC_OPTIONS,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    slots={
        **SLOTS,
        "k": lambda scope, sheet: listed([scope["k"]] if "k" in scope else scope["ks"]),
        "outcomes": outcomes,
    },
    rules=rules,
    trainer=train,
)
