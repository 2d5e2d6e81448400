"""The parts of an exam paper, as nodes of pandoc's syntax tree."""

from reports.document import AnswerBoxes, Head, Options, Scored
from reports.maths.measure import LINE
from reports.packing import box_columns, box_height, in_rows, option_columns
from reports.word.nodes import GAP, Node, grid, inlines, raw, raw_inline, styled

_EM_TWIPS = 220
_LINE_TWIPS = 9638  # Only the proportions of a table's columns count.
_SIDES = (
    f'<w:{x} w:val="single" w:sz="4" w:color="000000"/>' for x in ("top", "left", "bottom", "right")
)
_FRAME = f"<w:tcBorders>{''.join(_SIDES)}</w:tcBorders>"
_KEPT_GAP = GAP.replace("<w:pPr>", "<w:pPr><w:keepNext/>")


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


def answer_boxes(block: AnswerBoxes, room: int) -> list[Node]:
    """Pandoc cannot frame a cell, so the table is written out around the labels.

    Its last row is the `room` to write in, in twips.
    """
    columns = box_columns(block)
    widths = [round(_LINE_TWIPS * x / LINE) for c in columns for x in (c.label + 1.5, c.box)]
    rows = in_rows(block.boxes, len(columns))
    shape = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
    size = f'<w:tblW w:w="{5000 * sum(widths) // _LINE_TWIPS}" w:type="pct"/>'
    look = f'<w:tblPr>{size}<w:tblLayout w:type="fixed"/></w:tblPr>'
    nodes = [raw(f"<w:tbl>{look}<w:tblGrid>{shape}</w:tblGrid>")]
    for number, row in enumerate(rows, 1):
        keeps = bool(room) or number < len(rows)
        tall = round(_EM_TWIPS * max(box_height(lines) for _, lines in row))
        nodes.append(raw(_row(tall)))
        for (label, _), left, right in zip(row, widths[::2], widths[1::2], strict=False):
            nodes += [
                raw(_cell(left, '<w:vAlign w:val="center"/>')),
                styled("Lead " * keeps + "Box Label", inlines((*label, "\xa0"))),
                raw(f"</w:tc>{_cell(right, _FRAME)}{_KEPT_GAP if keeps else GAP}</w:tc>"),
            ]
        nodes += [raw(f"{_cell(width, '')}{GAP}</w:tc>") for width in widths[2 * len(row) :]]
        between = f"<w:tr>{_cell(widths[0], '')}{_KEPT_GAP}</w:tc></w:tr>"
        nodes.append(raw("</w:tr>" + between * (number < len(rows))))
    last = f"{_row(room)}{_cell(widths[0], '')}{GAP}</w:tc></w:tr></w:tbl>"
    return [*nodes, raw(last if room else "</w:tbl>" + GAP)] if rows else []


def _row(height: int) -> str:
    return f'<w:tr><w:trPr><w:cantSplit/><w:trHeight w:val="{height}"/></w:trPr>'


def _cell(width: int, look: str) -> str:
    return f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{look}</w:tcPr>'
