"""Curves and regions for figures, traced from functions of the plane.

Tracing happens in the unit square, so that the scale and offset of the data do not matter.
"""

from collections.abc import Callable
from itertools import combinations
from typing import cast

import numpy as np
from contourpy import ContourGenerator, FillType, LineType, SerialContourGenerator, ZInterp
from numpy.typing import ArrayLike

from reports.figures.clipping import Array, keep_where
from reports.figures.geometry import XY, Curve, Region, Window

Field = Callable[[Array], Array]

# Slightly uneven, so that a boundary at a round number does not run along a row of nodes.
_NODES = np.linspace(0, 1, 57) ** 1.003
_ENDS = _NODES[[0, -1]]
_ANGLES = np.arange(97) % 96 * (2 * np.pi / 96)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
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

    xs, ys, values = _fine_grid(unit_costs)
    regions = [
        Region(_polylines(window, _positive_rings(xs, ys, margin)), series)
        for series, margin in enumerate(_margins(values))
    ]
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


def ellipse(centre: ArrayLike, matrix: ArrayLike) -> tuple[XY, ...]:
    """The closed image of the unit circle under a 2×2 matrix, moved to `centre`."""
    return _pairs(np.asarray(centre, dtype=float) + _CIRCLE @ np.asarray(matrix, dtype=float).T)


def _fine_grid(costs: Field) -> tuple[Array, Array, Array]:
    """A grid that is finer wherever detail would be lost, and the costs on it."""
    xs = ys = _NODES
    values = costs(_grid_points(xs, ys))
    if len(values) == 2 and _is_flat(values[0] - values[1]):
        # The window's corners alone give a straight boundary exactly.
        return _ENDS, _ENDS, values[:, [0, len(xs) - 1, -len(xs), -1]]
    for _ in range(_REFINEMENTS):
        spots = _doubtful_spots(xs, ys, values)
        if not len(spots):
            break
        finer_xs, finer_ys = _split_near(xs, spots[:, 0]), _split_near(ys, spots[:, 1])
        if len(finer_xs) * len(finer_ys) > _MOST_NODES**2:
            break
        xs, ys = finer_xs, finer_ys
        values = costs(_grid_points(xs, ys))
    return xs, ys, values


def _grid_points(xs: Array, ys: Array) -> Array:
    points = np.empty((2, len(ys), len(xs)))
    points[0], points[1] = xs, ys[:, None]
    return points.reshape(2, -1).T


def _doubtful_spots(xs: Array, ys: Array, values: Array) -> Array:
    """Where a boundary turns sharply, or a region may be hiding."""
    spots = [np.empty((0, 2))]
    margins = _margins(values)
    for margin in margins:
        if not (margin > 0).any():
            # A region smaller than a cell hides where its class comes closest to winning.
            row, column = divmod(int(margin.argmax()), len(xs))
            spots.append(np.array([(xs[column], ys[row])]))
    # Two classes have one boundary.
    for margin in margins[:1] if len(margins) == 2 else margins:
        spots += [_corners(_thinned(ring)) for ring in _positive_rings(xs, ys, margin)]
    return np.concatenate(spots)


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
        ring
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
    spans = window.right - window.left, window.top - window.bottom
    return points * spans + (window.left, window.bottom)


def _polylines(window: Window, lines: list[Array]) -> tuple[tuple[XY, ...], ...]:
    return tuple(_pairs(_in_data(window, line)) for line in map(_thinned, lines) if len(line) > 1)


def _pairs(points: Array) -> tuple[XY, ...]:
    return tuple(zip(*points.T.tolist(), strict=True))
