"""Every way in which the vote of the k nearest points can go."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from derive.algebra.exact import Number, by_size, compare
from derive.algebra.linear import Matrix

Ranked = list[tuple[Number, str]]
"""The power of each point's distance with its class, nearest first."""


@dataclass(frozen=True)
class Vote:
    """For each class, its `certain` votes and its points `level` with the k-th neighbour.

    The points at that level compete for the remaining `seats`.
    """

    names: Sequence[str]
    certain: tuple[int, ...]
    level: tuple[int, ...]
    seats: int

    def most(self, i: int) -> int:
        return self.certain[i] + min(self.level[i], self.seats)

    def least(self, i: int) -> int:
        return self.certain[i] + max(0, self.seats - sum(self.level) + self.level[i])

    def can_win(self, i: int) -> bool:
        """Give class i all it can get, and seat the rest without anyone passing it."""
        top = self.most(i)
        room = sum(min(self.level[j], top - self.certain[j]) for j in self._rivals(i))
        return max(self.certain) <= top and room >= self.seats - (top - self.certain[i])

    def can_lose(self, i: int) -> bool:
        return any(self.most(j) > self.least(i) for j in self._rivals(i))

    def _rivals(self, i: int) -> list[int]:
        return [j for j in range(len(self.level)) if j != i]


def rank_all(distances: Matrix, names: Sequence[str]) -> Ranked:
    pairs = ((power, name) for name, own in zip(names, distances, strict=True) for power in own)
    return sorted(pairs, key=lambda pair: by_size(pair[0]))


def vote_of(ranked: Ranked, names: Sequence[str], k: Number) -> Vote:
    certain, level = dict.fromkeys(names, 0), dict.fromkeys(names, 0)
    for power, name in ranked:
        if (side := compare(power, ranked[k.p - 1][0])) > 0:
            break
        (level if side == 0 else certain)[name] += 1
    return Vote(names, tuple(certain.values()), tuple(level.values()), k.p - sum(certain.values()))


def possible_winners(vote: Vote) -> tuple[str, ...]:
    return tuple(name for i, name in enumerate(vote.names) if vote.can_win(i))


def kind_of_tie(vote: Vote) -> str:
    possible = list(filter(vote.can_win, range(len(vote.names))))
    return "distance" if any(map(vote.can_lose, possible)) else "vote" if possible[1:] else "none"


def most_voted(ranked: Ranked, names: Sequence[str], count: Number) -> tuple[str, ...]:
    """Among the first so many points or, if the count is negative, the last."""
    votes = Counter(name for _, name in (ranked[: count.p] if count > 0 else ranked[count.p :]))
    return tuple(name for name in names if votes[name] == max(votes.values()))


FUNCTIONS = {f.__name__: f for f in (rank_all, vote_of, possible_winners, kind_of_tie, most_voted)}
