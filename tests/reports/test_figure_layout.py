from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reports.figures.drawing import Stamps
from reports.figures.geometry import (
    Arrow,
    Bars,
    Curve,
    Label,
    Plot,
    Points,
    Region,
    Window,
    texts,
    window_around,
)
from reports.figures.layout import lay_out
from reports.figures.lettering import label_width

WINDOW = Window(-5, 5, -4, 4)
clouds = st.lists(st.tuples(st.integers(-9, 9), st.integers(-9, 9)), min_size=1, max_size=12)


def stamps(drawing):
    return [shape for shape in drawing.shapes if isinstance(shape, Stamps)]


def box(text):
    width = label_width(text.label, text.size)
    if text.turned:
        return text.x - 0.8 * text.size, text.y - width / 2, text.x, text.y + width / 2
    left = text.x - width * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
    return left, text.y - 0.8 * text.size, left + width, text.y + 0.2 * text.size


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def assert_legible(drawing):
    boxes = [box(text) for text in drawing.texts]
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    for left, top, right, bottom in boxes:
        assert -1e-9 <= left <= right <= drawing.width + 1e-9
        assert 0 <= top <= bottom <= drawing.height


@given(clouds, st.sampled_from([(1, 0), (1e-6, 0), (1, 1e8), (1e-6, -1e8), (1e20, 0)]))
def test_any_cloud_gets_a_printable_window_and_clear_labels(cloud, units):
    positions = tuple((x * units[0] + units[1], y * units[0] + units[1]) for x, y in cloud)
    window = window_around(positions)
    assert all(window.left < x < window.right for x, _ in positions)
    assert all(window.bottom < y < window.top for _, y in positions)
    assert 0.45 <= (window.top - window.bottom) / (window.right - window.left) <= 0.9
    labels = tuple(Label("x", str(index), symbol=True) for index in range(len(positions)))
    drawing = lay_out((Plot(window, (Points(positions, 0, labels=labels),)),))
    assert_legible(drawing)
    assert set(labels) <= {text.label for text in drawing.texts}


def test_a_number_line_spans_minus_one_to_one():
    window = window_around([(3, 0)], "line")
    assert (window.bottom, window.top) == (-1, 1)
    assert window.left < 3 < window.right


@pytest.mark.parametrize("window", [WINDOW, Window(-4, 1, -30, 30)])
def test_a_plane_has_equal_scales_with_y_upward(window):
    (stamp,) = stamps(lay_out((Plot(window, (Points(((-3, -2), (-2, -2), (-3, -1))),)),)))
    corner, right, up = np.array(stamp.positions)
    unit = right[0] - corner[0]
    assert unit > 0
    assert up - corner == pytest.approx([0, -unit])


def test_a_negative_tick_stands_under_its_point():
    drawing = lay_out((Plot(WINDOW, (Points(((-4, 0),)),), "line"),))
    (tick,) = [text for text in drawing.texts if text.label.text == "−4"]
    assert tick.x == pytest.approx(stamps(drawing)[0].positions[0][0])


def test_nothing_is_drawn_outside_the_figure():
    marks = (
        Region((((-1e9, -1e9), (1e9, -1e9), (0, 1e9)),), 0),
        Curve((((-1e9, 0), (1e9, 1), (float("nan"), 0), (0, 0), (1, 1)),)),
        Arrow((0, 0), (1e9, 0)),
        Bars(((0, 1e9),), 1),
        Points(((1e9, 0),)),
    )
    drawing = lay_out((Plot(WINDOW, marks),))
    assert not stamps(drawing)
    vertices = np.vstack([line for shape in drawing.shapes for line in shape.lines])
    assert ((vertices >= 0) & (vertices <= (drawing.width, drawing.height))).all()


def test_labels_avoid_markers_and_stay_in_their_region():
    corner = ((-5, -4), (0, -4), (0, 0), (-5, 0))
    marks = (
        Region((corner,), 0, Label("home")),
        Region((((3, 3), (3.1, 3), (3, 3.1)),), 1, Label("tiny")),
        Points(((-2.5, -2), (0, 0), (0.4, 0.4))),
        Points(((0, 0),), role="query", labels=(Label("q"),)),
    )
    drawing = lay_out((Plot(WINDOW, marks),))
    boxes = {text.label.text: box(text) for text in drawing.texts}
    spots = stamps(drawing)[0].positions
    for x, y in spots:
        assert not any(overlap(boxes[name], (x - 3, y - 3, x + 3, y + 3)) for name in ("home", "q"))
    assert boxes["home"][2] < spots[1][0]
    assert boxes["home"][1] > spots[1][1]
    assert "tiny" not in boxes


@pytest.mark.parametrize("name", ["W" * 200, "很长的名字，" * 40, "several words " * 30])
@pytest.mark.parametrize("panels", [1, 2])
def test_long_names_stay_in_the_figure(name, panels):
    marks = (Points(((0, 0),), 0, labels=(Label("μ", name, True),), legend=name),)
    plot = Plot(WINDOW, marks, "plane", Label(name), Label(name), name)
    assert_legible(lay_out((plot,) * panels))


def test_the_legend_merges_and_wraps_and_shapes_differ():
    marks = tuple(Points(((i - 4, 0),), i, legend=f"class number {i}") for i in range(8))
    drawing = lay_out((Plot(WINDOW, marks),) * 2)
    entries = [text for text in drawing.texts if text.label.text.startswith("class")]
    assert len(entries) == 8
    assert len({text.y for text in entries}) > 1
    looks = {(s.marker.corners, s.marker.pen.fill == "FFFFFF") for s in stamps(drawing)}
    assert len(looks) == 8


def test_texts_lists_what_is_literal():
    marks = (
        Points(((0, 0),), labels=(Label("μ", "甲", symbol=True),), legend="mean"),
        Region((), label=Label("乙")),
        Bars((), 1, legend="bars"),
    )
    found = set(texts((Plot(WINDOW, marks, title="title"),)))
    assert found == {"title", "mean", "甲", "乙", "bars", "1", "2"}


def test_bad_figures_are_refused():
    with pytest.raises(ValueError, match="one plot or two"):
        lay_out(())
    with pytest.raises(ValueError, match="width and height"):
        lay_out((Plot(Window(0, 0, 0, 1), ()),))
    with pytest.raises(ValueError, match="finite"):
        window_around([(float("inf"), 0)])


def test_categories_take_the_place_of_numbers_under_bars():
    names = (Label("first"), Label("second"))
    bars = (Bars(((1, 0.25), (2, 0.75)), 0.6),)
    drawing = lay_out((Plot(Window(0.3, 2.7, 0, 0.8), bars, "graph", Label(""), categories=names),))
    lowest = max(text.y for text in drawing.texts)
    below = [text for text in drawing.texts if text.y == lowest]
    assert tuple(text.label for text in below) == names
    (filled,) = [shape for shape in drawing.shapes if shape.pen.fill]
    assert [text.x for text in below] == pytest.approx([bar[:, 0].mean() for bar in filled.lines])
