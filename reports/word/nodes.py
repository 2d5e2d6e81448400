"""The nodes of pandoc's syntax tree, and running text as such nodes."""

from collections.abc import Sequence
from typing import assert_never

from reports import document as model
from reports.document import Text
from reports.maths.linebreak import inline_pieces
from reports.plain_text import xml_text
from reports.word.maths import respelt

Node = dict[str, object]

NO_ATTRIBUTES = ("", (), ())
# Word joins tables that touch, and leaves no room under one.
GAP = '<w:p><w:pPr><w:spacing w:after="0" w:line="140" w:lineRule="exact"/></w:pPr></w:p>'


def node(kind: str, content: object) -> Node:
    return {"t": kind, "c": content}


def styled(style: str, content: list[Node]) -> Node:
    return node("Div", (("", (), (("custom-style", style),)), [node("Para", content)]))


def raw(xml: str) -> Node:
    return node("RawBlock", ("openxml", xml))


def raw_inline(xml: str) -> Node:
    return node("RawInline", ("openxml", xml))


def inlines(text: Text) -> list[Node]:
    return [each for part in text for each in _inline(part)]


def _inline(part: model.Inline) -> list[Node]:
    match part:
        case str():
            return [node("Str", xml_text(part))]
        case model.Math(latex):
            return [maths(piece, "InlineMath") for piece in inline_pieces(latex)]
        case model.Strong(text):
            return [node("Strong", inlines(text))]
        case model.Emphasis(text):
            return [node("Emph", inlines(text))]
        case model.Code(source):
            return [node("Code", (NO_ATTRIBUTES, xml_text(source)))]
    assert_never(part)


def maths(latex: str, kind: str = "DisplayMath") -> Node:
    return node("Math", ({"t": kind}, respelt(latex)))


def grid(
    style: str, shares: list[float], head: list[list[Node]], body: list[list[Node]]
) -> list[Node]:
    align = {"t": "AlignDefault"}

    def rows(lines: list[list[Node]]) -> Sequence[object]:
        return [
            (NO_ATTRIBUTES, [(NO_ATTRIBUTES, align, 1, 1, [cell]) for cell in line])
            for line in lines
        ]

    table = (
        ("", (), (("custom-style", style.replace(" ", "")),)),
        (None, ()),
        [(align, node("ColWidth", share)) for share in shares],
        (NO_ATTRIBUTES, rows(head)),
        [(NO_ATTRIBUTES, 0, (), rows(body))],
        (NO_ATTRIBUTES, ()),
    )
    return [node("Table", table), raw(GAP)]
