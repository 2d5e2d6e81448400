"""Curves and regions for figures, traced from functions of the plane.

Tracing happens in the unit square, so that the scale and offset of the data do not matter.
"""

from collections.abc import Callable
from itertools import combinations
from typing import cast

import numpy as np
from contourpy import ContourGenerator, FillType, LineType, SerialContourGenerator, ZInterp
from numpy.typing import ArrayLike

from reports.figures.clipping import Array, clip_polyline, keep_where
from reports.figures.geometry import XY, Curve, Region, Window

Field = Callable[[Array], Array]

# Slightly uneven, so that a boundary at a round number does not run along a row of nodes.
_NODES = np.linspace(0, 1, 57) ** 1.003
_ENDS = _NODES[[0, -1]]
_REFINEMENTS = 3
_MOST_NODES = 300
_SHARP_TURN = 0.2  # radians
_STRAIGHT = 1e-5  # radians


def decision_regions(window: Window, costs: Field) -> tuple[list[Region], Curve]:
    """Where each class has the smallest cost, and the boundary between those regions.

    `costs` maps points (n, 2) to costs (n, classes), continuous in the points. Where classes
    tie over a whole area, it belongs to none of them.
    """

    def unit_costs(points: Array) -> Array:
        return np.ascontiguousarray(costs(_in_data(window, points)).T, dtype=float)

    xs, ys, values, rings = _trace(unit_costs)
    regions = [Region(_polylines(window, own), series) for series, own in enumerate(rings)]
    contenders = _contenders(values)
    boundary = []
    for first, second in combinations(contenders, 2):
        others = [index for index in contenders if index not in (first, second)]
        for line in _zero_lines(xs, ys, values[first] - values[second]):
            if others:
                along = unit_costs(line)
                lead = along[others].min(axis=0) - (along[first] + along[second]) / 2
                boundary += keep_where(line, lead)
            else:
                boundary.append(line)
    return regions, Curve(_polylines(window, boundary), style="bold")


def level_curves(window: Window, function: Field, level: float) -> tuple[tuple[XY, ...], ...]:
    """Where `function`, which maps points (n, 2) to values (n,), crosses `level`."""

    def above_or_below(points: Array) -> Array:
        excess = function(_in_data(window, points)) - level
        return np.stack([excess, np.zeros_like(excess)], dtype=float)

    xs, ys, values, _ = _trace(above_or_below)
    return _polylines(window, _zero_lines(xs, ys, values[0]))


def ellipse(centre: ArrayLike, matrix: ArrayLike) -> tuple[XY, ...]:
    """The closed image of the unit circle under a 2×2 matrix, moved to `centre`."""
    angles = np.arange(97) % 96 * (2 * np.pi / 96)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    return _pairs(np.asarray(centre, dtype=float) + circle @ np.asarray(matrix, dtype=float).T)


def clip_line(window: Window, normal: ArrayLike, offset: float) -> tuple[XY, ...]:
    """The two ends of the line normal·x + offset = 0 in the window; none if it misses."""
    across = np.asarray(normal, dtype=float)
    length = np.hypot(*across)
    if length == 0:
        raise ValueError("a line needs a normal that is not zero")
    low, high = np.array([[window.left, window.bottom], [window.right, window.top]], dtype=float)
    centre, unit = (low + high) / 2, across / length
    foot = centre - (unit @ centre + offset / length) * unit
    reach = np.hypot(*(high - low)) * np.array([-unit[1], unit[0]])
    pieces = clip_polyline(np.array([foot - reach, foot + reach]), low, high)
    return _pairs(pieces[0][[0, -1]]) if pieces else ()


def _trace(costs: Field) -> tuple[Array, Array, Array, list[list[Array]]]:
    """A grid, the costs on it and each class's rings; the grid is finer wherever detail is lost."""
    xs = ys = _NODES
    for remaining in range(_REFINEMENTS, -1, -1):
        nodes = np.column_stack([np.tile(xs, len(ys)), np.repeat(ys, len(xs))])
        values = costs(nodes)
        if xs is _NODES and len(values) == 2 and _is_flat(values[0] - values[1]):
            # The window's corners alone give a straight boundary exactly.
            values = values[:, [0, len(xs) - 1, -len(xs), -1]]
            return (
                _ENDS,
                _ENDS,
                values,
                [_positive_rings(_ENDS, _ENDS, m) for m in _margins(values)],
            )
        rings, suspects = [], [nodes[:0]]
        for margin in _margins(values):
            own = _positive_rings(xs, ys, margin)
            rings.append(own)
            # A region smaller than a cell hides where its class comes closest to winning.
            suspects += [_corners(ring) for ring in own] if own else [nodes[[margin.argmax()]]]
        spots = np.vstack(suspects)
        if not remaining or not len(spots):
            break
        finer_xs, finer_ys = _split_near(xs, spots[:, 0]), _split_near(ys, spots[:, 1])
        if len(finer_xs) * len(finer_ys) > _MOST_NODES**2:
            break
        xs, ys = finer_xs, finer_ys
    return xs, ys, values, rings


def _is_flat(heights: Array) -> bool:
    """Whether heights on the first grid lie in one sloping plane."""
    grid = heights.reshape(len(_NODES), -1)
    across, up = grid[0, -1] - grid[0, 0], grid[-1, 0] - grid[0, 0]
    plane = grid[0, 0] + across * _NODES + up * _NODES[:, None]
    return bool(np.abs(grid - plane).max() < 1e-9 * (abs(across) + abs(up)))


def _margins(values: Array) -> list[Array]:
    """By how much each class beats its best rival at each node."""
    if len(values) == 1:
        return [np.ones_like(values[0])]
    if len(values) == 2:
        return [values[1] - values[0], values[0] - values[1]]
    return [np.delete(values, i, axis=0).min(axis=0) - own for i, own in enumerate(values)]


def _contenders(values: Array) -> list[int]:
    """The classes that are best somewhere; of classes with the same costs, only the first."""
    return [int(index) for index in np.flatnonzero(np.bincount(values.argmin(axis=0)))]


def _split_near(nodes: Array, spots: Array) -> Array:
    """Split in three the cells that hold a spot, and their neighbours."""
    cells = np.searchsorted(nodes, spots)[:, None] + np.array([-2, -1, 0])
    cells = np.unique(cells.clip(0, len(nodes) - 2))
    start, size = nodes[cells], nodes[cells + 1] - nodes[cells]
    return np.sort(np.concatenate([nodes, start + size / 3, start + 2 * size / 3]))


def _generator(xs: Array, ys: Array, heights: Array) -> ContourGenerator:
    grid = heights.reshape(len(ys), len(xs))
    # contour_generator's checks and masked arrays take longer than the tracing.
    return SerialContourGenerator(
        xs[None].repeat(len(ys), axis=0),
        ys[:, None].repeat(len(xs), axis=1),
        grid,
        ~np.isfinite(grid),
        corner_mask=True,
        line_type=LineType.Separate,
        fill_type=FillType.OuterOffset,
        quad_as_tri=False,
        z_interp=ZInterp.Linear,
    )


def _zero_lines(xs: Array, ys: Array, heights: Array) -> list[Array]:
    return cast(list[Array], _generator(xs, ys, heights).lines(0.0))


def _positive_rings(xs: Array, ys: Array, heights: Array) -> list[Array]:
    polygons, offsets = cast(
        tuple[list[Array], list[list[int]]], _generator(xs, ys, heights).filled(0.0, np.inf)
    )
    return [
        _thinned(ring)
        for polygon, starts in zip(polygons, offsets, strict=True)
        for ring in np.split(polygon, starts[1:-1])
    ]


def _turns(line: Array) -> Array:
    """The angle turned at each inner vertex."""
    steps = (line[1:] - line[:-1]) @ np.array([1, 1j])
    return np.abs(np.angle(steps[1:] * steps[:-1].conj()))


def _corners(ring: Array) -> Array:
    """The sharp vertices of a closed ring, other than those on the window's edge."""
    sharp = ring[1:][_turns(np.vstack([ring, ring[1:2]])) > _SHARP_TURN]
    return sharp[(np.abs(sharp - 0.5) < 0.5 - 1e-9).all(axis=1)]


def _thinned(line: Array) -> Array:
    keep = np.ones(len(line), dtype=bool)
    keep[1:] = np.abs(line[1:] - line[:-1]).sum(axis=1) > 1e-9
    line = line[keep]
    keep = np.ones(len(line), dtype=bool)
    keep[1:-1] = _turns(line) > _STRAIGHT
    return line[keep]


def _in_data(window: Window, points: Array) -> Array:
    xs = window.left + points[:, 0] * (window.right - window.left)
    ys = window.bottom + points[:, 1] * (window.top - window.bottom)
    return np.column_stack([xs, ys])


def _polylines(window: Window, lines: list[Array]) -> tuple[tuple[XY, ...], ...]:
    return tuple(_pairs(_in_data(window, line)) for line in map(_thinned, lines) if len(line) > 1)


def _pairs(points: Array) -> tuple[XY, ...]:
    return tuple(zip(*points.T.tolist(), strict=True))
