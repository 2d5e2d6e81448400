"""Fisher's linear discriminant: scatter matrices, direction, projections and threshold."""

import numpy as np
from sympy import Rational

from numeric.witnesses.fisher import confirm
from numeric.witnesses.witness import Floats, floats
from chalkproof.kinds.fisher.draw import GENERATOR
from chalkproof.lab.rules import side_of_plane
from chalkproof.mistakes.fisher import MISTAKES
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.writing import plots
from chalkproof.writing.moments import (
    LONGEST_SUM,
    divisor_convention,
    show_inverse,
    show_mean,
    show_moments,
)
from chalkproof.writing.sheet import LONGEST_TABLE, MU, SIGMA, Sheet, T, W, X
from derive.algebra import linear
from derive.algebra.exact import ONE, ZERO, compare, total
from derive.algebra.linear import Vector
from derive.algebra.quadric import Quadric
from derive.data import Group
from derive.solvers.fisher import FORMS, Discriminant, Spread, Task, discriminate, within_scatter
from chalkproof.engine.work import Work
from reports.document import Text
from reports.figures.geometry import Arrow, Curve, Mark

WITHIN, BETWEEN = "S_{W}", "S_{B}"
SIDES = {1: "above", 0: "level", -1: "below"}


def read(request: Request) -> Task:
    data = request.data
    if len(data.classes) != 2:
        cause = f"needs exactly two classes, and there are {len(data.classes)}"
        raise request.entry.refusal(cause, "List two under `classes:`, such as `A: (0,0) (1,2)`.")
    form = request.option("scatter", "sum").choice(FORMS)
    task = Task(data, form, (ONE, ONE))
    if task.uses_covariances:
        request.require_covariances(data.classes)
    else:
        request = request.on_training_points()
        data, task = request.data, Task(request.data, form, task.weights)
    bare = [group.name for group in data.classes if not group.points]
    if bare and not task.uses_covariances:
        cause = f"a scatter matrix needs the points of class {bare[0]}, not its mean"
        raise request.class_refusal(bare[0], cause, "List them, or use `scatter: covariance`.")
    if task.is_weighted:
        task = Task(data, form, _priors(request))
    (first, second), within = within_scatter(task, Work())
    if (rank := linear.inertia(within).rank) < data.dimension:
        cause = f"the within-class scatter is singular (rank {rank} of {data.dimension})"
        raise request.entry.refusal(cause, "Add points in other directions, or drop a feature.")
    if not any(map(compare, first.mean, second.mean)):
        cause = "the two means are equal, so no direction separates them"
        raise request.entry.refusal(cause, "Move one of the classes.")
    return task


def _priors(request: Request) -> Vector:
    groups = request.data.classes
    given = tuple(group.prior for group in groups if group.prior is not None)
    if not given and all(group.points for group in groups):
        count = sum(len(group.points) for group in groups)
        return tuple(Rational(len(group.points), count) for group in groups)
    if len(given) < len(groups):
        cause = "a weighted scatter needs the prior of both classes, or their points and no prior"
        raise request.entry.refusal(cause, "Give each class a `prior:`.")
    if compare(total(given), ONE):
        raise request.entry.refusal(f"the priors sum to {total(given)}", "Make them sum to 1.")
    return given


def _formulas(task: Task, sheet: Sheet) -> tuple[str, str, str]:
    """Those of the within-class scatter, the between-class scatter and the direction."""
    names, letter = task.data.names, SIGMA if task.uses_covariances else "S"
    terms = [f"{sheet.of('P', n)} " * task.is_weighted + _own(letter, n, sheet) for n in names]
    gap = f"({sheet.of(MU, names[0])} - {sheet.of(MU, names[1])})"
    return " + ".join(terms), f"{gap}{gap}{T}", f"{WITHIN}^{{-1}} {gap}"


def _own(letter: str, name: str, sheet: Sheet) -> str:
    """A class's matrix. A tilde keeps the scatter of a class B or W apart from S_B and S_W."""
    clashes = letter == "S" and {"B", "W"} & set(sheet.subscripts.values())
    return sheet.of(r"\tilde{S}" if clashes else letter, name)


def question(task: Task, sheet: Sheet) -> Text:
    keys = ["fisher.ask", *["fisher.ask-queries"] * bool(task.data.queries)]
    return sheet.words.joined(map(sheet.words, keys))


def conventions(task: Task, sheet: Sheet) -> list[Text]:
    words, groups = sheet.words, task.data.classes
    within, between, w = map(sheet.stated, (WITHIN, BETWEEN, W), _formulas(task, sheet))
    told = [words(f"fisher.form-{task.form}", formula=within)]
    if task.uses_covariances:
        told += divisor_convention(groups, sheet)
    else:
        told.append(words("fisher.undivided"))
    if task.is_weighted:
        pairs = zip(task.data.names, task.weights, strict=True)
        priors = [(sheet.stated(sheet.of("P", name), sheet.given(p)),) for name, p in pairs]
        key = "fisher.priors-counted" if groups[0].prior is None else "fisher.priors-given"
        told.append(words(key, priors=words.joined(priors, "common.pause")))
    return [*told, words("fisher.convention", between=between, w=w), words("fisher.rule")]


def explain(task: Task, result: Discriminant, sheet: Sheet) -> None:
    sheet.say("fisher.aim")
    for group, spread in zip(task.data.classes, result.spreads, strict=True):
        _show_spread(group, spread, sheet)
    _show_direction(task, result, sheet)
    _show_threshold(task, result, sheet)
    w = sheet.stated(W, sheet.tex.point(result.w))
    clauses = [sheet.words("fisher.result", w=w, threshold=sheet.value(result.threshold))]
    for position, (y, winners) in enumerate(result.queries):
        sheet.say("fisher.query", query=sheet.query(position))
        numbers = sheet.tex.dot(result.w, task.data.queries[position])
        sheet.chain(f"{W}{T} {sheet.query_symbol(position)}", numbers, result=y)
        clauses.append(sheet.decision(position, winners))
        sheet.say(f"fisher.{SIDES[compare(y, result.threshold)]}", decision=clauses[-1])
    if plots.can_draw(sheet):
        _figure(task, result, sheet)
    sheet.conclude(*clauses)


def reason(task: Task, result: Discriminant, position: int, sheet: Sheet) -> Text:
    y, winners = result.queries[position]
    return sheet.words(
        "fisher.reason",
        projection=sheet.value(y),
        threshold=sheet.value(result.threshold),
        decision=sheet.decision(position, winners),
    )


def _show_spread(group: Group, spread: Spread, sheet: Sheet) -> None:
    if spread.moments:
        show_moments(spread.moments, sheet)
        return
    show_mean(group, spread.mean, sheet)
    sheet.say("fisher.scatter", owner=sheet.owner(group.name))
    offset = f"({X}_{{i}} - {sheet.of(MU, group.name)})"
    numbers = ""
    if len(group.points) * len(spread.mean) <= LONGEST_SUM:
        centred = (linear.subtract(point, spread.mean) for point in group.points)
        numbers = " + ".join(sheet.tex.times(u, (u,)) for u in centred)
    formula = rf"\sum_{{i=1}}^{{N}} {offset}{offset}{T}"
    sheet.chain(_own("S", group.name, sheet), formula, numbers, result=spread.matrix)


def _show_direction(task: Task, result: Discriminant, sheet: Sheet) -> None:
    tex, (within, between, w) = sheet.tex, _formulas(task, sheet)
    terms = (
        tex.times(weight, spread.matrix) if task.is_weighted else tex(spread.matrix)
        for weight, spread in zip(task.weights, result.spreads, strict=True)
    )
    sheet.say("fisher.within")
    sheet.chain(WITHIN, within, " + ".join(terms), result=result.within)
    gap = linear.subtract(*(spread.mean for spread in result.spreads))
    sheet.say("fisher.between")
    sheet.chain(BETWEEN, between, tex.times(gap, (gap,)), result=result.between)
    show_inverse(WITHIN, result.within, result.inverse, sheet)
    sheet.say("fisher.direction")
    sheet.chain(W, w, tex.times(result.inverse, gap), result=result.w)


def _show_threshold(task: Task, result: Discriminant, sheet: Sheet) -> None:
    names, words = task.data.names, sheet.words
    sheet.say("fisher.means")
    for name, spread, centre in zip(names, result.spreads, result.centres, strict=True):
        numbers = sheet.tex.dot(result.w, spread.mean)
        sheet.chain(sheet.of("m", name), f"{W}{T} {sheet.of(MU, name)}", numbers, result=centre)
    if 0 < sum(map(len, result.projections)) <= LONGEST_TABLE:
        sheet.say("fisher.points")
        rows: list[list[Text]] = [
            [(group.name,), (sheet.point(point),), (sheet.value(y),)]
            for group, projections in zip(task.data.classes, result.projections, strict=True)
            for point, y in zip(group.points, projections, strict=True)
        ]
        sheet.table(map(words, ("common.class-header", "common.point", "fisher.projection")), rows)
    sheet.say("fisher.threshold", name=names[0], other=names[1])
    sums = " + ".join(sheet.of("m", name) for name in names), sheet.tex.sum(result.centres)
    sheet.chain("t", *(rf"\frac{{{top}}}{{2}}" for top in sums), result=result.threshold)


def _figure(task: Task, result: Discriminant, sheet: Sheet) -> None:
    w, threshold, means = floats(result.w), float(result.threshold), result.spreads

    def costs(points: Floats) -> Floats:
        return np.outer(points @ w - threshold, [-1, 1])

    marks = plots.samples(sheet)
    marks += [
        plots.mean(name, s.mean, sheet) for name, s in zip(task.data.names, means, strict=True)
    ]
    marks += plots.queries(sheet)
    axis = _axis(task, result) if len(w) == 2 else []
    boundary = Quadric(linear.diagonal((ZERO,) * len(w)), result.w, -result.threshold)
    plot = plots.decision_plot([*axis, *marks], costs, [boundary], sheet)
    sheet.figure(sheet.words(f"fisher.figure-{len(w)}"), plot)


def _axis(task: Task, result: Discriminant) -> list[Mark]:
    """An arrow along w through the midpoint of the means, and each point's drop onto it."""
    w, middle = floats(result.w), floats([spread.mean for spread in result.spreads]).mean(axis=0)
    unit = w / np.linalg.norm(w)
    drops: list[Mark] = []
    reach = 0.0
    for series, (group, spread) in enumerate(zip(task.data.classes, result.spreads, strict=True)):
        points = floats(group.points or (spread.mean,))
        along = (points - middle) @ unit
        feet = plots.positions(middle + np.outer(along, unit))
        drops.append(
            Curve(tuple(zip(plots.positions(points), feet, strict=True)), series, "dashed")
        )
        reach = max(reach, 1.15 * np.abs(along).max())
    tail, head = plots.positions(middle + np.outer([-reach, reach], unit))
    return [*drops, Arrow(tail, head)]


KIND = Kind(
    name="fisher",
    options=("scatter",),
    read=read,
    solve=discriminate,
    confirm=confirm,
    question=question,
    conventions=conventions,
    explain=explain,
    derivations=("fisher-direction",),
    reason=reason,
    rules=lambda _, result: [side_of_plane(result.w, -result.threshold)],
    trains_on_points=lambda task: not task.uses_covariances,
    generator=GENERATOR,
    mistakes=MISTAKES,
)
