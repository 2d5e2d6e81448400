"""The recursions against a sum over every path."""

from fractions import Fraction
from itertools import pairwise, product
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chalkproof
from chalkproof.errors import InputError

EVEN = {
    "start": [0.5, 0.5],
    "transitions": [[0.5, 0.5], [0.5, 0.5]],
    "emissions": [[0.5, 0.5], [0.5, 0.5]],
    "observed": [1, 2],
}
rows = st.lists(st.integers(0, 2), min_size=3, max_size=3).filter(any)
rows = rows.map(lambda row: [Fraction(x, sum(row)) for x in row])
matrices = st.lists(rows, min_size=3, max_size=3)


def solved(options):
    return chalkproof.solve({"ask": [{"hmm": options}]})


@settings(max_examples=40)
@given(rows, matrices, matrices, st.lists(st.integers(1, 3), min_size=1, max_size=4))
def test_every_path_is_counted(start, moves, emits, observed):
    chances = {
        path: start[path[0]]
        * prod(moves[i][j] for i, j in pairwise(path))
        * prod(emits[i][o - 1] for i, o in zip(path, observed, strict=True))
        for path in product(range(3), repeat=len(observed))
    }
    options = dict(zip(EVEN, (start, moves, emits, observed), strict=True), backward=True)
    if not (most := max(chances.values())):
        with pytest.raises(InputError, match="probability 0"):
            solved(options)
        return
    solution = solved(options)
    (part,) = solution.to_json()["parts"]
    best = sorted((path for path in chances if chances[path] == most), key=lambda x: x[::-1])
    assert not part["unconfirmed"]
    assert Fraction(part["results"]["probability"]) == sum(chances.values())
    assert Fraction(part["results"]["path_probability"]) == most
    assert part["results"]["path"] == [str(i + 1) for i in best[0]]
    assert ("There is a tie" in " ".join(str(solution).split())) == (len(best) > 1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"start": [0.5, 0.4]}, "sum to 9/10"),
        ({"start": [2, -1]}, "not a rational probability"),
        ({"transitions": [[0.7, 0.4], [0.3, 0.6]]}, "row 1 sum"),
        ({"emissions": [[1, 0]] * 3}, "number of rows is 3"),
        ({"observed": [0, 1]}, "out of range"),
        ({"observed": [1] * 101}, "limit"),
    ],
)
def test_bad_input_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        solved(EVEN | options)
