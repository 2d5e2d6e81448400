"""The working that linear classifiers share: separability, and the figure."""

from collections.abc import Sequence
from dataclasses import replace

from chalkproof.floats import Floats, floats
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet, X
from derive.algebra import linear
from derive.algebra.exact import ZERO, by_size
from derive.algebra.linear import Matrix, Vector
from derive.algebra.quadric import Quadric
from derive.solvers.margins import Separability, weight_rows
from reports.document import Text
from reports.figures.geometry import Label, Mark, Plot, Region


def affine(weights: Vector, dimension: int) -> Quadric:
    """The score as a polynomial; a weight past the last coordinate is the bias."""
    flat = linear.diagonal((ZERO,) * dimension)
    return Quadric(flat, weights[:dimension], (*weights, ZERO)[dimension])


def separability_clause(found: Separability, sheet: Sheet) -> Text:
    key = "separable" if found.proof.plane else "inseparable"
    return sheet.words(f"margins.{key}" + ("" if found.bias else "-origin"))


def show_separability(found: Separability, sheet: Sheet, plane: Vector = ()) -> None:
    """`plane` is one that the page has found already."""
    sheet.subheading("margins.heading")
    if plane := plane or found.proof.plane:
        least = min((linear.dot(each.z, plane) for each in found.constraints), key=by_size)
        scores = [affine(row, sheet.data.dimension) for row in weight_rows(plane, found.sides)]
        sheet.say("margins.plane" if found.sides == 2 else "margins.planes", m=sheet.value(least))
        for name, score in zip(sheet.data.names if found.sides > 2 else [""], scores, strict=False):
            sheet.chain(f"{sheet.of('g', name)}({X})", sheet.tex.quadric(score))
    elif found.sides == 2 and found.bias:
        _show_common_point(found, sheet)
    else:
        _show_cancellation(found, sheet)


def _show_common_point(found: Separability, sheet: Sheet) -> None:
    sheet.say("margins.common", owner=sheet.owner(sheet.data.names[0]))
    used = [(2 * share, found.constraints[i]) for i, share in found.proof.certificate]
    for side in (0, 1):
        terms = [(share, each.point) for share, each in used if each.own == side]
        point = linear.add(*(linear.scale(*term) for term in terms))
        numbers = " + ".join(sheet.tex.times(*term) for term in terms)
        sheet.chain(r"\mathbf{p}", numbers, result=point)
    sheet.say("margins.common-why")


def _show_cancellation(found: Separability, sheet: Sheet) -> None:
    names, words = sheet.data.names, sheet.words
    sheet.say("margins.cancel")
    header = [words("common.point"), words("common.class-header"), words("margins.rival")]
    used = [(found.constraints[i], share) for i, share in found.proof.certificate]
    rows = [
        (sheet.point(each.point), names[each.own], names[each.rival], sheet.math(sheet.tex(share)))
        for each, share in used
    ]
    sheet.table([*header, sheet.math(r"\lambda")], rows)
    sheet.say("margins.cancel-two" if found.sides == 2 else "margins.cancel-many")


def linear_plot(rows: Matrix, labels: Sequence[str], marks: list[Mark], sheet: Sheet) -> Plot:
    """The regions in which each row of weights scores highest."""
    scores = [affine(row, sheet.data.dimension) for row in rows]
    slopes, levels = floats([s.b for s in scores]), floats([s.c for s in scores])

    def costs(points: Floats) -> Floats:
        return -(points @ slopes.T + levels)

    cuts = [first - second for i, first in enumerate(scores) for second in scores[:i]]
    shown = plots.samples(sheet) + marks + plots.queries(sheet)
    plot = plots.decision_plot(shown, costs, cuts, sheet)
    named = [
        replace(m, label=Label(labels[m.series or 0])) if isinstance(m, Region) else m
        for m in plot.marks
    ]
    return replace(plot, marks=tuple(named))
