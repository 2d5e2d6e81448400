"""The posteriors and the risks, as bars."""

from chalkproof.engine.work import Step
from chalkproof.floats import in_floats
from chalkproof.writing.sheet import Sheet
from derive.data import REJECT
from reports.figures.geometry import Bars, Label, Plot, Window


def draw(step: Step, sheet: Sheet) -> None:
    plots = []
    for quantity, letter in (("posterior", "ω"), ("risk", "α"))[: 1 + step.scope["has_loss"]]:
        heights = in_floats(step.scope[quantity])
        legends = [sheet.words.plain("common.reject") if x is REJECT else x for x in heights]
        marks = tuple(
            Bars(((i + 1, y),), 0.6, i, legends[i]) for i, y in enumerate(heights.values())
        )
        low, high = min(0, *heights.values()), max(0, *heights.values())
        window = Window(0.3, len(marks) + 0.7, 1.15 * low, high + (0.15 * (high - low) or 1))
        axis = Label(sheet.words.plain(f"bayes.axis-{quantity}"))
        below = tuple(Label(letter, str(i + 1), symbol=True) for i in range(len(marks)))
        plots.append(Plot(window, marks, "graph", Label(""), axis, categories=below))
    sheet.figure(sheet.words("bayes.figures" if plots[1:] else "bayes.figure"), *plots)
