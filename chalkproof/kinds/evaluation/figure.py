"""The samples, the confusion matrix and the ROC curve."""

from collections import Counter

from chalkproof.engine.work import Scope, Step
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet
from chalkproof.writing.wording import Filling
from reports.document import Math
from reports.figures.geometry import Curve, Label, Plot, Points, Region, Window

_CELLS = ("tp", "fn", "fp", "tn")
_MOST_STRIPS = 12
_ROW_WIDTH = 72
"""In characters, with the padding of each cell."""


def show_samples(run: Scope, sheet: Sheet, has_text: bool) -> None:
    words, count = sheet.words, int(run["n"])
    rows: dict[str, list[Filling]] = {key: list(run[key]) for key in ("truth", "predicted")}
    rows["scores"] = [sheet.math(sheet.given(x)) for x in run["scores"]]
    width = max(len(x) * (1 if x.isascii() else 2) for x in run["labels"])
    tables = -(-count // (_ROW_WIDTH // (4 + max(width, 3 if run["has_scores"] else 2))))
    size = -(-count // tables)
    sheet.say("evaluation.samples", count=count)
    for start in range(0, count, size):
        sheet.table(
            [words("evaluation.sample"), *range(start + 1, min(start + size, count) + 1)],
            ([words(f"evaluation.{k}"), *x[start : start + size]] for k, x in rows.items() if x),
        )


def show_confusion(step: Step, sheet: Sheet) -> None:
    run, words = step.scope, sheet.words
    if run["is_binary"]:
        tp, fn, fp, tn = (Math(rf"\mathrm{{{x.upper()}}} = {run[x]}") for x in _CELLS)
        sheet.table(
            ["", words("evaluation.called-positive"), words("evaluation.called-negative")],
            [[words("evaluation.is-positive"), tp, fn], [words("evaluation.is-negative"), fp, tn]],
        )
        return
    names, counts = run["labels"], Counter(zip(run["truth"], run["predicted"], strict=True))
    sheet.table(
        [words("evaluation.corner"), *names], ([a, *(counts[a, b] for b in names)] for a in names)
    )
    sheet.chain(r", \quad ".join(rf"\mathrm{{{x.upper()}}} = {run[x]}" for x in _CELLS))


def show_thresholds(step: Step, sheet: Sheet) -> None:
    run = step.scope
    cuts = [r"\infty", *(sheet.given(x) for x in run["thresholds"])]
    rows = [
        [sheet.math(cut), *(sheet.math(sheet.tex(x)) for x in (*counts[::-1], *rates[::-1]))]
        for cut, counts, rates in zip(cuts, run["passed"], run["roc"], strict=True)
    ]
    header = (Math(rf"\mathrm{{{x}}}") for x in ("TP", "FP", "TPR", "FPR"))
    sheet.table([sheet.words("evaluation.threshold"), *header], rows[: LONGEST_TABLE + 1])
    if rows[LONGEST_TABLE + 1 :]:
        sheet.say("evaluation.more", count=len(rows) - LONGEST_TABLE - 1)


def show_area(step: Step, sheet: Sheet) -> None:
    strips = zip(*(step.scope[x] for x in ("widths", "lefts", "rights")), strict=True)
    terms = [rf"{sheet.tex(w)} \cdot {sheet.tex((a + b) / 2)}" for w, a, b in strips]
    formula = (
        r"\sum_{i} (\mathrm{FPR}_{i} - \mathrm{FPR}_{i-1})"
        r" \frac{\mathrm{TPR}_{i-1} + \mathrm{TPR}_{i}}{2}"
    )
    numbers = " + ".join(terms) * (len(terms) <= _MOST_STRIPS)
    sheet.chain(step.symbol, formula, numbers, result=step.value)


def draw(step: Step, sheet: Sheet) -> None:
    curve = tuple((float(x), float(y)) for x, y in step.scope["roc"])
    marks = (
        Region(((*curve, (1, 0)),), 0),
        Curve((((0, 0), (1, 1)),), style="dashed"),
        Curve((curve,), 0, "bold"),
        Points(curve if len(curve) <= LONGEST_TABLE else (), 0),
    )
    plot = Plot(Window(-0.05, 1.05, -0.05, 1.05), marks, "plane", Label("FPR"), Label("TPR"))
    sheet.figure(sheet.words("evaluation.figure"), plot)
