"""Principal components: projections, reconstruction and explained variance."""

import numpy as np

from chalkproof.confirming.pca import confirm
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.floats import floats
from chalkproof.kinds.pca.draw import GENERATOR
from chalkproof.mistakes.pca import MISTAKES
from chalkproof.writing import plots
from chalkproof.writing.eigen import LAMBDA, PHI, show_spectrum
from chalkproof.writing.inverse import divisor_convention, show_moments
from chalkproof.writing.sheet import LONGEST_TABLE, MU, SIGMA, Sheet, T, X
from derive.algebra import linear
from derive.data import Group
from derive.solvers.pca import Reduced, Task, reduce_dimension
from reports.document import Math, Text
from reports.figures.geometry import Curve, Mark, Points

REBUILT = r"\hat{\mathbf{x}}"
LONGEST_SUM = 3
MOST_TERMS = 200_000


def read(request: Request) -> Task:
    request = request.on_training_points()
    data = request.data
    if not data.points:
        request.require_class_points()
    points = data.points or tuple(point for group in data.classes for point in group.points)
    if not points:
        remedy = (
            "Add a line such as `points: (0,0) (2,1)`. For a covariance alone, ask for `eigen`."
        )
        raise request.entry.refusal("needs points", remedy)
    field = request.option("components", "1")
    if (wanted := field.number()) > data.dimension:
        cause = f"{wanted} is more than the number of dimensions, {data.dimension}"
        raise field.refusal(cause, f"Use a whole number from 1 to {data.dimension}.")
    is_centred = request.option("centred", "true").flag()
    if len(set(points)) == 1 and (is_centred or not any(points[0])):
        cause = "the data are all at one point, so there is no principal direction"
        raise request.entry.refusal(cause, "Give at least two different points.")
    components = field.integer(1, data.dimension)
    if (terms := len(points) * data.dimension * components) > MOST_TERMS:
        cause = f"points × dimension × components is {terms}, and the limit is {MOST_TERMS}"
        raise request.entry.refusal(cause, "Use fewer components or points.")
    return Task(Group("", points), data.divisor, components, is_centred)


def _key(task: Task, stem: str) -> str:
    return f"pca.{stem}" if task.is_centred else f"pca.{stem}-uncentred"


def _source(sheet: Sheet) -> list[Text]:
    data = sheet.data
    return [sheet.words("pca.unlabelled" if data.points else "pca.together")] * bool(data.classes)


def question(task: Task, sheet: Sheet) -> Text:
    ask = sheet.words(_key(task, "ask"), count=task.components)
    return sheet.words.joined([*_source(sheet), ask])


def conventions(task: Task, sheet: Sheet) -> list[Text]:
    divisor = divisor_convention([task.group] * task.is_centred, sheet)
    return [*divisor, sheet.words("spectrum.convention"), sheet.words(_key(task, "convention"))]


def explain(task: Task, result: Reduced, sheet: Sheet) -> None:
    found, values, count = result.moments, result.spectrum.values, task.components
    sheet.paragraph(sheet.words(_key(task, "goal"), count=count), *_source(sheet))
    if task.is_centred:
        show_moments(found, sheet)
    else:
        sheet.say("pca.autocorrelation", count=found.divisor)
        formula = rf"\frac{{1}}{{N}} \sum_{{i=1}}^{{N}} {X}_{{i}} {X}_{{i}}{T}"
        numbers = rf"\frac{{1}}{{{found.divisor}}} \cdot {sheet.tex(found.scatter)}"
        sheet.chain("R", formula, numbers, result=found.covariance)
    sheet.subheading("pca.eigen")
    show_spectrum(result.spectrum, SIGMA if task.is_centred else "R", sheet)
    if values[-1] == 0:
        sheet.say(_key(task, "singular"))
    is_cut_tied = values[count - 1] != 0 and values[count - 1] in values[count:]
    if is_cut_tied:
        sheet.note(sheet.words("pca.tied-cut"))
    elif any(value != 0 and values.count(value) > 1 for value in values[:count]):
        sheet.note(sheet.words("pca.tied-kept"))
    _show_points(task, result, sheet)
    _show_share(task, result, sheet)
    if plots.can_draw(sheet):
        _figure(task, result, sheet)
    axes = sheet.words.listing(
        sheet.stated(f"{PHI}_{{{j}}}", sheet.tex(vector)) if len(vector) <= 3 else Math(_axis(j))
        for j, vector in enumerate(result.spectrum.vectors[:count], 1)
    )
    share = sheet.stated(r"\eta", result=result.explained)
    clauses = [sheet.words(_key(task, "conclusion"), axes=axes, share=share)]
    sheet.conclude(*clauses, *[sheet.words("pca.not-unique")] * is_cut_tied)


def _axis(index: int) -> str:
    return f"{PHI}_{{{index}}}"


def _show_points(task: Task, result: Reduced, sheet: Sheet) -> None:
    tex, found, points = sheet.tex, result.moments, task.group.points
    kept = result.spectrum.vectors[: task.components]
    scores, indices = linear.transpose(result.projections), range(1, len(kept) + 1)
    shown = next(i for i, offset in enumerate(found.centred) if any(offset))
    point, is_small = f"{X}_{{{shown + 1}}}", len(found.mean) <= LONGEST_SUM
    offset = f"({point} - {MU})" if task.is_centred else point
    sheet.subheading("pca.projecting")
    sheet.say(_key(task, "project"), point=sheet.stated(point, tex.point(points[shown])))
    for j, vector, score in zip(indices, kept, scores[shown], strict=True):
        numbers = tex.times((vector,), found.centred[shown]) if is_small else ""
        sheet.chain(f"y_{{{j}}}", f"{_axis(j)}{T} {offset}", numbers, result=score)
    sheet.say(_key(task, "rebuild"))
    symbols = [MU] * task.is_centred + [f"y_{{{j}}} {_axis(j)}" for j in indices]
    terms = [tex(found.mean)] * task.is_centred + list(map(tex.times, scores[shown], kept))
    sheet.chain(
        f"{REBUILT}_{{{shown + 1}}}",
        " + ".join(symbols),
        " + ".join(terms) if is_small else "",
        result=result.reconstruction[shown],
    )
    if len(points) > LONGEST_TABLE:
        sheet.say("pca.first-rows", count=LONGEST_TABLE, total=len(points))
    else:
        sheet.say("pca.rows")
    header = [f"{X}_{{i}}", *(f"y_{{{j}}}" for j in indices), f"{REBUILT}_{{i}}"]
    rows = (
        [sheet.point(x), *(sheet.math(tex(y)) for y in ys), sheet.point(rebuilt)]
        for x, ys, rebuilt in zip(
            points[:LONGEST_TABLE], scores, result.reconstruction, strict=False
        )
    )
    sheet.table(map(Math, header), rows)


def _show_share(task: Task, result: Reduced, sheet: Sheet) -> None:
    tex, values, count = sheet.tex, result.spectrum.values, task.components
    names = [f"{LAMBDA}_{{{j}}}" for j in range(1, len(values) + 1)]
    sheet.subheading(_key(task, "kept"))
    sheet.say(_key(task, "share"))
    formula = rf"\frac{{{' + '.join(names[:count])}}}{{{' + '.join(names)}}}"
    numbers = rf"\frac{{{tex.sum(values[:count])}}}{{{tex.sum(values)}}}"
    sheet.chain(r"\eta", formula, numbers, result=result.explained)


def _figure(task: Task, result: Reduced, sheet: Sheet) -> None:
    points, rebuilt = plots.positions(task.group.points), plots.positions(result.reconstruction)
    marks: list[Mark] = [Points(points)] if sheet.data.points else plots.samples(sheet)
    marks.append(Points(rebuilt, None, "ring", legend=sheet.words.plain("pca.rebuilt")))
    centre = floats(result.moments.mean)
    if task.is_centred:
        marks.append(plots.mean("", centre, sheet))
    frame = plots.window(marks, sheet, plots.positions(centre[None]))
    if len(centre) == 1:
        sheet.figure(sheet.words("pca.figure-line"), plots.plot(marks, sheet, frame))
        return
    reach = np.hypot(frame.right - frame.left, frame.top - frame.bottom)
    lines = tuple(
        plots.positions(centre + np.outer((-reach, reach), vector))
        for vector in floats(result.spectrum.vectors[: task.components])
    )
    curves = [Curve(lines, style="bold", legend=sheet.words.plain("pca.axis"))]
    lost = tuple((a, b) for a, b in zip(points, rebuilt, strict=True) if a != b)
    curves += [Curve(lost, style="dotted")] * bool(lost)
    caption = sheet.words("pca.figure" if lost else "pca.figure-lossless")
    sheet.figure(caption, plots.plot([*curves, *marks], sheet, frame))


KIND = Kind(
    name="pca",
    options=("components", "centred"),
    read=read,
    solve=reduce_dimension,
    confirm=confirm,
    question=question,
    conventions=conventions,
    explain=explain,
    derivations=("eigenvector-orthogonality", "pca-error"),
    generator=GENERATOR,
    mistakes=MISTAKES,
    trains_on_points=lambda _: True,
)
