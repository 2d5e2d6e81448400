"""Every way in which the vote of the k nearest points can go."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from sympy import Integer

from derive.algebra.exact import ZERO, Number, by_size, compare
from derive.algebra.linear import Matrix, subtract
from derive.algebra.metrics import Metric
from derive.data import Group

Ranked = list[tuple[Number, str]]
"""The power of each point's distance with its class, nearest first."""


@dataclass(frozen=True)
class Vote:
    """For each class, its `certain` votes and its points `level` with the k-th neighbour.

    The points at that level compete for the remaining `seats`. Of two classes with equal votes,
    the one of lower `precedence` wins.
    """

    names: Sequence[str]
    certain: tuple[int, ...]
    level: tuple[int, ...]
    seats: int
    precedence: tuple[int, ...]

    def most(self, i: int) -> int:
        return self.certain[i] + min(self.level[i], self.seats)

    def least(self, i: int) -> int:
        return self.certain[i] + max(0, self.seats - sum(self.level) + self.level[i])

    def can_win(self, i: int) -> bool:
        """Give class i all it can get, and seat the rest without anyone passing it."""
        top = self.most(i)
        spare = {j: top - self._edge(j, i) - self.certain[j] for j in self._rivals(i)}
        room = sum(min(self.level[j], votes) for j, votes in spare.items())
        return min(spare.values()) >= 0 and room >= self.seats - (top - self.certain[i])

    def can_lose(self, i: int) -> bool:
        return any(self.most(j) + self._edge(j, i) > self.least(i) for j in self._rivals(i))

    def _edge(self, j: int, i: int) -> bool:
        return self.precedence[j] < self.precedence[i]

    def _rivals(self, i: int) -> list[int]:
        return [j for j in range(len(self.level)) if j != i]


def rank_all(distances: Matrix, names: Sequence[str]) -> Ranked:
    pairs = ((power, name) for name, own in zip(names, distances, strict=True) for power in own)
    return sorted(pairs, key=lambda pair: by_size(pair[0]))


def vote_of(ranked: Ranked, names: Sequence[str], k: Number, by_nearest: bool) -> Vote:
    first: dict[str, int] = {}
    place, previous = 0, ranked[0][0]
    certain, level = dict.fromkeys(names, 0), dict.fromkeys(names, 0)
    for power, name in ranked:
        if (side := compare(power, ranked[k.p - 1][0])) > 0:
            break
        (level if side == 0 else certain)[name] += 1
        place, previous = place + (by_nearest and compare(power, previous) != 0), power
        first.setdefault(name, place)
    seats, precedence = k.p - sum(certain.values()), tuple(first.get(x, place) for x in names)
    return Vote(names, tuple(certain.values()), tuple(level.values()), seats, precedence)


def possible_winners(vote: Vote) -> tuple[str, ...]:
    return tuple(name for i, name in enumerate(vote.names) if vote.can_win(i))


def kind_of_tie(vote: Vote) -> str:
    possible = list(filter(vote.can_win, range(len(vote.names))))
    return "distance" if any(map(vote.can_lose, possible)) else "vote" if possible[1:] else "none"


def most_voted(ranked: Ranked, names: Sequence[str], count: Number) -> tuple[str, ...]:
    """Among the first so many points or, if the count is negative, the last."""
    votes = Counter(name for _, name in (ranked[: count.p] if count > 0 else ranked[count.p :]))
    return tuple(name for name in names if votes[name] == max(votes.values()))


def verdicts(
    rankings: Sequence[Ranked], names: Sequence[str], k: Number, by_nearest: bool, skip: Number
) -> tuple[tuple[str, ...], ...]:
    """The possible winners at each training point, with itself skipped or not."""
    return tuple(possible_winners(vote_of(x[skip.p :], names, k, by_nearest)) for x in rankings)


def misses(winners: Sequence[tuple[str, ...]], rankings: Sequence[Ranked]) -> Number:
    return Integer(sum(x != (own[0][1],) for x, own in zip(winners, rankings, strict=True)))


def rank_around_each(classes: Sequence[Group], metric: Metric) -> tuple[Ranked, ...]:
    """Each point comes first in its own ranking, even before others in the same place."""
    points = [(x, group.name) for group in classes for x in group.points]
    power = cache(metric.power)
    rankings = []
    for i, (spot, name) in enumerate(points):
        others = ((power(subtract(x, spot)), own) for x, own in points[:i] + points[i + 1 :])
        rankings.append([(ZERO, name), *sorted(others, key=lambda pair: by_size(pair[0]))])
    return tuple(rankings)


FUNCTIONS = {
    f.__name__: f
    for f in (rank_all, vote_of, possible_winners, kind_of_tie, most_voted, verdicts, misses)
}
