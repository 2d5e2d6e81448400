import re

import pytest
from printing import print_out, run

from reports.booklet import booklet
from reports.document import (
    Blanks,
    Document,
    Formula,
    Heading,
    Items,
    PageBreak,
    Paragraph,
    Space,
    Table,
)
from reports.errors import RenderError
from reports.html import maths_font
from reports.page_setup import PageSetup
from reports.render import render
from reports.terminal import to_text

FOOTER = 'Variant "7" </style> 5%'
MARKS = Table((("Question",), ("1",), ("Total",)), ((("Marks",), (), ()),))
BLOCKS = (Blanks(("Name", "No. #")), MARKS, Paragraph(("First",)), Space(5), Paragraph(("Second",)))
PAPER = Document("Midterm", "en", (*BLOCKS, PageBreak(), Paragraph(("Third",))), FOOTER)


@pytest.mark.parametrize("format", ["pdf", "tex", "html"])
def test_a_printed_paper(format, tmp_path, program):
    (tmp_path / f"page.{format}").write_bytes(render(PAPER, format, PageSetup("letter")))
    if format == "tex":
        run(program("pdflatex"), "-interaction=nonstopmode", "page.tex", cwd=tmp_path)
    if format == "html":
        flags = "--headless --no-sandbox --disable-gpu --disable-background-networking"
        flags += " --no-pdf-header-footer --print-to-pdf=page.pdf page.html"
        run(program("chromium"), *flags.split(), cwd=tmp_path)
    first, second, _ = run(program("pdftotext"), "page.pdf", "-", cwd=tmp_path).split("\f")
    assert "No. #" in first
    assert "Third" in second
    assert FOOTER in first
    assert FOOTER in second
    boxes = run(program("pdftotext"), "-bbox", "page.pdf", "-", cwd=tmp_path)
    assert 'width="612.0' in boxes
    tops = {word: float(top) for top, word in re.findall(r'yMin="(.*?)".*?>(.*?)<', boxes)}
    assert 105 < tops["Second"] - tops["First"] < 145


def test_plain_formats_keep_the_fields_and_the_footer():
    for text in (render(PAPER, "md").decode().replace("\\", ""), to_text(PAPER, 80)):
        assert "Name ____" in text
        assert text.endswith(FOOTER + "\n")


def test_each_document_of_a_booklet_starts_a_sheet(tmp_path, program):
    short = Document("Short", "en", (), "One")
    (tmp_path / "all.pdf").write_bytes(booklet(render(x, "pdf") for x in (short, PAPER, short)))
    pages = run(program("pdftotext"), "-layout", "all.pdf", "-", cwd=tmp_path).split("\f")[:-1]
    ends = [page.split()[:1] + page.split()[-1:] for page in pages]
    assert ends == [["Short", "1"], [], ["Midterm", "1"], ["Third", "2"], ["Short", "1"]]


def test_the_same_papers_give_the_same_booklet():
    papers = [render(PAPER, "pdf")] * 2
    joined = booklet(papers)
    assert joined == booklet(papers)
    assert b"/CreationDate(D:" not in joined


def test_html_can_link_to_its_font():
    page = render(PAPER, "html", PageSetup(font_url="../maths font.ttf"))
    assert b"url(../maths%20font.ttf)" in page
    assert len(page) < len(maths_font()) / 20


def test_templates_are_overridden_file_by_file(tmp_path):
    (tmp_path / "html").mkdir()
    (tmp_path / "html/style.css").write_text("h1 { color: teal }")
    style = PageSetup(templates=tmp_path)
    assert b"color: teal" in render(PAPER, "html", style)
    assert render(PAPER, "md", style) == render(PAPER, "md")
    with pytest.raises(RenderError, match="no folder"):
        render(PAPER, "md", PageSetup(templates=tmp_path / "absent"))


@pytest.mark.parametrize("fault", [b"<% if %>", b"<<nothing>>", b"<<1/0>>", b"\xff", b"#nothing"])
def test_a_faulty_template_is_reported(fault, tmp_path):
    (tmp_path / "typst").mkdir()
    (tmp_path / "typst/page.typ").write_bytes(fault)
    with pytest.raises(RenderError, match=re.escape(str(tmp_path))):
        render(PAPER, "pdf", PageSetup(templates=tmp_path))


def test_a_pdf_does_not_depend_on_the_pages_set_before_it():
    before = render(PAPER, "pdf")
    other = render(Document("Final", "en", PAPER.blocks, "Variant 8"), "pdf")
    assert render(PAPER, "pdf") == before != other


@pytest.mark.parametrize("lines", range(24, 34))
def test_a_question_is_not_split_between_pages(lines, tmp_path, program):
    question = (Heading(("Question",), 1), Paragraph(("Data",)), Paragraph(("Rules",)), Space(30))
    paper = Document("Midterm", "en", (Heading(("Warm-up",), 1), Space(lines), *question))
    (tmp_path / "page.pdf").write_bytes(render(paper, "pdf"))
    pages = run(program("pdftotext"), "page.pdf", "-", cwd=tmp_path).split("\f")
    (page,) = (page for page in pages if "Question" in page)
    assert "Data" in page
    assert "Rules" in page


@pytest.mark.parametrize(
    ("format", "path", "source"),
    [
        (
            "pdf",
            "typst/page.typ",
            '<% include "typst/blocks.typ" %>Ours <<title>> <<footer>> <<body>>',
        ),
        ("md", "markdown/page.md", "Ours <<title>> <<footer>> <<body>>"),
    ],
)
def test_a_page_template_needs_only_the_documented_names(format, path, source, tmp_path, program):
    (tmp_path / path).parent.mkdir()
    (tmp_path / path).write_text(source)
    page = tmp_path / f"page.{format}"
    page.write_bytes(render(PAPER, format, PageSetup(templates=tmp_path)))
    text = (
        page.read_text() if format == "md" else run(program("pdftotext"), page, "-", cwd=tmp_path)
    )
    assert text.startswith("Ours Midterm Variant")
    assert "Third" in text


def test_a_pdf_leaves_room_to_write_each_score(tmp_path, program):
    scores = Table((("1",), ("2",)), (((), ()),))
    (tmp_path / "page.pdf").write_bytes(render(Document("", "en", (scores,)), "pdf"))
    boxes = run(program("pdftotext"), "-bbox", "page.pdf", "-", cwd=tmp_path)
    first, second, _ = map(float, re.findall(r'xMin="(.*?)"', boxes))
    assert second - first > 35


@pytest.mark.parametrize("format", ["pdf", "tex", "html", "docx"])
def test_a_short_question_keeps_its_matrix_and_its_list(format, tmp_path, program):
    matrix = Formula("A", (("=", r"\begin{bmatrix} 5 & 3 \\ 2 & 4 \end{bmatrix}"),))
    tasks = Items((("Invert it.",), ("Square it.",)), numbered=True)
    question = (Heading(("Question",)), Paragraph(("Data",)), matrix, tasks, Paragraph(("Rules",)))
    sheets = (
        (Heading(("Warm-up",)), Space(lines), *question, Space(4), PageBreak())
        for lines in range(16, 39)
    )
    paper = Document("", "en", tuple(block for sheet in sheets for block in sheet))
    pages = [page for page in print_out(paper, format, tmp_path, program) if "Data" in page]
    assert {"Warm-up" in page for page in pages} == {True, False}
    assert all(word in page for page in pages for word in ("Question", "Invert", "Rules"))


@pytest.mark.parametrize("format", ["pdf", "tex"])
def test_a_question_longer_than_a_page_is_broken(format, tmp_path, program):
    steps = (Formula(rf"\text{{Step {number}}}") for number in range(80))
    paper = Document("", "en", (Heading(("Question",)), *steps, Space(4)))
    first, *others = print_out(paper, format, tmp_path, program)
    assert "Step 0" in first
    assert "Step 79" in "".join(others)
