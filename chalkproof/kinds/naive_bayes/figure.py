"""The table of conditional probabilities, and the posteriors as bars."""

from chalkproof.engine.work import Scope, Step
from chalkproof.floats import in_floats
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet
from chalkproof.writing.wording import Filling
from derive.algebra.exact import Number
from reports.figures.geometry import Bars, Label, Plot, Window

MOST_COLUMNS = 4


def _estimate(count: Number, size: Number, values: Number, run: Scope, sheet: Sheet) -> Filling:
    """Not cancelled, so that the counts can be seen."""
    more, tex = run["smoothing"], sheet.tex
    top = f"{count} + {tex(more)}" if more else count
    bottom = f"{size} + {tex(more * values)}" if more else size
    return sheet.stated(
        rf"\frac{{{top}}}{{{bottom}}}", *[tex((count + more) / (size + more * values))] * bool(more)
    )


def show_estimates(step: Step, sheet: Sheet) -> None:
    """In a long table, only the values that some query has."""
    run, table = step.scope, step.scope["table"]
    cells = [(j, i) for j, own in enumerate(run["counts"]) for i in range(len(own))]
    if len(cells) > LONGEST_TABLE:
        cells = [(j, i) for j, i in cells if any(query[j] == i for query in run.data.queries)]
    classes = list(enumerate(run.data.names))
    for first in range(0, len(classes), MOST_COLUMNS):
        own = classes[first : first + MOST_COLUMNS]
        header = (sheet.math(r"P(x_{j} \mid " + sheet.of(r"\class", x) + ")") for _, x in own)
        rows = (
            [
                table.columns[j],
                table.values[j][i],
                *(
                    _estimate(
                        run["counts"][j][i][c], run["members"][c], run["values"][j], run, sheet
                    )
                    for c, _ in own
                ),
            ]
            for j, i in cells
        )
        sheet.table(
            [*map(sheet.words, ("naive-bayes.feature", "naive-bayes.value")), *header], rows
        )


def draw(step: Step, sheet: Sheet) -> None:
    heights = in_floats(step.scope["posterior"][0])
    bars = tuple(Bars(((i + 1, y),), 0.6, i, name) for i, (name, y) in enumerate(heights.items()))
    window, axis = (
        Window(0.3, len(bars) + 0.7, 0, 1),
        Label(sheet.words.plain("bayes.axis-posterior")),
    )
    below = tuple(Label("") for _ in bars)
    plot = Plot(window, bars, "graph", Label(""), axis, categories=below)
    sheet.figure(sheet.words("naive-bayes.figure", query=sheet.query(0)), plot)
