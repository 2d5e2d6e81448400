"""A document as plain text for a terminal. Figures and answer space are left out."""

import re
from collections.abc import Iterable
from io import StringIO
from typing import assert_never

from rich import box
from rich.cells import cell_len
from rich.console import Console, Group, NewLine, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text as Literal

from reports import document as model
from reports.document import Document
from reports.heads import unfolded
from reports.maths.unicode import to_unicode
from reports.plain_text import printable
from reports.spelling import Spelling

_INDENT = 4
_GLUE = "\ue000"  # Stands for a space at which a line must not break.
_LONGEST_UNBROKEN = 32
_BEFORE_RELATION = re.compile(" (?=[=≈<>≤≥])")


def to_text(document: Document, width: int) -> str:
    output = StringIO()
    console = Console(file=output, width=width, color_system=None, force_jupyter=False)
    parts: list[RenderableType] = [_underlined(printable(document.title), "═", width)]
    previous: model.Block | None = None
    for block in unfolded(document).blocks:
        if isinstance(block, model.Figure | model.Comment | model.Space | model.PageBreak):
            continue
        if not (isinstance(block, model.Formula | model.Scored) and type(previous) is type(block)):
            parts.append(NewLine())
        parts.append(_block(block, width))
        previous = block
    if document.footer:
        parts += [NewLine(), Literal(printable(document.footer))]
    console.print(Group(*parts))
    lines = output.getvalue().replace(_GLUE, " ").splitlines()
    return "".join(line.rstrip() + "\n" for line in lines)


def _block(block: model.Block, width: int) -> RenderableType:
    match block:
        case model.Heading(text, level):
            return _underlined(_text(text), "─" if level == 1 else "┄", width)
        case model.Paragraph(text) | model.Note(text):
            return Literal(_text(text))
        case model.Box(text):
            return Panel(Literal(_text(text)), expand=False)
        case model.Items(items, numbered):
            grid = Table.grid(padding=(0, 1))
            grid.add_column(justify="right")
            grid.add_column(overflow="fold")
            for number, item in enumerate(items, 1):
                grid.add_row(f"{number}." if numbered else "•", Literal(_text(item)))
            return grid
        case model.Formula():
            return Padding(_formula(block, width - _INDENT), (0, 0, 0, _INDENT))
        case model.Chain():
            return Padding(_chain(block, width - _INDENT), (0, 0, 0, _INDENT))
        case model.Table():
            return _table(block)
        case model.Picture(path, caption):
            return Literal(f"[{printable(path)}] {_text(caption)}")
        case model.Scored(text, marks, minor):
            grid = Table.grid(padding=(0, 2), expand=True)
            grid.add_column(overflow="fold", ratio=1)
            grid.add_column(justify="right", vertical="bottom", overflow="fold")
            grid.add_row(Literal(_text(text)), Literal(printable(marks)))
            return Padding(grid, (0, 0, 0, _INDENT * minor))
        case model.Options(options):
            return Padding(Literal("\n".join(map(_text, options))), (0, 0, 0, _INDENT))
        case model.AnswerBoxes(boxes):
            return _blanks(_text(label) for label, _ in boxes)
        case model.Blanks(labels):
            return _blanks(map(printable, labels))
        case model.Figure() | model.Comment() | model.Space() | model.PageBreak():
            return Group()
    assert_never(block)


def _blanks(labels: Iterable[str]) -> Literal:
    glued = (x.replace(" ", _GLUE) if len(x) <= _LONGEST_UNBROKEN else x for x in labels)
    return Literal("  ".join(f"{label}{_GLUE}{'_' * 12}" for label in glued))


def _underlined(title: str, rule: str, width: int) -> Literal:
    return Literal(f"{title}\n{rule * min(cell_len(title), width)}")


def _inline_maths(latex: str) -> str:
    """Short maths stays on one line, and longer maths breaks before a relation if it can."""
    maths = printable(to_unicode(latex))
    pieces = [maths] if len(maths) <= _LONGEST_UNBROKEN else _BEFORE_RELATION.split(maths)
    return " ".join(p.replace(" ", _GLUE) if len(p) <= _LONGEST_UNBROKEN else p for p in pieces)


_text = Spelling(printable, _inline_maths, "%s", "%s", "%s").of


def _formula(formula: model.Formula, room: int) -> RenderableType:
    left = printable(to_unicode(formula.left))
    links = [printable(f"{to_unicode(sign)} {to_unicode(side)}") for sign, side in formula.links]
    tag = [f"  {_text(formula.tag)}"] if formula.tag else []
    line = " ".join((left, *links, *tag)).strip()
    if cell_len(line) <= room or not links:
        return Literal(line)
    return _aligned(left, links + tag, room)


def _chain(chain: model.Chain, room: int) -> RenderableType:
    lines = [
        printable(f"{to_unicode(sign)} {to_unicode(side)}   {tag.replace(' ', _GLUE)}")
        for (sign, side), tag in zip(chain.links, chain.tags, strict=True)
    ]
    return _aligned(printable(to_unicode(chain.left)), lines, room)


def _aligned(left: str, lines: list[str], room: int) -> RenderableType:
    chain = Literal("\n".join(lines))
    if cell_len(left) > room // 3:
        return Group(Literal(left), Padding(chain, (0, 0, 0, 2)))
    grid = Table.grid(padding=(0, 1))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    grid.add_row(Literal(left), chain)
    return grid


def _table(source: model.Table) -> Table:
    table = Table(box=box.SIMPLE, show_edge=False, show_footer=bool(source.footer))
    for index, heading in enumerate(source.header):
        footer = _text(source.footer[index]) if index < len(source.footer) else ""
        table.add_column(Literal(_text(heading)), Literal(footer), justify="right", overflow="fold")
    for row in source.rows:
        table.add_row(*(Literal(_text(cell)) for cell in row))
    return table
