"""What the classifiers by nearest prototype share: the ranking, the figure and the conclusion."""

from collections.abc import Callable
from itertools import pairwise
from operator import attrgetter

import numpy as np

from chalkproof.engine.sentences import latex_of
from chalkproof.engine.work import Scope, Step
from chalkproof.floats import Floats, floats
from chalkproof.kinds.common import boundaries
from chalkproof.kinds.common.slips import without_cofactor_signs
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet, unmarked
from chalkproof.writing.wording import Filling
from derive.algebra.exact import by_size, compare, root
from reports.document import Math, Text

FUNCTIONS = {
    "shape_of": attrgetter("shape"),
    "with_lower_terms_times": boundaries.with_lower_terms_times,
    "without_cofactor_signs": without_cofactor_signs,
}


def _root(own: Scope, sheet: Sheet) -> Math:
    tex, length = sheet.tex, root(own["distance2"])
    symbol = latex_of("distance2", own, sheet).replace("^{2}", "", 1)
    written = rf"\sqrt{{{tex(own['distance2'])}}}"
    # A rationalised denominator helps no one if it makes the root much longer.
    if len(tex(length)) > len(written) + 3 or (tex.measured and not length.is_Rational):
        return sheet.stated(symbol, written, tex.decimal(length))
    return sheet.stated(symbol, written, result=length)


def _ranking(query: Scope, sheet: Sheet) -> Math:
    squares = sorted(query["distance2"], key=by_size)
    signs = ["<" if compare(a, b) else "=" for a, b in pairwise(squares)]
    # Decimals are easier to compare than fractions, unless rounding hides a difference.
    texts = [sheet.tex.decimal(square) for square in squares]
    if len({unmarked(text).rstrip("0.") for text in texts}) <= signs.count("<"):
        texts = [sheet.given(square) for square in squares]
    links = (f" {sign} {text}" for sign, text in zip(signs, texts[1:], strict=True))
    return sheet.math(texts[0] + "".join(links))


SLOTS: dict[str, Callable[[Scope, Sheet], Filling]] = {
    "roots": lambda q, sheet: sheet.words.listing(_root(c, sheet) for c in q.each("C in classes")),
    "ranking": _ranking,
}


def draw_with_contours(step: Step, sheet: Sheet, penalties: Floats | float = 0.0) -> None:
    """The regions of the least Mahalanobis distance, squared, plus any penalty."""
    run = step.scope
    centres, forms = floats(run["mean"]), floats(run["inverse"])

    def scores(points: Floats) -> Floats:
        offsets = points[None] - centres[:, None]
        squares: Floats = np.sum(offsets @ forms * offsets, axis=2).T
        return squares + penalties

    marks = plots.samples(sheet)
    for series, own in enumerate(run.each("C in classes")):
        shape = floats(own["covariance"])
        marks += [plots.contour(centres[series], c**2 * shape, series) for c in (1, 2)]
        marks.append(plots.mean(own["C"], own["mean"], sheet))
    marks += plots.queries(sheet)
    if not run["classes"][1:]:
        sheet.figure(sheet.words("micd.figure-alone"), plots.plot(marks, sheet))
        return
    plot = plots.decision_plot(marks, scores, boundaries.equations(run), sheet)
    sheet.figure(sheet.words(f"{run.work.kind.name}.figure"), plot)


def conclude(step: Step, sheet: Sheet, *more: Text) -> None:
    run, kind = step.scope, step.scope.work.kind
    clauses = [sheet.decision(i, q["decision"]) for i, q in enumerate(run.each("q in queries"))]
    if not clauses or len(boundaries.equations(run)) == 1:
        clauses += [boundaries.summary(pair, sheet) for pair in run.each("A, B in classes")]
    method = sheet.words(f"{kind.name}.short{kind.variant(run)}")
    opening = sheet.words("common.under", method=method, clause=clauses[0])
    sheet.conclude(opening, *clauses[1:], *more)
