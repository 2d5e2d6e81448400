import re
import subprocess
from xml.etree import ElementTree

import pytest
import typst

from reports.figures.contours import ellipse
from reports.figures.geometry import Arrow, Bars, Curve, Label, Plot, Points, Region, Window
from reports.figures.svg import to_svg
from reports.figures.tikz import to_tikz

WINDOW = Window(-5, 5, -4, 4)
AWKWARD = r"<b>&_%$#{\x}"


def escape(text):
    return re.sub(r"[&_%$#{}\\]", lambda match: rf"\symbol{{{ord(match[0])}}}", text)


def figure(name):
    marks = (
        Region((((-1e9, -1e9), (1e9, -1e9), (0, 1e9)),), 0, Label(name)),
        Curve((ellipse((0, 0), [[6, 1], [0, 2]]),), 1, "dashed", Label("k = 1", symbol=True), name),
        Points(((1, 1),), 1, "mean", (Label("μ", name, symbol=True),)),
        Points(((-1, 2),), None, "query", (Label("x\u0304Σλ%", symbol=True),)),
        Points(tuple((i / 50 - 4, -3) for i in range(130)), 0, legend="samples"),
        Arrow((0, 0), (-2, -1), Label("φ", "1", symbol=True)),
        Bars(((3, 2),), 1, 2, "bars"),
    )
    return Plot(WINDOW, marks, title=name), Plot(WINDOW, (), "line")


@pytest.mark.parametrize("name", [AWKWARD, "第一类 A"])
def test_svg_keeps_text_as_text(name):
    root = ElementTree.fromstring(to_svg(figure(name)))
    assert {name, "−4"} <= {"".join(text.itertext()) for text in root.findall("{*}text")}
    assert float(root.get("width").removesuffix("pt")) <= 440


def test_svg_survives_control_characters():
    root = ElementTree.fromstring(to_svg((Plot(WINDOW, (), title="a\x00\nb"),)))
    assert "a b" in {text.text for text in root.findall("{*}text")}


def test_typst_imports_the_svg(tmp_path):
    (tmp_path / "figure.svg").write_text(to_svg(figure(AWKWARD)), encoding="utf-8")
    (tmp_path / "page.typ").write_text('#image("figure.svg")')
    assert typst.compile(tmp_path / "page.typ", ignore_system_fonts=True).startswith(b"%PDF")


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex"])
def test_tikz_compiles(engine, program, tmp_path):
    picture = to_tikz(figure(AWKWARD), escape)
    assert r"$\mu $" in picture
    assert AWKWARD not in picture
    source = (
        rf"\documentclass{{article}}\usepackage{{tikz}}\begin{{document}}{picture}\end{{document}}"
    )
    (tmp_path / "page.tex").write_text(source, encoding="utf-8")
    command = [program(engine), "-interaction=nonstopmode", "-halt-on-error", "page.tex"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert run.returncode == 0, run.stdout[-2000:]
    assert "Missing character" not in (tmp_path / "page.log").read_text(errors="replace")
