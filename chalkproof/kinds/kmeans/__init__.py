"""k-means clustering, iteration by iteration."""

from collections.abc import Iterator
from functools import partial

from sympy import Integer

from chalkproof import limits
from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.routes import Working
from chalkproof.engine.sizes import COSTLY, is_costly
from chalkproof.engine.work import Givens, Scope, Step
from chalkproof.kinds.common.metrics import METRIC_OPTIONS, SLOTS, metric_givens, read_metric
from chalkproof.kinds.kmeans.draw import GENERATOR
from chalkproof.kinds.kmeans.figure import listed, numbered
from chalkproof.writing.sheet import LONGEST_TABLE, X
from derive.algebra.exact import Number, smallest
from derive.algebra.linear import Matrix, Vector, subtract
from derive.formulas.arrays import Member
from derive.formulas.functions import Definition
from derive.formulas.syntax import parse
from numeric.witnesses.kmeans import confirm

MOST_ITERATIONS = 50
MOST_TERMS = 20_000
"""Points × centres × dimension: the work in one iteration."""


def read(request: Request) -> Givens:
    request = request.on_rows()
    data, options = request.data, request.options
    request.require_points()
    if "start" in options:
        field = options["start"]
        start = field.points(data.dimension)
    elif "k" in options:
        field = options["k"]
        start = data.points[: field.integer(1, len(data.points))]
    else:
        remedy = "Give the centres as `start`, or write `kmeans: {k: 2}` for the first 2 points."
        raise request.entry.refusal("the starting centres are missing", remedy)
    if len(start[0]) != data.dimension:
        cause = f"the centres have dimension {len(start[0])}, but the points {data.dimension}"
        raise field.refusal(cause, "Give each centre one entry for each coordinate.")
    if "k" in options and options["k"].number() != len(start):
        cause = f"this is not the number of centres in start, which is {len(start)}"
        raise options["k"].refusal(cause, "Remove k.")
    clusters = COSTLY["classes"] if is_costly(request) else limits.CLASSES
    most = min(clusters, len(data.points), MOST_TERMS // len(data.points) // data.dimension)
    if len(start) > most:
        cause = f"there are {len(start)} centres, and the limit for these points is {most}"
        raise field.refusal(cause, "Use fewer centres.")
    metric = read_metric(request)
    return givens(
        data,
        **metric_givens(metric),
        points=data.points,
        is_listed=len(data.points) <= LONGEST_TABLE,
        start=start,
        k=len(start),
        numbers=tuple(map(Integer, range(1, len(start) + 1))),
        most_iterations=MOST_ITERATIONS,
        first_pass=lambda run: [Member(start, "1", "")],
        later_passes=_later_passes,
        to_each=Definition(
            ("point", "prototypes"),
            parse("[distance_power(point, c) for c in prototypes]"),
            lambda point, centres: tuple(metric.power(subtract(point, c)) for c in centres),
        ),
        first_least=lambda row: Integer(smallest(row)[0] + 1),
        cluster=_cluster,
    )


def _later_passes(run: Scope) -> Iterator[Member]:
    """Until an iteration ends with centres that one has started from."""
    centres, seen = run["first_centres"], {run["start"]}
    while centres not in seen and len(seen) < MOST_ITERATIONS:
        seen.add(centres)
        yield Member(centres, str(len(seen)), "")
        centres = run["means"][-1]


def _cluster(points: Matrix, assignment: Vector, number: Number) -> Matrix:
    return tuple(x for x, own in zip(points, assignment, strict=True) if own == number)


def _stopped_sooner(_: Step, working: Working) -> Iterator[Number]:
    """Who ends with an earlier assignment has found it unchanged in the next iteration."""
    if working.departs("assignment"):
        for number, clusters in enumerate(working.of("clusters"), 1):
            if working.has_typed("assignment", clusters.answer):
                yield Integer(number + 1)


KIND = kind_in(
    __file__,
    options=METRIC_OPTIONS,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    routes={"iterations": _stopped_sooner},
    slots={
        **SLOTS,
        **{name: partial(listed, name) for name in ("start", "old", "centres")},
        "number": lambda own, _: int(own.members["old"].label),
        "final": lambda own, sheet: numbered(
            X, (i for i, j in enumerate(own["assignment"]) if j == own["j"]), sheet
        ),
    },
)
