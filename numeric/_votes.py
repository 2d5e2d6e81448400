"""Who can win a vote whose last seats go to any of several equidistant points.

Tables have shape (classes, queries). `inside` counts the points that are sure of a seat, and
`rim` those at the k-th distance, which compete for the seats that are left.
"""

import numpy as np

from numeric._arrays import Bools, Floats, Indices, Labels


def possible_winners(inside: Indices, rim: Indices, k: int) -> Bools:
    """The classes that are top, alone or not, under some choice from the rim."""
    winners = inside == inside.max(axis=0)
    contested = np.flatnonzero(rim.any(axis=0))
    if len(contested):
        inside, rim = inside[:, contested], rim[:, contested]
        best = inside + np.minimum(rim, k - inside.sum(axis=0))
        leader, available = inside.max(axis=0), inside + rim
        for code, votes in enumerate(best):
            # The class takes all it can; the rest must fill the seats without passing it.
            seats = np.minimum(available, votes).sum(axis=0)
            winners[code, contested] = (votes >= leader) & (seats >= k)
    return winners


def shares(inside: Indices, rim: Indices, k: int) -> Floats:
    """Each class's share of the votes, of which the first highest is the first possible winner's.

    The points of the rim share the seats equally, unless that puts another class first. Then the
    first winner takes all it can, and the rest share what is left without passing it.
    """
    first = possible_winners(inside, rim, k).argmax(axis=0)
    even = _seated(inside, rim, k)
    is_first = np.arange(len(inside))[:, None] == first
    sure = inside + is_first * np.minimum(rim, k - inside.sum(axis=0))
    room = np.minimum(inside + rim, sure.max(axis=0)) - sure
    return np.where(even.argmax(axis=0) == first, even, _seated(sure, room, k))


def _seated(sure: Indices, claims: Indices, k: int) -> Floats:
    """The seats left go in proportion to the claims. One division keeps equal shares equal."""
    total = np.maximum(claims.sum(axis=0), 1)
    return np.asarray((sure * total + claims * (k - sure.sum(axis=0))) / (k * total))


def tie_kinds(inside: Indices, rim: Indices, k: int) -> Labels:
    """For each query: "distance" if the choice changes who is top, else "vote" or "none"."""
    winners = possible_winners(inside, rim, k)
    seats = k - inside.sum(axis=0)
    taken = np.minimum(rim, seats)
    can_lose = np.empty_like(winners)
    for code in range(len(inside)):
        # Each rival takes all it can, and this class only the seats that nobody else can fill.
        bystanders = rim.sum(axis=0) - rim - rim[code]
        passes = inside + taken > inside[code] + np.maximum(0, seats - taken - bystanders)
        passes[code] = False
        can_lose[code] = passes.any(axis=0)
    shared = np.where(winners.sum(axis=0) > 1, "vote", "none")
    return np.where((winners & can_lose).any(axis=0), "distance", shared)
