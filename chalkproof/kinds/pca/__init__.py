"""Principal components: projections, reconstruction and explained variance."""

from collections.abc import Iterator

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.routes import Working
from chalkproof.engine.work import Givens, Scope, Step
from chalkproof.kinds.common.spectrum import SPECTRAL, exactly
from chalkproof.kinds.pca.draw import GENERATOR
from chalkproof.writing.sheet import Sheet
from derive.algebra.exact import is_surd, root, sign
from derive.algebra.linear import Matrix, Vector
from derive.answers import Coordinates
from derive.data import Group
from derive.formulas.arithmetic import has_few_roots
from derive.formulas.errors import Undefined
from derive.formulas.functions import average
from numeric.witnesses.pca import confirm
from reports.document import Text

MOST_TERMS = 200_000
MOST_ROOTS = 4


def read(request: Request) -> Givens:
    request = request.on_training_points()
    data = request.data
    if not data.points:
        request.require_class_points()
    points = data.points or tuple(point for group in data.classes for point in group.points)
    if not (points or data.covariance):
        remedy = "Add a line such as `points: (0,0) (2,1)`, or `covariance: [[2,1],[1,2]]`."
        raise request.entry.refusal("needs points", remedy)
    field = request.option("components", "1")
    if (wanted := field.number()) > data.dimension:
        cause = f"{wanted} is more than the number of dimensions, {data.dimension}"
        raise field.refusal(cause, f"Use a whole number from 1 to {data.dimension}.")
    is_centred = request.option("centred", "true").flag()
    is_standardised = request.option("standardise", "false").flag()
    if not is_centred and (is_standardised or not points):
        cause = "standardised features, and a covariance, have the mean taken out already"
        raise request.options["centred"].refusal(cause, "Leave `centred` out.")
    covariance = None if points else data.covariance
    is_flat = covariance and not any(map(any, covariance))
    if is_flat or (len(set(points)) == 1 and (is_centred or not any(points[0]))):
        cause = "the data are all at one point, so there is no principal direction"
        raise request.entry.refusal(cause, "Give at least two different points.")
    components = field.integer(1, data.dimension)
    if (terms := len(points) * data.dimension * components) > MOST_TERMS:
        cause = f"points × dimension × components is {terms}, and the limit is {MOST_TERMS}"
        raise request.entry.refusal(cause, "Use fewer components or points.")
    # The page works one point through, and one at the centre would show nothing.
    centre = average(points) if is_centred and points else (0,) * data.dimension
    shown = next((i for i, point in enumerate(points) if point != centre), 0)
    return givens(
        data,
        [Group("", points, covariance=covariance)],
        components=components,
        is_centred=is_centred,
        is_standardised=is_standardised,
        can_standardise=_can_standardise,
        has_points=bool(points),
        joins_classes=bool(points) and not data.points,
        ignores_classes=bool(data.points and data.classes),
        example=points[shown] if points else None,
        position=str(shown + 1),
        recovered=lambda rebuilt, points: tuple(map(exactly, rebuilt, points)),
        **SPECTRAL,
    )


def _can_standardise(variances: Vector) -> bool:
    for feature in (i for i, variance in enumerate(variances, 1) if sign(variance) <= 0):
        cause = f"feature {feature} does not vary, so it cannot be standardised"
        raise Undefined(cause, "Drop that feature.")
    deviations = list(map(root, variances))
    if not (all(map(is_surd, deviations)) and has_few_roots(deviations, MOST_ROOTS)):
        cause = f"the standard deviations are past the limit of {MOST_ROOTS} different square roots"
        raise Undefined(cause, "Give the correlation matrix, in decimals, as `covariance:`.")
    return True


def _without_the_mean(step: Step, working: Working) -> Iterator[Matrix]:
    """Who has not taken the mean away does not add it back."""
    projections = working.of("projection")
    if any(working.departs(p.name) for p in projections) and all(
        working.has_typed(p.name, Coordinates(p.scope("points @ axis"))) for p in projections
    ):
        yield step.scope["offsets"]


def _axes(scope: Scope, sheet: Sheet) -> Text:
    return sheet.words.listing(
        sheet.stated(axis.symbol, sheet.tex(axis.value) * (len(axis.value) <= 3))
        for axis in scope.work.lines
        if axis.quantity == "axis"
    )


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    slots={"axes": _axes},
    routes={"reconstruction": _without_the_mean},
)
