"""How much a slide holds, and how large its type can be. Lengths are in ems, and lean high."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from math import ceil
from typing import NamedTuple

from reports import document as model
from reports.document import Block, Document, Text
from reports.maths.linebreak import inline_pieces, lay_out, lay_out_chain
from reports.maths.measure import LINE, math_width, table_columns, text_width
from reports.packing import MARKS_MARGIN, in_rows, option_columns
from reports.pictures import header

# A slide's line is 92% of its width. With fewer ems to the line, the type is larger.
SHORTEST_LINE, LONGEST_LINE = 35, 46
# The height of the body, as a share of the line.
_BODY = 0.44
ROOM = _BODY * LONGEST_LINE

_LEADING, _GAP, _INDENT = 1.4, 0.4, 2.5
_POINTS_PER_EM = 10.5
_GRID = re.compile(r"\\begin\{.*?\\end\{", re.DOTALL)
_TALL = re.compile(r"frac|binom|\\sum|\\prod|\\int|brace")
_NESTED_FRACTION = re.compile(r"frac(?:\{(?:[^{}]|\{[^{}]*\})*\})?\{(?:[^{}]|\{[^{}]*\})*frac")


class Slide(NamedTuple):
    heading: Text
    blocks: tuple[Block, ...]
    line: int


def slides_of(document: Document) -> list[Slide]:
    """The pages of a document that `is_slides`."""
    slides: list[Slide] = []
    pages = groupby(document.blocks[::-1], lambda block: isinstance(block, model.PageBreak))
    for blocks in (tuple(run)[::-1] for is_break, run in pages if not is_break):
        heading: Text = (document.title,)
        if isinstance(blocks[0], model.Heading):
            heading, blocks = blocks[0].text, blocks[1:]
        # The type keeps its size while a slide is revealed.
        is_revealed = slides and blocks and _opening(blocks) == _opening(slides[-1].blocks)
        line = max(_line(blocks), slides[-1].line if is_revealed else 0)
        slides.append(Slide(heading, blocks, line))
    return slides[::-1] or [Slide((document.title,), (), SHORTEST_LINE)]


def height(blocks: Iterable[Block], line: float = LONGEST_LINE) -> float:
    return sum(_GAP + _size(block, line)[1] for block in blocks)


def _opening(blocks: tuple[Block, ...]) -> list[object]:
    return [block.left if isinstance(block, model.Chain) else block for block in blocks[:1]]


def _line(blocks: tuple[Block, ...]) -> int:
    widest = max((_size(block, LONGEST_LINE)[0] for block in blocks), default=0)
    line = max(SHORTEST_LINE, min(ceil(widest), LONGEST_LINE))
    while height(blocks, line) > _BODY * line:
        line += 1 + line // 50
    return line


def _size(block: Block, line: float) -> tuple[float, float]:
    """The shortest line that takes the block, and its height on a line of the given length."""
    match block:
        case model.Paragraph(text) | model.Note(text) | model.Heading(text):
            return _text_size([text], line, 0)
        case model.Box(text):
            width, tall = _text_size([text], line, _INDENT)
            return width, tall + 2
        case model.Scored(text, marks):
            return _text_size([(*text, marks)], line, MARKS_MARGIN + _INDENT)
        case model.Items(items):
            return _text_size(items, line, _INDENT)
        case model.Options(options):
            count = option_columns(block)
            rows = [max(row, key=text_width) for row in in_rows(options, count)]
            width, tall = _text_size(rows, line, _INDENT)
            return max(
                width, count * (2 + max(map(text_width, rows), default=0)) * (count > 1)
            ), tall
        case model.Formula(tag=tag):
            layout = lay_out(block)
            beside = (2 + text_width(tag)) * bool(tag and layout.has_room_for_tag(block))
            below = _text_size([tag], line, _INDENT)[1] if tag else 0
            return layout.width + beside + _INDENT, _rows_height(layout.rows) + below
        case model.Chain():
            layout = lay_out_chain(block)[0]
            return layout.width + _INDENT, _rows_height(layout.rows)
        case model.Table(top, body, foot):
            columns = table_columns(block)
            heights = (
                max(
                    _text_height(x, width + 0.1)
                    for x, width in zip(row, columns.widths, strict=False)
                )
                for row in (top, *body, foot)
                if row
            )
            return columns.width + 1, 1 + sum(0.35 + tall for tall in heights)
        case model.Figure(plots, caption):
            from reports.figures.layout import lay_out as drawn

            drawing = drawn(plots)
            below = 1 + _text_height(caption, line)
            return drawing.width / _POINTS_PER_EM + 1, drawing.height / _POINTS_PER_EM + below
        case model.Picture(_, caption, data):
            width, tall = header(data).ems
            return width + 1, tall + 1 + _text_height(caption, line)
    return 0, 0


def _text_size(texts: Iterable[Text], line: float, margin: float) -> tuple[float, float]:
    texts = list(texts)
    pieces = (piece for text in texts for x in _formulas(text) for piece in inline_pieces(x))
    widest = min(max(map(math_width, pieces), default=0), LINE)
    return widest + margin, sum(0.2 + _text_height(text, line - margin) for text in texts)


def _text_height(text: Text, line: float) -> float:
    lines = max(1, ceil(text_width(text) / line))
    pieces = (piece for latex in _formulas(text) for piece in inline_pieces(latex))
    tallest = sorted((_maths_height(piece) for piece in pieces), reverse=True)[:lines]
    return sum(tallest) + _LEADING * (lines - len(tallest))


def _formulas(text: Text) -> Iterator[str]:
    for part in text:
        if isinstance(part, model.Math):
            yield part.latex
        elif isinstance(part, model.Strong | model.Emphasis):
            yield from _formulas(part.text)


def _rows_height(rows: Iterable[tuple[str, str]]) -> float:
    return sum(0.6 + _maths_height(" ".join(row)) for row in rows)


def _maths_height(latex: str) -> float:
    """LibreOffice sets a fraction in running text as high as a displayed one."""
    grids = [(1 + grid.count(r"\\"), grid) for grid in _GRID.findall(latex)]
    return max(rows * _row_height(source) for rows, source in [(1, latex), *grids])


def _row_height(latex: str) -> float:
    return 5.2 if _NESTED_FRACTION.search(latex) else 2.8 if _TALL.search(latex) else _LEADING
