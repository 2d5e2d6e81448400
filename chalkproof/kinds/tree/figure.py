"""The working at each node, the tree's rules, and its drawing."""

from collections.abc import Iterable, Iterator

from chalkproof.engine.work import Step
from chalkproof.kinds.tree.growing import Node, impurity
from chalkproof.writing.sheet import LONGEST_TABLE, Sheet
from derive.algebra.exact import Number
from derive.data import Categories
from reports.document import Text
from reports.figures.geometry import Curve, Label, Mark, Plot, Tag, Window

MOST_NODES, MOST_LEAVES, DEEPEST = 12, 12, 5
"""Of those that are worked out, and of the drawing."""


def _number(value: Number, sheet: Sheet) -> str:
    """A sum of logarithms says less than its decimals."""
    return sheet.tex(value) if value.is_Rational else sheet.tex.decimal(value)


def _chain(step: Step, line: str, sheet: Sheet) -> None:
    value = step.value
    sheet.chain(
        step.symbol, line, _number(value, sheet), sheet.tex.decimal(value) * bool(value.is_Rational)
    )


def _entropy(shares: Iterable[str]) -> str:
    return " ".join(rf"- {p} \log_{{2}} {p}" for p in shares)


def show_impurity(step: Step, sheet: Sheet) -> None:
    shares = [rf"\frac{{{n}}}{{{step.scope['total']}}}" for n in step.scope["sizes"]]
    lines = {
        "entropy": _entropy(shares),
        "gini": "1 " + " ".join(rf"- \left({p}\right)^{{2}}" for p in shares),
        "error": rf"1 - \max\left({', '.join(shares)}\right)",
    }
    _chain(step, lines[step.scope["measure"]], sheet)


def show_split(step: Step, sheet: Sheet) -> None:
    run, table = step.scope, step.scope["table"]
    parts = list(zip(table.values[table.columns.index(run["A"])], run["split"], strict=True))
    mixed = [_number(impurity(run["measure"], counts), sheet) for _, counts in parts]
    sheet.table(
        [run["A"], *table.values[-1], sheet.math(run["letter"])],
        (
            [x, *map(int, counts), sheet.math(own)]
            for (x, counts), own in zip(parts, mixed, strict=True)
        ),
    )
    shares = (rf"\frac{{{sum(counts)}}}{{{run['total']}}}" for counts in run["split"])
    _chain(step, " + ".join(rf"{p} \cdot {x}" for p, x in zip(shares, mixed, strict=True)), sheet)


def show_gain(step: Step, sheet: Sheet) -> None:
    _chain(
        step, " - ".join(_number(step.scope[x], sheet) for x in ("impurity", "remainder")), sheet
    )


def show_spread(step: Step, sheet: Sheet) -> None:
    shares = (rf"\frac{{{sum(part)}}}{{{step.scope['total']}}}" for part in step.scope["split"])
    _chain(step, _entropy(shares), sheet)


def show_ratio(step: Step, sheet: Sheet) -> None:
    top, bottom = (_number(step.scope[x], sheet) for x in ("gain", "split_information"))
    _chain(step, rf"\frac{{{top}}}{{{bottom}}}", sheet)


def _path(node: Node, table: Categories, sheet: Sheet) -> Text:
    tests = ((table.columns[j], " = ", value) for j, value in node.path)
    return sheet.words.joined(tests, "tree.and")


def show_nodes(step: Step, sheet: Sheet) -> None:
    run, words, table = step.scope, sheet.words, step.scope["table"]
    nodes = [node for node in run["tree"]() if node.best and node.path]
    for node in nodes[:MOST_NODES]:
        before, best = impurity(run["measure"], node.counts), [table.columns[j] for j in node.best]
        gains = (
            words(
                "tree.gains",
                name=table.columns[j],
                gain=sheet.math(_number(x, sheet)),
            )
            for j, x in node.scores
        )
        sheet.paragraph(
            words(
                "tree.node",
                path=_path(node, table, sheet),
                count=int(sum(node.counts)),
                impurity=sheet.stated(run["letter"], _number(before, sheet)),
                score=words("tree.ratio" if run["by_ratio"] else "tree.gain"),
                gains=words.listing(gains),
            ),
            words(
                "tree.tied" if best[1:] else "tree.split",
                name=best[0],
                **{"names": words.listing(best)} if best[1:] else {},
            ),
        )
    if nodes[MOST_NODES:]:
        sheet.say("tree.other-nodes", count=len(nodes) - MOST_NODES)
    leaves = [node for node in run["tree"]() if not node.best]
    sheet.say(
        "tree.leaves" if len(leaves) <= LONGEST_TABLE else "tree.first-leaves", count=len(leaves)
    )
    sheet.table(
        [words("tree.path"), *table.values[-1], words("common.class-header")],
        (
            [_path(x, table, sheet), *map(int, x.counts), sheet.verdict(x.majority)]
            for x in leaves[:LONGEST_TABLE]
        ),
    )


def show_path(step: Step, sheet: Sheet) -> None:
    run = step.scope
    path = _path(run["tree"]().leaf(run["q"]), run["table"], sheet)
    sheet.say("tree.follows", query=sheet.math(str(run.symbol("q"))), path=path)


def _width(node: Node, depth: int) -> int:
    return sum(_width(child, depth - 1) for child in node.children) if depth and node.best else 1


def _marks(node: Node, left: int, depth: int, table: Categories) -> Iterator[Mark]:
    """Each leaf has a unit of width, and a node stands over the middle of its leaves."""
    width = _width(node, depth)
    x = left + width / 2
    if not node.best:
        yield Tag((x, depth), Label(" / ".join(node.majority)), width, "round")
        return
    yield Tag((x, depth), Label(table.columns[node.best[0]] + " …" * (not depth)), width, "box")
    for child in node.children if depth else ():
        own = _width(child, depth - 1)
        end = left + own / 2
        yield Curve((((x, depth), (end, depth - 1)),))
        yield Tag((0.4 * x + 0.6 * end, depth - 0.6), Label(child.path[-1][1]), 0.6 * own)
        yield from _marks(child, left, depth - 1, table)
        left += own


def draw(step: Step, sheet: Sheet) -> None:
    root = step.scope["tree"]()
    whole = max(len(node.path) for node in root)
    fitting = (d for d in range(1, min(whole, DEEPEST) + 1) if _width(root, d) <= MOST_LEAVES)
    depth = max(fitting, default=1)
    width = _width(root, depth)
    margin = max(0, 5 - width) / 2
    window = Window(-margin, width + margin, -0.25, depth + 0.25)
    plot = Plot(window, tuple(_marks(root, 0, depth, step.scope["table"])), "diagram")
    sheet.figure(sheet.words("tree.figure" if depth == whole else "tree.figure-top"), plot)
