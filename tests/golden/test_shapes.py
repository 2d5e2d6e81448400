"""Each shape of a boundary in space has its own name on the page."""

import numpy as np
import pytest

import chalkproof

# B's variances and mean. A has the identity for its covariance, and its mean at the origin.
SHAPES = {
    "sphere": ([2, 2, 2], [1, 0, 0]),
    "ellipsoid": ([4, 2, 2], [1, 0, 0]),
    "hyperboloid-of-one-sheet": ([2, 2, 0.5], [1, 0, 0]),
    "hyperboloid-of-two-sheets": ([2, 2, 0.5], [0, 0, 1]),
    "cone": ([2, 2, 0.5], [0, 0, 0]),
    "paraboloid": ([2, 2, 1], [0, 0, 1]),
    "hyperbolic-paraboloid": ([2, 0.5, 1], [0, 0, 1]),
    "elliptic-cylinder": ([2, 2, 1], [1, 0, 0]),
    "hyperbolic-cylinder": ([2, 0.5, 1], [1, 0, 0]),
    "parabolic-cylinder": ([2, 1, 1], [0, 1, 0]),
    "crossing-hyperplanes": ([2, 0.5, 1], [0, 0, 0]),
    "parallel-hyperplanes": ([2, 1, 1], [1, 0, 0]),
    "line": ([2, 2, 1], [0, 0, 0]),
    "flat": ([2, 2, 1, 1], [0, 0, 0, 0]),
    "conical-cylinder": ([2, 2, 0.5, 1], [0, 0, 0, 0]),
}


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_micd_names_each_shape(lang, tmp_path, golden):
    page, conclusions = tmp_path / "page.md", []
    for shape, (variances, mean) in SHAPES.items():
        classes = {
            "A": {"mean": np.zeros(len(mean)), "covariance": np.eye(len(mean))},
            "B": {"mean": mean, "covariance": np.diag(variances)},
        }
        solution = chalkproof.solve({"classes": classes, "ask": "micd"}, lang=lang)
        assert solution.to_json()["parts"][0]["results"]["shape.A.B"] == shape
        solution.save(page)
        (box,) = (line for line in page.read_text("utf-8").splitlines() if line.startswith(">"))
        conclusions.append(f"- {shape}:{box[1:]}\n")
    golden(f"micd.shapes.{lang}.md", "".join(conclusions))
