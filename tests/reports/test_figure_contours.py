import numpy as np
import pytest

from reports.figures.contours import decision_regions, ellipse
from reports.figures.geometry import Window

WINDOW = Window(-5, 5, -4, 4)


def distances(*means):
    return lambda points: ((points[:, None] - np.array(means)) ** 2).sum(axis=2)


def length(lines):
    return sum(np.hypot(*np.diff(line, axis=0).T).sum() for line in lines)


def area(ring):
    x, y = np.array(ring).T
    return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1e-6, 0), (1, 1e8)])
def test_a_straight_boundary_is_one_segment_on_the_bisector(scale, offset):
    window = Window(*(offset + scale * np.array([-5, 5, -4, 4])))
    means = offset + scale * np.array([(-2, -1), (2, 1)])
    regions, boundary = decision_regions(window, distances(*means))
    (line,) = boundary.lines
    ends = np.array(sorted(line))
    assert (ends - offset) / scale == pytest.approx(np.array([(-2, 4), (2, -4)]), abs=1e-5)
    assert [region.series for region in regions] == [0, 1]
    assert min(regions[0].rings[0])[0] == window.left
    assert max(regions[1].rings[0])[0] == pytest.approx(window.right, abs=1e-6 * scale)


def test_three_boundaries_stop_at_the_triple_point():
    regions, boundary = decision_regions(WINDOW, distances((-1, 1), (1, 1), (1, -1)))
    assert len(boundary.lines) == 3
    assert all(min(np.hypot(*line[0]), np.hypot(*line[-1])) < 1e-9 for line in boundary.lines)
    assert length(boundary.lines) == pytest.approx(4 + 5 + 4 * 2**0.5)
    assert sum(area(region.rings[0]) for region in regions) == pytest.approx(80, abs=0.01)


def test_curved_boundaries_separate_the_two_best_classes():
    def costs(points):
        return distances((-2, 0), (2, 1), (0, -2))(points) * (2, 1, 0.6)

    _, boundary = decision_regions(WINDOW, costs)
    best = np.sort(costs(np.vstack(boundary.lines)), axis=1)
    assert len(best) > 50
    assert (best[:, 1] - best[:, 0]).max() < 0.02


def test_crossing_lines_meet():
    _, boundary = decision_regions(WINDOW, lambda points: (points - (0.3, 0.2)) ** 2)
    for line in boundary.lines:
        assert np.hypot(*(np.array(line) - (0.3, 0.2)).T).min() < 0.02


def test_a_region_smaller_than_a_cell_is_found():
    regions, _ = decision_regions(WINDOW, lambda p: distances((1.1, 1.1), (0, 0))(p) * (3000, 1))
    assert area(regions[0].rings[0]) == pytest.approx(np.pi * 2.42 / 3000, rel=0.05)


def test_twin_classes_win_nothing_and_share_one_boundary():
    regions, boundary = decision_regions(WINDOW, distances((-1, 0), (-1, 0), (1, 0), (99, 0)))
    assert [bool(region.rings) for region in regions] == [False, False, True, False]
    assert length(boundary.lines) == pytest.approx(8)


def test_a_lone_class_fills_the_window():
    (region,), boundary = decision_regions(WINDOW, distances((0, 0)))
    assert area(region.rings[0]) == pytest.approx(80)
    assert boundary.lines == ()


def test_an_ellipse_is_the_image_of_the_unit_circle():
    matrix = np.array([[2, 1], [0, 3]])
    curve = ellipse((-1, 2), matrix)
    assert curve[0] == curve[-1]
    assert np.hypot(*np.linalg.solve(matrix, (np.array(curve) - (-1, 2)).T)) == pytest.approx(1)
