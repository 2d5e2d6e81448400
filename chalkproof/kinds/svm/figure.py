"""The equations for the multipliers, the check of each point, and the margin drawn."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from sympy import Rational

from chalkproof.engine.work import Scope, Step
from chalkproof.floats import Floats, floats
from chalkproof.writing import plots
from chalkproof.writing.course import course
from chalkproof.writing.sheet import Sheet, W, X
from chalkproof.writing.wording import Filling
from derive.algebra.exact import ONE, ZERO, compare, tidy
from derive.algebra.quadric import Quadric
from derive.formulas.arithmetic import expanded
from derive.formulas.arrays import leaves
from derive.formulas.evaluation import Values, evaluate
from derive.typeset import Quantity
from numeric.witnesses.svm import kernel_matrix
from reports.figures.contours import decision_regions
from reports.figures.geometry import XY, Curve, Points

MOST_EQUATIONS = 6
_SUM = r"\sum_i \lambda_i y_i K(\mathbf{x}_i, \mathbf{x}) + \bias"


def show_multipliers(step: Step, sheet: Sheet) -> None:
    run, tex = step.scope, sheet.tex
    y, best = run["labels"], step.value
    support = [i for i, m in enumerate(best) if m != 0]
    names = {i: rf"\lambda_{{{i + 1}}}" for i in support}
    sheet.say(
        "svm.support", points=sheet.words.listing(sheet.math(f"{X}_{{{i + 1}}}") for i in support)
    )
    if bound := [names[i] for i in support if best[i] == run["cost"]]:
        sheet.say("svm.bound", which=sheet.words.listing(map(sheet.math, bound)))
    if run["free"] and len(support) <= MOST_EQUATIONS:
        sheet.say("svm.equations")
        lines, bias = [], course().lettered(r"\bias")
        for i in (int(n) - 1 for n in run["free"]):
            terms = [(tidy(y[j] * run["gram"][i][j]), names[j]) for j in support]
            lines.append(f"{tex.combination([*terms, (ONE, bias)])} = {y[i]}")
        lines.append(f"{tex.combination((y[i], names[i]) for i in support)} = 0")
        sheet.chain(r"\begin{cases} " + r" \\ ".join(lines) + r" \end{cases}")
    sheet.say("svm.solution" if run["is_unique"] else "svm.one-solution")
    show_values(step, sheet)


def show_values(step: Step, sheet: Sheet) -> None:
    sheet.chain(step.symbol, sheet.tex.point(step.value))


def _terms(run: Scope, values: Sequence[Quantity], sheet: Sheet) -> str:
    """Each support vector's λy times its value."""
    terms = [sheet.tex.times(m, x) for m, x in zip(run["shares"], values, strict=True) if m != 0]
    return " + ".join(terms) * (len(terms) <= MOST_EQUATIONS)


def show_weights(step: Step, sheet: Sheet) -> None:
    numbers = _terms(step.scope, step.scope["samples"], sheet)
    sheet.chain(step.symbol, rf"\sum_i \lambda_i y_i {X}_i", numbers, result=step.value)


def show_bias(step: Step, sheet: Sheet) -> None:
    run, lines = step.scope, []
    for i in run["free"][:1]:
        rest = (
            f"{W} \\cdot {X}_{{{i}}}" if run["is_linear"] else rf"\sum_j \lambda_j y_j K_{{{i},j}}"
        )
        lines = [
            f"y_{{{i}}} - {rest}",
            sheet.tex.minus(run["labels"][i - 1], run["unbiased"][i - 1]),
        ]
    sheet.chain(step.symbol, *lines, result=step.value)


def show_length(step: Step, sheet: Sheet) -> None:
    squares = map(sheet.tex.power, step.scope["w"]) if step.scope["is_linear"] else ()
    numbers = " + ".join(squares) or sheet.tex(step.scope("length^2"))
    sheet.chain(step.symbol, rf"\sqrt{{{numbers}}}", result=step.value)


def show_score(step: Step, sheet: Sheet) -> None:
    run = step.scope
    if run["is_linear"]:
        numbers = sheet.tex.dot(run["w"], run["q"])
    else:
        numbers = _terms(run, run("similarities_to(q)"), sheet)
    line = numbers and f"{numbers} + {sheet.tex.factor(run['alpha'])}"
    sheet.chain(step.symbol, line, result=step.value)


def show_function(step: Step, sheet: Sheet) -> None:
    """Multiplied out, if it is a polynomial of low degree."""
    run = step.scope
    kernels = (evaluate(run["kernel"].body, Values(x=p, y=run["x"])) for p in run["samples"])
    terms = zip(run["shares"], kernels, strict=True)
    total = sum((m * next(leaves(k)) for m, k in terms if m), run["alpha"])
    form = Quadric.of(expanded(total), run["x"]) if total.is_polynomial(*run["x"]) else None
    sheet.chain(f"g({X})", *[sheet.tex.quadric(form)] if form else [course().lettered(_SUM)])


def show_check(step: Step, sheet: Sheet) -> None:
    run = step.scope
    margins = run("labels * (gram @ (multipliers * labels) + alpha)")
    header = [f"{X}_i", "y_i", r"\lambda_i", f"y_i g({X}_i)", *[r"\xi_i"] * run["is_soft"]]
    rows: list[list[Filling]] = []
    columns = zip(run["samples"], run["labels"], run["multipliers"], margins, strict=True)
    for i, (point, y, m, margin) in enumerate(columns, 1):
        slack = [tidy(1 - margin) if compare(margin, ONE) < 0 else ZERO] * run["is_soft"]
        numbers = (sheet.math(sheet.tex(x)) for x in (y, m, margin, *slack))
        rows.append([i, sheet.point(point), *numbers])
    sheet.table(map(sheet.math, ["i", *header]), rows)


def draw(step: Step, sheet: Sheet) -> None:
    run = step.scope
    points, shares = floats(run["samples"]), floats(run["shares"])
    support, shares = points[shares != 0], shares[shares != 0]

    def costs(x: Floats, level: int = 0) -> Floats:
        g = kernel_matrix(run["kernel"].body, x, support) @ shares + float(run["alpha"])
        return np.outer(np.nan_to_num(g) - level, [-1, 1])

    rings = Points(plots.positions(support), role="ring", legend=sheet.words.plain("svm.vector"))
    marks = [*plots.samples(sheet), rings, *plots.queries(sheet)]
    frame = plots.window(marks, sheet)
    lines: tuple[tuple[XY, ...], ...]
    if run["dimension"] == 1:
        grid = np.linspace(frame.left, frame.right, 4001)
        zero, *edges = (grid[1:][np.diff(costs(grid[:, None], n)[:, 0] > 0)] for n in (0, 1, -1))
        cuts = [Quadric(((ZERO,),), (ONE,), -Rational(x)) for x in zero]
        lines = tuple(((x, -1.0), (x, 1.0)) for x in np.concatenate(edges).tolist())
    else:
        curves = (decision_regions(frame, partial(costs, level=n))[1] for n in (1, -1))
        cuts, lines = [], tuple(line for curve in curves for line in curve.lines)
    plot = plots.decision_plot(marks, costs, cuts, sheet)
    dashed = [Curve(lines, style="dashed")] * bool(lines)
    sheet.figure(sheet.words("svm.figure"), replace(plot, marks=(*plot.marks, *dashed)))
