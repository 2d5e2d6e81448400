"""The k nearest neighbours, and every way in which their vote can go."""

from collections.abc import Sequence
from dataclasses import dataclass

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.algebra.exact import Number, by_size, compare
from derive.algebra.linear import Vector
from derive.algebra.metrics import Metric
from derive.answers import Coordinates, Decision, Word
from derive.data import Data


@dataclass(frozen=True)
class Neighbour:
    """`power` is its distance, raised to the exponent of the metric."""

    point: Vector
    label: str
    power: Number


@dataclass(frozen=True)
class Vote:
    """For each class, its `certain` votes and its points `level` with the k-th neighbour.

    The points at that level compete for the remaining `seats`.
    """

    k: int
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


@dataclass(frozen=True)
class Outcome:
    vote: Vote
    winners: tuple[str, ...]
    tie: str


@dataclass(frozen=True)
class Neighbourhood:
    name: str
    query: Vector
    ranked: tuple[Neighbour, ...]
    outcomes: tuple[Outcome, ...]


def knn(data: Data, ks: Sequence[int], metric: Metric, work: Work) -> tuple[Neighbourhood, ...]:
    results = []
    for name, query in data.named_queries:
        ranked = _listed(data.names, rank(data, query, metric), name, query, work)
        outcomes = tuple(_outcome(data.names, ranked, k, name, work) for k in ks)
        results.append(Neighbourhood(name, query, ranked, outcomes))
    return tuple(results)


def rank(data: Data, query: Vector, metric: Metric) -> tuple[Neighbour, ...]:
    """Nearest first; equidistant points by class and coordinates, so row order never shows."""
    neighbours = []
    for group in data.classes:
        for point in sorted(group.points, key=lambda point: tuple(map(by_size, point))):
            offset = linear.subtract(point, query)
            neighbours.append(Neighbour(point, group.name, metric.power(offset)))
    return tuple(sorted(neighbours, key=lambda neighbour: by_size(neighbour.power)))


def _listed(
    names: Sequence[str], ranked: tuple[Neighbour, ...], name: str, query: Vector, work: Work
) -> tuple[Neighbour, ...]:
    """Records each class's powers, ascending, and ranks by the values that come back."""
    listed = []
    for label in names:
        own = [neighbour for neighbour in ranked if neighbour.label == label]
        answer = Coordinates(tuple(neighbour.power for neighbour in own))
        points = tuple(neighbour.point for neighbour in own)
        powers = work.step("distances", name, label, answer=answer, points=points, query=query)
        listed += [Neighbour(x, label, power) for x, power in zip(points, powers, strict=True)]
    return tuple(sorted(listed, key=lambda neighbour: by_size(neighbour.power)))


def vote(names: Sequence[str], ranked: Sequence[Neighbour], k: int) -> Vote:
    certain, level = dict.fromkeys(names, 0), dict.fromkeys(names, 0)
    for neighbour in ranked:
        side = compare(neighbour.power, ranked[k - 1].power)
        if side > 0:
            break
        (level if side == 0 else certain)[neighbour.label] += 1
    return Vote(k, tuple(certain.values()), tuple(level.values()), k - sum(certain.values()))


def _outcome(
    names: Sequence[str], ranked: Sequence[Neighbour], k: int, query: str, work: Work
) -> Outcome:
    cast = vote(names, ranked, k)
    possible = [i for i in range(len(names)) if cast.can_win(i)]
    tie = "distance" if any(map(cast.can_lose, possible)) else "vote" if possible[1:] else "none"
    labels = (query, f"k{k}")
    answer = Decision(tuple(names[i] for i in possible))
    winners = work.step("decision", *labels, answer=answer, names=names, ranked=ranked, k=k)
    return Outcome(cast, winners, work.step("tie", *labels, answer=Word(tie)))
