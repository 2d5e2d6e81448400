"""The hyperplane w·x + α = 0, and where points lie relative to it."""

from dataclasses import dataclass

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.algebra.exact import Number, magnitude, quotient, reciprocal, root, sign, total
from derive.algebra.linear import Vector
from derive.answers import Coordinates, Scalar, Word
from derive.data import Data

SIDES = {1: "positive", 0: "on", -1: "negative"}


@dataclass(frozen=True)
class Task:
    data: Data
    w: Vector
    alpha: Number


@dataclass(frozen=True)
class Located:
    """`foot` is the point of the hyperplane nearest to `query`."""

    query: Vector
    dot: Number
    distance: Number
    side: str
    foot: Vector


@dataclass(frozen=True)
class Measured:
    norm: Number
    normal: Vector
    origin_distance: Number
    located: tuple[Located, ...]


def measure(task: Task, work: Work) -> Measured:
    w, alpha = task.w, task.alpha
    norm = work.step("norm", answer=Scalar(root(linear.dot(w, w))), w=w)
    normal = work.step("unit_normal", answer=Coordinates(linear.scale(reciprocal(norm), w)))
    away = Scalar(quotient(magnitude(alpha), norm))
    origin_distance = work.step("origin_distance", answer=away, alpha=alpha, norm=norm)
    located = []
    for name, query in task.data.named_queries:
        dot = work.step("dot", name, answer=Scalar(linear.dot(w, query)))
        signed = Scalar(quotient(total((dot, alpha)), norm))
        distance = work.step(
            "signed_distance", name, answer=signed, dot=dot, alpha=alpha, norm=norm
        )
        side = work.step("side", name, answer=Word(SIDES[sign(distance)]))
        nearest = Coordinates(linear.subtract(query, linear.scale(distance, normal)))
        foot = work.step(
            "foot", name, answer=nearest, query=query, distance=distance, normal=normal
        )
        located.append(Located(query, dot, distance, side, foot))
    return Measured(norm, normal, origin_distance, tuple(located))
