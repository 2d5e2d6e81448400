"""Figures as PNG, which every version of Word shows."""

from functools import cache
from importlib.util import find_spec
from typing import cast

import typst

from reports.figures.geometry import Plot
from reports.figures.svg import to_svg
from reports.maths.typst import string
from reports.page_setup import PageSetup

PIXELS_PER_INCH = 240


def to_png(plots: tuple[Plot, ...], setup: PageSetup) -> bytes:
    page = "#set page(width: auto, height: auto, margin: 0pt)"
    source = f'{page}\n#image(bytes({string(to_svg(plots, setup))}), format: "svg")'
    return cast(bytes, _compiler().compile(source.encode(), format="png", ppi=PIXELS_PER_INCH))


@cache
def _compiler() -> typst.Compiler:
    fonts = find_spec("pylopdf_fonts_zh_cn")
    return typst.Compiler(font_paths=list(fonts.submodule_search_locations or ()) if fonts else [])
