"""Matrix products that rule out the points which cannot be among a query's nearest."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numeric._arrays import Bools, Floats, Indices, blocks

_TILE = 1024  # points in one product, whose result then stays in cache
_LARGEST_GROUP = 32
_MOST_QUERIES = 512
_MINIMA_CELLS = 2**21
_SHORTLIST_CELLS = 2**17
_FARTHEST = 1e12  # scaled coordinates up to this cannot overflow float32
_UNDERFLOW = 1e-30  # more than a scaled score can lose to underflow, besides its relative error


class Screen:
    """Scores ‖y‖² − 2 x·y, centred and scaled, of which each group of points keeps its least."""

    def __init__(self, points: Floats) -> None:
        self.points = points
        sample = points[:: max(1, len(points) // 256)]
        # A median, because an outlier must not widen every query's error bound.
        self._centre = np.sort(sample, axis=0)[len(sample) // 2]
        extent = np.abs([points.min(axis=0), points.max(axis=0)] - self._centre).max()
        self._scale = np.ldexp(1.0, -np.frexp(max(extent, 1e-150))[1])
        self._starts = range(0, len(points), _TILE)
        self._float32_tiles = [self._tile(start, np.float32) for start in self._starts]

    def shortlists(self, queries: Floats, count: int) -> Iterator[tuple[Indices, Indices]]:
        """Batches of query rows, with a row of point indices for each.

        A point left out is truly farther than `count` of those listed. Indices past the last
        point are padding.
        """
        total, size = self.points.shape
        # Larger groups leave fewer minima to rank, but more points to measure afterwards.
        group = min(_LARGEST_GROUP, 1 << (total // (count * size)).bit_length() // 2)
        width = max(total // group, _MINIMA_CELLS // _MOST_QUERIES)
        for part in blocks(len(queries), width, _MINIMA_CELLS):
            scaled = (queries[part] - self._centre) * self._scale
            kept = self._kept(scaled, count, group, np.float32)
            blurred = np.count_nonzero(kept, axis=1) > 2 * count + kept.shape[1] // 32
            if blurred.any():
                kept[blurred] = self._kept(scaled[blurred], count, group, np.float64)
            for rows, groups in _by_length(kept, group * size):
                members = groups[:, :, None] * group + np.arange(group)
                yield part.start + rows, members.reshape(len(rows), -1)

    def _tile(self, start: int, precision: type[np.floating[Any]]) -> NDArray[Any]:
        """Rows (y, ‖y‖²), padded to whole groups with far-off rows."""
        scaled = (self.points[start : start + _TILE] - self._centre) * self._scale
        count, size = scaled.shape
        tile = np.zeros((count + -count % _LARGEST_GROUP, size + 1), dtype=precision)
        tile[:count, :size] = scaled
        tile[:count, size] = np.einsum("ij,ij->i", scaled, scaled)
        tile[count:, size] = np.finfo(precision).max
        return tile

    def _kept(
        self, scaled: Floats, count: int, group: int, precision: type[np.floating[Any]]
    ) -> Bools:
        """Shape (queries, groups): the groups that may hold one of the `count` nearest points."""
        queries, size = scaled.shape
        groups = -(-len(self.points) // group)
        relative = 4 * (size + 4) * float(np.finfo(precision).eps)
        if groups <= count or relative >= 0.5:
            return np.ones((queries, groups), dtype=bool)
        far = np.abs(scaled).max(axis=1, keepdims=True) > _FARTHEST
        scaled = np.where(far, 0, scaled)
        minima = self._minima(scaled, group, precision)[:, :groups]
        norms = np.einsum("ij,ij->i", scaled, scaled)[:, None]
        absolute = relative * norms + _UNDERFLOW
        last = np.partition(minima, count - 1, axis=1)[:, count - 1 : count] + norms
        reach = (last + absolute) * (1 + relative) / (1 - relative) + absolute
        return np.asarray(minima <= np.where(far, np.inf, reach - norms))

    def _minima(self, scaled: Floats, group: int, precision: type[np.floating[Any]]) -> Floats:
        columns = np.vstack([-2 * scaled.T, np.ones(len(scaled))]).astype(precision)
        scores = np.empty((_TILE, len(scaled)), dtype=precision)
        minima = []
        for start, stored in zip(self._starts, self._float32_tiles, strict=True):
            tile = stored if precision is np.float32 else self._tile(start, precision)
            products = np.matmul(tile, columns, out=scores[: len(tile)])
            minima.append(products.reshape(-1, group, len(scaled)).min(axis=1).T)
        table = np.empty((len(scaled), sum(part.shape[1] for part in minima)), dtype=precision)
        return np.concatenate(minima, axis=1, out=table)


def _by_length(kept: Bools, cells: int) -> Iterator[tuple[Indices, Indices]]:
    """Batches of rows that keep equally many columns, and those columns; each costs `cells`."""
    lengths = np.count_nonzero(kept, axis=1)
    for length in np.unique(lengths).tolist():
        alike = np.flatnonzero(lengths == length)
        for part in blocks(len(alike), length * cells, _SHORTLIST_CELLS):
            rows = alike[part]
            yield rows, np.flatnonzero(kept[rows]).reshape(-1, length) % kept.shape[1]
