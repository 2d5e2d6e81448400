"""Bayes decisions against plain fractions."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chalkproof
from chalkproof.errors import InputError
from chalkproof.exams.variants import trial

EVEN = {"priors": ["1/3", "2/3"], "likelihoods": [2, 1]}


def solved(options):
    return chalkproof.solve({"ask": [{"bayes": options}]})


def triples(least):
    return st.lists(st.integers(least, 4), min_size=3, max_size=3)


@settings(max_examples=40)
@given(triples(1), triples(0).filter(any), st.lists(triples(-1), min_size=3, max_size=4))
def test_every_best_class_and_action_is_found(weights, likelihoods, loss):
    priors = [f"{weight}/{sum(weights)}" for weight in weights]
    options = {"priors": priors, "likelihoods": likelihoods, "loss": loss, "names": list("ABC")}
    results = solved(options).to_json()["parts"][0]["results"]
    joints = {name: w * p for name, w, p in zip("ABC", weights, likelihoods, strict=True)}
    costs = {
        name: sum(x * joints[true] for x, true in zip(row, "ABC", strict=True))
        for name, row in zip([*"ABC", "reject"], loss, strict=False)
    }
    assert results["decision"] == [n for n in joints if joints[n] == max(joints.values())]
    assert results["action"] == [n for n in costs if costs[n] == min(costs.values())]
    assert Fraction(results["risk.B"]) == Fraction(costs["B"], sum(joints.values()))


def test_a_tie_is_said():
    assert "a tie between C1 and C2" in " ".join(str(solved(EVEN)).split())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"priors": [0.5, 0.4]}, "not 1"),
        ({"priors": [2, -1]}, "negative"),
        ({"likelihoods": [0, 0]}, "evidence is 0"),
        ({"likelihoods": [1, 2, 3]}, "number of likelihoods"),
        ({"loss": [[0, 1, 2], [1, 0, 2]]}, "2 rows of 2"),
        ({"names": ["A", "a"]}, "different names"),
    ],
)
def test_bad_input_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        solved(EVEN | options)


def test_each_named_class_wins_in_turn():
    variants = trial({"ask": {"bayes": {"names": ["well", "ill"]}}}, 2)
    assert {v.solved.parts[0].run["decision"] for v in variants} == {("well",), ("ill",)}
