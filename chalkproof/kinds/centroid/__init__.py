"""The centroid classifier, and the training points that it gets wrong."""

import numpy as np

from chalkproof.confirming import moments as confirming
from chalkproof.confirming.margins import confirm_separability, constraint_rows
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.kinds.centroid.draw import GENERATOR
from chalkproof.lab.rules import Rule, side_of_plane
from chalkproof.mistakes.centroid import MISTAKES
from chalkproof.writing import margins, plots
from chalkproof.writing.inverse import show_mean
from chalkproof.writing.sheet import LONGEST_TABLE, MU, Sheet, T, W, X
from chalkproof.writing.wording import Filling
from derive.algebra import linear
from derive.algebra.exact import HALF, sign
from derive.data import Data
from derive.solvers.centroid import Centroid, centroid
from derive.solvers.margins import weight_rows
from numeric.witnesses.witness import ROUNDING, Witness, floats
from reports.document import Math, Text
from reports.figures.geometry import Label, Mark, Points

REST = MU + "_{-}"


def read(request: Request) -> Data:
    request = request.on_training_points()
    request.require_classes()
    request.require_class_points()
    return request.data


def confirm(data: Data, result: Centroid, witness: Witness) -> None:
    own = confirming.mean(data.classes[0], witness)
    rest = np.vstack([floats(group.points) for group in data.classes[1:]])
    other, size = rest.mean(axis=0), own.size + np.abs(rest).max(axis=0)
    witness.agree(("rest_mean",) if data.names[2:] else ("mean", data.names[1]), other, size)
    w = own.value - other
    alpha = (other @ other - own.value @ own.value) / 2
    witness.agree(("w",), w, size)
    witness.agree(("alpha",), alpha, size @ size)
    weights, sizes = np.append(w, alpha), np.append(size, size @ size)
    signs = np.array([-1] + [1] * len(data.names[1:]))
    for name, query in data.named_queries:
        x = np.append(floats(query), 1)
        witness.agree(("score", name), weights @ x, sizes @ abs(x))
        witness.least(("decision", name), data.names, signs * (weights @ x), sizes @ abs(x))
    rows = constraint_rows(data, 2, True)[:, 0]
    found, slack = rows @ weights, ROUNDING * np.abs(rows) @ sizes
    least, most = int(np.sum(found <= -slack)), int(np.sum(found <= slack))
    if witness.exact("misclassified") not in range(least, most + 1):
        raise witness.contradiction(("misclassified",), f"between {least} and {most}")
    if witness.exact("misclassified") == most:
        witness.confirm(("misclassified",))
    confirm_separability(data, result.separability, witness)


def question(data: Data, sheet: Sheet) -> Text:
    extra = [sheet.words("centroid.ask-query")] * bool(data.queries)
    key = "centroid.ask" if data.names[2:] else "centroid.ask-two"
    return sheet.words.joined([sheet.words(key, owner=sheet.owner(data.names[0])), *extra])


def conventions(data: Data, sheet: Sheet) -> list[Text]:
    labels = sheet.words("margins.labels", owner=sheet.owner(data.names[0]))
    return [labels, sheet.words("centroid.convention")]


def explain(data: Data, result: Centroid, sheet: Sheet) -> None:
    score = sheet.tex.quadric(margins.affine((*result.w, result.alpha), data.dimension))
    _show_plane(data, result, sheet)
    sheet.chain(f"f({X})", rf"{W}{T} {X} + \alpha", score)
    if not any(result.w):
        sheet.say("centroid.coincide")
    _show_training(data, result, sheet)
    plane = () if result.wrong else (*result.w, result.alpha)
    margins.show_separability(result.separability, sheet, plane)
    if result.wrong and result.separability.proof.plane:
        sheet.say("centroid.blind")
    if data.queries:
        sheet.subheading("margins.queries")
    for i, query in enumerate(data.queries):
        numbers = f"{sheet.tex.dot(result.w, query)} + {sheet.tex.factor(result.alpha)}"
        sheet.chain(f"f({sheet.query_symbol(i)})", numbers, result=result.query_scores[i])
        sheet.paragraph(reason(data, result, i, sheet))
    if plots.can_draw(sheet):
        _figure(data, result, sheet)
    counts = {"wrong": len(result.wrong), "count": len(result.scores)}
    clause = margins.separability_clause(result.separability, sheet)
    if data.names[2:]:
        clause = sheet.words("centroid.merged", owner=sheet.owner(data.names[0]), clause=clause)
    sheet.conclude(
        sheet.words(_key("conclusion", result), f=sheet.stated(f"f({X})", score), **counts),
        clause,
        *(_decision(data, result, i, sheet) for i in range(len(data.queries))),
    )


def _key(stem: str, result: Centroid) -> str:
    return f"centroid.{stem}" if result.wrong else f"centroid.{stem}-faultless"


def _show_plane(data: Data, result: Centroid, sheet: Sheet) -> None:
    tex, (own, other) = sheet.tex, result.means
    first, second = (sheet.of(MU, name) for name in data.names[:2])
    sheet.say("centroid.rule")
    show_mean(data.classes[0], own, sheet)
    if data.names[2:]:
        second, rest = REST, [point for group in data.classes[1:] for point in group.points]
        sheet.say("centroid.rest", count=len(rest))
        summed = rf"\frac{{1}}{{{len(rest)}}} \cdot {tex.factor(linear.add(*rest))}"
        sheet.chain(second, summed, result=other)
    else:
        show_mean(data.classes[1], other, sheet)
    sheet.say("centroid.plane")
    sheet.chain(W, f"{first} - {second}", tex.minus(own, other), result=result.w)
    middle = linear.scale(HALF, linear.add(own, other))
    formula = rf"-{W}{T} \frac{{{first} + {second}}}{{2}}"
    numbers = rf"-\left({tex.dot(result.w, middle)}\right)"
    sheet.chain(r"\alpha", formula, numbers, result=result.alpha)


def _show_training(data: Data, result: Centroid, sheet: Sheet) -> None:
    words = sheet.words
    points = [(group.name, point) for group in data.classes for point in group.points]
    sheet.subheading("centroid.training")
    sheet.say(_key("count", result), wrong=len(result.wrong), count=len(points))
    shown = tuple(range(len(points)))
    if len(points) > LONGEST_TABLE:
        shown = result.wrong[:LONGEST_TABLE]
        if not shown:
            return
        sheet.say("centroid.abridged", most=LONGEST_TABLE)

    def row(i: int) -> list[Filling]:
        (name, point), score = points[i], result.scores[i]
        outcome = "right" if i not in result.wrong else "wrong" if sign(score) else "on"
        label = Math("+1" if name == data.names[0] else "-1")
        return [sheet.point(point), name, label, sheet.value(score), words(f"centroid.{outcome}")]

    header: list[Filling] = [
        words("common.point"),
        words("common.class-header"),
        Math("y"),
        Math(f"f({X})"),
    ]
    sheet.table([*header, words("centroid.outcome")], map(row, shown))


def _figure(data: Data, result: Centroid, sheet: Sheet) -> None:
    marks: list[Mark] = [plots.mean(data.names[0], result.means[0], sheet)]
    if data.names[2:]:
        label = Label("μ", "−", symbol=True)
        marks.append(Points(plots.positions(result.means[1:]), None, "mean", (label,)))
    else:
        marks.append(plots.mean(data.names[1], result.means[1], sheet))
    if wrong := tuple(result.separability.constraints[i].point for i in result.wrong):
        legend = sheet.words.plain("centroid.wrong")
        marks.append(Points(plots.positions(wrong), None, "ring", legend=legend))
    labels = (data.names[0], sheet.words.plain("centroid.others")) if data.names[2:] else data.names
    plot = margins.linear_plot(weight_rows((*result.w, result.alpha), 2), labels, marks, sheet)
    sheet.figure(sheet.words(_key("figure", result)), plot)


def _decision(data: Data, result: Centroid, position: int, sheet: Sheet) -> Text:
    side = sign(result.query_scores[position])
    if side > 0 or len(data.names) == 2:
        return sheet.decision(position, result.decisions[position])
    key = "centroid.outside" if side else "centroid.between"
    return sheet.words(key, query=sheet.query(position), name=data.names[0])


def reason(data: Data, result: Centroid, position: int, sheet: Sheet) -> Text:
    score, decision = result.query_scores[position], _decision(data, result, position, sheet)
    side = sheet.words(f"margins.sign{sign(score):+}")
    return sheet.words("centroid.reason", score=sheet.value(score), side=side, so=decision)


def rules(data: Data, result: Centroid) -> list[Rule]:
    """None for more than two classes, of which it tells only the first from the rest."""
    return [] if data.classes[2:] else [side_of_plane(result.w, result.alpha)]


KIND = Kind(
    name="centroid",
    read=read,
    solve=centroid,
    confirm=confirm,
    question=question,
    conventions=conventions,
    explain=explain,
    derivations=("centroid-is-med",),
    reason=reason,
    rules=rules,
    trains_on_points=lambda _: True,
    generator=GENERATOR,
    mistakes=MISTAKES,
)
