"""What a back end draws: shapes and text in points, with y downward from the top left."""

from dataclasses import dataclass
from typing import Literal

from reports.figures.clipping import Array
from reports.figures.geometry import XY, Label

INK = "1A1A1A"


@dataclass(frozen=True)
class Pen:
    """Colours are six hexadecimal digits, or empty for none."""

    stroke: str = INK
    width: float = 0.5
    fill: str = ""
    dash: tuple[float, ...] = ()


@dataclass(frozen=True)
class Path:
    """Polylines, which are closed rings under the even-odd rule if the pen fills."""

    lines: list[Array]
    pen: Pen


@dataclass(frozen=True)
class Marker:
    """A polygon about the origin or, with no corners, a circle."""

    radius: float
    corners: tuple[XY, ...]
    pen: Pen


@dataclass(frozen=True)
class Stamps:
    marker: Marker
    positions: list[XY]


@dataclass(frozen=True)
class Text:
    """`y` is the baseline. `turned` text reads upward."""

    label: Label
    x: float
    y: float
    size: float
    anchor: Literal["start", "middle", "end"] = "middle"
    colour: str = INK
    turned: bool = False


Shape = Path | Stamps


@dataclass(frozen=True)
class Drawing:
    """Shapes from back to front, and text above them all."""

    width: float
    height: float
    shapes: list[Shape]
    texts: list[Text]


def number(value: float) -> str:
    """A length to a hundredth of a point."""
    return f"{value:.2f}".rstrip("0").rstrip(".")
