"""The look of each series. Shape, dash and lightness tell them apart without colour."""

import math
from dataclasses import dataclass
from functools import cache

from reports.figures.drawing import INK, Marker, Pen
from reports.figures.geometry import XY, Curve

_WHITE = "FFFFFF"


@dataclass(frozen=True)
class _Series:
    colour: str
    tint: str
    sides: int  # 0 is a circle
    tilt: float  # degrees from a corner pointing up
    solid: bool
    dash: tuple[float, ...]


_NEUTRAL = _Series(INK, "EBEBEB", 0, 0, True, (3.5, 2.5))
_SERIES = (
    _Series("14508C", "F0F6FD", 0, 0, True, (4, 2)),
    _Series("B04A08", "FBE2CC", 4, 45, False, (6, 2, 1, 2)),
    _Series("1B6B3A", "C0DFC6", 3, 0, True, (1.8, 1.8)),
    _Series("74359A", "F3EAFA", 4, 0, False, (9, 3)),
    _Series("A01C34", "F5CDD3", 3, 180, True, (6, 2, 1, 2, 1, 2)),
    _Series("0A6C74", "B0D8DC", 0, 0, False, (3, 4.5)),
    _Series("705C00", "FFFCE4", 4, 45, True, (9, 2, 3, 2)),
    _Series("444C5C", "DBDEE6", 3, 0, False, (3, 1.5, 3, 5)),
)
_RADIUS_BY_SIDES = {0: 2.6, 3: 3.6, 4: 3.5}


def colour(series: int | None) -> str:
    return _look(series).colour


def region_pen(series: int | None) -> Pen:
    return Pen(stroke="", fill=_look(series).tint)


def bar_pen(series: int | None) -> Pen:
    return Pen(colour(series), 0.7, _look(series).tint, _dash_after_first(series))


def curve_pen(curve: Curve) -> Pen:
    width, dash = {
        "bold": (1.4, _dash_after_first(curve.series)),
        "thin": (0.65, _dash_after_first(curve.series)),
        "dashed": (0.65, _look(curve.series).dash),
        "dotted": (0.8, (0.8, 1.7)),
    }[curve.style]
    return Pen(colour(curve.series), width, dash=dash)


@cache
def markers(role: str, series: int | None, scale: float = 1.0) -> tuple[Marker, ...]:
    """The layers of one marker, the largest first."""
    look = _look(series)
    if role == "ring":
        return (Marker(6.2, (), Pen(look.colour, 0.8)),)
    if role == "query":
        return (Marker(6.8, _corners([6.8, 2.8] * 5, 0), Pen(_WHITE, 0.5, look.colour)),)
    radius = _RADIUS_BY_SIDES[look.sides] * scale
    pen = Pen(look.colour, 0.9 * scale, look.colour if look.solid else _WHITE)
    sample = Marker(radius, _corners([radius] * look.sides, look.tilt), pen)
    if role == "sample":
        return (sample,)
    arm, half = 7.5, 0.85
    quarter = [complex(half, half), complex(arm, half), complex(arm, -half)]
    outline = [corner * turn for turn in (1, -1j, -1, 1j) for corner in quarter]
    cross = tuple((corner.real, corner.imag) for corner in outline)
    return Marker(arm, cross, Pen(stroke="", fill=look.colour)), *markers("sample", series, 0.85)


def _look(series: int | None) -> _Series:
    return _NEUTRAL if series is None else _SERIES[series % len(_SERIES)]


def _dash_after_first(series: int | None) -> tuple[float, ...]:
    return () if _look(series) in (_NEUTRAL, _SERIES[0]) else _look(series).dash


def _corners(radii: list[float], tilt: float) -> tuple[XY, ...]:
    angles = [math.radians(tilt + 360 * index / len(radii)) for index in range(len(radii))]
    return tuple((r * math.sin(a), -r * math.cos(a)) for r, a in zip(radii, angles, strict=True))
