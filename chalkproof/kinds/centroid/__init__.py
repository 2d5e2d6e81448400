"""The centroid classifier of the first class against the rest."""

from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.sentences import position
from chalkproof.engine.work import Givens, Scope
from chalkproof.kinds.centroid.draw import GENERATOR
from chalkproof.kinds.centroid.figure import polynomial
from chalkproof.kinds.centroid.wide import train
from chalkproof.kinds.common.margins import SLOTS, Constraints
from chalkproof.lab.rules import side_of_plane
from chalkproof.writing.sheet import Sheet, X
from derive.algebra.exact import ONE
from numeric.witnesses.centroid import confirm
from reports.document import Text


def read(request: Request) -> Givens:
    request = request.on_training_points()
    request.require_classes()
    request.require_class_points()
    data = request.data
    first, *others = data.classes
    rest = tuple(point for group in others for point in group.points)
    return givens(
        data,
        (first,) if others[1:] else data.classes,
        rest=rest,
        pooled=len(rest),
        training=first.points + rest,
        labels=(ONE,) * len(first.points) + (-ONE,) * len(rest),
        names=data.names,
        class_labels=(ONE,) + (-ONE,) * len(others),
        **Constraints(data, sides=2, bias=True).givens(),
    )


def _verdict(query: Scope, sheet: Sheet) -> Text:
    """To be among the rest is no tie between them."""
    if query.meets("two or score > 0"):
        return sheet.decision(position(query), query["decision"])
    key = "centroid.outside" if query.meets("score < 0") else "centroid.between"
    return sheet.words(key, query=sheet.query(position(query)), name=query.data.names[0])


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    trainer=train,
    slots={
        **SLOTS,
        "verdict": _verdict,
        "f": lambda run, sheet: sheet.stated(f"f({X})", polynomial(run, sheet)),
    },
    # Among more classes it tells only the first from the rest, which a lab cannot score.
    rules=lambda run: [side_of_plane(run["w"], run["alpha"])] if run["two"] else [],
)
