"""Each merge in floating point, with the linkage taken over all the pairs of points.

It follows the exact merges, so that rounding at a tie cannot send the two runs apart.
"""

from itertools import combinations
from typing import Any

import numpy as np

from numeric.witnesses.metrics import measured
from numeric.witnesses.witness import ROUNDING, Witness


def confirm(given: Any, witness: Witness) -> None:
    if given.is_stated:
        table, size = given.stated, given.stated.max()
    else:
        found = np.array([measured(given.metric, point, given.points) for point in given.points])
        table, size = found[:, 0], found[:, 1].max()
    witness.agree(("distances",), table, size)
    # A cluster is known by its points' shares, which halve at each merge of `weighted`.
    clusters = list(np.eye(len(table)))
    heights: list[float] = []

    def gap(a: Any, b: Any) -> float:
        if given.linkage in ("single", "complete"):
            block = table[a > 0][:, b > 0]
            return float(block.min() if given.linkage == "single" else block.max())
        return float(a @ table @ b / a.sum() / b.sum())

    while True:
        if len(clusters) == given.k:
            witness.agree(("assignment",), np.argmax(clusters, axis=0) + 1, 0)
        if len(clusters) == 1:
            return witness.agree(("heights",), heights, size)
        label, pairs = str(len(heights) + 1), list(combinations(range(len(clusters)), 2))
        gaps = np.array([gap(clusters[i], clusters[j]) for i, j in pairs])
        near = [pairs[p] for p in np.flatnonzero(gaps <= gaps.min() + 4 * ROUNDING * size)]
        unions = [(np.flatnonzero(clusters[i] + clusters[j]) + 1).tolist() for i, j in near]
        if (claimed := witness.claimed("merged", label).tolist()) not in unions:
            raise witness.contradiction(("merged", label), unions[0])
        if claimed == unions[0]:
            witness.confirm(("merged", label))
        i, j = near[unions.index(claimed)]
        heights.append(gap(clusters[i], clusters[j]))
        witness.agree(("height", label), heights[-1], size)
        clusters[i] = (clusters[i] + clusters.pop(j)) / (1 + (given.linkage == "weighted"))
        if linked := [gap(clusters[i], own) for own in clusters if own is not clusters[i]]:
            witness.agree(("linked", label), linked, size)
            if label == "1":
                witness.agree(("first_distances",), linked, size)
