"""Whitening a covariance, and the Mahalanobis distance that results."""

from dataclasses import replace

import numpy as np
from derive.solvers.moments import average

from chalkproof.confirming import moments as confirming
from chalkproof.confirming.prototypes import square_size
from chalkproof.confirming.spectrum import confirm_spectrum
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.errors import shortened, suggestion
from chalkproof.kinds.whitening.draw import GENERATOR
from chalkproof.mistakes.whitening import MISTAKES
from chalkproof.writing import plots
from chalkproof.writing.eigen import show_spectrum
from chalkproof.writing.inverse import (
    LARGEST_WRITTEN,
    divisor_convention,
    sandwich,
    show_mean,
    show_moments,
)
from chalkproof.writing.sheet import MU, SIGMA, Sheet, T
from derive.algebra import linear
from derive.algebra.exact import ZERO
from derive.data import Group
from derive.solvers.whitening import FORMS, Measured, Task, Whitened, pooling_weights, whiten
from numeric import Whitening
from numeric.errors import SingularCovariance
from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import Witness, floats
from reports.document import Math, Text
from reports.figures.geometry import Mark, Points

MOST_TERMS = 50_000


def read(request: Request) -> Task:
    data, form = request.data, request.option("form", "pca").choice(FORMS)
    anchors = data.classes or (data.unlabelled,) * bool(data.points)
    if "of" in request.options:
        sources = _sources(request)
        anchors = sources if len(sources) == 1 and sources[0].name else anchors
    elif data.covariance:
        sources = ()
    elif len(anchors) == 1:
        sources = anchors
    elif anchors:
        remedy = f"Write `whitening: {{of: {data.names[0]}}}`, or `of: pooled`, or `of: all`."
        raise request.entry.refusal("it is not said whose covariance to whiten", remedy)
    else:
        raise request.entry.refusal("needs a covariance", "Add `covariance:` or `points:`.")
    request.require_covariances(sources)
    if (terms := len(data.queries) * len(anchors) * data.dimension**2) > MOST_TERMS:
        cause = f"queries × classes × dimension² is {terms}, and the limit is {MOST_TERMS}"
        raise request.entry.refusal(cause, "Use fewer queries.")
    return Task(data, form, sources, anchors, "form" in request.options)


def _sources(request: Request) -> tuple[Group, ...]:
    field, classes = request.options["of"], request.data.classes
    request.require_classes(1)
    word = field.text()
    named = [g for g in classes if g.name == word]
    named = named or [g for g in classes if g.name.lower() == word.lower()]
    if len(named) == 1:
        return tuple(named)
    if word.lower() not in ("pooled", "all"):
        choices = [*request.data.names, "pooled", "all"]
        raise field.refusal(f"there is no class {shortened(word)}", suggestion(word, choices))
    request.require_class_points()
    if word.lower() == "all":
        return (Group("", tuple(point for group in classes for point in group.points)),)
    if any(group.covariance for group in classes):
        raise field.refusal("a given covariance cannot be pooled", "Remove `covariance:` or `of:`.")
    return classes


def confirm(task: Task, result: Whitened, witness: Witness) -> None:
    groups = [g for g in (*task.sources, *task.anchors) if g.name in result.means]
    means = {group.name: confirming.mean(group, witness) for group in groups}
    covariance = _float_covariance(task, witness)
    try:
        model = Whitening.from_covariance(covariance.value, form=task.form)
    except SingularCovariance:
        return
    values, size = model.eigenvalues_, float(covariance.size.sum())
    # The estimator decomposes a factor of the inverse, which costs the large eigenvalues accuracy.
    loss = float(np.sqrt(values[0] / values[-1]))
    vectors = confirm_spectrum(values, model.eigenvectors_, size * loss, witness)
    form = model.matrix_.T @ model.matrix_
    if (form_size := confirming.inverse_size(form, covariance)) is None:
        return
    # Whichever eigenvectors were chosen, W is numeric's own W turned by a rotation.
    w = model.matrix_
    w = vectors.value @ model.eigenvectors_.T @ w if task.form == "pca" else w
    w_size = (vectors.size + size / values[-1]) / np.sqrt(values[-1])
    witness.agree(("W",), w, w_size)
    origin = Estimate(np.zeros(len(w)), np.zeros(len(w)))
    for measured in result.measured:
        query, mean = (
            floats(measured.query),
            means[measured.anchor.name] if measured.anchor else origin,
        )
        offset = query - mean.value
        image_size = w_size @ np.abs(offset) + np.abs(w) @ (np.abs(query) + mean.size)
        witness.agree(("whitened", *measured.labels), w @ offset, image_size)
        square = np.sum(model.transform(offset[None]) ** 2)
        size = square_size(query, mean, Estimate(form, form_size))
        witness.agree(("distance2", *measured.labels), square, size)


def _float_covariance(task: Task, witness: Witness) -> Estimate:
    found = [confirming.covariance(group, task.data.divisor, witness) for group in task.sources]
    if len(found) < 2:
        return found[0] if found else confirming.given(floats(task.data.covariance))
    weights = [len(group.points) - (task.data.divisor == "n-1") for group in task.sources]
    value, size = np.average([(c.value, c.size) for c in found], axis=0, weights=weights)
    witness.agree(("pooled",), value, size)
    return Estimate(value, size)


def _whose(task: Task, sheet: Sheet) -> Text:
    if len(task.sources) != 1:
        return sheet.words("whitening.pooled" if task.sources else "whitening.given")
    name = task.sources[0].name
    if not name and task.data.classes:
        return sheet.words("whitening.all")
    return sheet.words("whitening.own", owner=sheet.owner(name))


def question(task: Task, sheet: Sheet) -> Text:
    asks = [sheet.words(f"whitening.ask-{task.form}", whose=_whose(task, sheet))]
    if task.data.queries:
        asks.append(sheet.words("whitening.ask-mean" if task.anchors else "whitening.ask-origin"))
    return sheet.words.joined(asks)


def conventions(task: Task, sheet: Sheet) -> list[Text]:
    order, factors = sheet.words("spectrum.convention"), sheet.words("whitening.convention")
    return [*divisor_convention(task.sources, sheet), order, factors]


def explain(task: Task, result: Whitened, sheet: Sheet) -> None:
    tex = sheet.tex
    sheet.say("whitening.goal", whose=_whose(task, sheet))
    _show_covariance(result, sheet)
    if sheet.first_time("decoupling", result.covariance):
        _show_factors(result, sheet)
    else:
        sheet.say("whitening.again")
    vectors = result.spectrum.vectors
    factors = (linear.transpose(vectors),) * (task.form == "zca") + (result.scaling, vectors)
    formula = r"\Phi " * (task.form == "zca") + rf"\Lambda^{{-1/2}} \Phi{T}"
    is_small = len(vectors) <= 3
    sheet.say(f"whitening.combine-{task.form}")
    sheet.chain("W", formula, tex.times(*factors) if is_small else "", result=result.w)
    sheet.say("whitening.check")
    check = (result.w, result.covariance, linear.transpose(result.w))
    sheet.chain(f"W {SIGMA} W{T}", tex.times(*check) if is_small else "", tex(result.whitened))
    if result.measured:
        sheet.subheading("whitening.distances")
    for measured in result.measured:
        _show_distance(result, measured, sheet)
    if plots.can_draw(sheet):
        _figure(task, result, sheet)
    shown = sheet.stated("W", tex(result.w)) if is_small else Math(f"W = {formula}")
    sheet.conclude(sheet.words("whitening.conclusion", w=shown))


def _show_covariance(result: Whitened, sheet: Sheet) -> None:
    for found in result.moments:
        show_moments(found, sheet)
    symbols = [sheet.of(SIGMA, found.group.name) for found in result.moments]
    if symbols[1:]:
        sheet.say("whitening.pooling")
        formula = sheet.tex.combination(zip(pooling_weights(result.moments), symbols, strict=True))
        sheet.chain(SIGMA, formula, result=result.covariance)
    elif symbols and symbols != [SIGMA]:
        sheet.say("whitening.alias", symbol=Math(symbols[0]))


def _show_factors(result: Whitened, sheet: Sheet) -> None:
    tex, spectrum = sheet.tex, result.spectrum
    sheet.subheading("whitening.eigen")
    show_spectrum(spectrum, SIGMA, sheet)
    sheet.subheading("whitening.factors")
    sheet.say("whitening.collect")
    sheet.chain(r"\Phi", tex(linear.transpose(spectrum.vectors)))
    sheet.chain(r"\Lambda", tex(linear.diagonal(spectrum.values)))
    sheet.say("whitening.decouple")
    sheet.chain("W_{1}", rf"\Phi{T}", tex(spectrum.vectors))
    sheet.say("whitening.scale")
    sheet.chain("W_{2}", r"\Lambda^{-1/2}", result=result.scaling)


def _show_distance(result: Whitened, measured: Measured, sheet: Sheet) -> None:
    tex, anchor = sheet.tex, measured.anchor
    position = int(measured.labels[0][1:]) - 1
    offset, y = sheet.query_symbol(position), r"\mathbf{y}"
    if anchor:
        show_mean(anchor, result.means[anchor.name], sheet)
        offset = f"({offset} - {sheet.of(MU, anchor.name)})"
        sheet.say(
            "whitening.from-mean", query=sheet.query(position), owner=sheet.owner(anchor.name)
        )
    else:
        sheet.say("whitening.from-origin", query=sheet.query(position))
    numbers = tex.times(result.w, measured.offset) if len(result.w) <= LARGEST_WRITTEN else ""
    sheet.chain(y, f"W {offset}", numbers, result=measured.image)
    squares = " + ".join(map(tex.power, measured.image))
    sheet.chain("d_{E}^{2}", f"{y}{T} {y}", squares, result=measured.square)
    sheet.say("whitening.same")
    inverse = result.inverse
    sheet.chain(
        "d_{M}^{2}",
        f"{offset}{T} {SIGMA}^{{-1}} {offset}",
        sandwich(inverse, measured.offset, sheet),
        result=linear.quadratic_form(inverse, measured.offset),
    )


def _figure(task: Task, result: Whitened, sheet: Sheet) -> None:
    w, shape = floats(result.w), floats(result.covariance)
    centres = [(m.group.name, m.mean) for m in result.moments]
    centres = centres or [(g.name, g.mean or average(g.points)) for g in task.anchors]
    panels = []
    for matrix, letter, title in ((np.eye(len(w)), "x", "before"), (w, "y", "after")):
        marks: list[Mark] = []
        for mark in plots.samples(sheet) + plots.queries(sheet):
            assert isinstance(mark, Points)
            moved = np.array(mark.positions)[:, : len(w)] @ matrix.T
            marks.append(replace(mark, positions=plots.positions(moved)))
        for name, mean in centres or [("", (ZERO,) * len(w))]:
            centre = plots.mean(name, matrix @ floats(mean), sheet)
            outline = plots.contour(matrix @ floats(mean), matrix @ shape @ matrix.T, centre.series)
            marks += [outline, centre] if centres else [outline]
        plot = plots.plot(marks, sheet, letter=letter)
        panels.append(replace(plot, title=sheet.words.plain(f"whitening.{title}")))
    sheet.figure(sheet.words("whitening.figure"), *panels)


KIND = Kind(
    name="whitening",
    options=("form", "of"),
    read=read,
    solve=whiten,
    confirm=confirm,
    question=question,
    conventions=conventions,
    explain=explain,
    derivations=("eigenvector-orthogonality", "whitening"),
    generator=GENERATOR,
    mistakes=MISTAKES,
)
