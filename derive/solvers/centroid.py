"""The centroid classifier: the first class against the rest."""

from dataclasses import dataclass

from sympy import Integer

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.algebra.exact import HALF, Number, sign, tidy, total
from derive.algebra.linear import Vector
from derive.answers import Coordinates, Decision, Scalar
from derive.data import Data
from derive.solvers.margins import Separability, separability
from derive.solvers.moments import average, mean


@dataclass(frozen=True)
class Centroid:
    """f(x) = w·x + alpha. `wrong` has the position of every training point with y·f ≤ 0."""

    means: tuple[Vector, Vector]
    w: Vector
    alpha: Number
    query_scores: Vector
    decisions: tuple[tuple[str, ...], ...]
    scores: Vector
    wrong: tuple[int, ...]
    separability: Separability


def centroid(data: Data, work: Work) -> Centroid:
    first, *others = data.classes
    rest = tuple(point for group in others for point in group.points)
    own = mean(first, work)
    if len(others) == 1:
        other = mean(others[0], work)
    else:
        other = work.step("rest_mean", answer=Coordinates(average(rest)), groups=tuple(others))
    w = work.step("w", answer=Coordinates(linear.subtract(own, other)), means=(own, other))
    middle = linear.scale(HALF, linear.add(own, other))
    alpha = work.step("alpha", answer=Scalar(tidy(-linear.dot(w, middle))), w=w, middle=middle)

    def score(point: Vector) -> Number:
        return total((linear.dot(w, point), alpha))

    winners = {1: data.names[:1], 0: data.names, -1: data.names[1:]}
    query_scores, decisions = [], []
    for name, query in data.named_queries:
        value = work.step("score", name, answer=Scalar(score(query)))
        query_scores.append(value)
        decisions.append(work.step("decision", name, answer=Decision(winners[sign(value)])))
    scores = tuple(map(score, first.points + rest))
    labels = [1] * len(first.points) + [-1] * len(rest)
    wrong = tuple(i for i, y in enumerate(labels) if y * sign(scores[i]) <= 0)
    work.step("misclassified", answer=Scalar(Integer(len(wrong))), scores=scores, labels=labels)
    split = separability(data, 2, True, work)
    return Centroid(
        (own, other), w, alpha, tuple(query_scores), tuple(decisions), scores, wrong, split
    )
