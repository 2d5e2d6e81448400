"""What a back end draws: shapes and text in points, with y downward from the top left."""

from typing import Literal, NamedTuple

from reports.figures.clipping import Array
from reports.figures.geometry import XY, Label

INK = "1A1A1A"


class Pen(NamedTuple):
    """Colours are six hexadecimal digits, or empty for none."""

    stroke: str = INK
    width: float = 0.5
    fill: str = ""
    dash: tuple[float, ...] = ()


class Path(NamedTuple):
    """Polylines, which are closed rings under the even-odd rule if the pen fills."""

    lines: list[Array]
    pen: Pen


class Marker(NamedTuple):
    """A polygon about the origin or, with no corners, a circle."""

    radius: float
    corners: tuple[XY, ...]
    pen: Pen


class Stamps(NamedTuple):
    marker: Marker
    positions: list[XY]


class Text(NamedTuple):
    """`y` is the baseline. `turned` text reads upward."""

    label: Label
    x: float
    y: float
    size: float
    anchor: Literal["start", "middle", "end"] = "middle"
    colour: str = INK
    turned: bool = False


Shape = Path | Stamps


class Drawing(NamedTuple):
    """Shapes from back to front, and text above them all."""

    width: float
    height: float
    shapes: list[Shape]
    texts: list[Text]


def number(value: float) -> str:
    """A length to a hundredth of a point."""
    return f"{value:.2f}".rstrip("0").rstrip(".")
