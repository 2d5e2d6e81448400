"""A metric's definition, one distance worked out, and its iso-distance contours."""

from dataclasses import replace

import numpy as np

from chalkproof.floats import Floats, InFloats
from chalkproof.writing import plots
from chalkproof.writing.inverse import show_inverse
from chalkproof.writing.sheet import SIGMA, Sheet, T
from derive.algebra import linear
from derive.algebra.linear import Vector
from derive.algebra.metrics import Metric
from derive.formulas.printing import LARGEST_WRITTEN
from derive.typeset import parenthesised
from numeric.witnesses.metrics import measure
from reports.document import Text
from reports.figures.geometry import Curve, Label


def named(metric: Metric, sheet: Sheet) -> Text:
    """The metric in words, with the numbers that define it."""
    tex, form = sheet.given, metric.form or ()
    given = ""
    if metric.name == "minkowski":
        given = f"p = {tex(metric.exponent)}"
    elif metric.name == "weighted":
        given = rf"\mathbf{{w}} = {tex.point(tuple(row[i] for i, row in enumerate(form)))}"
    elif metric.name == "mahalanobis":
        given = (
            f"{SIGMA} = {tex(metric.covariance)}"
            if metric.covariance
            else f"{SIGMA}^{{-1}} = {tex(form)}"
        )
    return sheet.words(f"metrics.{metric.name}", given=sheet.math(given))


def power_symbol(metric: Metric) -> str:
    if metric.exponent == 1:
        return "d"
    return f"d^{{{metric.exponent if metric.exponent.is_Integer else 'p'}}}"


def show_definition(metric: Metric, sheet: Sheet) -> None:
    if not sheet.first_time("metric", metric):
        return
    gap, offset = "a_{j} - b_{j}", r"(\mathbf{a} - \mathbf{b})"
    formulas = {
        "euclidean": rf"\sqrt{{\sum_{{j}} ({gap})^{{2}}}}",
        "manhattan": rf"\sum_{{j}} \lvert {gap} \rvert",
        "chebyshev": rf"\max_{{j}} \lvert {gap} \rvert",
        "minkowski": rf"\left(\sum_{{j}} \lvert {gap} \rvert^{{p}}\right)^{{1/p}}",
        "weighted": rf"\sqrt{{\sum_{{j}} w_{{j}} ({gap})^{{2}}}}",
        "mahalanobis": rf"\sqrt{{{offset}{T} {SIGMA}^{{-1}} {offset}}}",
    }
    sheet.say(f"metrics.about-{metric.name}")
    sheet.chain(r"d(\mathbf{a}, \mathbf{b})", formulas[metric.name])
    if metric.covariance and metric.form:
        show_inverse(SIGMA, metric.covariance, metric.form, sheet)


def substituted(metric: Metric, first: Vector, second: Vector, sheet: Sheet) -> str:
    """The distance to the power of the metric's exponent, with the numbers put in."""
    tex = sheet.tex
    gaps = list(map(tex.minus, first, second))
    if metric.name == "euclidean":
        return " + ".join(parenthesised(gap) + "^{2}" for gap in gaps)
    if metric.name == "mahalanobis" and metric.form:
        offset = linear.subtract(first, second)
        return tex.times((offset,), metric.form, offset) if len(offset) <= LARGEST_WRITTEN else ""
    if metric.form:
        pairs = enumerate(zip(metric.form, gaps, strict=True))
        return " + ".join(
            rf"{tex.factor(row[i])} \cdot {parenthesised(gap)}^{{2}}" for i, (row, gap) in pairs
        )
    sizes = [rf"\left\lvert {gap} \right\rvert" for gap in gaps]
    if metric.name == "chebyshev":
        return r"\max" + parenthesised(", ".join(sizes)) if sizes[1:] else sizes[0]
    power = "" if metric.exponent == 1 else f"^{{{metric.exponent}}}"
    return " + ".join(size + power for size in sizes)


def show_distance(metric: Metric, names: str, first: Vector, second: Vector, sheet: Sheet) -> None:
    """`names` are the two symbols inside d( , )."""
    tex, offset = sheet.tex, linear.subtract(first, second)
    power, numbers = metric.power(offset), substituted(metric, first, second, sheet)
    if metric.exponent == 1:
        sizes = metric.terms(offset)
        listed = rf"\max{tex.point(sizes)}" if metric.name == "chebyshev" else tex.sum(sizes)
        stages = [numbers, listed if sizes[1:] else ""]
    else:
        exponent = f"{1 / metric.exponent}"
        whole = parenthesised(numbers) + f"^{{{exponent}}}"
        is_short = metric.is_quadratic and len(offset) <= 3 and metric.name != "mahalanobis"
        stages = [
            rf"\sqrt{{{numbers}}}" if is_short else whole * bool(numbers),
            rf"\sqrt{{{tex(power)}}}" if metric.is_quadratic else tex.power(power, exponent),
        ]
    sheet.chain(f"d({names})", *stages, result=metric.length(power))


def contour(metric: Metric, centre: Floats, radius: float, level: int, label: str) -> Curve:
    """All points at this distance from the centre. `level` keeps intervals on a line apart."""
    found = measure(InFloats(metric))
    if metric.is_quadratic or len(centre) == 1:
        shape = np.eye(len(centre)) if found.form is None else np.linalg.pinv(found.form)
        curve = plots.contour(centre, radius**2 * shape, level)
    else:
        angles = np.linspace(0, 2 * np.pi, 97)  # a multiple of 8 steps meets every corner
        rays = np.column_stack([np.cos(angles), np.sin(angles)])
        outline = centre + radius * rays / found.lengths(rays)[:, None]
        curve = Curve((plots.positions(outline),), style="dashed")
    return replace(curve, series=None, label=Label(label, symbol=True) if label else None)
