"""The online perceptron."""

from numbers import Integral, Real
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from numeric._arrays import EPSILON, UNDERFLOW, Bools, Floats, Indices, as_points, encode
from numeric._estimator import Classifier
from numeric._exact import Rationals
from numeric._prototypes import undecided

LOOK_AHEAD = 16


class Perceptron(Classifier):
    """Visits the rows in order, from zero weights, until a pass makes no update.

    With two classes the first is +1, `weights_` is one vector, and y·(w·x) ≤ 0 adds rate·y·x.
    With more it has a row for each class: unless a point's own class scores strictly highest,
    that class gains rate·x and its best rival loses it. The bias is the last weight.

    By default `passes` allows about 500,000 visits, in 5 to 100 passes. If they run out,
    `converged_` is False and `weights_` is the mean over all visits, which is far steadier
    than the last weights.

    >>> Perceptron().fit([[3, 3], [4, 3], [1, 1]], ["a", "a", "b"]).weights_.tolist()
    [1.0, 1.0, -3.0]
    """

    def __init__(self, rate: float = 1.0, bias: bool = True, passes: int | None = None) -> None:
        self.rate = rate
        self.bias = bias
        self.passes = passes

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        self._check_parameters()
        points = as_points(X)
        classes, codes = encode(y, len(points))
        rows = np.column_stack([points, np.full(len(points), float(self.bias))])
        weights = np.zeros((len(classes), rows.shape[1]))
        summed = np.zeros_like(weights)
        limit = self.passes or min(100, max(5, 500_000 // len(rows)))
        self.n_passes_, self.converged_ = 0, False
        while self.n_passes_ < limit and not self.converged_:
            self.converged_ = _train_once(rows, codes, weights, summed)
            self.n_passes_ += 1
        # From zero weights the rate only scales the result, so it stays out of the rounding.
        self._rows = weights if self.converged_ else summed / (self.n_passes_ * len(rows))
        self._rate = float(self.rate)
        scaled = self.rate * (self._rows if self.bias else self._rows[:, :-1])
        self.weights_ = scaled[0] if len(classes) == 2 else scaled
        self.classes_, self.n_features_in_ = classes, points.shape[1]
        return self

    def _check_parameters(self) -> None:
        if not (isinstance(self.rate, Real) and 0 < self.rate < np.inf):
            raise ValueError(f"rate must be a positive number, not {self.rate!r}.")
        if self.bias not in (True, False):
            raise ValueError(f"bias must be True or False, not {self.bias!r}.")
        if self.passes is not None and not (isinstance(self.passes, Integral) and self.passes > 0):
            raise ValueError(f"passes must be a positive integer or None, not {self.passes!r}.")

    def _scores(self, block: Floats) -> Floats:
        # Two classes keep w and −w, whose difference would count w twice.
        scale = self._rate / 2 if len(self._rows) == 2 else self._rate
        return scale * (self._rows[:, :-1] @ block.T + self._rows[:, -1:])

    def _winners(self, block: Floats) -> Bools:
        columns = np.vstack([block.T, np.ones(len(block))])
        scores = self._rows @ columns
        size = np.abs(self._rows).max(axis=0) @ np.abs(columns)
        error = (len(columns) + 2) * EPSILON * size + UNDERFLOW
        candidates = ~(scores < scores.max(axis=0) - 2 * error)
        close = np.flatnonzero(undecided(candidates))
        if len(close):
            exact = Rationals.of(self._rows).numerators @ Rationals.of(columns[:, close]).numerators
            candidates[:, close] = exact == exact.max(axis=0)
        return candidates


def _train_once(rows: Floats, codes: Indices, weights: Floats, summed: Floats) -> bool:
    """One pass, in place; True if it is clean. Two classes keep w and −w, which is the same rule.

    Weights change only at a mistake, so the rows up to the next one are scored together.
    """
    start, reach, is_clean = 0, LOOK_AHEAD, True
    positions = np.arange(len(rows))
    summed += len(rows) * weights
    while start < len(rows):
        scores = rows[start : start + reach].dot(weights.T)
        own = positions[: len(scores)], codes[start : start + reach]
        own_scores = scores[own]
        scores[own] = -np.inf
        wrong = (scores >= own_scores[:, None]).ravel()
        first = int(wrong.argmax())
        if not wrong[first]:
            start, reach = start + reach, 2 * reach
            continue
        first //= len(weights)
        start += first
        gainer, loser, row = codes[start], scores[first].argmax(), rows[start]
        weights[gainer] += row
        weights[loser] -= row
        lasting = (len(rows) - start) * row
        summed[gainer] += lasting
        summed[loser] -= lasting
        start, reach, is_clean = start + 1, LOOK_AHEAD + 2 * first, False
    return is_clean
