"""The normal of a hyperplane, and signed distances from it."""

from collections.abc import Iterator
from dataclasses import replace

from chalkproof import limits
from chalkproof.engine.givens import givens
from chalkproof.engine.kind import kind_in
from chalkproof.engine.request import Request
from chalkproof.engine.routes import Route, Working
from chalkproof.engine.work import Givens, Scope, Step
from chalkproof.kinds.hyperplane.draw import GENERATOR
from chalkproof.writing.sheet import Sheet
from derive.algebra.exact import Number, sign
from derive.typeset import coordinate
from numeric.witnesses.hyperplane import confirm
from reports.document import Math


def read(request: Request) -> Givens:
    data, field = request.data, request.required("w", "[3, 4], alpha: 10")
    w, alpha = field.vector(), request.option("alpha", "0").number()
    if len(w) > limits.DIMENSION:
        cause = f"there are {len(w)} dimensions, and the limit is {limits.DIMENSION}"
        raise field.refusal(cause, "Use fewer features.")
    if (data.queries or data.classes or data.points) and len(w) != data.dimension:
        other = "the query has" if data.queries else "the data have"
        cause = f"the dimension is {len(w)}, but {other} dimension {data.dimension}"
        raise field.refusal(cause, "Give w one entry for each coordinate, and alpha separately.")
    if not any(map(sign, w)):
        cause = "the zero vector is normal to no hyperplane"
        raise field.refusal(cause, "Make at least one entry non-zero.")
    return givens(replace(data, dimension=len(w)), w=w, alpha=alpha)


def _equation(run: Scope, sheet: Sheet) -> Math:
    terms = [(entry, coordinate(i, run.data.dimension)) for i, entry in enumerate(run["w"], 1)]
    return sheet.stated(sheet.given.combination([*terms, (run["alpha"], "")]), "0")


def _rescaled(distance: str) -> Route:
    """Who takes another multiple of w as the unit normal scales a distance by the same factor."""
    scale = "(dot(unit_normal, w) / dot(w, w))"

    def route(step: Step, _: Working) -> Iterator[Number]:
        if step.scope.meets(f"unit_normal != 0 and unit_normal == {scale} * w"):
            yield step.scope(distance.format(scale=scale))

    return route


KIND = kind_in(
    __file__,
    read=read,
    witness=confirm,
    generator=GENERATOR,
    slots={"equation": _equation},
    routes={
        "origin_distance": _rescaled("abs({scale} * alpha)"),
        "signed_distance": _rescaled("{scale} * (dot + alpha)"),
    },
)
