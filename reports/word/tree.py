"""A document as pandoc's syntax tree."""

from base64 import b64encode
from collections.abc import Sequence
from typing import assert_never

from reports import document as model
from reports.document import Block, Document, Text
from reports.maths.linebreak import inline_pieces, lay_out, lay_out_chain
from reports.maths.measure import LINE, math_width, text_width
from reports.page_setup import PageSetup
from reports.pagination import SHORT_TABLE, with_introduced
from reports.plain_text import xml_text
from reports.typesetter import image as drawn
from reports.typesetter import to_png
from reports.word.maths import respelt

Node = dict[str, object]

_NO_ATTRIBUTES = ("", (), ())
_PAGE_BREAK = '<w:p><w:r><w:br w:type="page"/></w:r></w:p>'
_LINE_TWIPS = 360
_PIXELS_PER_INCH = 240


def tree(document: Document, setup: PageSetup) -> Node:
    blocks = [
        node
        for block, led in with_introduced(document)
        for node in _block(block, led is not None, setup)
    ]
    meta = {"title": _node("MetaInlines", _text((document.title,)))}
    return {"pandoc-api-version": (1, 23, 1), "meta": meta, "blocks": blocks}


def _node(kind: str, content: object) -> Node:
    return {"t": kind, "c": content}


def _styled(style: str, inlines: list[Node]) -> Node:
    return _node("Div", (("", (), (("custom-style", style),)), [_node("Para", inlines)]))


def _raw(xml: str) -> Node:
    return _node("RawBlock", ("openxml", xml))


def _block(block: Block, leads: bool, setup: PageSetup) -> list[Node]:
    match block:
        case model.Paragraph(text):
            return [_styled("Lead" if leads else "Body Text", _text(text))]
        case model.Heading(text, level):
            return [_node("Header", (level, _NO_ATTRIBUTES, _text(text)))]
        case model.Note(text):
            return [_styled("Small Print", _text(text))]
        case model.Box(text):
            return [_styled("Conclusion", _text(text))]
        case model.Items(items, numbered):
            entries = [
                [_styled("Lead Item", _text(item)) if leads else _node("Plain", _text(item))]
                for item in items
            ]
            numbering = (1, {"t": "Decimal"}, {"t": "Period"})
            kind = "OrderedList" if numbered else "BulletList"
            return [_node(kind, (numbering, entries) if numbered else entries)]
        case model.Formula():
            return _formula(block, leads)
        case model.Chain():
            return _chain(block)
        case model.Table():
            return _table(block)
        case model.Figure(plots, caption):
            png = to_png(
                drawn(plots, setup), setup, _PIXELS_PER_INCH
            )  # Every version of Word shows a PNG.
            size = ("", (), (("width", f"{int.from_bytes(png[16:20]) / _PIXELS_PER_INCH:.3f}in"),))
            source = f"data:image/png;base64,{b64encode(png).decode()}"
            image = _node("Image", (size, _text(caption), (source, "")))
            return [_styled("Figure", [image]), _styled("Image Caption", _text(caption))]
        case model.Blanks(labels):
            room = LINE - sum(text_width((label,)) + 2 for label in labels)
            rule = "_" * max(6, int(1.8 * room / max(len(labels), 1)))
            return [_styled("Blanks", _text(("\u2003".join(f"{x} {rule}" for x in labels),)))]
        case model.Space(lines):
            spacing = f'<w:spacing w:after="0" w:line="{_LINE_TWIPS}" w:lineRule="exact"/>'
            return [_raw(f"<w:p><w:pPr>{spacing}</w:pPr></w:p>")] * lines
        case model.PageBreak():
            return [_raw(_PAGE_BREAK)]
        case model.Comment():
            return []
    assert_never(block)


def _text(text: Text) -> list[Node]:
    return [node for part in text for node in _inline(part)]


def _inline(part: model.Inline) -> list[Node]:
    match part:
        case str():
            return [_node("Str", xml_text(part))]
        case model.Math(latex):
            return [_maths(piece, "InlineMath") for piece in inline_pieces(latex)]
        case model.Strong(text):
            return [_node("Strong", _text(text))]
        case model.Emphasis(text):
            return [_node("Emph", _text(text))]
        case model.Code(source):
            return [_node("Code", (_NO_ATTRIBUTES, xml_text(source)))]
    assert_never(part)


def _maths(latex: str, kind: str = "DisplayMath") -> Node:
    return _node("Math", ({"t": kind}, respelt(latex)))


def _formula(formula: model.Formula, leads: bool) -> list[Node]:
    first, *others = (" ".join(row) for row in lay_out(formula).rows)
    style = "Lead Equation" if leads else "Equation"
    lines = [_styled(style, [_maths(first)])]
    lines += [_styled(f"{style} Continued", [_maths(line)]) for line in others]
    return [*lines, _styled("Equation Remark", _text(formula.tag))] if formula.tag else lines


def _chain(chain: model.Chain) -> list[Node]:
    layout, tags = lay_out_chain(chain)
    left = layout.rows[0][0]
    rows = [
        [_styled("Chain", [_maths(side)] if side else []) for side in (row if left else row[1:])]
        + [_styled("Chain Remark", _text((tag,)))]
        for row, tag in zip(layout.rows, tags, strict=True)
    ]
    margin = [math_width(left) + 1] if left else []
    tag_room = 1 + max(text_width((tag,)) for tag in tags)
    widths = [*margin, max(LINE / 2, LINE - sum(margin) - tag_room), tag_room]
    return _grid("Chain Table", [width / sum(widths) for width in widths], [], rows)


def _table(table: model.Table) -> list[Node]:
    footer = tuple((model.Strong(cell),) for cell in table.footer)
    count = max(map(len, (table.header, *table.rows, footer)))
    rows = [row + ((),) * (count - len(row)) for row in (table.header, *table.rows, footer) if row]
    widths = [min(LINE / 2, max(map(text_width, column))) + 2 for column in zip(*rows, strict=True)]
    look = "Short Table Text" if len(table.rows) <= SHORT_TABLE else "Table Text"
    cells = [[_styled(look, _text(cell)) for cell in row] for row in rows]
    shares = [width / max(LINE, sum(widths)) for width in widths]
    heads = 1 if table.header else 0
    return _grid("Ruled Table", shares, cells[:heads], cells[heads:])


def _grid(
    style: str, shares: list[float], head: list[list[Node]], body: list[list[Node]]
) -> list[Node]:
    align = {"t": "AlignDefault"}

    def rows(lines: list[list[Node]]) -> Sequence[object]:
        return [
            (_NO_ATTRIBUTES, [(_NO_ATTRIBUTES, align, 1, 1, [cell]) for cell in line])
            for line in lines
        ]

    table = (
        ("", (), (("custom-style", style.replace(" ", "")),)),
        (None, ()),
        [(align, _node("ColWidth", share)) for share in shares],
        (_NO_ATTRIBUTES, rows(head)),
        [(_NO_ATTRIBUTES, 0, (), rows(body))],
        (_NO_ATTRIBUTES, ()),
    )
    # Word joins tables that touch, and leaves no room under one.
    gap = '<w:p><w:pPr><w:spacing w:after="0" w:line="140" w:lineRule="exact"/></w:pPr></w:p>'
    return [_node("Table", table), _raw(gap)]
