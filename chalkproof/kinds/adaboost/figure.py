"""The tables of a round, the final classifier, and its regions."""

from collections.abc import Callable, Sequence
from itertools import pairwise, product

import numpy as np
from sympy import Rational

from chalkproof.engine.work import Scope, Step
from chalkproof.floats import floats
from chalkproof.kinds.adaboost.stumps import Stump
from chalkproof.writing import plots
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet, X
from chalkproof.writing.wording import Filling
from reports.document import Math, Text
from reports.figures.geometry import Curve, Label, Mark, Region

MOST_NAMED = 6


def _below(stump: Stump, sheet: Sheet) -> str:
    axis = f"_{{{stump[0]}}}" * (sheet.data.dimension > 1)
    return f"x{axis} < {sheet.given(stump[1])}"


def _rule(stump: Stump, sheet: Sheet) -> Text:
    below, above = (Math(f"{int(side * stump[2]):+}") for side in (1, -1))
    return sheet.words("adaboost.stump", below=below, test=Math(_below(stump, sheet)), above=above)


def show_search(step: Step, sheet: Sheet) -> None:
    """A row for each threshold, with its error either way round."""
    if len((stumps := step.scope["stumps"]).cuts) <= LONGEST_TABLE:
        found = [
            (s, Rational(e.numerator, e.denominator)) for s, e in stumps.errors(step.scope["D"])
        ]
        sheet.say("adaboost.search")
        sheet.table(
            (sheet.words(f"adaboost.column-{name}") for name in ("test", "plus", "minus")),
            (
                [Math(_below(stump, sheet)), sheet.value(plus), sheet.value(minus)]
                for (stump, plus), (_, minus) in zip(found[::2], found[1::2], strict=True)
            ),
        )


def show_error(step: Step, sheet: Sheet) -> None:
    terms = [w for w, wrong in zip(step.scope["D"], step.scope["wrong"], strict=True) if wrong]
    added = " + ".join(sheet.tex(w) for w in terms) if len(terms) <= MOST_NAMED else ""
    sheet.chain(step.symbol, added, result=step.value)


def show_weights(step: Step, sheet: Sheet) -> None:
    own, t = step.scope, int(step.scope.members["D"].label)
    header = (f"{X}_{{i}}", "y_{i}", f"h_{{{t}}}({X}_{{i}})", f"D_{{{t}}}(i)", f"D_{{{t + 1}}}(i)")
    rows = zip(own["samples"], own["y"], own["outputs"], own["D"], step.value, strict=True)
    sheet.table(
        map(Math, header),
        (
            [sheet.point(x), *(Math(f"{int(s):+}") for s in (y, h)), *map(sheet.value, weights)]
            for x, y, h, *weights in rows
        ),
    )


def show_rounds(step: Step, sheet: Sheet) -> None:
    rows = enumerate(zip(step.scope["stump"], step.scope["errors"], strict=True), 1)
    sheet.table(
        map(Math, ("t", f"h_{{t}}({X})", r"\varepsilon_{t}")),
        ([t, _rule(stump, sheet), sheet.value(error)] for t, (stump, error) in rows),
    )


def show_score(step: Step, sheet: Sheet) -> None:
    terms = zip(step.scope["verdicts"], range(1, MOST_NAMED * 2), strict=False)
    added = " ".join(rf"{'+' if h > 0 else '-'} \alpha_{{{t}}}" for h, t in terms)
    sheet.chain(step.symbol, added.removeprefix("+ "), result=step.value)


def _sum(run: Scope, sheet: Sheet) -> Filling:
    terms = [rf"{sheet.tex.decimal(a)}\, h_{{{t}}}({X})" for t, a in enumerate(run["votes"], 1)]
    return sheet.stated(
        f"f({X})", " + ".join(terms if len(terms) <= 4 else [terms[0], r"\cdots", terms[-1]])
    )


def draw(step: Step, sheet: Sheet) -> None:
    stumps, votes = floats(step.scope["stump"]), floats(step.scope["votes"])
    points = [*plots.samples(sheet), *plots.queries(sheet)]
    frame = plots.window(points, sheet)
    sides = ((frame.left, frame.right), (frame.bottom, frame.top))
    edges = (sorted({*ends, *stumps[stumps[:, 0] == j, 1]}) for j, ends in enumerate(sides, 1))
    marks: list[Mark] = []
    for (a, b), (c, d) in product(*map(pairwise, edges)):
        middle = np.array([a + b, c + d])[stumps[:, 0].astype(int) - 1] / 2
        if abs(score := votes @ (stumps[:, 2] * np.sign(stumps[:, 1] - middle))) > 1e-12:
            marks.append(Region((((a, c), (b, c), (b, d), (a, d)),), int(score < 0)))
    cuts = [tuple(stump[:2]) for stump in stumps.tolist()]
    for axis, at in dict.fromkeys(cuts):
        line = tuple((at, end) if axis == 1 else (end, at) for end in sides[axis == 1])
        name = ",".join(str(t) for t, cut in enumerate(cuts, 1) if cut == (axis, at))
        marks.append(Curve((line,), style="dashed", label=Label("h", name, symbol=True)))
    sheet.figure(sheet.words("adaboost.figure"), plots.plot([*marks, *points], sheet, frame))


def _rules(stumps: Sequence[Stump], sheet: Sheet) -> Text:
    return sheet.words.joined((_rule(own, sheet) for own in stumps), "adaboost.between")


SLOTS: dict[str, Callable[[Scope, Sheet], Filling]] = {
    "t": lambda own, _: int(own.members["D"].label),
    "rule": lambda own, sheet: _rule(own["stump"], sheet),
    "rivals": lambda own, sheet: _rules(own["tied"][1:MOST_NAMED], sheet),
    "sum": _sum,
}
