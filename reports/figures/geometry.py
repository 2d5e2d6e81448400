"""What a figure shows, in data coordinates.

A `series` is a class's position in the file. It selects the marker shape, dash pattern and
fill, so that classes differ in greyscale as well as in colour. `None` is neutral.
"""

from dataclasses import dataclass
from typing import Literal

XY = tuple[float, float]


@dataclass(frozen=True)
class Label:
    """Literal text with an optional subscript; a `symbol` such as μ is set as maths."""

    text: str
    subscript: str = ""
    symbol: bool = False


@dataclass(frozen=True)
class Window:
    left: float
    right: float
    bottom: float
    top: float


@dataclass(frozen=True)
class Points:
    """Markers; `labels`, if given, has one label to set beside each."""

    positions: tuple[XY, ...]
    series: int | None = None
    role: Literal["sample", "mean", "query", "ring"] = "sample"
    labels: tuple[Label, ...] = ()
    legend: str = ""


@dataclass(frozen=True)
class Curve:
    """Polylines in one style, clipped to the window. A `label` is set next to the curve."""

    lines: tuple[tuple[XY, ...], ...]
    series: int | None = None
    style: Literal["bold", "thin", "dashed", "dotted"] = "thin"
    label: Label | None = None
    legend: str = ""


@dataclass(frozen=True)
class Region:
    """A lightly filled area: closed rings under the even-odd rule. A `label` goes inside it."""

    rings: tuple[tuple[XY, ...], ...]
    series: int | None = None
    label: Label | None = None


@dataclass(frozen=True)
class Arrow:
    start: XY
    end: XY
    label: Label | None = None


@dataclass(frozen=True)
class Bars:
    """Bars that rise from zero to each top."""

    tops: tuple[XY, ...]
    width: float
    series: int | None = None
    legend: str = ""


Mark = Points | Curve | Region | Arrow | Bars


@dataclass(frozen=True)
class Plot:
    """A `plane` has equal axes; a `line` is a number line at y = 0; a `graph` scales y freely."""

    window: Window
    marks: tuple[Mark, ...]
    axes: Literal["plane", "line", "graph"] = "plane"
    x_label: Label = Label("x", "1", symbol=True)
    y_label: Label = Label("x", "2", symbol=True)
    title: str = ""
