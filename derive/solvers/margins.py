"""Labelled points as constraints z·w > 0 on the weights of a linear classifier."""

from dataclasses import dataclass

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.algebra.exact import ONE, ZERO
from derive.algebra.linear import Vector
from derive.algebra.separation import Separation, separate
from derive.answers import Answer
from derive.data import Data


@dataclass(frozen=True)
class Constraint:
    """The point at `position`, of class `own`, must score above class `rival`."""

    position: int
    point: Vector
    own: int
    rival: int
    z: Vector


def constraints(data: Data, sides: int, bias: bool) -> tuple[tuple[Constraint, ...], ...]:
    """For each point, one for each rival. Two sides are the first class and the rest.

    With two sides z = y·x. With more, z acts on the classes' weight vectors laid end to end.
    """
    labelled = [(p, min(c, sides - 1)) for c, g in enumerate(data.classes) for p in g.points]

    def constraint(position: int, rival: int) -> Constraint:
        point, own = labelled[position]
        x = point + (ONE,) * bias
        blocks = {own: x, rival: linear.scale(-ONE, x)}
        kept = range(sides if sides > 2 else 1)
        z = tuple(entry for side in kept for entry in blocks.get(side, (ZERO,) * len(x)))
        return Constraint(position, point, own, rival, z)

    return tuple(
        tuple(constraint(position, rival) for rival in range(sides) if rival != own)
        for position, (_, own) in enumerate(labelled)
    )


@dataclass(frozen=True)
class Separability:
    constraints: tuple[Constraint, ...]
    proof: Separation
    sides: int
    bias: bool


def separability(data: Data, sides: int, bias: bool, work: Work) -> Separability:
    every = tuple(each for own in constraints(data, sides, bias) for each in own)
    proof = separate(tuple(each.z for each in every))
    work.step("separable", answer=Answer(bool(proof.plane)))
    return Separability(every, proof, sides, bias)


def weight_rows(weights: Vector, sides: int) -> tuple[Vector, ...]:
    """Each side's weight vector; with two sides they are w and −w."""
    if sides == 2:
        return weights, linear.scale(-ONE, weights)
    size = len(weights) // sides
    return tuple(weights[side * size : (side + 1) * size] for side in range(sides))
