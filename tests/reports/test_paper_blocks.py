import re
from dataclasses import replace
from html import unescape

import pytest
from markdown_it import MarkdownIt
from printing import PRINTED, placed_words, png, print_out

from reports import document as model
from reports.document import AnswerBoxes, Document, Heading, Math, Options, Paragraph, Scored, Space
from reports.from_markdown import read_markdown
from reports.page_setup import PageSetup
from reports.quizzes.markup import Passages
from reports.render import render
from reports.terminal import to_text

TYPED = r'<b>&#$\x]"*{_%'
TEXT = (TYPED,)
BLOCKS = (
    Scored(TEXT, TYPED),
    Scored(TEXT, TYPED, minor=True),
    Options((TEXT, TEXT)),
    model.Picture("a.png", TEXT, png(9, 9)),
    AnswerBoxes(((TEXT, 2),)),
)
AWKWARD = Document(
    TYPED,
    "en",
    BLOCKS,
    head=model.Head(TEXT, TEXT),
    seal=model.SealLine(TYPED, TEXT),
    page_numbers=TEXT * 3,
)
SEALED = Document(
    "期末考试",
    "zh",
    (Scored(("题目",), "2分"), model.PageBreak(), Options((("甲",), ("乙",)))),
    head=model.Head(("某某大学",), ("闭卷",)),
    seal=model.SealLine("密封线", ("姓名", "学号")),
    page_numbers=("第 ", " 页 共 ", " 页"),
)


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("format", PRINTED)
def test_printed_text_stays_text(format, tmp_path, program):
    (tmp_path / "a.png").write_bytes(png(9, 9))
    (page,) = print_out(AWKWARD, format, tmp_path, program)
    assert squeezed(page).count(TYPED) == 16


def test_screen_text_stays_text():
    markdown = MarkdownIt().render(render(AWKWARD, "md").decode())
    for html, count in ((markdown, 12), (Passages("").of(BLOCKS).html, 7)):
        assert unescape(re.sub("<[^>]*>", "", html)).count(TYPED) == count
    assert to_text(AWKWARD, 80).count(TYPED) == 12


@pytest.mark.parametrize("format", PRINTED)
def test_a_chinese_paper(format, tmp_path, program):
    pages = list(map(squeezed, print_out(SEALED, format, tmp_path, program)))
    assert ["第1页共2页" in pages[0], "第2页共2页" in pages[1]] == [True, True]
    assert all(word in page for page in pages for word in ("密", "线", "姓名", "学号"))
    assert pages[0].count("期末考试") == 1
    (width, _), words = placed_words(tmp_path, program)
    lefts = {word[0]: left for word, left, *_ in words}
    assert lefts["姓"] < lefts["封"] < lefts["题"]
    middle = next((left + right) / 2 for word, left, _, right, _ in words if word == "某某大学")
    assert middle == pytest.approx(width / 2, abs=25)


@pytest.mark.parametrize("format", PRINTED)
def test_marks_are_flush_right_and_short_things_share_a_line(format, tmp_path, program):
    chain = Math(" = ".join([r"\begin{bmatrix} 10 & -2 \\ -2 & \frac{3}{4} \end{bmatrix}"] * 12))
    blocks = (
        Scored(("Short",), "[1]"),
        Scored(("Long ", chain, " word" * 40), "[2]"),
        Scored(("Slip",), "[3]", minor=True),
        Options((("Aa",), ("Bb",), ("Cc",), ("Dd",))),
        AnswerBoxes(((("Ee",), 1), (("Ff",), 1), (("Gg",), 1))),
    )
    print_out(Document("", "en", blocks), format, tmp_path, program)
    (width, _), words = placed_words(tmp_path, program)
    marks = [right for word, _, _, right, _ in words if re.fullmatch(r"\[\d]", word)]
    assert marks == pytest.approx([width - 57] * 3, abs=3)
    assert max(right for word, _, _, right, _ in words if word in ("word", "10")) < marks[0] - 30
    tops = {word: top for word, _, top, *_ in words}
    assert [tops["Aa"], tops["Ee"]] == pytest.approx([tops["Dd"], tops["Gg"]], abs=3)


@pytest.mark.parametrize("format", PRINTED)
def test_a_question_stays_with_its_options_and_boxes(format, tmp_path, program):
    stem = (Heading(("Question",)), Paragraph(("Data",)), Scored(("Part",), "[1]"))
    boxes = AnswerBoxes(((("First",), 2), *[(("x",), 1)] * 3, (("Last",), 1)))
    options = Options((("First " * 12,), ("x",), ("Last",)))
    endings = ((options,), (Space(5), boxes), (Space(30), boxes))
    sheets = (
        (Heading(("Warm-up",)), Space(lines), *stem, *ending, model.PageBreak())
        for ending in endings
        for lines in range(18, 39, 2)
    )
    paper = Document("", "en", tuple(block for sheet in sheets for block in sheet))
    pages = [page for page in print_out(paper, format, tmp_path, program) if "Question" in page]
    assert {"Warm-up" in page for page in pages} == {True, False}
    assert all(word in page for page in pages for word in ("Data", "Part", "First", "Last"))


@pytest.mark.parametrize("format", PRINTED)
def test_room_to_write_makes_no_empty_page(format, tmp_path, program):
    boxes = AnswerBoxes(((("Answer",), 2),))
    blocks = [
        block
        for lines in (*range(6, 40, 3), 60)
        for block in (Paragraph(("Question",)), Space(lines), *[boxes] * (lines % 2))
    ]
    pages = print_out(Document("", "en", tuple(blocks)), format, tmp_path, program)
    assert len(pages) > 5
    assert all("Question" in page for page in pages)


@pytest.mark.parametrize(
    ("format", "path", "source"),
    [
        ("pdf", "typst/page.typ", '<% include "typst/blocks.typ" %>Ours <<title>>\n\n<<body>>'),
        (
            "tex",
            "latex/page.tex",
            "% Compile with <<engine>>\n\\documentclass[fleqn]{article}\n"
            '<% include "latex/blocks.tex" %>'
            "\\begin{document}Ours <<title>>\n\n<<body>>\\end{document}",
        ),
        ("html", "html/fragment.html", "Ours <<title>> <<body|safe>>"),
    ],
)
def test_a_template_with_no_place_for_the_head_loses_nothing(
    format, path, source, tmp_path, program
):
    (tmp_path / path).parent.mkdir()
    (tmp_path / path).write_text(source)
    paper = replace(SEALED, page_numbers=())
    text = squeezed(
        "".join(print_out(paper, format, tmp_path, program, PageSetup(templates=tmp_path)))
    )
    assert "Ours期末考试某某大学闭卷姓名学号题目2分" in text


RULE = "_" * 8


@pytest.mark.parametrize(
    ("source", "parts"),
    [
        ("___", (RULE,)),
        ("___a___ and ＿＿＿", (f"{RULE}a{RULE} and {RULE}",)),
        ("a\n" + "_" * 20, ("a", " ", "_" * 20)),
        ("_a_ __b__", (model.Emphasis(("a",)), " ", model.Strong(("b",)))),
        ("`___`", (model.Code("___"),)),
        ("$w = ___$", (Math(r"w = \text{" + r"\_" * 8 + "}"),)),
        (r"$\text{a \_\_\_}$", (Math(r"\text{a " + r"\_" * 8 + "}"),)),
    ],
)
def test_underscores_are_a_blank(source, parts):
    assert read_markdown(source) == (Paragraph(parts),)


@pytest.mark.parametrize("format", PRINTED)
def test_a_blank_is_printed(format, tmp_path, program):
    document = Document("", "en", read_markdown("a ___ b\n\n___\n\n$w = ___$"))
    (page,) = print_out(document, format, tmp_path, program)
    assert squeezed(page).count(RULE) == 3
