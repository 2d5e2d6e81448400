from sympy import Integer, Rational

from chalkproof.engine.work import Work
from derive.algebra import linear
from derive.data import Data, Group
from derive.solvers.prototypes import micd


def points(*rows):
    return tuple(tuple(map(Integer, row)) for row in rows)


def test_later_steps_continue_from_a_replaced_one():
    first = Group("C1", points((0, 0), (4, 1), (4, -1), (8, 0)))
    second = Group("C2", points((4, 2), (8, 3), (8, 1), (12, 2)))

    def divide_by_n(step):
        if step.name == "covariance.C1":
            return linear.scale_matrix(Rational(1, 4), step.operands["scatter"])
        return None

    result = micd(Data(2, (first, second), queries=points((4, 3))), Work(divide_by_n))
    assert result.queries[0].squares == (18, 3)
    assert result.boundaries[0].equation.shape == "ellipse"
