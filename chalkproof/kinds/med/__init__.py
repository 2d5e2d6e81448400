"""The minimum Euclidean distance classifier."""

from functools import partial

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sizes import RANKED_DISTANCES, require_few_distances
from chalkproof.engine.work import Givens, Scope
from chalkproof.kinds.common import classes, metrics, prototypes
from chalkproof.kinds.med.wide import train
from chalkproof.lab.neighbours import nearest_point
from chalkproof.lab.rules import Rule, nearest_prototype
from chalkproof.writing.sheet import Sheet
from derive.algebra import linear
from derive.algebra.exact import by_size, root, smallest
from derive.algebra.linear import Matrix, Vector
from derive.algebra.metrics import Metric
from numeric.witnesses.med import confirm
from reports.document import Text


def read(request: Request) -> Givens:
    request.require_classes()
    by_nearest = request.option("prototype", "mean").choice(("mean", "nearest")) == "nearest"
    request = request.on_training_points() if by_nearest else request
    metric = metrics.read_metric(request)
    if by_nearest:
        request.require_class_points()
        count = sum(len(group.points) for group in request.data.classes)
        require_few_distances(request, count, RANKED_DISTANCES)
    has_equation = metric.is_quadratic and not by_nearest
    if not has_equation and not request.is_lab:
        request.require_query()
    return givens(
        request.data,
        by_nearest=by_nearest,
        has_equation=has_equation,
        letter={"euclidean": "E", "weighted": "w", "mahalanobis": "M"}.get(metric.name, ""),
        nearest_to=partial(_nearest, metric),
        **metrics.metric_givens(metric),
        **prototypes.FUNCTIONS,
    )


def _nearest(metric: Metric, query: Vector, points: Matrix) -> Vector:
    """Of equidistant points, the first by its coordinates, so that row order never shows."""
    tied = smallest([metric.power(linear.subtract(point, query)) for point in points])
    return min((points[i] for i in tied), key=lambda point: tuple(map(by_size, point)))


def _draw(brief: Brief) -> Draft | None:
    classes.require_rivals(brief)
    shape = brief.constraints.get("shape")
    if shape and "mahalanobis" not in brief.needs:
        if shape.text().strip().lower() != "line":
            raise shape.refusal("a MED boundary is always a line", "Ask micd too, or remove it.")
        if brief.dimension not in (None, 2):
            raise shape.refusal("a boundary is a line only in the plane", "Use `dimension: 2`.")
    if brief.data:
        return Draft(brief.data)
    drawn = classes.draw_classes(brief)
    query = drawn and classes.draw_query(brief, drawn, classes.by_mean(drawn), ())
    return Draft(classes.as_data(brief, drawn, query)) if drawn and query else None


def _distances(query: Scope, sheet: Sheet) -> Text:
    distances = (
        sheet.words("med.away", name=name, distance=sheet.math(sheet.tex.decimal(root(square))))
        for name, square in zip(query["classes"], query["distance2"], strict=True)
    )
    return sheet.words.listing(distances, "common.while")


def _rules(run: Scope) -> list[Rule]:
    if run["has_equation"]:
        form = run["metric"].form or linear.identity(run.data.dimension)
        return [nearest_prototype(run["mean"], [form] * len(run["mean"]))]
    return [nearest_point(run("if(by_nearest, points, [[m] for m in mean])"), run["metric"])]


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    options=metrics.METRIC_OPTIONS,
    generator=Generator(
        _draw, rank=20, constraints=("shape",), needs=("nearest-mean",), sketch=True
    ),
    slots={
        **metrics.SLOTS,
        **prototypes.SLOTS,
        "distances": _distances,
        "squares": lambda query, sheet: sheet.words.listing(map(sheet.value, query["distance2"])),
    },
    # The E of MED stands for Euclidean.
    variant=lambda run: "" if run["is_euclidean"] else "-other",
    trainer=train,
    rules=_rules,
)
