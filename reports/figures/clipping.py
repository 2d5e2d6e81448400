"""Cutting polylines and polygons, so that no back end meets a coordinate outside the frame."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def keep_where(line: Array, height: Array) -> list[Array]:
    """The stretches of a polyline where `height`, linear between vertices, is not negative."""
    kept = height >= 0
    if kept.all():
        return [line]
    changes = np.flatnonzero(kept[1:] != kept[:-1]) + 1
    pieces = []
    for start, stop in pairwise([0, *changes.tolist(), len(line)]):
        if kept[start]:
            before = [_crossing(line, height, start, start - 1)] if start else []
            after = [_crossing(line, height, stop - 1, stop)] if stop < len(line) else []
            pieces.append(np.vstack([*before, line[start:stop], *after]))
    return pieces


def clip_polyline(line: Array, low: Array, high: Array) -> list[Array]:
    """The parts of a polyline in a box. A vertex that is not finite leaves a gap."""
    if ((line >= low) & (line <= high)).all():
        return [line] if len(line) > 1 else []
    gaps = np.flatnonzero(~np.isfinite(line).all(axis=1)).tolist()
    pieces = [line[start + 1 : stop] for start, stop in pairwise([-1, *gaps, len(line)])]
    for axis, bound, sign in _sides(low, high):
        pieces = [
            part for piece in pieces for part in keep_where(piece, sign * (piece[:, axis] - bound))
        ]
    return [piece.clip(low, high) for piece in pieces if len(piece) > 1]


def clip_ring(ring: Array, low: Array, high: Array) -> Array:
    """The part of a polygon in a box (Sutherland-Hodgman); empty if there is none."""
    if ((ring >= low) & (ring <= high)).all():
        return ring
    for axis, bound, sign in _sides(low, high):
        closed = np.vstack([ring, ring[:1]])
        ring = np.vstack([ring[:0], *keep_where(closed, sign * (closed[:, axis] - bound))])
    return ring.clip(low, high)


def _sides(low: Array, high: Array) -> list[tuple[int, float, int]]:
    return [(0, low[0], 1), (0, high[0], -1), (1, low[1], 1), (1, high[1], -1)]


def _crossing(line: Array, height: Array, inside: int, outside: int) -> Array:
    share = height[inside] / (height[inside] - height[outside])
    return line[inside] + share * (line[outside] - line[inside])
