from dataclasses import replace

import pytest
from printing import PRINTED, placed_words, png, print_out

from reports import document as model
from reports.document import Chain, Document, Formula, Heading, Math, Paragraph, Scored
from reports.render import render
from reports.slide_layout import slides_of
from reports.slides import as_slides

STEP = Formula("a", (("=", "1 + 1"), ("=", "2")))
CHAIN = Chain("a", (("=", "b"), (r"\le", "c")), ("one", "two"))


def said(words):
    return Paragraph((words,))


def cut(*blocks):
    slides = slides_of(as_slides(Document("Title", "en", blocks)))
    return [("".join(slide.heading), *slide.blocks) for slide in slides]


def test_the_problem_comes_first_and_then_a_step_to_a_slide():
    problem = (said("Given"), Formula("x", (("=", "1"),)), said("Find a."))
    table, picture = model.Table((("k",),), ((("1",),),)), model.Picture("", (), png(9, 9))
    working = (said("Add:"), STEP, said("Again:"), STEP, table, picture, model.Box(("Done",)))
    opening = (Heading(("Problem",)), *problem, model.Space(3))
    assert cut(*opening, Heading(("MED",)), Heading(("Means",), 2), *working) == [
        ("Problem", *problem),
        ("MED · Means", *working[:2]),
        ("MED · Means", *working[2:4]),
        *(("MED · Means", block) for block in working[4:]),
    ]


def test_a_chain_and_a_brief_key_are_revealed_a_line_at_a_time():
    first = Chain("a", CHAIN.links[:1], CHAIN.tags[:1])
    assert cut(said("So"), CHAIN) == [("Title", said("So"), first), ("Title", said("So"), CHAIN)]
    one, two = (Scored((Math(f"{x} = 1 + 1 = 2"),), "[1]") for x in "ab")
    assert cut(one, two) == [("Title", one), ("Title", one, two)]


def test_a_continued_formula_claims_no_more_than_the_whole():
    links = tuple(("=" if n else "<", rf"\frac{{{n}}}{{2}}" + " + x" * 15) for n in range(12))
    first, *others = (slide[1] for slide in cut(Formula("a", links)))
    assert (first.left, {formula.left for formula in others}) == ("a", {""})
    assert sum((formula.links for formula in others), first.links) == links


def test_long_text_is_cut_with_nothing_lost():
    text = "A sentence. " * 200 + "word " * 500 + "字" * 900
    slides = cut(said(text))
    assert len(slides) > 5
    assert "".join(part for _, *blocks in slides for x in blocks for part in x.text) == text


@pytest.mark.parametrize("format", PRINTED)
def test_nothing_overflows(stress, format, tmp_path, program):
    key = (Scored((Math(r"\frac{\frac{1}{5}}{\frac{2}{5}}"),), "[1]"),) * 6
    slides = as_slides(replace(stress, blocks=(*stress.blocks, said("So"), CHAIN, *key)))
    pages = print_out(slides, format, tmp_path, program)
    assert len(pages) == len(slides_of(slides))
    (width, height), words = placed_words(tmp_path, program)
    assert width / height == pytest.approx(16 / 9, abs=0.01)
    feet = [top for word, _, top, *_ in words if top > 0.93 * height]
    assert max(feet) - min(feet) < 0.015 * height
    if format != "docx":  # Word does not shrink a formula that is too wide.
        assert max(right for *_, right, _ in words) < 0.98 * width


def test_html_slides_need_no_script():
    page = render(as_slides(Document("<b>", "en", (CHAIN,))), "html").decode()
    assert page.count("<section>") == 2
    assert "<script" not in page
    assert "<b>" not in page
