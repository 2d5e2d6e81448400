"""Pages on machines with no fonts, and with fonts that have nothing to do with ours."""

import re
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from reports import typesetter
from reports.document import Code, Document, Figure, Heading, Math, Paragraph
from reports.errors import RenderError
from reports.figures.geometry import Plot, Points, Window
from reports.page_setup import PageSetup
from reports.render import render

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="fontconfig chooses the fonts")

NAME = "异常 ① ⊗ Ж"
RARE = "\U0010fffd"


def write_font(folder, family, characters, draws=True):
    """Every character is a triangle, or else is listed with no glyph, as in some real fonts."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((400, 700))
    pen.lineTo((800, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "space", "mark"], pen.glyph())
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    marks = dict.fromkeys(map(ord, characters), "mark" if draws else ".notdef")
    font.setupCharacterMap({0x20: "space", 0x10FFF0: "mark"} | marks)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (900, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable(
        {"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")}
    )
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save(folder / f"{family}.ttf")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Start from a machine with no fonts, and add one at each call."""

    def forget():
        for name in ("_fonts", "_compiler", "_can_set", "_family"):
            getattr(typesetter, name).cache_clear()

    def add(*font, **options):
        write_font(tmp_path, *font, **options)
        forget()

    (tmp_path / "fonts.conf").write_text(f"<fontconfig><dir>{tmp_path}</dir></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    forget()
    yield add
    forget()


def figure(name):
    plot = Plot(Window(-2, 2, -2, 2), (Points(((0, 0), (1, 1)), 0, legend=name),))
    return Figure((plot,), ())


def everywhere(name):
    text = (name, Code(name), Math(rf"x_{{{name[0]}}} + \text{{{name}}}"))
    return Document(name, "zh", (Heading((name,)), Paragraph(text), figure(name)))


def fonts_of(pdf):
    return {name.decode() for name in re.findall(rb"/BaseFont ?/\w+\+([A-Za-z0-9]+)", pdf)}


def pictures(docx):
    with ZipFile(BytesIO(docx)) as package:
        return [package.read(name) for name in package.namelist() if name.endswith(".png")]


def test_other_fonts_change_no_page(install):
    page = everywhere(NAME)
    pdf, (picture,) = render(page, "pdf"), pictures(render(page, "docx"))
    assert "NotoSerifSC" in fonts_of(pdf)
    install("A", NAME, draws=False)
    for family in ("Libertinus Serif CJK", "Noto Serif CJK SC", "SimSun"):
        install(family, NAME)
    assert render(page, "pdf") == pdf
    assert pictures(render(page, "docx")) == [picture]


@pytest.mark.parametrize("page", [everywhere(RARE), Document("", "en", (figure(RARE),))])
def test_a_character_that_ours_lack_comes_from_a_font_that_draws_it(install, page):
    install("Libertinus Serif Hollow", RARE, draws=False)
    for format in ("pdf", "docx"):
        with pytest.raises(RenderError, match=r"U\+10FFFD"):
            render(page, format)
    install("Rare 2", RARE)
    fonts = fonts_of(render(page, "pdf"))
    assert "Rare2" in fonts
    assert "LibertinusSerifHollow" not in fonts
    assert len(pictures(render(page, "docx"))) == 1


def test_chinese_without_the_extra_prefers_a_usual_font(install, monkeypatch):
    monkeypatch.setattr(typesetter, "find_spec", lambda _: None)
    with pytest.raises(RenderError, match=r"异.*\[zh\]"):
        render(everywhere("异常"), "pdf")
    install("A", "异常")
    install("SimSun", "异常")
    assert fonts_of(render(everywhere("异常"), "pdf")) & {"A", "SimSun"} == {"SimSun"}


def test_a_template_can_name_a_font_of_the_machine(install, tmp_path):
    install("Department", "T")
    (tmp_path / "typst").mkdir()
    (tmp_path / "typst/page.typ").write_text('#text(font: "Department")[<<title>>]')
    pdf = render(Document("T", "en", ()), "pdf", PageSetup(templates=tmp_path))
    assert fonts_of(pdf) == {"Department"}
