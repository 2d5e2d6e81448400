"""The derivation's lines, and the graph of the likelihood or of a fitted normal density."""

import numpy as np

from chalkproof.engine.explaining import stages
from chalkproof.engine.work import Step
from chalkproof.floats import floats
from chalkproof.writing.plots import positions
from chalkproof.writing.sheet import Sheet
from derive.formulas.arrays import Value, shape
from derive.formulas.pieces import Level, valued
from numeric.witnesses.likelihood import log_likelihood
from reports.figures.geometry import Curve, Label, Plot, Points, Window


def show_logarithm(step: Step, sheet: Sheet) -> None:
    sheet.chain(step.symbol, r"\sum_{i=1}^{N} \ln p(x_i \mid \theta)", *stages(step, sheet))


def show_equations(step: Step, sheet: Sheet) -> None:
    for index, slope in _by_parameter(step.value):
        d = r"\partial" if index else "d"
        sheet.chain(rf"\frac{{{d} \ell}}{{{d} \theta{index}}}", sheet.tex(slope), "0")


def show_estimate(step: Step, sheet: Sheet) -> None:
    values, size = dict(_by_parameter(step.value)), step.scope["size"]
    for index, rule in _by_parameter(step.scope["estimator"]):
        numbers = {"N": size, "S": step.scope["total"]}
        numbers |= {"Q": step.scope["squares"]} if index else {}
        filled = general = sheet.tex(rule)
        for letter, number in numbers.items():
            piece = valued(number, sheet.tex)
            filled = filled.replace(f"{letter}^", f"{piece.at_least(Level.ATOM)}^")
            filled = filled.replace(letter, piece.latex)
        sheet.chain(rf"\hat{{\theta}}{index}", general, filled, result=values[index])


def _by_parameter(value: Value) -> list[tuple[str, Value]]:
    """Each entry with the subscript of its θ."""
    return list(zip(("_1", "_2"), value, strict=True)) if shape(value) else [("", value)]


def draw(step: Step, sheet: Sheet) -> None:
    form, sample, best = step.scope["form"], *map(floats, map(step.scope, ("sample", "estimate")))
    if form == "normal":
        (peak, spread), labels = (best[0], best[1] ** 0.5), ("x", "p")
        reach = max(3 * spread, 1.1 * np.abs(sample - peak).max())
        xs = peak + np.linspace(-reach, reach, 201)
        ys = np.exp(-(((xs - peak) / spread) ** 2) / 2) / (spread * (2 * np.pi) ** 0.5)
        spots = Points(positions(sample[:, None]))
    else:
        peak, labels = float(best), ("θ", "L")
        end = 1.0 if form in ("bernoulli", "geometric") else 2.5 * peak or 1.0
        near = peak * (1 + np.linspace(-4, 4, 81) / len(sample) ** 0.5)
        xs = np.union1d(np.linspace(0, end, 161), [*near.clip(0, end), peak, peak * (1 - 1e-9)])
        ys = np.exp(log_likelihood(form, sample, xs) - log_likelihood(form, sample, np.array(peak)))
        spots = Points(((peak, 1.0),), role="ring")
    top = float(ys.max())
    curve = Curve((positions(np.column_stack([xs, ys])),), 0, "bold")
    marks = (curve, Curve((((peak, 0.0), (peak, top)),), style="dotted"), spots)
    frame = Window(float(xs[0]), float(xs[-1]), -0.06 * top, 1.15 * top)
    across, up = (Label(letter, symbol=True) for letter in labels)
    plot = Plot(frame, marks, "graph", across, up)
    sheet.figure(sheet.words(f"likelihood.figure-{labels[1].lower()}"), plot)
