"""The training in brief: a row for each pass."""

from chalkproof.engine.work import Step
from chalkproof.writing.sheet import Sheet, W
from chalkproof.writing.wording import Filling
from derive.algebra.linear import dot
from reports.document import Math

KEPT = 5
"""Of a long run, so many passes at each end."""
MOST_POINTS = 12


def show_passes(step: Step, sheet: Sheet) -> None:
    run, words = step.scope, sheet.words
    perceptron, size = run["perceptron"], int(run["total"])
    visits, history = perceptron.training.visits, (perceptron.start, *perceptron.training.trace)
    owners, starts = [""] if run["two"] else run.data.names, range(0, len(visits), size)
    rows: list[list[Filling]] = []
    for start in starts if len(starts) <= 2 * KEPT else (*starts[:KEPT], *starts[-KEPT:]):
        own = visits[start : start + size]
        margins = [dot(run["constraints"].rows[row], history[made]) for row, _, made, _ in own]
        made = visits[start + size].made if start + size < len(visits) else -1
        weights = run["constraints"].split(history[made])[: len(owners)]
        listed = [sheet.math(", ".join(sheet.tex(x) for x in margins))] * (size <= MOST_POINTS)
        mistakes = sum(visit.side <= 0 for visit in own)
        rows.append([start // size + 1, *listed, mistakes, *map(sheet.point, weights)])
    header: list[Filling] = [
        words("perceptron.pass"),
        *[words("perceptron.margins")] * (size <= MOST_POINTS),
    ]
    header.append(words("perceptron.mistake-count"))
    header += [words("perceptron.after-pass", w=Math(sheet.of(W, name))) for name in owners]
    if len(starts) > len(rows):
        rows.insert(KEPT, [Math(r"\vdots")] * len(header))
    sheet.table(header, rows)
