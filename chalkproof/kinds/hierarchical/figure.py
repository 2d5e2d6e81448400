"""The tables of distances, the list of merges, and the dendrogram."""

from collections.abc import Callable

from chalkproof.engine.work import Scope, Step
from chalkproof.floats import floats
from chalkproof.kinds.hierarchical.stages import Cluster, Pair, Stage
from chalkproof.writing.sheet import Sheet, X
from chalkproof.writing.wording import Filling
from derive.algebra.exact import ZERO, Number
from reports.document import Math
from reports.figures.geometry import XY, Curve, Label, Plot, Window

MOST_COLUMNS, MOST_NAMED = 8, 6


def _set(cluster: Cluster) -> str:
    names = [f"{X}_{{{i}}}" for i in cluster]
    names = [*names[:3], r"\ldots", names[-1]] if names[MOST_NAMED:] else names
    return rf"\{{{', '.join(names)}\}}"


def _d(pair: Pair) -> str:
    return f"d({', '.join(map(_set, pair))})"


def _short(gap: Number, sheet: Sheet) -> Math:
    """A mean of many roots would not fit in a table."""
    return sheet.stated("", sheet.tex.decimal(gap)) if gap.is_Add else sheet.value(gap)


def _table(stage: Stage, cell: Callable[[Number], Filling], sheet: Sheet) -> None:
    for first in range(0, len(stage.clusters), MOST_COLUMNS):
        columns = stage.clusters[first : first + MOST_COLUMNS]
        rows = (
            [Math(_set(a)), *(cell(ZERO if a == b else stage.gap(a, b)) for b in columns)]
            for a in stage.clusters
        )
        sheet.table([Math("d"), *(Math(_set(b)) for b in columns)], rows)


def show_given(run: Scope, sheet: Sheet, has_text: bool) -> None:
    if run["is_stated"] and sheet.first_time("distances", run["stated"]):
        sheet.say("hierarchical.given", n=int(run["n"]))
        _table(Stage.of(run["stated"]), lambda gap: sheet.math(sheet.given(gap)), sheet)


def show_table(step: Step, sheet: Sheet) -> None:
    stage = step.scope["old"]
    if step.scope["is_stated"] and len(stage.clusters) == step.scope["n"]:
        return  # the problem has this table
    _table(stage, lambda gap: _short(gap, sheet), sheet)


def show_links(step: Step, sheet: Sheet) -> None:
    stage, linkage = step.scope["old"], step.scope["linkage"]
    sizes = [len(own) if linkage == "average" else 1 for own in stage.nearest[0]]
    for other, both, gap in zip(stage.others, stage.to_both(), step.value, strict=True):
        if linkage in ("single", "complete"):
            name = r"\min" if linkage == "single" else r"\max"
            line = rf"{name}\left({', '.join(sheet.tex(x) for x in both)}\right)"
        else:
            terms = (
                rf"{size} \cdot " * (size > 1)
                + (rf"\left({sheet.tex(x)}\right)" if x.is_Add else sheet.tex(x))
                for size, x in zip(sizes, both, strict=True)
            )
            line = rf"\frac{{1}}{{{sum(sizes)}}} \left({' + '.join(terms)}\right)"
        sheet.chain(_d((stage.merged, other)), line, result=gap)


def show_merges(step: Step, sheet: Sheet) -> None:
    sheet.table(
        (sheet.words(f"hierarchical.column-{name}") for name in ("merge", "clusters", "height")),
        (
            [t, sheet.words.listing(map(Math, map(_set, own.nearest[0]))), _short(height, sheet)]
            for t, (own, height) in enumerate(zip(step.scope["stage"], step.value, strict=True), 1)
        ),
    )


def draw(step: Step, sheet: Sheet) -> None:
    stages, heights = step.scope["stage"], floats(step.scope["heights"]).tolist()
    leaves = {own: own for own in stages[0].clusters}
    for stage in stages:
        leaves[stage.merged] = sum((leaves[own] for own in stage.nearest[0]), ())
    order, k = leaves[stages[-1].merged], int(step.scope["k"])
    tops: dict[Cluster, XY] = {(i,): (x, 0) for x, i in enumerate(order, 1)}
    lines = []
    for stage, height in zip(stages, heights, strict=True):
        left, right = (tops[own] for own in stage.nearest[0])
        lines.append((left, (left[0], height), (right[0], height), right))
        tops[stage.merged] = ((left[0] + right[0]) / 2, height)
    frame = Window(0.4, len(order) + 0.6, 0, 1.1 * max(heights) or 1)
    marks = [Curve(tuple(lines), style="bold")]
    if 1 < k < len(order) and heights[-k] < heights[1 - k]:
        level = (heights[-k] + heights[1 - k]) / 2
        cut = ((frame.left, level), (frame.right, level))
        marks.append(Curve((cut,), style="dashed", label=Label(f"k = {k}")))
    names = tuple(Label("x", str(i), symbol=True) for i in order)
    across, up = (
        Label(sheet.words.plain(k)) for k in ("common.point", "hierarchical.column-height")
    )
    plot = Plot(frame, tuple(marks), "graph", across, up, categories=names)
    sheet.figure(sheet.words("hierarchical.figure"), plot)


def _groups(run: Scope, sheet: Sheet) -> Filling:
    numbers = list(enumerate(run["assignment"], 1))
    groups = (tuple(i for i, own in numbers if own == j) for j in range(1, run["k"] + 1))
    return sheet.words.listing(Math(_set(group)) for group in groups)


CLUSTER_SLOTS: dict[str, Callable[[Scope, Sheet], Filling]] = {
    "number": lambda own, _: int(own.members["old"].label),
    "pair": lambda own, sheet: sheet.words.listing(Math(_set(a)) for a in own["old"].nearest[0]),
    "tied": lambda own, sheet: sheet.words.listing(
        Math(_d(pair)) for pair in own["old"].nearest[1:MOST_NAMED]
    ),
    "gap": lambda own, sheet: _short(own["height"], sheet),
    "gaps": lambda run, sheet: sheet.words.listing(_short(x, sheet) for x in run["heights"]),
    "groups": _groups,
}
