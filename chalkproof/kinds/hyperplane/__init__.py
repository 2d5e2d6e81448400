"""The normal of a hyperplane, and signed distances from it."""

from dataclasses import replace

import numpy as np

from chalkproof import limits
from chalkproof.engine.kind import Kind
from chalkproof.engine.request import Request
from chalkproof.kinds.hyperplane.draw import GENERATOR
from chalkproof.mistakes.hyperplane import MISTAKES
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet, W
from derive.algebra.exact import sign
from derive.solvers.hyperplane import SIDES, Located, Measured, Task, measure
from derive.typeset import coordinate
from numeric.witnesses.witness import ROUNDING, Witness, floats
from reports.document import Math, Text
from reports.figures.geometry import Arrow, Curve, Label, Mark, Points

NORM = rf"\|{W}\|"
NORMAL = r"\mathbf{n}"


def read(request: Request) -> Task:
    data, field = request.data, request.required("w", "[3, 4], alpha: 10")
    w, alpha = field.vector(), request.option("alpha", "0").number()
    if len(w) > limits.DIMENSION:
        cause = f"there are {len(w)} dimensions, and the limit is {limits.DIMENSION}"
        raise field.refusal(cause, "Use fewer features.")
    if (data.queries or data.classes or data.points) and len(w) != data.dimension:
        other = "the query has" if data.queries else "the data have"
        cause = f"the dimension is {len(w)}, but {other} dimension {data.dimension}"
        raise field.refusal(cause, "Give w one entry for each coordinate, and alpha separately.")
    if not any(map(sign, w)):
        cause = "the zero vector is normal to no hyperplane"
        raise field.refusal(cause, "Make at least one entry non-zero.")
    return Task(replace(data, dimension=len(w)), w, alpha)


def confirm(task: Task, result: Measured, witness: Witness) -> None:
    w, alpha = floats(task.w), float(task.alpha)
    norm = np.linalg.norm(w)
    witness.agree(("norm",), norm, norm)
    witness.agree(("unit_normal",), w / norm, 1)
    witness.agree(("origin_distance",), abs(alpha) / norm, 0)
    for name, exact in task.data.named_queries:
        query = floats(exact)
        terms = np.abs(w) @ np.abs(query)
        distance, size = (w @ query + alpha) / norm, (terms + abs(alpha)) / norm
        witness.agree(("dot", name), w @ query, terms)
        witness.agree(("signed_distance", name), distance, size)
        if abs(distance) > ROUNDING * size:
            witness.same(("side", name), SIDES[int(np.sign(distance))])
        elif witness.exact("side", name) == SIDES[0]:
            witness.confirm(("side", name))
        # The shortest move that reaches the hyperplane, found without the distance formula.
        move = np.linalg.lstsq(w[None], [-alpha - w @ query], rcond=None)[0]
        witness.agree(("foot", name), query + move, np.abs(query) + size)


def _equation(task: Task, sheet: Sheet) -> Math:
    terms = [(entry, coordinate(i, len(task.w))) for i, entry in enumerate(task.w, 1)]
    return sheet.stated(sheet.given.combination([*terms, (task.alpha, "")]), "0")


def question(task: Task, sheet: Sheet) -> Text:
    asks = [sheet.words("hyperplane.ask", equation=_equation(task, sheet))]
    if task.data.queries:
        asks.append(sheet.words("hyperplane.ask-queries"))
    return sheet.words.joined(asks)


def conventions(task: Task, sheet: Sheet) -> list[Text]:
    return [sheet.words("hyperplane.convention")]


def explain(task: Task, result: Measured, sheet: Sheet) -> None:
    tex, words = sheet.tex, sheet.words
    w, alpha = sheet.stated(W, tex.point(task.w)), sheet.stated(r"\alpha", tex(task.alpha))
    sheet.say("hyperplane.normal", w=w, alpha=alpha)
    squares = " + ".join(map(tex.power, task.w))
    sheet.chain(NORM, rf"\sqrt{{{W} \cdot {W}}}", rf"\sqrt{{{squares}}}", result=result.norm)
    sheet.say("hyperplane.unit")
    numbers = rf"\frac{{1}}{{{tex(result.norm)}}} \cdot {tex.factor(task.w)}"
    sheet.chain(NORMAL, rf"\frac{{{W}}}{{{NORM}}}", numbers, result=result.normal)
    sheet.say("hyperplane.origin")
    numbers = rf"\frac{{\left|{tex(task.alpha)}\right|}}{{{tex(result.norm)}}}"
    sheet.chain("d_{0}", rf"\frac{{|\alpha|}}{{{NORM}}}", numbers, result=result.origin_distance)
    clauses = [words("hyperplane.from-origin", distance=sheet.value(result.origin_distance))]
    for position, located in enumerate(result.located):
        _show_query(task, result, position, located, sheet)
        query, distance = sheet.query(position), sheet.value(located.distance)
        clauses.append(words(f"hyperplane.is-{located.side}", query=query, distance=distance))
    if len(task.w) <= 2:
        _figure(task, result, sheet)
    sheet.conclude(*clauses)


def _show_query(task: Task, result: Measured, position: int, found: Located, sheet: Sheet) -> None:
    tex, q = sheet.tex, sheet.query_symbol(position)
    sheet.say("hyperplane.signed", query=sheet.query(position))
    products = tex.dot(task.w, found.query)
    sheet.chain(rf"{W} \cdot {q}", products, result=found.dot)
    formula = rf"\frac{{{W} \cdot {q} + \alpha}}{{{NORM}}}"
    numbers = rf"\frac{{{tex.sum((found.dot, task.alpha))}}}{{{tex(result.norm)}}}"
    sheet.chain(f"d({q})", formula, numbers, result=found.distance)
    if found.side == SIDES[0]:
        sheet.say("hyperplane.on")
        return
    sheet.paragraph(sheet.words(f"hyperplane.{found.side}"), sheet.words("hyperplane.foot"))
    foot = r"\mathbf{p}" + (f"_{{{position + 1}}}" if result.located[1:] else "")
    numbers = f"{tex(found.query)} - {tex.times(found.distance, result.normal)}"
    sheet.chain(foot, rf"{q} - d({q}) \, {NORMAL}", numbers, result=found.foot)


def _figure(task: Task, result: Measured, page: Sheet) -> None:
    # A file with no data has no dimension of its own, so the figure takes that of w.
    sheet = Sheet(page.words.lang, page.tex, task.data)
    normal = floats(result.normal)
    base = -float(task.alpha) / float(result.norm) * normal
    origin = Points(((0.0, 0.0),), labels=(Label("O", symbol=True),))
    marks: list[Mark] = [*plots.samples(sheet), origin, *plots.queries(sheet)]
    for index, found in enumerate(result.located, 1):
        if found.side != SIDES[0]:
            drop = plots.positions((found.query, found.foot))
            label = Label("p", str(index) if result.located[1:] else "", symbol=True)
            marks += [Curve((drop,), style="dashed"), Points(drop[1:], labels=(label,))]
    frame = plots.window(marks, sheet, plots.positions(base[None]))
    ends = plots.positions(np.array([base, base + 0.15 * (frame.right - frame.left) * normal]))
    if len(normal) == 1:
        ends = tuple((x, 0.5) for x, _ in ends)
    frame = plots.window(marks, sheet, ends)
    line = plots.positions(np.array([[base[0], -1], [base[0], 1]]))
    if len(normal) == 2:
        reach = frame.right - frame.left + frame.top - frame.bottom
        along = reach * np.array([-normal[1], normal[0]])
        line = plots.positions(np.array([base - along, base + along]))
    plane = Curve((line,), style="bold", label=Label("H", symbol=True))
    plot = plots.plot([plane, Arrow(ends[0], ends[1]), *marks], sheet, frame)
    key = "hyperplane.figure-queries" if result.located else "hyperplane.figure"
    page.figure(page.words(key), plot)


KIND = Kind(
    name="hyperplane",
    options=("w", "alpha"),
    read=read,
    solve=measure,
    confirm=confirm,
    question=question,
    conventions=conventions,
    explain=explain,
    derivations=("hyperplane-normal", "signed-distance"),
    generator=GENERATOR,
    mistakes=MISTAKES,
)
