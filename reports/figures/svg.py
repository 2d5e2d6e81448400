"""Figures as SVG, with no ids, styles or clip paths, so that any number can share a page."""

import re
from itertools import pairwise

from reports.figures.drawing import Shape, Stamps, number
from reports.figures.geometry import Plot
from reports.figures.layout import lay_out
from reports.figures.lettering import SUBSCRIPT_SCALE
from reports.pages import fill
from reports.style import PLAIN, Style

# As in TeX, Latin and small Greek letters lean; digits and Greek capitals stand upright.
# Chinese gets a span of its own because Typst tries only the first family that it finds.
_LETTERS, _CHINESE = "A-Za-zα-ωϑϕϵ", "\u2e80-\u9fff\uff00-\uffef\U00020000-\U0003ffff"
_RUNS = re.compile(
    f"(?P<variable>[{_LETTERS}][{_LETTERS}\u0300-\u036f]*)"
    f"|(?P<chinese>[{_CHINESE}]+)"
    f"|(?P<plain>[^{_LETTERS}{_CHINESE}]+)"
)


def to_svg(plots: tuple[Plot, ...], style: Style = PLAIN) -> str:
    return fill(
        "figure/figure.svg.j2",
        style,
        drawing=lay_out(plots),
        number=number,
        outline=_outline,
        runs=_runs,
        subscript_scale=SUBSCRIPT_SCALE,
    )


def _outline(shape: Shape) -> str:
    """The path data."""
    if not isinstance(shape, Stamps):
        end = "Z" if shape.pen.fill else ""
        return "".join(
            "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in line.tolist()) + end
            for line in shape.lines
        )
    radius, corners = shape.marker.radius, shape.marker.corners
    if corners:
        steps = [corners[0], *((x - u, y - v) for (u, v), (x, y) in pairwise(corners))]
        figure = "m" + " ".join(f"{x:.2f},{y:.2f}" for x, y in steps)
    else:
        arc = f"a{radius:.2f},{radius:.2f} 0 1 0 "
        figure = f"m{-radius:.2f},0{arc}{2 * radius:.2f},0{arc}{-2 * radius:.2f},0"
    return "".join(f"M{x:.2f},{y:.2f}{figure}z" for x, y in shape.positions)


def _runs(text: str, symbol: bool) -> list[tuple[str, str]]:
    """The text in pieces, each "chinese", "variable" or "plain"."""
    return [
        (run[0], str(run.lastgroup) if symbol or run.lastgroup == "chinese" else "plain")
        for run in _RUNS.finditer(text)
    ]
