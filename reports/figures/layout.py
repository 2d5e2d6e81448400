"""Plots to a drawing: the one layout that every back end shares."""

import numpy as np

from reports.figures import styles
from reports.figures.axes import TITLE_LEADING, Axes, Frame, axes_for, title_lines
from reports.figures.clipping import Array, clip_polyline, clip_ring
from reports.figures.drawing import INK, Drawing, Path, Pen, Shape, Stamps, Text
from reports.figures.geometry import XY, Arrow, Bars, Curve, Plot, Points, Region, Tag
from reports.figures.ink import Ink
from reports.figures.legend import legend_for
from reports.figures.lettering import fitted, label_width
from reports.figures.placement import Labeller

_WIDTH_BY_PLOTS = {1: 330.0, 2: 430.0}
_ROLES_BACK_TO_FRONT = ("mean", "sample", "ring", "query")
_CROWD = 150  # Beyond this many samples, their markers shrink.
_MOST_NARROW_TAGS = 13
_SLACK = 0.01  # Rounding must not push what lies on the frame out of it.


def lay_out(plots: tuple[Plot, ...]) -> Drawing:
    if len(plots) not in _WIDTH_BY_PLOTS:
        raise ValueError(f"a figure holds one plot or two, not {len(plots)}")
    width = _WIDTH_BY_PLOTS[len(plots)]
    if sum(isinstance(mark, Tag) for mark in plots[0].marks) > _MOST_NARROW_TAGS:
        width = _WIDTH_BY_PLOTS[2]
    room = width / len(plots)
    top = 5 + TITLE_LEADING * max(len(title_lines(plot, room)) for plot in plots)
    shapes: list[Shape] = []
    texts: list[Text] = []
    bottom = top
    for column, plot in enumerate(plots):
        axes = axes_for(plot, column * room, top, room)
        marks, labels = _panel(plot, axes)
        shapes += marks
        texts += axes.texts + labels
        bottom = max(bottom, axes.bottom)
    legend = legend_for(plots, bottom, width)
    return Drawing(
        width,
        legend.height,
        [shape for shape in shapes + legend.shapes if isinstance(shape, Stamps) or shape.lines],
        [text for text in texts + legend.texts if text.label.text or text.label.subscript],
    )


def _panel(plot: Plot, axes: Axes) -> tuple[list[Shape], list[Text]]:
    frame = axes.frame
    regions = [(mark, _region(mark, frame)) for mark in plot.marks if isinstance(mark, Region)]
    bars = [_bars(mark, frame) for mark in plot.marks if isinstance(mark, Bars)]
    curves = [(mark, _curve(mark, frame)) for mark in plot.marks if isinstance(mark, Curve)]
    arrows = [(mark, _arrow(mark, frame)) for mark in plot.marks if isinstance(mark, Arrow)]
    points = [mark for mark in plot.marks if isinstance(mark, Points)]
    strokes = bars + [path for _, path in curves] + [path for _, paths in arrows for path in paths]
    stamps = _stamps(points, frame)

    discs = [(np.array(stamp.positions), stamp.marker.radius) for stamp in stamps]
    number_line = axes.grid[1:] if plot.axes == "line" else []
    labeller = Labeller(frame, Ink(frame, discs, strokes + number_line))
    _label_points(labeller, points, frame)
    for arrow, paths in arrows:
        if arrow.label and paths:
            labeller.beside_point(arrow.label, paths[-1].lines[0][-1].tolist(), 1.5, INK)
    for curve, path in curves:
        if curve.label:
            labeller.beside_curve(curve.label, path.lines, path.pen.stroke)
    for region, path in regions:
        if region.label:
            labeller.inside_region(region.label, path.lines, styles.colour(region.series))

    fills = [path for _, path in regions]
    tags = [_tag(mark, frame) for mark in plot.marks if isinstance(mark, Tag)]
    lines = [*axes.grid, *strokes, axes.outline, *labeller.leaders, *(path for path, _ in tags)]
    return [*fills, *lines, *stamps], [*labeller.texts, *(text for _, text in tags)]


def _tag(tag: Tag, frame: Frame) -> tuple[Path, Text]:
    (x, y), (right, _) = frame.place([tag.position, (tag.position[0] + tag.width, 0)])
    size, margin = (8.0, 1.0) if tag.outline == "none" else (9.0, 4.0)
    label = fitted(tag.label, size, right - x - 2 * margin - 1)
    wide, high = label_width(label, size) / 2 + margin, size / 2 + margin
    wide = max(wide, high)
    # A rectangle whose corners are quarter circles.
    radius = high if tag.outline == "round" else 0.0
    ring = [
        (
            x + dx * (wide - radius + radius * np.cos(a)),
            y + dy * (high - radius + radius * np.sin(a)),
        )
        for dx, dy in ((1, 1), (-1, 1), (-1, -1), (1, -1))
        for a in np.linspace(0, np.pi / 2, 7 if radius else 1)[:: dx * dy]
    ]
    pen = Pen("" if tag.outline == "none" else INK, 0.6, "FFFFFF")
    return Path([np.array([*ring, ring[0]])], pen), Text(label, x, y + 0.33 * size, size)


def _bounds(frame: Frame) -> tuple[Array, Array]:
    low = frame.left - _SLACK, frame.top - _SLACK
    return np.array(low), np.array([frame.right + _SLACK, frame.bottom + _SLACK])


def _shows(frame: Frame, spot: XY) -> bool:
    x, y = spot[0] - frame.left, spot[1] - frame.top
    return -_SLACK <= x <= frame.width + _SLACK and -_SLACK <= y <= frame.height + _SLACK


def _filled(rings: list[Array], frame: Frame, pen: Pen) -> Path:
    clipped = [clip_ring(ring, *_bounds(frame)) for ring in rings]
    return Path([ring for ring in clipped if len(ring) > 2], pen)


def _region(region: Region, frame: Frame) -> Path:
    rings = [frame.on_page(ring) for ring in region.rings]
    return _filled(rings, frame, styles.region_pen(region.series))


def _bars(bars: Bars, frame: Frame) -> Path:
    half = bars.width / 2
    rings = [
        frame.on_page([(x - half, 0), (x + half, 0), (x + half, y), (x - half, y)])
        for x, y in bars.tops
    ]
    return _filled(rings, frame, styles.bar_pen(bars.series))


def _curve(curve: Curve, frame: Frame) -> Path:
    low, high = _bounds(frame)
    lines = [part for line in curve.lines for part in clip_polyline(frame.on_page(line), low, high)]
    return Path(lines, styles.curve_pen(curve))


def _arrow(arrow: Arrow, frame: Frame) -> list[Path]:
    """The shaft and, if it ends in view, the head. The last vertex is as far as it reaches."""
    ends = frame.on_page([arrow.start, arrow.end])
    shafts = clip_polyline(ends, *_bounds(frame))
    length = np.hypot(*(ends[1] - ends[0]))
    if not shafts or not length:
        return []
    pen = Pen(width=0.9)
    if not _shows(frame, ends[1]):
        return [Path(shafts, pen)]
    tip, back = ends[1], (ends[0] - ends[1]) / length * min(6.5, length)
    side = 0.36 * back[::-1] * (1, -1)
    head = np.array([tip + back + side, tip + 0.75 * back, tip + back - side, tip])
    return [Path([np.array([shafts[0][0], head[1]])], pen), Path([head], Pen(width=0.3, fill=INK))]


def _stamps(points: list[Points], frame: Frame) -> list[Stamps]:
    samples = sum(len(mark.positions) for mark in points if mark.role == "sample")
    scale = 1.0 if samples <= _CROWD else 0.7 if samples <= 5 * _CROWD else 0.45
    roles = _ROLES_BACK_TO_FRONT if scale == 1 else ("sample", "mean", "ring", "query")

    def depth(mark: Points) -> tuple[int, bool]:
        # Hollow markers go behind solid ones, so that both show where two classes share a point.
        pen = styles.markers(mark.role, mark.series)[-1].pen
        return roles.index(mark.role), pen.fill == pen.stroke

    stamps = []
    for mark in sorted(points, key=depth):
        distinct = dict.fromkeys(frame.place(mark.positions))
        if spots := [spot for spot in distinct if _shows(frame, spot)]:
            stamps += [
                Stamps(layer, spots) for layer in styles.markers(mark.role, mark.series, scale)
            ]
    return stamps


def _label_points(labeller: Labeller, points: list[Points], frame: Frame) -> None:
    # Queries and means choose first: in a crowd theirs are the labels that matter.
    for mark in sorted(points, key=lambda mark: mark.role == "sample"):
        if not mark.labels:
            continue
        if len(mark.labels) != len(mark.positions):
            raise ValueError(f"{len(mark.positions)} points have {len(mark.labels)} labels")
        radius = styles.markers(mark.role, mark.series)[0].radius
        for label, spot in zip(mark.labels, frame.place(mark.positions), strict=True):
            if _shows(frame, spot):
                labeller.beside_point(label, spot, radius, styles.colour(mark.series))
