"""The vote of the k nearest neighbours in floating point."""

from typing import Any

import numpy as np

from numeric.knn import outcome
from numeric.witnesses.metrics import measured
from numeric.witnesses.witness import ROUNDING, Floats, Witness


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
        outcomes = _outcomes(given, query, np.arange(len(points)), lengths, sizes, labels)
        for setting, (winners, tie) in outcomes.items():
            found = tuple(name for name, wins in zip(names, winners, strict=True) if wins)
            witness.same(("decision", query, setting), found)
            witness.same(("tie", query, setting), tie)
    if given.leaves_out:
        _confirm_errors(given, points, labels, witness)


def _confirm_errors(given: Any, points: Floats, labels: Any, witness: Witness) -> None:
    errors = dict.fromkeys(given.ks, 0)
    for i, spot in enumerate(points):
        others, (lengths, sizes) = (
            np.delete(np.arange(len(points)), i),
            measured(given.metric, spot, points),
        )
        if not (outcomes := _outcomes(given, str(i), others, lengths, sizes, labels)):
            return
        for setting, (winners, _) in outcomes.items():
            errors[setting] += np.flatnonzero(winners).tolist() != [labels[i]]
    for setting, count in errors.items():
        witness.agree(("error", setting), count / len(points), 1)


def _outcomes(
    given: Any, spot: str, voters: Any, lengths: Floats, sizes: Floats, labels: Any
) -> dict[str, tuple[Any, str]]:
    """The possible winners and the tie for each k, unless floating point cannot tell."""
    order = voters[np.argsort(lengths[voters])]
    slack = ROUNDING * sizes[order]
    # Distances within rounding of each other count as equal, as 0.3 − 0.1 and 0.5 − 0.3 do.
    is_apart = np.diff(lengths[order]) > slack[1:] + slack[:-1]
    levels = np.concatenate([[0], np.cumsum(is_apart)])
    # Where those at a place that matters are not truly equal, floating point cannot rank them.
    rims = {levels[int(k) - 1] for k in given.ks.values()}
    rims = set(range(max(rims) + 1)) if given.by_nearest else rims
    if not all(given.are_level(spot, order[levels == rim]) for rim in rims):
        return {}
    vote = _by_nearest if given.by_nearest else outcome
    classes = len(given.classes)
    return {name: vote(levels, labels[order], int(k), classes) for name, k in given.ks.items()}


def _by_nearest(levels: Any, labels: Any, k: int, classes: int) -> tuple[Any, str]:
    """Nearness is worth a part of a vote. The seats are filled one by one, for a class or not."""
    bonus = np.array(
        [1 / (2 + levels[labels == j].min(initial=len(levels))) for j in range(classes)]
    )
    inside = np.bincount(labels[levels < levels[k - 1]], minlength=classes)
    rim = np.bincount(labels[levels == levels[k - 1]], minlength=classes)

    def wins(i: int, favourite: int) -> bool:
        votes, last = inside.copy(), np.arange(classes) == i
        while votes.sum() < k:
            costs = np.where(votes < inside + rim, votes + bonus + 2 * k * last, np.inf)
            votes[favourite if np.isfinite(costs[favourite]) else costs.argmin()] += 1
        return bool((votes + bonus)[i] == (votes + bonus).max())

    winners = np.array([wins(i, i) for i in range(classes)])
    is_sure = all(wins(int(i), j) for i in np.flatnonzero(winners) for j in range(classes))
    return winners, "distance" if not is_sure else "vote" if winners.sum() > 1 else "none"
