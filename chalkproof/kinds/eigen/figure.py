"""Where eigenvectors are missing, and what the matrix does to those that there are."""

from dataclasses import replace

import numpy as np

from chalkproof.engine.work import Step
from chalkproof.floats import floats
from chalkproof.writing import plots
from chalkproof.writing.eigen import numbered, stated_value
from chalkproof.writing.sheet import Sheet
from derive.algebra.spectrum import spectrum
from reports.figures.geometry import Arrow, Curve, Label, Mark, Points

ORIGIN = (0.0, 0.0)


def show_defects(step: Step, sheet: Sheet) -> None:
    for first, space in numbered(spectrum(step.scope["matrix"])):
        if space.is_defective:
            value, count = stated_value(first, space.value, sheet), len(space.units)
            sheet.say("eigen.defective", value=value, times=space.multiplicity, count=count)


def draw(step: Step, sheet: Sheet) -> None:
    """Vectors beside their images: the real eigenvectors or, if there is none, the axes."""
    run, panels = step.scope, []
    is_real, name = run("is_real(eigenvalues)"), "A" if run.data.matrix else "Σ"
    vectors, letter = (floats(run["eigenvectors"]), "φ") if is_real else (np.eye(2), "e")
    images = floats(run("eigenvectors @ matrix.T" if is_real else "matrix.T"))
    for tips, prefix, title in ((vectors, "", "before"), (images, name, "after")):
        spots = plots.positions(tips)
        frame = plots.window([], sheet, [*spots, *plots.positions(np.vstack([vectors, -vectors]))])
        reach = 2 * (frame.right - frame.left + frame.top - frame.bottom)
        lines = tuple(plots.positions(reach * np.array([-v, v])) for v in vectors)
        marks: list[Mark] = [Curve(lines, style="dotted")]
        for index, spot in enumerate(spots, 1):
            label = Label(prefix + letter, str(index), symbol=True)
            marks += [Arrow(ORIGIN, spot, label) if any(spot) else Points((spot,), labels=(label,))]
        plot = plots.plot(marks, sheet, frame)
        panels.append(replace(plot, title=sheet.words.plain(f"eigen.{title}")))
    sheet.figure(sheet.words("eigen.figure" if is_real else "eigen.figure-complex"), *panels)
