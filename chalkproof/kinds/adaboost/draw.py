"""Points on a small grid, on which every round has one best threshold."""

from sympy import Integer, Rational

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.engine.work import Scope
from chalkproof.kinds.adaboost.stumps import Stumps, output
from chalkproof.kinds.common.integers import exact, exact_rows
from derive.algebra.linear import Matrix
from derive.data import Data, Group

MOST_ROUNDS, MOST_DRAWN_ROUNDS, TRIES = 10, 4, 30


def _draw(brief: Brief) -> Draft | None:
    dice, field = brief.dice, brief.options.get("rounds")
    rounds = field.integer(1, MOST_DRAWN_ROUNDS) if field else 2 + (brief.difficulty > 1)
    if (len(brief.data.classes) if brief.data else brief.classes) != 2:
        remedy = "Ask it in a question of its own, with `classes: 2`."
        raise brief.entry.refusal("AdaBoost needs two classes", remedy)
    if brief.data:
        return Draft(brief.data, {"rounds": Integer(rounds)})
    size, count = brief.dimension or 2, 9 + (brief.difficulty > 1)
    reach, lows = 13 if size == 1 else 4, [dice.between(0, 5) for _ in range(size)]
    for _ in range(TRIES):
        drawn = (tuple(low + dice.between(0, reach) for low in lows) for _ in range(5 * count))
        spots = list(dict.fromkeys(drawn))[: count + 1]
        points, split = exact_rows(spots[1:]), dice.between(4, count - 4)
        if len(points) == count and _is_clear(points, split, rounds):
            classes = Group("C1", points[:split]), Group("C2", points[split:])
            data = Data(size, classes, queries=(exact(spots[0]),))
            return Draft(data, {"rounds": Integer(rounds)})
    return None


def _is_clear(points: Matrix, split: int, rounds: int) -> bool:
    """A quick run with whole weights. A constant must not tempt those who allow one."""
    labels = [1 if i < split else -1 for i in range(len(points))]
    stumps, weights = Stumps(points, labels, True), [1] * len(points)
    for _ in range(rounds):
        best, *tied = stumps.best(exact(weights))
        wrong = [output(best, x) != y for x, y in zip(points, labels, strict=True)]
        missed, whole = sum(w for w, m in zip(weights, wrong, strict=True) if m), sum(weights)
        if tied or not missed or best[:2] == stumps.cuts[0][:2]:
            return False
        if Rational(missed, whole).q > 5**rounds + len(points):
            return False
        weights = [
            w * (whole - missed if m else missed) for w, m in zip(weights, wrong, strict=True)
        ]
    return True


def _profile(run: Scope) -> int | None:
    is_plain = not any(tied[1:] for tied in run["tied"]) and run("min(abs(votes @ outputs)) > 0")
    return len(run["samples"]) if is_plain else None


GENERATOR = Generator(_draw, rank=45, profile=_profile, sketch=True, denominators=False)
