"""A built-in kind, printed as formulas, gives the kind's own results."""

import re

import pytest
import sympy

import chalkproof
from chalkproof.kinds import KINDS

LOOPS = ("adaboost", "hierarchical", "hmm", "kmeans", "mixture", "perceptron", "svm", "widrow-hoff")


def numbers(value):
    return sympy.Array(sympy.flatten([sympy.sympify(value)])).subs({"x1": 3, "x2": 7}).tolist()


@pytest.mark.parametrize("name", [name for name in KINDS if name not in LOOPS])
def test_the_formulas_give_the_same_results(name):
    kind = chalkproof.solve(chalkproof.example(name)).to_json()["parts"][0]["results"]
    solution = chalkproof.solve(chalkproof.example(name, steps=True))
    own = solution.to_json()["parts"][0]["results"]
    assert "(a)" in solution.to_text() or len(own) == 1
    shared = {x: flat for x in kind if (flat := re.sub(r"\W", "_", x)) in own}
    assert len(shared) == len(own) > 0
    for ours, theirs in ((kind[x], own[flat]) for x, flat in shared.items()):
        assert ours == theirs or all(
            abs(a - b) < 1e-12 for a, b in zip(numbers(ours), numbers(theirs), strict=True)
        )


@pytest.mark.parametrize("name", LOOPS)
def test_an_iteration_is_not_frozen_into_numbers(name):
    with pytest.raises(chalkproof.InputError, match="worked by a program"):
        chalkproof.example(name, steps=True)
