"""Figures as TikZ pictures that pdflatex and xelatex both compile."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

from reports.figures.drawing import Pen, Shape, Stamps, number
from reports.figures.geometry import XY, Label, Plot
from reports.figures.layout import lay_out
from reports.page_setup import STANDARD, PageSetup
from reports.templating import fill

_GREEK = {
    letter: unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
    for letter in "αβγδζηθικλμνξπρστυχψωΓΔΘΛΞΠΣΦΨΩ"
}
_COMMANDS = {letter: name.title() if letter.isupper() else name for letter, name in _GREEK.items()}
_COMMANDS |= {"φ": "varphi", "ϕ": "phi", "ε": "varepsilon", "·": "cdot", "×": "times"}
_CHARACTERS = {letter: f"\\{name} " for letter, name in _COMMANDS.items()}
_CHARACTERS |= {"−": "-", "′": "'", "²": "{}^2"}
_ACCENTS = {"\u0302": r"\hat", "\u0303": r"\tilde", "\u0304": r"\bar"}
_PLAIN_MATHS = re.compile(r"[A-Za-z0-9 +\-=<>()\[\]|/.,']")
_PER_LINE = 6


def to_tikz(
    plots: tuple[Plot, ...], escape: Callable[[str], str], setup: PageSetup = STANDARD
) -> str:
    """A tikzpicture; `escape` turns literal text into LaTeX."""
    drawing = lay_out(plots)
    pens = [_pen(shape) for shape in drawing.shapes]
    colours = {colour for pen in pens for colour in (pen.stroke, pen.fill) if colour}
    return fill(
        "figure/figure.tex.j2",
        setup,
        drawing=drawing,
        shapes=zip(drawing.shapes, pens, strict=True),
        colours=sorted(colours | {text.colour for text in drawing.texts}),
        number=number,
        options=_options,
        joined=_joined,
        typeset=partial(_typeset, escape=escape),
    )


def _pen(shape: Shape) -> Pen:
    return shape.marker.pen if isinstance(shape, Stamps) else shape.pen


def _options(pen: Pen) -> str:
    options = (
        [f"draw=figure{pen.stroke}", f"line width={number(pen.width)}bp"] if pen.stroke else []
    )
    if pen.fill:
        options.append(f"fill=figure{pen.fill}")
    if pen.dash:
        strokes = zip(pen.dash[::2], pen.dash[1::2], strict=True)
        options.append("dash pattern=" + " ".join(f"on {on}bp off {off}bp" for on, off in strokes))
    return ", ".join(options)


def _joined(points: list[XY], joint: str) -> str:
    """Coordinates on short lines, since TeX's input buffer is finite."""
    items = [f"({number(x)},{number(y)})" for x, y in points]
    rows = [items[start : start + _PER_LINE] for start in range(0, len(items), _PER_LINE)]
    return f"{joint.rstrip()}\n  ".join(joint.join(row) for row in rows)


def _typeset(label: Label, escape: Callable[[str], str]) -> str:
    text = f"${_maths(label.text, escape)}$" if label.symbol and label.text else escape(label.text)
    return text + (rf"\textsubscript{{{escape(label.subscript)}}}" if label.subscript else "")


def _maths(symbol: str, escape: Callable[[str], str]) -> str:
    atoms: list[str] = []
    for character in symbol:
        if character in _ACCENTS and atoms:
            atoms[-1] = f"{_ACCENTS[character]}{{{atoms[-1]}}}"
        elif _PLAIN_MATHS.match(character):
            atoms.append(character)
        else:
            atoms.append(_CHARACTERS.get(character) or rf"\mbox{{{escape(character)}}}")
    return "".join(atoms)
