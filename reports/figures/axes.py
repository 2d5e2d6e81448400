"""A plot's frame on the page, with its title, grid, ticks and axis labels."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import chain, count

import numpy as np

from reports.figures.clipping import Array
from reports.figures.drawing import Path, Pen, Text
from reports.figures.geometry import XY, Label, Plot, Window
from reports.figures.lettering import fitted, label_width, text_width, wrapped

TITLE_LEADING = 12.0
_TITLE_SIZE, _AXIS_SIZE, _TICK_SIZE = 10.0, 10.0, 8.0
_TICK_GAP = 22.0
_LINE_HEIGHT = 76.0

Ticks = list[tuple[float, str]]


@dataclass(frozen=True)
class Frame:
    """The rectangle of the page that shows a window."""

    window: Window
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def x(self, value: float) -> float:
        window = self.window
        return self.left + (value - window.left) / (window.right - window.left) * self.width

    def y(self, value: float) -> float:
        window = self.window
        return self.top + (window.top - value) / (window.top - window.bottom) * self.height

    def place(self, positions: Iterable[XY]) -> list[XY]:
        """`on_page` without numpy, which is slower for the few points that most marks have."""
        return [(self.x(x), self.y(y)) for x, y in positions]

    def on_page(self, positions: Iterable[XY]) -> Array:
        window = self.window
        points = np.fromiter(chain.from_iterable(positions), float).reshape(-1, 2)
        offsets = points - (window.left, window.top)
        shares = offsets / (window.right - window.left, window.bottom - window.top)
        return shares * (self.width, self.height) + (self.left, self.top)


@dataclass(frozen=True)
class Axes:
    """`grid` goes under the marks and `outline` over them; `bottom` is below the last text."""

    frame: Frame
    grid: list[Path]
    outline: Path
    texts: list[Text]
    bottom: float


def title_lines(plot: Plot, room: float) -> list[str]:
    return wrapped(plot.title, _TITLE_SIZE, room - 8)


def axes_for(plot: Plot, left: float, top: float, room: float) -> Axes:
    """Axes in the column that starts at `left` and is `room` wide, with the title above `top`."""
    frame, x_ticks, y_ticks, indent = _fit(plot, left, top, room)
    across = [(value, _numeral(text)) for value, text in x_ticks]
    if plot.categories:
        across = list(enumerate(plot.categories, 1))
    xs = [frame.x(value) for value, _ in across]
    ys = [frame.y(value) for value, _ in y_ticks]

    def centred(label: Label, x: float, y: float, size: float) -> Text:
        half = label_width(label, size) / 2
        return Text(label, min(max(x, left + half), left + room - half), y, size)

    middle = frame.left + frame.width / 2
    texts = [
        centred(Label(line), middle, top - 6 - TITLE_LEADING * row, _TITLE_SIZE)
        for row, line in reversed(list(enumerate(reversed(title_lines(plot, room)))))
    ]
    if plot.axes == "diagram":
        texts += [
            centred(label, frame.x(x), frame.bottom + 8, _AXIS_SIZE)
            for x, label in enumerate(plot.categories, 1)
        ]
        return Axes(frame, [], Path([], Pen()), texts, frame.bottom + 14)
    size = _AXIS_SIZE if plot.categories else _TICK_SIZE
    for x, (_, label) in zip(xs, across, strict=True):
        texts.append(centred(label, x, frame.bottom + 11.5, size))
    for y, (_, text) in zip(ys, y_ticks, strict=True):
        texts.append(Text(_numeral(text), frame.left - 4.5, y + 2.6, _TICK_SIZE, "end"))
    x_label = fitted(plot.x_label, _AXIS_SIZE, room - 8)
    texts.append(centred(x_label, middle, frame.bottom + 23, _AXIS_SIZE))
    if plot.axes != "line":
        y_label = fitted(plot.y_label, _AXIS_SIZE, max(frame.height, 30))
        x, y = frame.left - indent + 10, frame.top + frame.height / 2
        turned = label_width(y_label, _AXIS_SIZE) > 15
        position = (x, y) if turned else (x - 2, y + 2.6)
        texts.append(Text(y_label, *position, _AXIS_SIZE, turned=turned))
    return Axes(
        frame, _grid(plot, frame, xs, ys), _outline(frame, xs, ys), texts, frame.bottom + 28
    )


def _fit(plot: Plot, left: float, top: float, room: float) -> tuple[Frame, Ticks, Ticks, float]:
    """The largest frame that leaves room for its tick labels, and the indent they need."""
    window = plot.window
    across, up = window.right - window.left, window.top - window.bottom
    if not (0 < across < math.inf and 0 < up < math.inf):
        raise ValueError(f"a plot needs a finite window with width and height, not {window}")
    indent = 8.0 if plot.axes == "line" else 28.0
    while True:
        width = room - indent - 8
        height = _LINE_HEIGHT if plot.axes == "line" else max(0.6 * width, 130)
        if plot.axes == "plane":
            scale = min(width / across, 0.85 * width / up)
            width, height = scale * across, scale * up
        x_step = next(
            step
            for step in _steps(across * _TICK_GAP / width)
            if _widest(_ticks(window.left, window.right, step)) + 9 < float(step) / across * width
        )
        y_step = next(_steps(up * _TICK_GAP / height))
        if plot.axes == "plane" and float(x_step) < up / 2:
            y_step = x_step
        y_ticks = [] if plot.axes == "line" else _ticks(window.bottom, window.top, y_step)
        needed = _widest(y_ticks) + 21 if y_ticks else 0
        if needed <= indent:
            frame = Frame(window, left + (room + indent - 8 - width) / 2, top, width, height)
            return frame, _ticks(window.left, window.right, x_step), y_ticks, indent
        indent = needed


def _steps(least: float) -> Iterator[Decimal]:
    """The round steps, 1, 2 or 5 times a power of ten, from `least` upward."""
    for exponent in count(math.floor(math.log10(least))):
        for digit in (1, 2, 5):
            step = Decimal(digit).scaleb(exponent)
            if float(step) >= least:
                yield step


def _ticks(low: float, high: float, step: Decimal) -> Ticks:
    first, last = math.ceil(Decimal(str(low)) / step), math.floor(Decimal(str(high)) / step)
    return _multiples(first, last, step)


@lru_cache(maxsize=1024)
def _multiples(first: int, last: int, step: Decimal) -> Ticks:
    form = "f" if -7 <= step.adjusted() <= 8 else "e"
    values = [index * step for index in range(first, last + 1)]
    return [
        (float(value), format(value, form).replace("+", "").replace("-", "−") if value else "0")
        for value in values
    ]


def _widest(ticks: Ticks) -> float:
    return max((text_width(text, _TICK_SIZE) for _, text in ticks), default=0.0)


@lru_cache(maxsize=1024)
def _numeral(text: str) -> Label:
    return Label(text, symbol=True)


def _grid(plot: Plot, frame: Frame, xs: list[float], ys: list[float]) -> list[Path]:
    left, right, top, bottom = frame.left, frame.right, frame.top, frame.bottom

    def rules(columns: list[float], rows: list[float], pen: Pen) -> Path:
        upright = [(x, top, x, bottom) for x in columns]
        return Path(_strokes(upright + [(left, y, right, y) for y in rows]), pen)

    window = plot.window
    zero_x = [frame.x(0)] if window.left < 0 < window.right else []
    zero_y = [frame.y(0)] if window.bottom < 0 < window.top else []
    light = rules([] if plot.categories else xs, ys, Pen("C4C4C4", 0.25))
    if plot.axes != "line":
        return [light, rules(zero_x, zero_y, Pen("909090", 0.45))]
    notches = _strokes([(x, y - 2.5, x, y + 2.5) for x in xs for y in zero_y])
    return [light, rules([], zero_y, Pen(width=0.7)), Path(notches, Pen())]


def _outline(frame: Frame, xs: list[float], ys: list[float]) -> Path:
    left, right, top, bottom = frame.left, frame.right, frame.top, frame.bottom
    box = np.array([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])
    ticks = [(x, bottom, x, bottom + 2.5) for x in xs] + [(left - 2.5, y, left, y) for y in ys]
    return Path([box, *_strokes(ticks)], Pen("404040", 0.6))


def _strokes(ends: list[tuple[float, float, float, float]]) -> list[Array]:
    return list(np.array(ends).reshape(-1, 2, 2))
