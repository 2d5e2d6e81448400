"""A document as pandoc's syntax tree."""

from collections.abc import Iterator
from typing import assert_never

from reports import document as model
from reports.document import Block, Document, Text
from reports.maths.linebreak import lay_out, lay_out_chain
from reports.maths.measure import LINE, math_width, text_width
from reports.page_setup import PageSetup
from reports.pagination import SHORT_TABLE, with_introduced
from reports.pictures import data_url, header
from reports.slide_layout import ROOM, slides_of
from reports.typesetter import image, picture, to_png
from reports.word import paper
from reports.word.nodes import NO_ATTRIBUTES, Node, grid, inlines, maths, node, raw, styled

_PAGE_BREAK = '<w:p><w:r><w:br w:type="page"/></w:r></w:p>'
_LINE_TWIPS = 360
_MOST_TWIPS = 31680  # Word's limit on spacing.
_PIXELS_PER_INCH = 240
_EMS_PER_INCH = 72 / 11


def tree(document: Document, setup: PageSetup) -> Node:
    blocks = paper.head(document.head, document.title) if document.head else []
    if document.is_slides:
        for slide in slides_of(document):
            blocks.append(styled("Slide Title", inlines(slide.heading)))
            blocks += [each for block in slide.blocks for each in _on_slide(block, setup)]
    else:
        blocks += _on_pages(document, setup)
    title = {"title": node("MetaInlines", inlines((document.title,)))}
    meta = {} if document.head or document.is_slides else title  # Pandoc would set it again.
    return {"pandoc-api-version": (1, 23, 1), "meta": meta, "blocks": blocks}


def _on_pages(document: Document, setup: PageSetup) -> Iterator[Node]:
    pairs = iter(with_introduced(document))
    for block, led in pairs:
        if isinstance(block, model.AnswerBoxes) and isinstance(led, model.Space) and led.spare:
            # LibreOffice keeps a table whole, but not with what follows it.
            yield from paper.answer_boxes(block, _LINE_TWIPS * led.lines)
            yield from _block(model.Space(0, led.spare), False, setup)
            next(pairs)
        else:
            yield from _block(block, led is not None, setup)


def _on_slide(block: Block, setup: PageSetup) -> list[Node]:
    if isinstance(block, model.Figure | model.Picture):
        source, width, height = _image(block, setup)
        room = ROOM - 1 - 1.3 * (text_width(block.caption) // LINE + 1)
        return _captioned(source, width * min(1, room / height), block.caption)
    return _block(block, False, setup)


def _block(block: Block, leads: bool, setup: PageSetup) -> list[Node]:
    match block:
        case model.Paragraph(text):
            return [styled("Lead" if leads else "Body Text", inlines(text))]
        case model.Heading(text, level):
            return [node("Header", (level, NO_ATTRIBUTES, inlines(text)))]
        case model.Note(text):
            return [styled("Small Print", inlines(text))]
        case model.Box(text):
            return [styled("Conclusion", inlines(text))]
        case model.Items(items, numbered):
            entries = [
                [styled("Lead Item", inlines(item)) if leads else node("Plain", inlines(item))]
                for item in items
            ]
            numbering = (1, {"t": "Decimal"}, {"t": "Period"})
            kind = "OrderedList" if numbered else "BulletList"
            return [node(kind, (numbering, entries) if numbered else entries)]
        case model.Formula():
            return _formula(block, leads)
        case model.Chain():
            return _chain(block)
        case model.Table():
            return _table(block)
        case model.Figure() | model.Picture():
            source, width, _ = _image(block, setup)
            return _captioned(source, width, block.caption, leads)
        case model.Scored():
            return paper.scored(block, leads)
        case model.Options():
            return paper.options(block, leads)
        case model.AnswerBoxes():
            return paper.answer_boxes(block, 0)
        case model.Blanks(labels):
            room = LINE - sum(text_width((label,)) + 2 for label in labels)
            rule = "_" * max(6, int(1.8 * room / max(len(labels), 1)))
            return [styled("Blanks", inlines(("\u2003".join(f"{x} {rule}" for x in labels),)))]
        case model.Space(lines, spare):
            kept, rest = (min(max(_LINE_TWIPS * x, 20), _MOST_TWIPS) for x in (lines, spare))
            spacing = f'<w:spacing w:after="{rest}" w:line="{kept}" w:lineRule="exact"/>'
            return [raw(f"<w:p><w:pPr>{'<w:keepNext/>' * leads}{spacing}</w:pPr></w:p>")]
        case model.PageBreak():
            return [raw(_PAGE_BREAK)]
        case model.Comment():
            return []
    assert_never(block)


def _image(block: model.Figure | model.Picture, setup: PageSetup) -> tuple[str, float, float]:
    """Its URL, and its width and height in ems. Every version of Word shows an upright PNG."""
    if isinstance(block, model.Picture):
        found = header(block.data)
        data = to_png(picture(block.data), setup, _PIXELS_PER_INCH) if found.turn else block.data
        return data_url(data), *found.ems
    png = to_png(image(block.plots, setup), setup, _PIXELS_PER_INCH)
    _, width, height, _ = header(png)
    scale = _EMS_PER_INCH / _PIXELS_PER_INCH
    return data_url(png), width * scale, height * scale


def _captioned(source: str, width: float, caption: Text, leads: bool = False) -> list[Node]:
    size = ("", (), (("width", f"{width / _EMS_PER_INCH:.3f}in"),))
    shown = [node("Image", (size, inlines(caption), (source, "")))]
    if not caption:
        return [styled("Figure" if leads else "Lone Figure", shown)]
    return [styled("Figure", shown), styled("Lead " * leads + "Image Caption", inlines(caption))]


def _formula(formula: model.Formula, leads: bool) -> list[Node]:
    first, *others = (" ".join(row) for row in lay_out(formula).rows)
    style = "Lead Equation" if leads else "Equation"
    lines = [styled(style, [maths(first)])]
    lines += [styled(f"{style} Continued", [maths(line)]) for line in others]
    return [*lines, styled("Equation Remark", inlines(formula.tag))] if formula.tag else lines


def _chain(chain: model.Chain) -> list[Node]:
    layout, tags = lay_out_chain(chain)
    left = layout.rows[0][0]
    rows = [
        [styled("Chain", [maths(side)] if side else []) for side in (row if left else row[1:])]
        + [styled("Chain Remark", inlines((tag,)))]
        for row, tag in zip(layout.rows, tags, strict=True)
    ]
    margin = [math_width(left) + 1] if left else []
    tag_room = 1 + max(text_width((tag,)) for tag in tags)
    widths = [*margin, max(LINE / 2, LINE - sum(margin) - tag_room), tag_room]
    return grid("Chain Table", [width / sum(widths) for width in widths], [], rows)


def _table(table: model.Table) -> list[Node]:
    footer = tuple((model.Strong(cell),) for cell in table.footer)
    count = max(map(len, (table.header, *table.rows, footer)))
    rows = [row + ((),) * (count - len(row)) for row in (table.header, *table.rows, footer) if row]
    widths = [min(LINE / 2, max(map(text_width, column))) + 2 for column in zip(*rows, strict=True)]
    look = "Short Table Text" if len(table.rows) <= SHORT_TABLE else "Table Text"
    cells = [
        [styled("Write In" if model.is_blank(row) else look, inlines(cell)) for cell in row]
        for row in rows
    ]
    shares = [width / max(LINE, sum(widths)) for width in widths]
    heads = 1 if table.header else 0
    return grid("Ruled Table", shares, cells[:heads], cells[heads:])
