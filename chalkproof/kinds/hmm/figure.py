"""The trellis, as a table and as a figure."""

from itertools import pairwise, product

from chalkproof.engine.explaining import show_chain
from chalkproof.engine.work import Step
from chalkproof.writing.sheet import Sheet
from reports.figures.geometry import Curve, Label, Mark, Plot, Points, Window


def show_table(step: Step, sheet: Sheet) -> None:
    """Of the quantity that the step's formula names. Many states leave no room for one."""
    run, letter = step.scope, step.symbol
    rows = sorted(zip(step.value.members, step.value, strict=True), key=lambda x: x[0].value)
    if len(run["states"]) > 6:
        sheet.say("hmm.too-wide")
        return
    sheet.table(
        map(sheet.math, ("t", "o_{t}", *(f"{letter}_{{t}}({j})" for j in run["states"]))),
        (
            (time.label, str(symbol), *(sheet.math(sheet.tex(x)) for x in row))
            for (time, row), symbol in zip(rows, run["observed"], strict=True)
        ),
    )


def show_choice(step: Step, sheet: Sheet) -> None:
    """δ, and beside it every state that it can have come from."""
    own, tex = step.scope, sheet.tex
    if own["t"] == 1:
        show_chain(step, sheet)
        return
    scores = own("kept * into")
    terms = (rf"{tex(x)} \cdot {tex(a)}" for x, a in zip(own["kept"], own["into"], strict=True))
    line = rf"\max\left({', '.join(terms)}\right) \cdot {tex(own('b[j]'))}"
    sheet.chain(step.symbol, line, result=step.value)
    best = ", ".join(str(i) for i, x in enumerate(scores, 1) if x == max(scores))
    pointer = rf"\psi_{{{own['t']}}}({own['j']})"
    sheet.chain(rf"{pointer} \in \{{{best}\}}" if "," in best else f"{pointer} = {best}")


def draw(step: Step, sheet: Sheet) -> None:
    run = step.scope
    times, states = range(1, int(run["T"]) + 1), range(1, len(run["states"]) + 1)
    moves = [(i, j) for i, j in product(states, states) if run["A"][i - 1][j - 1]]
    path = tuple((t, -int(i)) for t, i in enumerate(run["path"], 1))
    names = tuple(Label(sheet.words.plain("hmm.state") + f" {i}") for i in states)
    marks: list[Mark] = [
        Curve(
            tuple(((s, -i), (t, -j)) for s, t in pairwise(times) for i, j in moves), None, "dotted"
        ),
        Curve((path,), 0, "bold"),
        Points(tuple((1, -i) for i in states), labels=names),
        Points(tuple((t, -i) for t in times for i in states)),
        Points(path, 0, "ring"),
    ]
    window = Window(1 - 0.2 * len(times), len(times) + 0.3, -len(states) - 0.3, -0.7)
    below = tuple(Label("o", str(t), symbol=True) for t in times)
    plot = Plot(window, tuple(marks), "diagram", categories=below)
    sheet.figure(sheet.words("hmm.figure"), plot)
