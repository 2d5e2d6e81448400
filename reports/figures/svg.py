"""Figures as SVG, with no ids, styles or clip paths, so that any number can share a page."""

import re
from functools import lru_cache
from html import escape
from itertools import pairwise

import numpy as np

from reports.figures.drawing import Marker, Pen, Shape, Stamps, Text, number
from reports.figures.geometry import Plot
from reports.figures.layout import lay_out
from reports.figures.lettering import SUBSCRIPT_SCALE
from reports.page_setup import STANDARD, PageSetup
from reports.templating import fill

# As in TeX, Latin and small Greek letters lean; digits and Greek capitals stand upright.
# Chinese gets a span of its own because Typst tries only the first family that it finds.
_LETTERS, _CHINESE = "A-Za-zα-ωϑϕϵ", "\u2e80-\u9fff\uff00-\uffef\U00020000-\U0003ffff"
_RUNS = re.compile(
    f"(?P<variable>[{_LETTERS}][{_LETTERS}\u0300-\u036f]*)"
    f"|(?P<chinese>[{_CHINESE}]+)"
    f"|(?P<plain>[^{_LETTERS}{_CHINESE}]+)"
)
_SPANS = {
    "variable": '<tspan font-style="italic">{}</tspan>',
    "chinese": '<tspan font-family="Noto Serif SC, Noto Serif CJK SC, serif">{}</tspan>',
    "plain": "{}",
}


def to_svg(plots: tuple[Plot, ...], setup: PageSetup = STANDARD) -> str:
    drawing = lay_out(plots)
    return fill(
        "figure/figure.svg.j2",
        setup,
        width=number(drawing.width),
        height=number(drawing.height),
        shapes="\n".join(map(_shape, drawing.shapes)),
        texts="\n".join(map(_text, drawing.texts)),
    )


def _shape(shape: Shape) -> str:
    if isinstance(shape, Stamps):
        figure = _marker(shape.marker)
        outline = "".join(f"M{x:.2f},{y:.2f}{figure}z" for x, y in shape.positions)
        return f'<path d="{outline}"{_paint(shape.marker.pen)}/>'
    end, rule = ("Z", ' fill-rule="evenodd"') if shape.pen.fill else ("", "")
    # One formatting operation for a whole path is much faster than one for each vertex.
    form = "".join([("M" + "%.2f,%.2f " * len(line))[:-1] + end for line in shape.lines])
    outline = form % tuple(np.concatenate(shape.lines).ravel().tolist())
    return f'<path d="{outline}"{_paint(shape.pen)}{rule}/>'


@lru_cache(maxsize=256)
def _paint(pen: Pen) -> str:
    paint = f' fill="#{pen.fill}"' if pen.fill else ' fill="none"'
    if pen.stroke:
        paint += f' stroke="#{pen.stroke}" stroke-width="{number(pen.width)}"'
    if pen.dash:
        paint += f' stroke-dasharray="{" ".join(map(number, pen.dash))}"'
    return paint


@lru_cache(maxsize=256)
def _marker(marker: Marker) -> str:
    """Path data relative to the marker's centre."""
    radius, corners = marker.radius, marker.corners
    if corners:
        steps = [corners[0], *((x - u, y - v) for (u, v), (x, y) in pairwise(corners))]
        return "m" + " ".join(f"{x:.2f},{y:.2f}" for x, y in steps)
    arc = f"a{radius:.2f},{radius:.2f} 0 1 0 "
    return f"m{-radius:.2f},0{arc}{2 * radius:.2f},0{arc}{-2 * radius:.2f},0"


def _text(text: Text) -> str:
    x, y, label = f"{text.x:.2f}", f"{text.y:.2f}", text.label
    turn = f' transform="rotate(-90 {x} {y})"' if text.turned else ""
    words = _spans(label.text, label.symbol)
    if label.subscript:
        drop, size = number(0.22 * text.size), number(SUBSCRIPT_SCALE * text.size)
        words += f'<tspan dy="{drop}" font-size="{size}">{_spans(label.subscript, False)}</tspan>'
    return (
        f'<text x="{x}" y="{y}" font-size="{text.size}" text-anchor="{text.anchor}" '
        f'fill="#{text.colour}"{turn}>{words}</text>'
    )


@lru_cache(maxsize=1024)
def _spans(text: str, symbol: bool) -> str:
    spans = _SPANS if symbol else _SPANS | {"variable": "{}"}
    return "".join(spans[str(run.lastgroup)].format(escape(run[0])) for run in _RUNS.finditer(text))
