"""Where a frame is already drawn on, as rasters, so that trying a spot for a label is cheap."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from reports.figures.axes import Frame
from reports.figures.clipping import Array
from reports.figures.drawing import Path
from reports.figures.geometry import XY

_CELL = 2.0
_CELLS_TO_A_TILE = 3  # Room in a region is judged on tiles, which are fewer than cells.
_TILE = _CELL * _CELLS_TO_A_TILE
_MARKER_WEIGHT = 40.0
_ELBOW_ROOM = (0.0, 3.0, 8.0, 15.0, 24.0, 36.0)

_Mask = NDArray[np.bool_]


class Ink:
    """Markers weigh most, and a curve weighs more the wider it is."""

    def __init__(self, frame: Frame, markers: list[tuple[Array, float]], paths: list[Path]) -> None:
        self._left, self._top = frame.left, frame.top
        columns, rows = int(frame.width / _TILE) + 1, int(frame.height / _TILE) + 1
        self._is_blank = np.ones((columns, rows), np.bool_)
        self._weights = np.zeros((columns * _CELLS_TO_A_TILE, rows * _CELLS_TO_A_TILE))
        for width in sorted({path.pen.width for path in paths}):
            lines = [line for path in paths if path.pen.width == width for line in path.lines]
            self._paint(_spaced(lines, _CELL), 2 * width**2)
        if markers:
            discs = [(spots[:, None] + _disc(radius)).reshape(-1, 2) for spots, radius in markers]
            self._paint(np.concatenate(discs), _MARKER_WEIGHT)

    def under(self, centre: XY, wide: float, high: float) -> float:
        """The weight under a box that reaches `wide` to each side and `high` up and down."""
        x, y = centre[0] - self._left, centre[1] - self._top
        columns = slice(max(int((x - wide) / _CELL), 0), int((x + wide) / _CELL) + 1)
        rows = slice(max(int((y - high) / _CELL), 0), int((y + high) / _CELL) + 1)
        return float(self._weights[columns, rows].sum())

    def room_inside(self, rings: list[Array], wide: float, high: float) -> tuple[Array, Array]:
        """The centres at which a box lies inside the rings, and how cramped it is at each."""
        inside = self._inside(rings)
        (fits,) = _surrounded(inside, [(wide, high)])
        reaches = [(wide + room, high + room) for room in _ELBOW_ROOM]
        roomy = _surrounded(inside & self._is_blank, reaches).sum(axis=0, dtype=np.uint8)
        columns, rows = np.nonzero(fits)
        centres = np.array([self._left + (columns + 0.5) * _TILE, self._top + (rows + 0.5) * _TILE])
        return centres.T, float(len(reaches)) - roomy[fits]

    def _paint(self, points: Array, weight: float) -> None:
        cells = ((points - (self._left, self._top)) / _CELL).astype(int).T
        self._weights.put(np.ravel_multi_index(cells, self._weights.shape, "clip"), weight)
        tiles = cells // _CELLS_TO_A_TILE
        self._is_blank.put(np.ravel_multi_index(tiles, self._is_blank.shape, "clip"), False)

    def _inside(self, rings: list[Array]) -> _Mask:
        """The tiles inside the rings: along a row, every edge crossed flips the parity."""
        columns, rows = self._is_blank.shape
        starts, steps = segments([np.concatenate([ring, ring[:1]]) for ring in rings])
        starts, steps = (starts - (self._left, self._top)) / _TILE, steps / _TILE
        levels = np.arange(rows) + 0.4999
        edge, row = np.nonzero((starts[:, 1:] < levels) != (starts[:, 1:] + steps[:, 1:] < levels))
        xs = starts[edge, 0] + (levels[row] - starts[edge, 1]) / steps[edge, 1] * steps[edge, 0]
        flips = np.zeros((columns + 1, rows), dtype=np.bool_)
        np.logical_xor.at(flips, (np.rint(xs).astype(int), row), True)
        return np.logical_xor.accumulate(flips[:-1])


def segments(lines: list[Array]) -> tuple[Array, Array]:
    """The start of each segment, and the step to its end."""
    starts = np.concatenate([np.empty((0, 2)), *(line[:-1] for line in lines)])
    return starts, np.concatenate([np.empty((0, 2)), *(line[1:] for line in lines)]) - starts


def _surrounded(tiles: _Mask, reaches: list[XY]) -> _Mask:
    """For each reach, the tiles round which a box of that reach covers only true tiles."""
    columns, rows = tiles.shape
    # A summed-area table gives the count in any box from its four corners.
    sums = np.zeros((columns + 1, rows + 1), np.int32)
    sums[1:, 1:] = tiles.cumsum(axis=0).cumsum(axis=1)
    found = np.zeros((len(reaches), columns, rows), np.bool_)
    for layer, (wide, high) in zip(found, reaches, strict=True):
        across, up = math.ceil(wide / _TILE - 0.5), math.ceil(high / _TILE - 0.5)
        width, height = 2 * across + 1, 2 * up + 1
        strips = sums[width:] - sums[:-width]
        counts = strips[:, height:] - strips[:, :-height]
        layer[across:, up:][: counts.shape[0], : counts.shape[1]] = counts == width * height
    return found


@cache
def _disc(radius: float) -> Array:
    """Points that touch every cell under a marker at the origin."""
    steps = np.linspace(-radius, radius, int(radius) + 2)
    square = np.column_stack([np.tile(steps, len(steps)), np.repeat(steps, len(steps))])
    return square[np.hypot(*square.T) <= radius + 0.6]


def _spaced(lines: list[Array], spacing: float) -> Array:
    """Points along the lines, at most `spacing` apart."""
    starts, steps = segments(lines)
    counts = (np.hypot(*steps.T) / spacing).astype(int) + 1
    index = np.repeat(np.arange(len(counts)), counts)
    shares = (np.arange(len(index)) - (counts.cumsum() - counts)[index]) / counts[index]
    return starts[index] + steps[index] * shares[:, None]
