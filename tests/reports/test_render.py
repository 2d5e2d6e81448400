import re
import subprocess
from html import unescape

import pytest
from markdown_it import MarkdownIt

from reports.document import Code, Document, Emphasis, Figure, Formula, Math, Paragraph, Strong
from reports.errors import RenderError
from reports.figures.geometry import Plot, Points, Window
from reports.from_markdown import read_markdown
from reports.latex_text import escape, needs_xelatex
from reports.render import FORMATS, render
from reports.terminal import to_text

AWKWARD = r'a & % _ # $ \ <b> " ~ ^ ]]> -- z'
MARGIN = 20 / 25.4 * 72


def page(*blocks):
    return Document("Title", "en", blocks)


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=True).stdout


def write_pdf(document, format, folder, program):
    (folder / f"page.{format}").write_bytes(render(document, format))
    if format == "tex":
        engine = re.match(r"% Compile with (\w+)", (folder / "page.tex").read_text())[1]
        assert engine == {"en": "pdflatex", "zh": "xelatex"}[document.lang]
        log = run(program(engine), "-interaction=nonstopmode", "page.tex", cwd=folder)
        assert "Overfull" not in log


@pytest.mark.parametrize("format", ["pdf", "tex"])
def test_print_stays_inside_the_margins(stress, format, tmp_path, program):
    write_pdf(stress, format, tmp_path, program)
    boxes = run(program("pdftotext"), "-bbox", "page.pdf", "-", cwd=tmp_path)
    words = re.findall(r'xMin="(.*?)".*?xMax="(.*?)".*?>(.*?)<', boxes)
    assert min(float(left) for left, _, _ in words) > MARGIN - 1
    # The blank half of a full-width mark may hang in the margin.
    ends = [float(right) for _, right, word in words if not word.endswith(tuple("，。”"))]
    assert max(ends) < 595.3 - MARGIN + 1
    assert boxes.count(">Rank<") >= 2


def test_html_does_not_overflow(stress, tmp_path, program):
    probe = b"""<script>onload = () => document.fonts.ready.then(() => document.title = "wide:" +
      [...document.querySelectorAll("article, p, .formula, .tabular")]
        .filter(e => e.scrollWidth > e.clientWidth + 1).length)</script>"""
    (tmp_path / "page.html").write_bytes(render(stress, "html") + probe)
    flags = "--headless --no-sandbox --disable-gpu --disable-background-networking --dump-dom"
    flags += " --window-size=1000,800 --virtual-time-budget=5000"
    command = (program("chromium"), *flags.split(), "page.html")
    assert re.search("<title>(.*?)</title>", run(*command, cwd=tmp_path))[1] == "wide:0"


@pytest.mark.parametrize("format", ["pdf", "tex"])
def test_printed_text_is_literal(format, tmp_path, program):
    write_pdf(page(Paragraph((AWKWARD,))), format, tmp_path, program)
    text = run(program("pdftotext"), "page.pdf", "-", cwd=tmp_path)
    assert AWKWARD.replace(" ", "") in text.replace(" ", "")


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex", "lualatex"])
def test_english_latex_compiles_under_every_engine(engine, tmp_path, program):
    signs = [sign for sign in map(chr, range(0xA1, 0x2800)) if not needs_xelatex(escape(sign))]
    text = " ".join(signs)
    quoted = "Bayes’ “rule” – naïve — Straße, £5…"
    plot = Plot(Window(-2, 2, -2, 2), (Points(((0, 0),), 0, legend=quoted),))
    lines = (quoted, AWKWARD, text, Strong((text,)), Emphasis((text,)), Code(text))
    blocks = [Paragraph((line,)) for line in (*lines, Math(rf"\mathbf{{x}} \text{{{quoted}}}"))]
    source = render(page(*blocks, Figure((plot,), ())), "tex")
    assert source.startswith(b"% Compile with pdflatex")
    (tmp_path / "page.tex").write_bytes(source)
    run(program(engine), "-interaction=batchmode", "page.tex", cwd=tmp_path)
    printed = run(program("pdftotext"), "page.pdf", "-", cwd=tmp_path).replace(" ", "")
    assert printed.count("Bayes’“rule”–naïve—Straße,£5") == 3
    assert AWKWARD.replace(" ", "") in printed


def test_screen_text_is_literal():
    document = page(Paragraph((AWKWARD,)))
    from_markdown = MarkdownIt().render(render(document, "md").decode())
    for html in (render(document, "html").decode(), from_markdown):
        assert unescape(re.search("<p>([^<]*)</p>", html)[1]) == AWKWARD
    assert AWKWARD in to_text(document, 80)
    assert "\x1b" not in to_text(page(Paragraph(("\x1b[2J",))), 80)


def test_terminal_maths_is_unicode():
    formula = Formula(r"\mu_1^T", (("=", r"\begin{bmatrix}\frac12&-2\\3&\sqrt2\end{bmatrix}"),))
    assert "μ₁ᵀ = [1/2 −2; 3 √2]" in to_text(page(formula), 80)


def test_pdf_is_repeatable(stress):
    assert render(stress, "pdf") == render(stress, "pdf")


def test_missing_glyph_is_named():
    with pytest.raises(RenderError, match=r"U\+10FFFD.*\[zh\]"):
        render(page(Paragraph(("é \U0010fffd",))), "pdf")


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "latex", [r"\input{a}", r"\def\a{b}\a", "^^5cinput{a}", "a$b", r"a\)b", "a%b", "a}{b", "a\\"]
)
def test_unsafe_maths_is_refused(latex, format):
    for block in (Formula(latex), Paragraph((Math(latex),))):
        with pytest.raises(RenderError):
            render(page(block), format)


def test_markdown_statement():
    assert read_markdown("<b>[a](b) $x$\n\n$$y$$") == (
        Paragraph(("<b>[a](b) ", Math("x"))),
        Formula("y"),
    )
    for source in (r"$\input{a}$", "|a|\n|-|\n|1|2|"):
        with pytest.raises(RenderError):
            read_markdown(source)


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"\sqrt" * 20000 + " x", "longer than 4,000"),
        (r"\hat" * 900 + " x", "nested"),
        (r"\begin{matrix}" * 100 + "x" + r"\end{matrix}" * 100, "nested"),
        ("x^{" * 13 + "x" + "}" * 13, "nested"),
    ],
    ids=["roots", "accents", "matrices", "powers"],
)
def test_deeply_nested_maths_is_refused(latex, cause):
    with pytest.raises(RenderError, match=cause):
        read_markdown(f"${latex}$")


def test_a_tower_of_powers_takes_no_exponential_time():
    assert to_text(page(Formula("x^{" * 39 + "x" + "}" * 39)), 200).count("x") == 40
