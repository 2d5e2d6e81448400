"""The probability of each count."""

import numpy as np

from chalkproof.engine.work import Step
from chalkproof.floats import InFloats
from chalkproof.writing.sheet import Sheet
from numeric.witnesses.binomial import distribution
from reports.figures.geometry import Bars, Label, Plot, Window


def draw(step: Step, sheet: Sheet) -> None:
    masses = distribution(InFloats(step.scope.work.givens))
    low, high = int(step.scope["low"]), int(step.scope["high"])
    visible = [*np.flatnonzero(masses > masses.max() / 1000).tolist(), low, high]
    first, last = (0, len(masses) - 1) if step.scope["n"] <= 30 else (min(visible), max(visible))
    bars = [(i, float(masses[i])) for i in range(first, last + 1)]
    others = tuple((float(i), mass) for i, mass in bars if not low <= i <= high)
    legend = f"{low} ≤ K ≤ {high}" if low < high else f"K = {low}"
    marks = (Bars(others, 0.8), Bars(tuple(bars[low - first : high + 1 - first]), 0.8, 1, legend))
    window = Window(first - 0.8, last + 0.8, 0, 1.12 * float(masses.max()))
    plot = Plot(window, marks, "graph", Label("K", symbol=True), Label("Pr"))
    if low < high:
        sheet.figure(sheet.words("binomial.figure-range", low=low, high=high), plot)
    else:
        sheet.figure(sheet.words("binomial.figure", k=low), plot)
