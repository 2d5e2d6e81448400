"""A problem's data under the names that a kind's formulas use."""

from collections.abc import Sequence
from typing import Any

from sympy import Integer

from chalkproof.engine.work import Givens
from chalkproof.writing.sheet import subscripts
from derive.algebra.linear import Matrix
from derive.algebra.quadric import coordinates
from derive.data import Data, Group, require_positive_definite
from derive.formulas.arrays import Family, Member


def givens(data: Data, groups: Sequence[Group] | None = None, /, **more: Any) -> Givens:
    """`groups` are what `for: C in classes` runs through, if that is not the data's classes."""
    groups = data.classes if groups is None else groups
    short = subscripts(data.names)
    classes = [Member(group.name, group.name, short.get(group.name, "")) for group in groups]
    queries = [
        Member(query, name, name[1:] * bool(data.queries[1:])) for name, query in data.named_queries
    ]
    of_a_class = {
        "points": [group.points for group in groups],
        "size": [Integer(len(group.points)) for group in groups],
        "stated_mean": [group.mean for group in groups],
        "stated_covariance": [group.covariance for group in groups],
        "shares_covariance": [
            bool(g.covariance) and g.covariance is data.covariance for g in groups
        ],
        "prior": [group.prior for group in groups],
    }
    return {
        "data": data,
        "dimension": Integer(data.dimension),
        "x": coordinates(data.dimension),
        "classes": family(classes),
        "queries": family(queries),
        "estimates": not all(group.covariance for group in groups),
        "has_queries": bool(queries),
        "is_unbiased": data.divisor == "n-1",
        "positive_definite": _positive_definite,
        **{name: Family.of(values, classes, "C") for name, values in of_a_class.items()},
        **{name: Integer(value) if type(value) is int else value for name, value in more.items()},
    }


def family(members: Sequence[Member]) -> Family:
    """What a loop can run through."""
    return Family.of((member.value for member in members), members)


def _positive_definite(matrix: Matrix, owner: str) -> bool:
    require_positive_definite(matrix, owner)
    return True
