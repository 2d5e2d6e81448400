"""The probability of each count."""

import numpy as np

from chalkproof.engine.work import Step
from chalkproof.floats import InFloats
from chalkproof.writing.sheet import Sheet
from numeric.witnesses.binomial import distribution
from reports.figures.geometry import Bars, Label, Plot, Window


def draw(step: Step, sheet: Sheet) -> None:
    masses, k = distribution(InFloats(step.scope.work.givens)), int(step.scope["k"])
    visible = [*np.flatnonzero(masses > masses.max() / 1000).tolist(), k]
    first, last = (0, len(masses) - 1) if step.scope["n"] <= 30 else (min(visible), max(visible))
    others = tuple((float(i), float(masses[i])) for i in range(first, last + 1) if i != k)
    marks = (Bars(others, 0.8), Bars(((k, float(masses[k])),), 0.8, 1, f"K = {k}"))
    window = Window(first - 0.8, last + 0.8, 0, 1.12 * float(masses.max()))
    plot = Plot(window, marks, "graph", Label("K", symbol=True), Label("Pr"))
    sheet.figure(sheet.words("binomial.figure", k=k), plot)
