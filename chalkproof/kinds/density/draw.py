"""Samples and queries with simple density estimates."""

from itertools import product
from math import gcd, isqrt

from sympy import Integer, Rational

from chalkproof.engine.generators import LARGEST_DENOMINATORS, Brief, Draft, Generator
from derive.data import Data

Spot = tuple[int, ...]
"""Coordinates in halves."""

_LARGEST_K = 6


def _draw(brief: Brief) -> Draft | None:
    if brief.data:
        return _for_given(brief, brief.data)
    dice, is_alone = brief.dice, brief.is_alone
    size = brief.dimension or (1 if is_alone else 2)
    if size > 2:
        cause = "density variants are drawn in one or two dimensions"
        raise brief.entry.refusal(cause, "Use dimension 1 or 2, or give your own problem file.")
    if "k" in brief.options:
        k = brief.options["k"].integer(1, _LARGEST_K)
        count = max(2 * k, 4)
    else:
        k, count = dice.pick((2, 3, 3, 3, 4)), 6
    reach = count + 2 * brief.difficulty if size == 1 else 3
    grid = list(product(range(-2 * reach, 2 * reach + 1, 2), repeat=size))
    points = sorted(dice.shuffled(grid)[:count])
    halves: list[Spot] = [(x,) for x in range(-2 * reach, 2 * reach + 1)]
    spots = halves if size == 1 and is_alone else grid
    by_radius = _suitable(spots, points, k, LARGEST_DENOMINATORS[brief.difficulty])
    # One query has only a few dozen simple answers, too few for a class.
    wanted = 3 if is_alone else 1
    radii = dice.shuffled(sorted(by_radius))[:wanted]
    if len(radii) < wanted:
        return None
    queries = [dice.pick(by_radius[radius]) for radius in radii]
    exact = [tuple(Rational(x, 2) for x in spot) for spot in (*points, *queries)]
    data = Data(size, points=tuple(exact[:count]), queries=tuple(exact[count:]))
    return Draft(data, {"k": Integer(k)})


def _suitable(spots: list[Spot], points: list[Spot], k: int, most: int) -> dict[int, list[Spot]]:
    """By squared radius: the spots with exactly k points in their ball and a simple estimate."""
    found: dict[int, list[Spot]] = {}
    for spot in spots:
        squares = sorted(sum((a - b) ** 2 for a, b in zip(spot, x, strict=True)) for x in points)
        square = squares[k - 1]
        divisor = len(points) * (square // 4 if spot[1:] else isqrt(square))
        if squares[0] and square < squares[k] and divisor // gcd(divisor, k) <= most:
            found.setdefault(square, []).append(spot)
    return found


def _for_given(brief: Brief, data: Data) -> Draft:
    if not (data.points[2:] and data.queries):
        cause = "density needs unlabelled points and a query, which the other kinds do not give"
        raise brief.mismatch(cause)
    return Draft(data, {"k": Integer(brief.dice.between(2, len(data.points) - 1))})


GENERATOR = Generator(_draw, rank=6)
