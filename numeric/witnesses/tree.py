"""The gains at a tree's root, and the way of each query down it, in floating point."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from numeric.witnesses.witness import ROUNDING, Floats, Witness

Words = NDArray[np.str_]


def confirm(given: Any, witness: Witness) -> None:
    rows, names, measure = np.array(given.table.rows), list(given.columns), given.measure
    before, after = _impurity(rows[:, -1], measure), _remainders(rows, measure)
    witness.agree(("impurity",), before, 1)
    for name, own in zip(names, after, strict=True):
        witness.agree(("remainder", name), own, 1)
        witness.agree(("gain", name), before - own, 1)
    scores = _scores(rows, measure, given.by_ratio)
    for name, column, ratio in zip(names * given.by_ratio, rows.T, scores, strict=False):
        witness.agree(("split_information", name), spread := _impurity(column, "entropy"), 1)
        witness.agree(("ratio", name), ratio, 1 / spread)
    witness.least(("root",), names, -scores, np.ones(len(names)))
    values = given.table.values
    for label, query in given.queries.items():
        words = [own[int(i)] for own, i in zip(values, query, strict=False)]
        classes = _reached(rows, words, measure, given.by_ratio)
        counts = np.array([np.sum(classes == name) for name in values[-1]], dtype=float)
        witness.least(("decision", label), values[-1], -counts, np.ones(len(counts)))


def _impurity(classes: Words, measure: str) -> float:
    p = np.unique(classes, return_counts=True)[1] / len(classes)
    return float({"entropy": -p @ np.log2(p), "gini": 1 - p @ p, "error": 1 - p.max()}[measure])


def _remainders(rows: Words, measure: str) -> Floats:
    def after(column: Words) -> float:
        parts = [rows[column == value, -1] for value in np.unique(column)]
        return sum(len(part) * _impurity(part, measure) for part in parts) / len(rows)

    return np.array([after(column) for column in rows.T[:-1]])


def _scores(rows: Words, measure: str, by_ratio: bool) -> Floats:
    """A column of one value cannot be chosen."""
    spreads = np.array([_impurity(column, "entropy") for column in rows.T[:-1]])
    gains = _impurity(rows[:, -1], measure) - _remainders(rows, measure)
    return np.divide(gains, spreads**by_ratio, out=np.full(len(gains), -np.inf), where=spreads > 0)


def _reached(rows: Words, query: list[str], measure: str, by_ratio: bool) -> Words:
    """The classes of the last rows on the query's way down."""
    while (varies := (rows != rows[0]).any(axis=0))[-1] and varies[:-1].any():
        scores = _scores(rows, measure, by_ratio)
        column = int(np.argmax(scores >= scores.max() - ROUNDING))
        if not (follows := rows[:, column] == query[column]).any():
            break
        rows = rows[follows]
    return rows[:, -1]
