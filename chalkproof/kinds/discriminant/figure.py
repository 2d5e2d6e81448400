"""A query put into a function, and the regions in which each function is the greatest."""

from copy import copy
from dataclasses import replace
from itertools import combinations

import numpy as np

from chalkproof.engine.work import Step
from chalkproof.floats import Floats, floats
from chalkproof.kinds.common.boundaries import equations
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet
from reports.figures.geometry import Curve


def show_score(step: Step, sheet: Sheet) -> None:
    run, tex = step.scope, sheet.tex
    q, terms = run["q"], []
    for monomial, coefficient in run["forms"][run.data.names.index(run["C"])].terms.items():
        factors = [q[i - 1] for i in monomial]
        is_square = monomial[1:] and monomial[0] == monomial[1]
        text = tex.power(factors[0]) if is_square else tex.times(*factors) if factors else ""
        terms.append((coefficient, r"\cdot " * bool(text and abs(coefficient) != 1) + text))
    sheet.chain(step.symbol, tex.combination(terms), result=step.value)


def draw(step: Step, sheet: Sheet) -> None:
    run, own = step.scope, copy(sheet)
    own.data = run.data  # which has a class for each function
    forms = [(floats(f.a), floats(f.b), float(f.c)) for f in run["forms"]]

    def costs(x: Floats) -> Floats:
        return -np.column_stack([((x @ a) * x).sum(axis=1) + x @ b + c for a, b, c in forms])

    # The window holds the origin, and each boundary's centre or its point nearest to the origin.
    spots = [np.zeros(run.data.dimension)]
    for (a, b, c), (other_a, other_b, other_c) in combinations(forms, 2):
        a, b, c = a - other_a, b - other_b, c - other_c
        centre = -np.linalg.pinv(a) @ b / 2
        spots.append(centre)
        for axis in (b, *np.eye(len(b))) if a.any() else (b,):
            level = centre @ a @ centre + b @ centre + c
            roots = np.roots([axis @ a @ axis, (2 * a @ centre + b) @ axis, level])
            spots += [centre + t.real * axis for t in roots if not t.imag]
    extent = Curve(tuple((spot,) for spot in plots.positions(np.vstack([*spots, spots[0] + 1]))))
    marks = [extent, *plots.samples(own), *plots.queries(own)]
    plot = plots.decision_plot(marks, costs, equations(run), own)
    shown = tuple(mark for mark in plot.marks if mark is not extent)
    sheet.figure(sheet.words("discriminant.figure"), replace(plot, marks=shown))
