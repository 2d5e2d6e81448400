"""Two classes whose Fisher direction is simple."""

from math import gcd

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.kinds.common.classes import are_apart, as_data, draw_mean, draw_query, placed
from chalkproof.kinds.common.integers import Grid, Point, dot, minus
from chalkproof.kinds.common.spreads import cloud, usual_size

MOST_DIMENSIONS = 3
CLOUDS, DIRECTIONS = 20, 12
LARGEST_DIVISORS = {1: 10, 2: 30, 3: 100}
"""Of w. The threshold's denominator can be twice as large."""


def _gap(brief: Brief, offsets: Grid, direction: Point) -> Point | None:
    """A short difference of means that has this Fisher direction, and is not itself along it."""
    along = tuple(dot(offset, direction) for offset in offsets)
    image = tuple(dot(column, along) for column in zip(*offsets, strict=True))
    common, reach = gcd(*image), 6 + 2 * brief.difficulty
    is_along = dot(image, direction) ** 2 == dot(image, image) * dot(direction, direction)
    divisors = [
        n
        for n in range(1, LARGEST_DIVISORS[brief.difficulty] + 1)
        if common % n == 0 and max(map(abs, image)) <= n * reach
    ]
    if not divisors or (is_along and len(image) > 1):
        return None
    divisor = brief.dice.pick(divisors)
    return tuple(entry // divisor for entry in image)


def _attempt(brief: Brief, dimension: int) -> Draft | None:
    dice, size = brief.dice, usual_size(dimension)
    reach = 1 + brief.difficulty + (dimension == 1)
    first, second = (cloud(dice, dimension, size, reach) for _ in range(2))
    if not (first and second):
        return None
    for _ in range(DIRECTIONS):
        direction = tuple(dice.pick((-3, -2, -1, 1, 2, 3)) for _ in range(dimension))
        if gap := _gap(brief, (*first, *second), direction):
            break
    else:
        return None
    near = draw_mean(brief, dimension)
    far = minus(near, gap)
    classes = [placed(brief, near, first), placed(brief, far, second)]
    twice_threshold = dot(direction, near) + dot(direction, far)
    if not (any(far) and twice_threshold and are_apart(classes)):
        return None

    def judge(query: Point) -> int | None:
        excess = 2 * dot(direction, query) - twice_threshold
        return int(excess < 0) if excess else None

    query = draw_query(brief, classes, judge, ())
    return Draft(as_data(brief, classes, query)) if query else None


def _draw(brief: Brief) -> Draft | None:
    if (len(brief.data.classes) if brief.data else brief.classes) != 2:
        remedy = "Ask it in a question of its own, with `classes: 2`."
        raise brief.entry.refusal("Fisher's discriminant needs two classes", remedy)
    if brief.data:
        return Draft(brief.data)
    stated = brief.options.get("direction")
    dimension = brief.dimension or (len(stated.vector()) if stated else 2)
    if dimension > MOST_DIMENSIONS:
        cause = f"fisher variants have at most {MOST_DIMENSIONS} dimensions"
        raise brief.entry.refusal(cause, "Use `dimension: 2`.")
    return next(filter(None, (_attempt(brief, dimension) for _ in range(CLOUDS))), None)


GENERATOR = Generator(_draw, rank=40, sketch=True)
