"""The class that a figure shades at a point is the class that the classifier decides there."""

import re

import numpy as np
import pytest
import yaml
from golden_sources import PROBLEMS, figures

import chalkproof
from reports.figures.geometry import Region

SAMPLES = 36
CLEARANCE = 0.01
"""Of the window. A boundary is traced on a grid, so a point nearer to it proves nothing."""


def settings(ask):
    """Each entry of `ask` alone, and knn once for each k."""
    for entry in ask:
        if isinstance(entry, dict) and "knn" in entry:
            ks = entry["knn"]["k"]
            if isinstance(ks, str):
                first, last = map(int, ks.split(".."))
                ks = range(first, last + 1)
            yield from ({"knn": entry["knn"] | {"k": k}} for k in np.ravel(ks).tolist())
        else:
            yield entry


def classifiers():
    for name, text in PROBLEMS.items():
        if "\nsteps:" in text:
            continue
        problem = yaml.safe_load(re.sub(r"mean: \((.*?)\)", r"mean: [\1]", text))
        for number, entry in enumerate(settings(problem["ask"]), 1):
            kind = entry if isinstance(entry, str) else next(iter(entry))
            count = len(problem.get("classes", ()))
            if count == 1 or (kind == "fisher" and count > 2):
                continue  # nothing is decided
            if kind in ("med", "micd", "gaussian", "knn", "centroid", "perceptron", "fisher"):
                # With a query, knn draws its neighbours in place of its regions.
                data = {key: x for key, x in problem.items() if (kind, key) != ("knn", "query")}
                yield pytest.param(data | {"ask": [entry]}, id=f"{name}-{number}-{kind}")


def edges(region):
    rings = [np.array(ring) for ring in region.rings]
    return np.vstack(rings), np.vstack([np.roll(ring, 1, axis=0) for ring in rings])


def holds(region, point):
    """By the even-odd rule."""
    a, b = (end - point for end in edges(region))
    crosses = (a[:, 1] > 0) != (b[:, 1] > 0)
    a, b = a[crosses], b[crosses]
    return np.sum(a[:, 0] - a[:, 1] * (b - a)[:, 0] / (b - a)[:, 1] > 0) % 2 == 1


def clearance(region, point, size):
    a, b = ((end - point) / size for end in edges(region))
    along = np.sum(a * (a - b), axis=1) / np.maximum(np.sum((a - b) ** 2, axis=1), 1e-30)
    return np.hypot(*(a + along.clip(0, 1)[:, None] * (b - a)).T).min()


def shaded(plot):
    """Points spread evenly over the window, each with the regions that hold it."""
    regions, window = [mark for mark in plot.marks if isinstance(mark, Region)], plot.window
    corner = np.array([window.left, window.bottom])
    size = np.array([window.right, window.top]) - corner
    steps = np.arange(SAMPLES) + 0.5
    up = np.full(SAMPLES, 0.5) if plot.axes != "plane" else steps * 0.618 % 1
    for point in (corner + size * np.column_stack([steps / SAMPLES, up])).round(3):
        if all(clearance(region, point, size) > CLEARANCE for region in regions):
            query = point[: 2 if plot.axes == "plane" else 1].tolist()
            yield query, [region for region in regions if holds(region, point)]


def decisions(problem, queries):
    (part,) = chalkproof.solve(problem | {"query": queries}).to_json()["parts"]
    found = {k.split(".")[1]: v for k, v in part["results"].items() if k.startswith("decision.")}
    return [found[f"q{number}"] for number in range(1, len(queries) + 1)]


@pytest.mark.parametrize("problem", list(classifiers()))
def test_regions_are_the_decisions(problem):
    names = list(problem["classes"])
    solution = chalkproof.solve(problem)
    plots = [plot for figure in figures(solution) for plot in figure.plots]
    results = solution.to_json()["parts"][0]["results"]
    assert plots or len(results["mean.A"]) > 2
    for plot in plots:
        queries, holders = zip(*shaded(plot), strict=True)
        assert len(queries) > SAMPLES / 2
        for query, regions, winners in zip(
            queries, holders, decisions(problem, list(queries)), strict=True
        ):
            if problem["ask"] == ["centroid"] and winners == names[1:] and names[2:]:
                assert [region.series for region in regions] == [1], query  # all the rest
                continue
            assert [names[r.series] for r in regions] == ([] if winners[1:] else winners), query
            assert all(r.label.text == names[r.series] for r in regions if r.label)
