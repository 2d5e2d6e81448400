"""Linear functions with small whole coefficients, every two of which have a boundary."""

from itertools import combinations

from sympy import Integer

from chalkproof.engine.generators import Brief, Draft, Generator
from chalkproof.kinds.common.classes import ATTEMPTS, least, require_rivals
from chalkproof.kinds.common.integers import dot, exact_rows, minus
from chalkproof.kinds.discriminant.functions import read_functions
from derive.data import Data


def _draw(brief: Brief) -> Draft | None:
    dice, data, reach = brief.dice, brief.data, 2 + brief.difficulty
    numbers = [n for n in range(-reach - brief.classes // 2, reach + brief.classes // 2 + 1) if n]
    size = data.dimension if data else brief.dimension or 0
    if "g" in brief.options:
        size = len(next(iter(read_functions(brief.options["g"], size).values())).b)
        query = tuple(Integer(dice.between(-4 * reach, 4 * reach)) for _ in range(size))
        return Draft(data or Data(size, queries=(query,)))
    if data:
        raise brief.mismatch("discriminant draws functions, and cannot use the others' data")
    require_rivals(brief)
    size = size or 2
    for _ in range(ATTEMPTS):
        point = tuple(dice.pick(numbers) for _ in range(size))
        rows = [tuple(dice.pick(numbers) for _ in range(size + 1)) for _ in range(brief.classes)]
        differ = all(any(minus(a, b)[:-1]) for a, b in combinations(rows, 2))
        if differ and least([-dot(row, (*point, 1)) for row in rows]) == brief.winner:
            g = ["".join(f"{n:+}*x{i}" for i, n in enumerate(row[:-1], 1)) for row in rows]
            g = [f"{terms}{row[-1]:+}" for terms, row in zip(g, rows, strict=True)]
            return Draft(Data(size, queries=exact_rows((point,))), {"g": g})
    return None


GENERATOR = Generator(_draw, rank=3)
