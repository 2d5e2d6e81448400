"""The vote of the k nearest neighbours in floating point."""

from typing import Any

import numpy as np

from numeric.knn import outcome
from numeric.witnesses.metrics import measured
from numeric.witnesses.witness import ROUNDING, Witness


def confirm(given: Any, witness: Witness) -> None:
    names, exponent = list(given.classes), given.metric.exponent
    points = np.vstack(list(given.points.values()))
    labels = np.repeat(np.arange(len(names)), [len(own) for own in given.points.values()])
    for query, spot in given.queries.items():
        lengths, sizes = measured(given.metric, spot, points)
        for i, name in enumerate(names):
            with np.errstate(over="ignore"):
                powers = np.sort(lengths[labels == i]) ** exponent
                size = exponent * sizes[labels == i].max() ** exponent
            if np.isfinite(size):
                witness.agree(("distances", query, name), powers, size)
        order = np.argsort(lengths)
        slack = ROUNDING * sizes[order]
        # Distances within rounding of each other count as equal, as 0.3 − 0.1 and 0.5 − 0.3 do.
        is_apart = np.diff(lengths[order]) > slack[1:] + slack[:-1]
        levels = np.concatenate([[0], np.cumsum(is_apart)])
        # Where those at a k-th place are not truly equal, floating point cannot rank them.
        rims = {levels[int(k) - 1] for k in given.ks.values()}
        if not all(given.are_level(query, order[levels == rim]) for rim in rims):
            continue
        for setting, k in given.ks.items():
            winners, tie = outcome(levels, labels[order], int(k), len(names))
            found = tuple(name for name, wins in zip(names, winners, strict=True) if wins)
            witness.same(("decision", query, setting), found)
            witness.same(("tie", query, setting), tie)
