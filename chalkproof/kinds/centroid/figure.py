"""The classifier's function, its scores of the training points, and its regions."""

from chalkproof.engine.sentences import latex_of
from chalkproof.engine.work import Scope, Step
from chalkproof.kinds.common.margins import linear_plot
from chalkproof.writing import plots
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet, T, W, X
from chalkproof.writing.wording import Filling
from derive.algebra.exact import sign
from reports.document import Math
from reports.figures.geometry import Label, Mark, Points


def polynomial(run: Scope, sheet: Sheet) -> str:
    return sheet.tex.quadric(run["constraints"].scores(run("join(w, alpha)"))[0])


def show_function(step: Step, sheet: Sheet) -> None:
    bias = latex_of("alpha", step.scope, sheet)
    sheet.chain(f"f({X})", f"{W}{T} {X} + {bias}", polynomial(step.scope, sheet))


def _wrong(run: Scope) -> list[int]:
    return [i for i, margin in enumerate(run["margins"]) if sign(margin) <= 0]


def show_training(step: Step, sheet: Sheet) -> None:
    run, words = step.scope, sheet.words
    points = [(group.name, point) for group in run.data.classes for point in group.points]
    is_long = len(points) > LONGEST_TABLE
    if not (shown := _wrong(run)[:LONGEST_TABLE] if is_long else range(len(points))):
        return
    if is_long:
        sheet.say("centroid.abridged", most=LONGEST_TABLE)

    def row(i: int) -> list[Filling]:
        (name, point), label = points[i], Math(f"{int(run['labels'][i]):+}")
        outcome = words("centroid." + ("on", "right", "wrong")[sign(run["margins"][i])])
        return [sheet.point(point), name, label, sheet.value(run["scores"][i]), outcome]

    header = map(words, ("common.point", "common.class-header"))
    sheet.table([*header, Math("y"), Math(f"f({X})"), words("centroid.outcome")], map(row, shown))


def draw(step: Step, sheet: Sheet) -> None:
    run, labels = step.scope, sheet.data.names
    marks: list[Mark] = [
        plots.mean(own["C"], own["mean"], sheet) for own in run.each("C in classes")
    ]
    if not run["two"]:
        label, labels = (
            Label("μ", "−", symbol=True),
            (labels[0], sheet.words.plain("centroid.others")),
        )
        marks.append(Points(plots.positions((run["rest_mean"],)), None, "mean", (label,)))
    if wrong := tuple(run["training"][i] for i in _wrong(run)):
        legend = sheet.words.plain("centroid.wrong")
        marks.append(Points(plots.positions(wrong), None, "ring", legend=legend))
    plot = linear_plot(run["constraints"].scores(run("join(w, alpha)")), labels, marks, sheet)
    sheet.figure(sheet.words("centroid.figure" if wrong else "centroid.figure-faultless"), plot)
