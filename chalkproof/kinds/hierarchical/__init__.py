"""Agglomerative clustering, merge by merge."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from sympy import Integer

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import is_costly
from chalkproof.engine.work import Givens, Scope, Work
from chalkproof.input.fields import Field
from chalkproof.kinds.common.metrics import METRIC_OPTIONS, SLOTS, metric_givens, read_metric
from chalkproof.kinds.hierarchical.draw import GENERATOR
from chalkproof.kinds.hierarchical.figure import CLUSTER_SLOTS, show_given
from chalkproof.kinds.hierarchical.stages import Stage
from derive.algebra.exact import compare, sign
from derive.algebra.linear import Matrix, Vector
from derive.formulas.arrays import Member
from numeric.witnesses.hierarchical import confirm

LINKAGES = ("single", "complete", "average", "weighted")
MOST_POINTS, MOST_COSTLY_POINTS, MOST_LISTED = 60, 12, 8


def read(request: Request) -> Givens:
    data, field = request.data, request.options.get("distances")
    if not (field or data.points):
        remedy = "Add a line such as `points: (5,1) (4,4)`, or give the matrix as `distances`."
        raise request.entry.refusal("needs points or their distances", remedy)
    count = len(field.symmetric() if field else data.points)
    most = MOST_COSTLY_POINTS if is_costly(request) else MOST_POINTS
    if not 2 <= count <= most:
        cause = f"there are {count} points, and the limit for these numbers is 2 to {most}"
        raise request.entry.refusal(cause, "Change the number of points.")
    for name in (name for name in METRIC_OPTIONS if field and name in request.options):
        raise request.options[name].refusal("the distances are given already", "Remove it.")
    cut = request.options.get("clusters")
    return givens(
        data,
        **metric_givens(read_metric(request)),
        points=data.points,
        stated=_distances(field) if field else (),
        is_stated=bool(field),
        n=count,
        is_listed=count <= MOST_LISTED,
        linkage=request.option("linkage", "single").choice(LINKAGES),
        k=cut.integer(1, count) if cut else 0,
        first_merge=lambda run: [Member(Stage.of(run["distances"]), "1", "1")],
        later_merges=_later_merges,
        least_gap=lambda stage: stage.gaps[stage.nearest[0]],
        ties=lambda stage: Integer(len(stage.nearest) - 1),
        union=lambda stage: tuple(map(Integer, stage.merged)),
        sizes=lambda stage: tuple(Integer(len(own)) for own in stage.nearest[0]),
        to_both=Stage.to_both,
        cut=_cut,
        heights_by=lambda linkage: _heights_by(linkage, request),
    )


def _distances(field: Field) -> Matrix:
    rows = field.symmetric()
    for i, j in combinations_with_replacement(range(len(rows)), 2):
        place, gap = f"({i + 1}, {j + 1})", rows[i][j]
        if compare(gap, rows[j][i]):
            cause = f"the matrix is not symmetric: entry {place} is {gap}, its mirror {rows[j][i]}"
            raise field.refusal(cause, "Make the two equal.")
        if sign(gap) < 0 or (i == j and sign(gap)):
            remedy = "Give distances, not similarities: 0 on the diagonal, and none negative."
            raise field.refusal(f"entry {place} cannot be the distance {gap}", remedy)
    return rows


def _later_merges(run: Scope) -> Iterator[Member]:
    for t in range(2, int(run["n"])):
        linked = run["first_distances"] if t == 2 else run["linked"][-1]
        yield Member(run["stage"][-1].after(linked), str(t), str(t))


def _cut(stages: tuple[Stage, ...], k: Integer) -> Vector:
    return stages[1 - k].assignment() if k > 1 else (k,) * len(stages[0].clusters)


def _heights_by(linkage: str, request: Request) -> Vector:
    return tuple(Work(KIND, {**read(request), "linkage": linkage}).solved().scope["heights"])


KIND = kind_in(
    __file__,
    options=METRIC_OPTIONS,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    statement=show_given,
    slots=SLOTS | CLUSTER_SLOTS,
)
