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
from derive.algebra.linear import Matrix
from derive.answers import Coordinates
from derive.data import Group
from derive.formulas.functions import average
from numeric.witnesses.pca import confirm
from reports.document import Text

MOST_TERMS = 200_000


def read(request: Request) -> Givens:
    request = request.on_training_points()
    data = request.data
    if not data.points:
        request.require_class_points()
    points = data.points or tuple(point for group in data.classes for point in group.points)
    if not points:
        remedy = (
            "Add a line such as `points: (0,0) (2,1)`. For a covariance alone, ask for `eigen`."
        )
        raise request.entry.refusal("needs points", remedy)
    field = request.option("components", "1")
    if (wanted := field.number()) > data.dimension:
        cause = f"{wanted} is more than the number of dimensions, {data.dimension}"
        raise field.refusal(cause, f"Use a whole number from 1 to {data.dimension}.")
    is_centred = request.option("centred", "true").flag()
    if len(set(points)) == 1 and (is_centred or not any(points[0])):
        cause = "the data are all at one point, so there is no principal direction"
        raise request.entry.refusal(cause, "Give at least two different points.")
    components = field.integer(1, data.dimension)
    if (terms := len(points) * data.dimension * components) > MOST_TERMS:
        cause = f"points × dimension × components is {terms}, and the limit is {MOST_TERMS}"
        raise request.entry.refusal(cause, "Use fewer components or points.")
    # The page works one point through, and one at the centre would show nothing.
    centre = average(points) if is_centred else (0,) * data.dimension
    shown = next(i for i, point in enumerate(points) if point != centre)
    return givens(
        data,
        [Group("", points)],
        components=components,
        is_centred=is_centred,
        joins_classes=not data.points,
        ignores_classes=bool(data.points and data.classes),
        example=points[shown],
        position=str(shown + 1),
        recovered=lambda rebuilt, points: tuple(map(exactly, rebuilt, points)),
        **SPECTRAL,
    )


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
