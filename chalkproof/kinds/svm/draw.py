"""Two classes that are built outwards from their support vectors."""

from math import gcd

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.engine.work import Scope
from chalkproof.kinds.common.classes import Placed, as_data
from chalkproof.kinds.common.integers import Point, dot, minus
from chalkproof.kinds.svm.kernels import read_kernel


def _draw(brief: Brief) -> Draft | None:
    if (len(brief.data.classes) if brief.data else brief.classes) != 2:
        remedy = "Ask it in a question of its own, with `classes: 2`."
        raise brief.entry.refusal("a support vector machine needs two classes", remedy)
    if brief.data:
        return Draft(brief.data)
    dice, size, reach = brief.dice, brief.dimension or 2, 3 + brief.difficulty

    def near(centre: Point, most: int) -> Point:
        return tuple(x + dice.between(-most, most) for x in centre)

    origin = (0,) * size
    if "kernel" in brief.options and not read_kernel(brief.options["kernel"])[1]:
        spots = [near(origin, 2) for _ in range(3)]
        groups, query = dice.shuffled([spots[:1], spots[1:]]), near(origin, 3)
    else:
        foot, gap = near(origin, 3), near(origin, 3 if size < 3 else 1)
        if is_soft := "c" in brief.options:
            third = near(origin, brief.difficulty)
            gap = tuple(3 * x for x in third)
        if (square := dot(gap, gap)) < 2:
            return None
        groups = [[minus(foot, gap)], [foot]]
        if is_soft:
            # Two points on the wrong sides, which pull along the gap and so leave its direction.
            stray = near(minus(foot, third), 2)
            if dot(minus(foot, stray), gap) * 3 != square:
                stray = minus(foot, third)
            groups = [[*groups[0], stray], [foot, minus(stray, third)]]
        elif brief.difficulty > 1 and size > 1 and (common := gcd(*gap[:2])):
            along = (-gap[1] // common, gap[0] // common, *origin[2:])
            steps = (-1, dice.between(1, 2))
            groups[1] = [minus(foot, tuple(n * x for x in along)) for n in steps]
        for spot in (near(foot, reach + 2 * (size == 1)) for _ in range(40)):
            level = dot(minus(foot, spot), gap)
            if not 0 <= level <= square and len(own := groups[level < 0]) < 3 and spot not in own:
                own.append(spot)
        if min(map(len, groups)) < 3:
            return None
        groups, query = dice.shuffled(groups), near(foot, reach)
    spots = [*groups[0], *groups[1], query]
    classes = [Placed(origin, tuple(dice.shuffled(group))) for group in groups]
    return Draft(as_data(brief, classes, query)) if len(set(spots)) == len(spots) else None


def _profile(run: Scope) -> object:
    """A variant has one optimum, and as many equations to solve as the others."""
    return len(run["free"]) if run["is_unique"] and run["free"] else None


GENERATOR = Generator(_draw, rank=45, profile=_profile, sketch=True)
