"""The rules, the table of an E-step, and the components before and after."""

import numpy as np

from chalkproof.engine.work import Step
from chalkproof.floats import floats
from chalkproof.writing import plots
from chalkproof.writing.sheet import LONGEST_TABLE, MU, SIGMA, Sheet, T, X
from numeric.witnesses.mixture import log_density
from reports.document import Math
from reports.figures.geometry import Curve, Label, Mark, Plot, Points, Window

_SUM = r"\frac{1}{N_k} \sum_{i=1}^{N} \gamma_{ik}"
MOST_COMPONENTS_BESIDE = 2
"""With more, the products and the responsibilities each have a table."""


def show_expectation(step: Step, sheet: Sheet) -> None:
    sheet.chain("f_{ik}", rf"P_k \, \mathcal{{N}}({X}_i; {MU}_k, {SIGMA}_k)")
    sheet.chain(r"\gamma_{ik}", r"\frac{f_{ik}}{\sum_j f_{ij}}")


def show_maximisation(step: Step, sheet: Sheet) -> None:
    sheet.chain("N_k", r"\sum_{i=1}^{N} \gamma_{ik}")
    is_plain = step.scope["dimension"] == 1
    mean, x = (r"\hat{\mu}_k", "x_i") if is_plain else (rf"\hat{{{MU}}}_k", f"{X}_i")
    sheet.chain(mean, f"{_SUM} {x}")
    if step.scope["updates_all"]:
        offset = f"({x} - {mean})"
        sheet.chain(rf"\hat{{{SIGMA}}}_k", f"{_SUM} {offset}{'^2' if is_plain else offset + T}")
        sheet.chain(r"\hat{P}_k", r"\frac{N_k}{N}")


def show_table(step: Step, sheet: Sheet) -> None:
    run, short = step.scope, sheet.subscripts.values()
    joint = run["next_joint" if "r" in run.members else "joint"]
    if run["size"] > LONGEST_TABLE:
        sheet.say("mixture.first", count=LONGEST_TABLE)
    both = [("f", joint), (r"\gamma", step.value)]
    for shown in [both] if len(short) <= MOST_COMPONENTS_BESIDE else zip(both):
        header = [f"{X}_i", *(f"{letter}_{{i,{k}}}" for letter, _ in shown for k in short)]
        rows = (
            [sheet.point(x), *(sheet.math(sheet.tex(y)) for _, table in shown for y in table[i])]
            for i, x in enumerate(run["points"][:LONGEST_TABLE])
        )
        sheet.table(map(Math, header), rows)


def draw(step: Step, sheet: Sheet) -> None:
    run, points = step.scope, floats(step.scope["points"])
    before = ("stated_mean", "stated_covariance", "stated_prior")
    after = ("mean", "covariance", "prior") if run["updates_all"] else ("mean", *before[1:])
    marks: list[Mark] = [Points(plots.positions(points))]
    reach = 3 * np.sqrt(floats(run["stated_covariance"]).max())
    spots = np.array([*points[:, 0], *floats(run["stated_mean"])[:, 0]])
    xs, top = np.linspace(spots.min() - reach, spots.max() + reach, 241), 0.0
    for series, own in enumerate(run.each("C in classes")):
        for names in (before, after):
            mean, covariance, prior = (floats(own[name]) for name in names)
            if run["dimension"] == 2:
                lines = plots.contour(mean, covariance).lines
            else:
                # A component that has collapsed is drawn as a spike.
                covariance = covariance.clip(((xs[1] - xs[0]) / 10) ** 2)
                grid = np.union1d(xs, mean + np.linspace(-4, 4, 41) * covariance[0] ** 0.5)
                ys = prior * np.exp(log_density(grid[:, None], mean, covariance))
                lines, top = (plots.positions(np.column_stack([grid, ys])),), max(top, ys.max())
            is_new = names is after
            legend = own["C"] * is_new
            marks.append(Curve(lines, series, "bold" if is_new else "dotted", legend=legend))
        marks += [plots.mean(own["C"], own["mean"], sheet)] * (run["dimension"] == 2)
    frame = Window(float(xs[0]), float(xs[-1]), -0.06 * top, 1.15 * top)
    graph = Plot(frame, tuple(marks), "graph", Label("x", symbol=True), Label("p", symbol=True))
    caption = sheet.words(f"mixture.figure-{run['dimension']}")
    sheet.figure(caption, graph if top else plots.plot(marks, sheet))
