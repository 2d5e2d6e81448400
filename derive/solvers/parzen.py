"""Parzen windows: p(x) = 1/(N hᵈ) Σ φ((x − xᵢ)/h)."""

from dataclasses import dataclass
from math import prod
from typing import Literal

from flint import arb, ctx

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.algebra.balls import BITS, ball, midpoint
from derive.algebra.exact import (
    HALF,
    ONE,
    WORKING_DIGITS,
    ZERO,
    Number,
    compare,
    magnitude,
    quotient,
    reciprocal,
    tidy,
    total,
)
from derive.algebra.linear import Matrix, Vector
from derive.answers import Coordinates, Scalar
from derive.data import Data

Window = Literal["box", "triangle", "gaussian"]
WINDOWS: tuple[Window, ...] = ("box", "triangle", "gaussian")


@dataclass(frozen=True)
class Task:
    data: Data
    h: Number
    window: Window


@dataclass(frozen=True)
class Smoothed:
    """`offsets` are in units of h, and `heights` are φ at each."""

    offsets: Matrix
    heights: Vector
    density: Number


def height(window: Window, offset: Vector) -> Number:
    if window == "gaussian":
        with ctx.workprec(BITS):
            bell = (-ball(linear.dot(offset, offset)) / 2).exp()
            return midpoint(bell / (2 * arb.pi()).sqrt() ** len(offset), WORKING_DIGITS)
    sizes = [magnitude(entry) for entry in offset]
    if any(compare(size, HALF) > 0 for size in sizes):
        return ZERO
    return ONE if window == "box" else tidy(prod(2 - 4 * size for size in sizes))


def offsets_from(query: Vector, task: Task) -> Matrix:
    per_width = reciprocal(task.h)
    return tuple(linear.scale(per_width, linear.subtract(query, x)) for x in task.data.points)


def parzen(task: Task, work: Work) -> tuple[Smoothed, ...]:
    data, results = task.data, []
    for name, query in data.named_queries:
        offsets = offsets_from(query, task)
        answer = Coordinates(tuple(height(task.window, offset) for offset in offsets))
        heights = work.step("window", name, answer=answer, offsets=offsets)
        estimate = quotient(total(heights), tidy(len(offsets) * task.h**data.dimension))
        results.append(
            Smoothed(offsets, heights, work.step("density", name, answer=Scalar(estimate)))
        )
    return tuple(results)
