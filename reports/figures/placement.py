"""Where labels go: inside the frame, never on each other, and off markers and curves if possible.

Spots are tried in order of preference, until none that is left can beat the best so far.
"""

import math
from collections.abc import Callable
from functools import cache
from itertools import product

import numpy as np

from reports.figures.axes import Frame
from reports.figures.clipping import Array
from reports.figures.drawing import Path, Pen, Text
from reports.figures.geometry import XY, Label
from reports.figures.ink import Ink, segments
from reports.figures.lettering import fitted, label_width

_MARGIN = 1.5
_SIZE, _REGION_SIZE = 9.0, 10.0
# Upper right first, as a reader expects, then the other diagonals and the sides.
_ANGLES = (-45, -135, 45, 135, -90, 0, 90, 180, -22, -68, -112, -158, 22, 68, 112, 158)
_GAPS = (1.5, 4.0, 12.0, 20.0, 32.0)
_LEADER_GAP = 10.0
_SPOTS_ALONG_A_CURVE = 60


class Labeller:
    """Sets labels one by one. A label that cannot avoid the earlier ones is left out."""

    def __init__(self, frame: Frame, ink: Ink) -> None:
        self.texts: list[Text] = []
        self.leaders: list[Path] = []
        self._frame, self._ink = frame, ink
        self._taken: list[tuple[XY, XY]] = []

    def beside_point(self, label: Label, point: XY, radius: float, colour: str) -> None:
        """Next to a marker or, in a crowd, further off with a leader line."""
        label, wide, high = self._measured(label, _SIZE)
        x, y = point
        least, best = math.inf, None
        for cost, gap, (dx, dy), (push_x, push_y) in _offsets():
            if cost >= least:
                break
            touch = x + dx * (radius + gap), y + dy * (radius + gap)
            centre = touch[0] + wide * push_x, touch[1] + high * push_y
            if not self._is_free(centre, wide, high):
                continue
            cost += self._ink.under(centre, wide, high)
            if gap > _LEADER_GAP:
                cost += 30 * self._meets_label(((x + touch[0]) / 2, (y + touch[1]) / 2), 3, 3)
            if cost < least:
                start = x + dx * (radius + 1), y + dy * (radius + 1)
                least, best = cost, (centre, gap, (start, touch))
        if best is not None:
            centre, gap, leader = best
            self._take(label, _SIZE, colour, centre, (wide, high))
            if gap > _LEADER_GAP:
                self.leaders.append(Path([np.array(leader)], Pen(colour, 0.35)))

    def beside_curve(self, label: Label, lines: list[Array], colour: str) -> None:
        """On either side of the curve, as near as may be to its top right."""
        label, wide, high = self._measured(label, _SIZE)
        starts, steps = segments(lines)
        lengths = np.hypot(*steps.T)
        if not lengths.sum():
            return
        ends = lengths.cumsum()
        distances = (np.arange(_SPOTS_ALONG_A_CURVE) + 0.5) / _SPOTS_ALONG_A_CURVE * ends[-1]
        index = np.searchsorted(ends, distances)
        tangents = steps[index] / lengths[index, None]
        spots = starts[index] + steps[index] - tangents * (ends[index] - distances)[:, None]
        normals = tangents[:, ::-1] * (1, -1)
        shifts = normals * (np.abs(normals) @ (wide, high) + 1.2)[:, None]
        centres = np.vstack([spots + side * shifts for side in (1, -1)])
        costs = centres @ np.array([-0.002, 0.006])
        if len(lines[0]) > 2:
            # Nested curves are told apart only if every label is on the outer side.
            outward = ((spots - spots.mean(axis=0)) * normals).sum(axis=1) > 0
            costs += 3 * np.concatenate([~outward, outward])

        def crowding(centre: XY) -> float:
            # The curve itself is always near, so clearance is judged with a smaller box.
            nearby = min(self._ink.under(centre, wide + 5, high + 5), 60)
            return self._ink.under(centre, wide - 1, high - 1) + 0.05 * nearby

        if centre := self._cheapest(centres, costs, crowding, (wide, high)):
            self._take(label, _SIZE, colour, centre, (wide, high))

    def inside_region(self, label: Label, rings: list[Array], colour: str) -> None:
        """In the roomiest spot; a region too small to hold the label gets none."""
        label, wide, high = self._measured(label, _REGION_SIZE)
        centres, cramped = self._ink.room_inside(rings, wide, high)
        if not len(centres):
            return
        costs = 2.0 * cramped + np.hypot(*(centres - centres.mean(axis=0)).T) / 200

        def crowding(centre: XY) -> float:
            is_near_label = self._meets_label(centre, wide + 10, high + 10)
            return self._ink.under(centre, wide, high) + 4 * is_near_label

        if centre := self._cheapest(centres, costs, crowding, (wide, high)):
            self._take(label, _REGION_SIZE, colour, centre, (wide, high))

    def _measured(self, label: Label, size: float) -> tuple[Label, float, float]:
        """The label as it will be set, and half its width and height."""
        label = fitted(label, size, 0.45 * self._frame.width)
        height = size * (1.25 if label.subscript else 1.05)
        return label, (label_width(label, size) + 1) / 2, height / 2

    def _cheapest(
        self, centres: Array, costs: Array, crowding: Callable[[XY], float], half: XY
    ) -> XY | None:
        least, best = math.inf, None
        for index in costs.argsort(kind="stable"):
            if costs[index] >= least:
                break
            centre = centres.item(index, 0), centres.item(index, 1)
            if self._is_free(centre, *half) and (cost := costs[index] + crowding(centre)) < least:
                least, best = cost, centre
        return best

    def _take(self, label: Label, size: float, colour: str, centre: XY, half: XY) -> None:
        self._taken.append((centre, half))
        baseline = centre[1] - half[1] + 0.82 * size
        self.texts.append(Text(label, centre[0], baseline, size, colour=colour))

    def _is_free(self, centre: XY, wide: float, high: float) -> bool:
        frame = self._frame
        x, y = centre[0] - frame.left, centre[1] - frame.top
        clear = min(min(x, frame.width - x) - wide, min(y, frame.height - y) - high)
        return clear >= _MARGIN and not self._meets_label(centre, wide, high)

    def _meets_label(self, centre: XY, wide: float, high: float) -> bool:
        return any(
            abs(centre[0] - x) < wide + across + _MARGIN and abs(centre[1] - y) < high + up
            for (x, y), (across, up) in self._taken
        )


@cache
def _offsets() -> list[tuple[float, float, XY, XY]]:
    """Spots round a marker, the cheapest first: cost, gap, direction, and shift in half labels."""
    offsets = []
    for index, (gap, angle) in enumerate(product(_GAPS, _ANGLES)):
        dx, dy = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        push = max(-1.0, min(1.5 * dx, 1.0)), max(-1.0, min(1.5 * dy, 1.0))
        offsets.append((0.6 * gap + 6 * (gap > _LEADER_GAP) + 0.01 * index, gap, (dx, dy), push))
    return offsets
