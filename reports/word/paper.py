"""The parts of an exam paper, as nodes of pandoc's syntax tree."""

from reports.document import AnswerBoxes, Head, Options, Scored
from reports.maths.measure import LINE
from reports.packing import box_columns, box_height, in_rows, option_columns
from reports.word.nodes import GAP, Node, grid, inlines, raw, raw_inline, styled

_EM_TWIPS = 220
_LINE_TWIPS = 9638  # Only the proportions of a table's columns count.
_SIDES = ("top", "left", "bottom", "right")
_FRAME = "".join(f'<w:{side} w:val="single" w:sz="4" w:color="000000"/>' for side in _SIDES)


def head(lines: Head, title: str) -> list[Node]:
    return [
        *(styled("Head Line", inlines((line,))) for line in lines.above),
        styled("Head Title", inlines((title,))),
        styled("Head Facts", inlines(("\u2003\u2003".join(lines.facts) or " ",))),
    ]


def scored(block: Scored, leads: bool) -> list[Node]:
    marks = [raw_inline("<w:r><w:tab/></w:r>"), *inlines((block.marks,))] if block.marks else []
    style = "Lead " * leads + "Minor " * block.minor + "Scored"
    return [styled(style, inlines(block.text) + marks)]


def options(block: Options, leads: bool) -> list[Node]:
    count = option_columns(block)
    rows = in_rows(block.options, count)
    cells = [
        [
            styled("Lead " * (leads or number < len(rows)) + "Option", inlines(option))
            for option in (*row, *[()] * (count - len(row)))
        ]
        for number, row in enumerate(rows, 1)
    ]
    return grid("Chain Table", [1 / count] * count, [], cells) if rows else []


def answer_boxes(block: AnswerBoxes) -> list[Node]:
    """Pandoc cannot frame a cell, so the table is written out around the labels."""
    columns = box_columns(block)
    widths = [round(_LINE_TWIPS * x / LINE) for c in columns for x in (c.label + 1.5, c.box)]
    rows = in_rows(block.boxes, len(columns))
    nodes: list[Node] = []
    for number, row in enumerate(rows, 1):
        used = widths[: 2 * len(row)]
        tall = round(_EM_TWIPS * max(box_height(lines) for _, lines in row))
        keep = "<w:keepNext/>" * (number < len(rows))
        share = round(5000 * sum(used) / _LINE_TWIPS)
        shape = "".join(f'<w:gridCol w:w="{width}"/>' for width in used)
        nodes.append(
            raw(
                f'<w:tbl><w:tblPr><w:tblW w:w="{share}" w:type="pct"/><w:tblLayout w:type="fixed"/>'
                f"</w:tblPr><w:tblGrid>{shape}</w:tblGrid><w:tr><w:trPr><w:cantSplit/>"
                f'<w:trHeight w:val="{tall}"/></w:trPr>'
            )
        )
        for (label, _), left, right in zip(row, used[::2], used[1::2], strict=True):
            box = (
                f"{_cell(right, f'<w:tcBorders>{_FRAME}</w:tcBorders>')}<w:p><w:pPr>{keep}</w:pPr>"
            )
            nodes.append(raw(_cell(left, '<w:vAlign w:val="center"/>')))
            nodes.append(styled("Lead " * bool(keep) + "Box Label", inlines((*label, "\xa0"))))
            nodes.append(raw(f"</w:tc>{box}</w:p></w:tc>"))
        nodes.append(raw("</w:tr></w:tbl>" + GAP.replace("<w:pPr>", f"<w:pPr>{keep}")))
    return nodes


def _cell(width: int, look: str) -> str:
    return f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{look}</w:tcPr>'
