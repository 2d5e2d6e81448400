"""The Typst compiler, which sets PDF pages and the pictures in Word files."""

from functools import cache
from importlib.util import find_spec
from typing import cast

import typst

from reports.errors import RenderError
from reports.figures.geometry import Plot, texts
from reports.maths.typst import string
from reports.page_setup import PageSetup
from reports.plain_text import printable


def to_pdf(source: str) -> bytes:
    """Raises typst.TypstError."""
    # Typst reuses the layout of equal content only if it comes from the same place in the source.
    # All of an evaluated string counts as one place, so pages share what they have in common.
    main = f'#eval({string(source)}, mode: "markup")'
    # Under PDF/A a missing glyph is an error, not an empty box.
    pdf = _compiler().compile(main.encode(), pdf_standards=["a-2b"], timestamp=0, pdf_tags=False)
    return cast(bytes, pdf)


def to_png(plots: tuple[Plot, ...], setup: PageSetup, pixels_per_inch: int) -> bytes:
    source = f"#set page(width: auto, height: auto, margin: 0pt)\n#{image(plots, setup)}"
    try:
        return cast(bytes, _compiler().compile(source.encode(), format="png", ppi=pixels_per_inch))
    except typst.TypstError as error:
        raise failure(error, setup) from None


def image(plots: tuple[Plot, ...], setup: PageSetup) -> str:
    """The Typst expression for a figure."""
    from reports.figures.svg import to_svg

    # Typst does not report a glyph that is missing from a picture.
    require_glyphs(printable("".join(texts(plots))))
    return f'image(bytes({string(to_svg(plots, setup))}), format: "svg")'


def failure(error: typst.TypstError, setup: PageSetup) -> RenderError:
    remedy = "Simplify the maths, or write HTML."
    if setup.templates:
        remedy = f"Check the templates in {setup.templates}."
    return RenderError(f"The page cannot be set: {error.message}", remedy)


def require_glyphs(text: str) -> None:
    suspects = sorted(character for character in set(text) if not character.isascii())
    if not suspects or _can_set(" ".join(suspects)):
        return
    missing = next(character for character in suspects if not _can_set(character))
    raise RenderError(
        f"No installed font has the character {missing!r} (U+{ord(missing):04X})",
        'For Chinese, install chalkproof with its extra, as in pip install ".[zh]", or a system '
        "font such as Noto Serif CJK. Otherwise install a font that has it, or replace it.",
    )


@cache
def _can_set(characters: str) -> bool:
    try:
        to_pdf(f"#{string(characters)}")
    except typst.TypstError:
        return False
    return True


@cache
def _compiler() -> typst.Compiler:
    fonts = find_spec("pylopdf_fonts_zh_cn")
    return typst.Compiler(font_paths=list(fonts.submodule_search_locations or ()) if fonts else [])
