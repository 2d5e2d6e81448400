"""Where labels go: inside the frame, never on each other, and off markers and curves if possible.

Ink is counted on a raster, so the cost of trying a spot does not grow with the data.
"""

import math
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from reports.figures.axes import Frame
from reports.figures.clipping import Array
from reports.figures.drawing import Path, Pen, Text
from reports.figures.geometry import XY, Label
from reports.figures.lettering import fitted, label_width

_CELL = 2.0
_MARGIN = 1.5
_SIZE, _REGION_SIZE = 9.0, 10.0
_MARKER_INK = 40.0
_INK_STEPS = 100  # Rasters hold whole numbers, which add up faster, so ink is in hundredths.
# Upper right first, as a reader expects, then the other diagonals and the sides.
_ANGLES = (-45, -135, 45, 135, -90, 0, 90, 180, -22, -68, -112, -158, 22, 68, 112, 158)
_GAPS = (1.5, 4.0, 12.0, 20.0, 32.0)
_LEADER_GAP = 10.0
_ELBOW_ROOM = np.array([0.0, 3.0, 8.0, 15.0, 24.0, 36.0])


@dataclass(frozen=True)
class _Tally:
    """A summed-area table: the total of a raster over any box in four look-ups."""

    sums: NDArray[np.int32]

    @staticmethod
    def of(raster: NDArray[np.int32 | np.bool_]) -> "_Tally":
        sums = np.zeros((raster.shape[0] + 1, raster.shape[1] + 1), np.int32)
        sums[1:, 1:] = raster
        return _Tally(sums.cumsum(axis=0, out=sums).cumsum(axis=1, out=sums))

    def within_one(self, left: float, top: float, right: float, bottom: float) -> int:
        """The total over one box inside the raster."""
        x0, y0 = int(left / _CELL), int(top / _CELL)
        x1, y1 = int(right / _CELL) + 1, int(bottom / _CELL) + 1
        at = self.sums.item
        return at(x1, y1) - at(x0, y1) - at(x1, y0) + at(x0, y0)

    def within(self, low: Array, high: Array) -> NDArray[np.int32]:
        columns, rows = self.sums.shape
        xs = np.array([low[..., 0], high[..., 0] + _CELL]) / _CELL
        ys = np.array([low[..., 1], high[..., 1] + _CELL]) / _CELL
        x0, x1 = np.minimum(np.maximum(xs, 0), columns - 1).astype(int) * rows
        y0, y1 = np.minimum(np.maximum(ys, 0), rows - 1).astype(int)
        at = self.sums.take
        return at(x1 + y1) - at(x0 + y1) - at(x1 + y0) + at(x0 + y0)


class Labeller:
    """Sets labels one by one. A label that cannot avoid the earlier ones is left out."""

    def __init__(self, frame: Frame, markers: list[tuple[Array, float]], paths: list[Path]) -> None:
        self.texts: list[Text] = []
        self.leaders: list[Path] = []
        self._frame = frame
        self._origin = frame.corners[0]
        self._extent = np.array([frame.width, frame.height])
        self._shape = (int(frame.width / _CELL) + 1, int(frame.height / _CELL) + 1)
        self._taken: list[tuple[XY, XY]] = []
        ink = np.zeros(self._shape, np.int32)
        for width in sorted({path.pen.width for path in paths}):
            lines = [line for path in paths if path.pen.width == width for line in path.lines]
            self._paint(ink, _spaced(lines, _CELL), 2 * width**2)
        if markers:
            discs = [(spots[:, None] + _disc(radius)).reshape(-1, 2) for spots, radius in markers]
            self._paint(ink, np.concatenate(discs), _MARKER_INK)
        self._ink = _Tally.of(ink)

    def beside_point(self, label: Label, point: XY, radius: float, colour: str) -> None:
        """Next to a marker or, in a crowd, further off with a leader line."""
        label, half = self._measured(label, _SIZE)
        (x, y), (wide, high) = point, half.tolist()
        least, best = math.inf, None
        for cost, gap, (dx, dy), (push_x, push_y) in _offsets():
            if cost >= least:
                break
            touch = x + dx * (radius + gap), y + dy * (radius + gap)
            centre = touch[0] + wide * push_x, touch[1] + high * push_y
            cost += self._cost_of_box(centre, wide, high)
            if gap > _LEADER_GAP:
                cost += 30 * self._meets_label(((x + touch[0]) / 2, (y + touch[1]) / 2), 3, 3)
            if cost < least:
                start = x + dx * (radius + 1), y + dy * (radius + 1)
                least, best = cost, (centre, gap, (start, touch))
        if best is not None:
            centre, gap, leader = best
            self._take(label, _SIZE, colour, centre, half)
            if gap > _LEADER_GAP:
                self.leaders.append(Path([np.array(leader)], Pen(colour, 0.35)))

    def beside_curve(self, label: Label, lines: list[Array], colour: str) -> None:
        """On either side of the curve, as near as may be to its top right."""
        label, half = self._measured(label, _SIZE)
        starts, steps = _segments(lines)
        lengths = np.hypot(*steps.T)
        if not lengths.sum():
            return
        ends = lengths.cumsum()
        distances = (np.arange(60) + 0.5) / 60 * ends[-1]
        index = np.searchsorted(ends, distances)
        tangents = steps[index] / lengths[index, None]
        spots = starts[index] + steps[index] - tangents * (ends[index] - distances)[:, None]
        normals = tangents[:, ::-1] * (1, -1)
        shifts = normals * (np.abs(normals) @ half + 1.2)[:, None]
        centres = np.vstack([spots + side * shifts for side in (1, -1)])
        cost = centres @ np.array([-0.002, 0.006])
        if len(lines[0]) > 2:
            # Nested curves are told apart only if every label is on the outer side.
            outward = ((spots - spots.mean(axis=0)) * normals).sum(axis=1) > 0
            cost += 3 * np.concatenate([~outward, outward])
        cost += 0.05 * self._ink_around(centres, half + 5).clip(max=60)
        # The curve itself is always near, so clearance is judged with the box drawn in a little.
        self._set(label, _SIZE, colour, centres, half, cost, slack=1.0)

    def inside_region(self, label: Label, rings: list[Array], colour: str) -> None:
        """In the roomiest spot; a region too small to hold the label gets none."""
        label, half = self._measured(label, _REGION_SIZE)
        inside = self._inside(rings)
        cells = np.argwhere(inside[1::3, 1::3]) * 3 + 1
        if not len(cells):
            return
        cells = cells[:: len(cells) // 150 + 1]
        spots = (cells + 0.5) * _CELL
        reach = half + _ELBOW_ROOM[:, None, None]
        low, high = spots - reach, spots + reach
        strays = _Tally.of(~inside).within(low, high) > 0
        cramped = strays | (self._ink.within(low, high) > 0) | self._leaves_frame(low, high)
        cost = np.where(strays[0], np.inf, 2.0 * cramped.sum(axis=0))
        cost += np.hypot(*(spots - spots.mean(axis=0)).T) / 200
        centres = spots + self._origin
        cost += 4 * self._hits_label(centres, half + 10)
        self._set(label, _REGION_SIZE, colour, centres, half, cost)

    def _measured(self, label: Label, size: float) -> tuple[Label, Array]:
        label = fitted(label, size, 0.45 * self._extent[0])
        height = size * (1.25 if label.subscript else 1.05)
        return label, np.array([label_width(label, size) + 1, height]) / 2

    def _set(
        self,
        label: Label,
        size: float,
        colour: str,
        centres: Array,
        half: Array,
        cost: Array,
        slack: float = 0.0,
    ) -> None:
        """Take the cheapest of the candidate centres."""
        local = centres - self._origin
        barred = self._leaves_frame(local - half, local + half) | self._hits_label(centres, half)
        cost = np.where(barred, np.inf, cost + self._ink_around(centres, half - slack))
        best = int(cost.argmin())
        if math.isfinite(cost[best]):
            self._take(label, size, colour, centres[best].tolist(), half)

    def _take(self, label: Label, size: float, colour: str, centre: XY, half: Array) -> None:
        (x, y), (wide, high) = centre, half.tolist()
        self._taken.append(((x, y), (wide, high)))
        self.texts.append(Text(label, x, y - high + 0.82 * size, size, colour=colour))

    def _cost_of_box(self, centre: XY, wide: float, high: float) -> float:
        frame = self._frame
        x, y = centre[0] - frame.left, centre[1] - frame.top
        clear = min(min(x, frame.width - x) - wide, min(y, frame.height - y) - high)
        if clear < _MARGIN or self._meets_label(centre, wide, high):
            return math.inf
        return self._ink.within_one(x - wide, y - high, x + wide, y + high) / _INK_STEPS

    def _meets_label(self, centre: XY, wide: float, high: float) -> bool:
        return any(
            abs(centre[0] - x) < wide + across + _MARGIN and abs(centre[1] - y) < high + up
            for (x, y), (across, up) in self._taken
        )

    def _ink_around(self, centres: Array, half: Array) -> Array:
        local = centres - self._origin
        return self._ink.within(local - half, local + half) / _INK_STEPS

    def _leaves_frame(self, low: Array, high: Array) -> NDArray[np.bool_]:
        outside = (low < _MARGIN) | (high > self._extent - _MARGIN)
        return outside[..., 0] | outside[..., 1]

    def _hits_label(self, centres: Array, half: Array) -> NDArray[np.bool_]:
        taken = np.array(self._taken).reshape(-1, 2, 1, 2)
        near = np.abs(centres - taken[:, 0]) < half + taken[:, 1] + (_MARGIN, 0)
        return (near[..., 0] & near[..., 1]).any(axis=0)

    def _paint(self, ink: NDArray[np.int32], points: Array, weight: float) -> None:
        columns, rows = ((points - self._origin) / _CELL).astype(int).T
        ink.put(
            np.ravel_multi_index((columns, rows), self._shape, mode="clip"),
            round(weight * _INK_STEPS),
        )

    def _inside(self, rings: list[Array]) -> NDArray[np.bool_]:
        """The cells inside the rings: along a row, every edge crossed flips the parity."""
        starts, steps = _segments([np.vstack([ring, ring[:1]]) for ring in rings])
        starts, steps = (starts - self._origin) / _CELL, steps / _CELL
        levels = np.arange(self._shape[1]) + 0.4999
        edge, row = np.nonzero((starts[:, 1:] < levels) != (starts[:, 1:] + steps[:, 1:] < levels))
        xs = starts[edge, 0] + (levels[row] - starts[edge, 1]) / steps[edge, 1] * steps[edge, 0]
        flips = np.zeros((self._shape[0] + 1, self._shape[1]), dtype=np.bool_)
        np.logical_xor.at(flips, (np.rint(xs).astype(int), row), True)
        return np.logical_xor.accumulate(flips[:-1])


@cache
def _offsets() -> list[tuple[float, float, XY, XY]]:
    """Spots round a marker, the cheapest first: cost, gap, direction, and shift in half labels."""
    offsets = []
    for index, (gap, angle) in enumerate(product(_GAPS, _ANGLES)):
        dx, dy = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        push = max(-1.0, min(1.5 * dx, 1.0)), max(-1.0, min(1.5 * dy, 1.0))
        offsets.append((0.6 * gap + 6 * (gap > _LEADER_GAP) + 0.01 * index, gap, (dx, dy), push))
    return offsets


@cache
def _disc(radius: float) -> Array:
    """Points that touch every cell under a marker at the origin."""
    steps = np.linspace(-radius, radius, int(radius) + 2)
    square = np.column_stack([np.tile(steps, len(steps)), np.repeat(steps, len(steps))])
    return square[np.hypot(*square.T) <= radius + 0.6]


def _segments(lines: list[Array]) -> tuple[Array, Array]:
    """The start of each segment, and the step to its end."""
    starts = np.concatenate([np.empty((0, 2)), *(line[:-1] for line in lines)])
    return starts, np.concatenate([np.empty((0, 2)), *(line[1:] for line in lines)]) - starts


def _spaced(lines: list[Array], spacing: float) -> Array:
    """Points along the lines, at most `spacing` apart."""
    starts, steps = _segments(lines)
    counts = (np.hypot(*steps.T) / spacing).astype(int) + 1
    index = np.repeat(np.arange(len(counts)), counts)
    shares = (np.arange(len(index)) - (counts.cumsum() - counts)[index]) / counts[index]
    return starts[index] + steps[index] * shares[:, None]
