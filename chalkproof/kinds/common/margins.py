"""What linear classifiers share: points as constraints z·w > 0, separability, and the figure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from chalkproof.engine.work import Givens, Scope, Step
from chalkproof.floats import floats
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet, X
from derive.algebra import linear
from derive.algebra.exact import ONE, ZERO, by_size
from derive.algebra.linear import Matrix, Vector
from derive.algebra.quadric import Quadric
from derive.algebra.separation import Separation, separate
from derive.data import Data
from reports.document import Text
from reports.figures.geometry import Label, Mark, Plot, Region


def rivalries(x: Vector, own: int, sides: int, zero: Any = ZERO) -> Matrix:
    """For each rival side, the z whose product with the weights is the margin of x over it.

    With two sides z = y·x. With more, z acts on the sides' weight vectors laid end to end.
    """
    opposite, nothing = tuple(-entry for entry in x), (zero,) * len(x)
    if sides == 2:
        return (opposite if own else x,)
    blocks = ({own: x, rival: opposite} for rival in range(sides) if rival != own)
    return tuple(sum((z.get(side, nothing) for side in range(sides)), ()) for z in blocks)


def rotated(weights: Vector, size: int, shift: int) -> Vector:
    """In each block of `size`: a `shift` of 1 moves the first entry to the end, and −1 back."""
    blocks = (weights[start : start + size] for start in range(0, len(weights), size))
    return tuple(x for block in blocks for x in (*block[shift:], *block[:shift]))


@dataclass(frozen=True, eq=False)
class Constraints:
    """Each point must score above its rivals. Two `sides` are the first class and the rest."""

    data: Data
    sides: int
    bias: bool
    is_bias_first: bool = False

    def extended(self, point: Vector) -> Vector:
        one = (ONE,) * self.bias
        return one + point if self.is_bias_first else point + one

    def bias_last(self, weights: Vector) -> Vector:
        """Of one side, or of several laid end to end."""
        size, shift = self.data.dimension + self.bias, self.bias and self.is_bias_first
        return rotated(weights, size, shift)

    @cached_property
    def labelled(self) -> list[tuple[Vector, int]]:
        groups = enumerate(self.data.classes)
        return [(point, min(c, self.sides - 1)) for c, group in groups for point in group.points]

    @cached_property
    def rows(self) -> Matrix:
        """Point by point, and within a point rival by rival."""
        extended = ((self.extended(point), own) for point, own in self.labelled)
        return tuple(z for x, own in extended for z in rivalries(x, own, self.sides))

    @cached_property
    def proof(self) -> Separation:
        return separate(self.rows)

    def parties(self, row: int) -> tuple[Vector, int, int]:
        """A row's point, its own side, and the rival side."""
        position, rival = divmod(row, self.sides - 1)
        point, own = self.labelled[position]
        return point, own, rival + (rival >= own)

    def split(self, weights: Vector) -> Matrix:
        """Each side's weight vector; with two sides they are w and −w."""
        if self.sides == 2:
            return weights, linear.scale(-ONE, weights)
        size = len(weights) // self.sides
        return tuple(weights[start : start + size] for start in range(0, len(weights), size))

    def scores(self, weights: Vector) -> list[Quadric]:
        """Each side's score as a polynomial."""
        size = self.data.dimension
        flat = linear.diagonal((ZERO,) * size)
        rows = self.split(self.bias_last(weights))
        return [Quadric(flat, row[:size], (*row, ZERO)[size]) for row in rows]

    def givens(self) -> Givens:
        return {
            "constraints": self,
            "bias_last": self.bias_last,
            "two": len(self.data.classes) == 2,
            "total": len(self.labelled),
            "is_separable": lambda constraints: bool(constraints.proof.plane),
            "separator_of": lambda constraints: constraints.proof.plane,
        }


def _separability(run: Scope, sheet: Sheet) -> Text:
    key = "margins.separable" if run["separable"] else "margins.inseparable"
    return sheet.words(key if run["constraints"].bias else f"{key}-origin")


SLOTS = {"first": lambda run, sheet: sheet.owner(run.data.names[0]), "separability": _separability}


def show_separability(step: Step, sheet: Sheet) -> None:
    """The step's value is the weights that separate, and is empty if none do."""
    found: Constraints = step.scope["constraints"]
    names, words = sheet.data.names, sheet.words
    used = [(share, *found.parties(row)) for row, share in found.proof.certificate]
    sheet.subheading("margins.heading")
    if step.value:
        least = min(linear.apply(found.rows, step.value), key=by_size)
        sheet.say("margins.plane" if found.sides == 2 else "margins.planes", m=sheet.value(least))
        owners = names if found.sides > 2 else [""]
        for name, score in zip(owners, found.scores(step.value), strict=False):
            sheet.chain(f"{sheet.of('g', name)}({X})", sheet.tex.quadric(score))
    elif found.sides == 2 and found.bias:
        sheet.say("margins.common", owner=sheet.owner(names[0]))
        for side in (0, 1):
            terms = [(2 * share, point) for share, point, own, _ in used if own == side]
            common = linear.add(*(linear.scale(*term) for term in terms))
            numbers = " + ".join(sheet.tex.times(*term) for term in terms)
            sheet.chain(r"\mathbf{p}", numbers, result=common)
        sheet.say("margins.common-why")
    else:
        sheet.say("margins.cancel")
        header = map(words, ("common.point", "common.class-header", "margins.rival"))
        rows = [
            (sheet.point(point), names[own], names[rival], sheet.math(sheet.tex(share)))
            for share, point, own, rival in used
        ]
        sheet.table([*header, sheet.math(r"\lambda")], rows)
        sheet.say("margins.cancel-two" if found.sides == 2 else "margins.cancel-many")


def linear_plot(
    scores: list[Quadric], labels: Sequence[str], marks: list[Mark], sheet: Sheet
) -> Plot:
    """The regions in which each score is highest."""
    slopes, levels = floats([s.b for s in scores]), floats([s.c for s in scores])
    cuts = [first - second for i, first in enumerate(scores) for second in scores[:i]]
    shown = plots.samples(sheet) + marks + plots.queries(sheet)
    plot = plots.decision_plot(shown, lambda x: -(x @ slopes.T + levels), cuts, sheet)
    named = [
        replace(m, label=Label(labels[m.series or 0])) if isinstance(m, Region) else m
        for m in plot.marks
    ]
    return replace(plot, marks=tuple(named))
