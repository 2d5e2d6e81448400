"""The units and their connections."""

from chalkproof.engine.work import Step
from chalkproof.writing.sheet import Sheet
from reports.figures.geometry import Curve, Label, Mark, Plot, Points, Window


def draw(step: Step, sheet: Sheet) -> None:
    sizes = [int(step.scope["dimension"]), *map(int, step.scope["rows"])]
    columns = [[(x, (n - 1) / 2 - i) for i in range(n)] for x, n in enumerate(sizes, 1)]
    marks: list[Mark] = []
    for layer, spots in enumerate(columns):
        letter = "q" if layer == 0 else "y" if spots is columns[-1] else "a"
        labels = tuple(Label(letter, str(i + 1), symbol=True) for i in range(len(spots)))
        sources = columns[layer - 1] if layer else []
        marks += [
            Curve(tuple((source, spot) for source in sources for spot in spots)),
            Points(tuple(spots), 0, "sample", labels),
            Points(tuple(spots), 0, "ring"),
        ]
    name = sheet.words.plain("network.layer-name")
    below = [sheet.words.plain("network.input")]
    below += [name.replace("#", str(n)) for n in range(1, len(sizes))]
    window = Window(0.6, len(sizes) + 0.4, -max(sizes) / 2, max(sizes) / 2)
    plot = Plot(window, tuple(marks), "diagram", categories=tuple(map(Label, below)))
    sheet.figure(sheet.words("network.figure"), plot)
