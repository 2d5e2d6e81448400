import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from printing import print_out

from reports.document import Box, Document, Figure, Items, Math, Note, Paragraph, Strong, Table
from reports.figures.geometry import Plot, Points, Window
from reports.from_markdown import read_markdown
from reports.html import fragment
from reports.render import render
from reports.terminal import to_text

NAME = "<a>&50%"
PLOT = Plot(Window(-2, 2, -2, 2), (Points(((0, 0), (1, 1)), 0, legend=NAME),))
FIGURE = Figure((PLOT,), ("Caption",))


def page(*blocks):
    return Document("Title", "en", blocks)


def words_of(svg):
    return "".join(ElementTree.fromstring(svg).itertext())


def test_html_holds_a_figure_inline():
    html = render(page(FIGURE), "html").decode()
    svg, caption = re.search("<figure>(.*)<figcaption>(.*)</figcaption>", html, re.S).groups()
    assert NAME in words_of(svg)
    assert caption == "Caption"


def test_markdown_embeds_a_figure():
    markdown = render(page(FIGURE), "md").decode()
    assert NAME in words_of(b64decode(re.search(r"base64,(.*)\)\n\nCaption", markdown)[1]))


@pytest.mark.parametrize("format", ["pdf", "tex"])
def test_a_printed_figure_keeps_its_words(format, tmp_path, program):
    (text,) = print_out(page(FIGURE), format, tmp_path, program)
    assert NAME in text
    assert "Caption" in text


def test_a_conclusion_never_starts_a_pdf_page(tmp_path, program):
    lengths = set()
    for count in range(36, 48):
        lines = (Paragraph(("Line",)),) * count
        document = page(*lines, Items((("Reason",),)), Box(("Verdict",)), Note(("Checked",)))
        pages = print_out(document, "pdf", tmp_path, program)
        assert all(word in pages[-1] for word in ("Reason", "Verdict", "Checked"))
        lengths.add(len(pages))
    assert lengths == {1, 2}


def test_a_fragment_styles_only_itself():
    html = fragment(page(Paragraph(("<b>", Math("x")))))
    style, body = html.split("</style>")
    selectors = re.findall(r"([^{}]+)\{[^{}]*\}", style.removeprefix("<style>"))
    assert {selector.strip()[:11] for selector in selectors} == {".chalkproof"}
    assert "&lt;b&gt;<math" in body
    assert "base64" not in html


def test_markdown_lists():
    assert read_markdown("- **a**\n- $x$") == (Items(((Strong(("a",)),), (Math("x"),))),)
    assert read_markdown("1. a\n2. b") == (Items((("a",), ("b",)), numbered=True),)
    assert read_markdown("3. a\n   - b") == (Paragraph(("3. ", "a")), Items((("b",),)))


def test_markdown_table():
    assert read_markdown("| a | b |\n|-|-|\n| 1 | $x$ |\n| 2 |") == (
        Table((("a",), ("b",)), ((("1",), (Math("x"),)), (("2",), ()))),
    )


@pytest.mark.parametrize("before", range(10, 40, 5))
def test_terminal_keeps_inline_maths_whole(before):
    maths = Math(r"d_{E}(\mathbf{q}, C_{1}) = \sqrt{9} = 3")
    assert "d_E(q, C₁) = √9 = 3" in to_text(page(Paragraph(("a" * before, " ", maths))), 40)


def test_a_bar_inside_maths_ends_no_cell():
    (table,) = read_markdown("| $P(x|y)$ | $|x|$ |\n|-|-|\n|$5|$6|")
    assert [cell[0].latex for cell in table.header] == [r"P(x\vert y)", r"\vert x\vert"]
    assert table.rows == ((("$5",), ("$6",)),)
