"""The perceptron's `rivals` and `ties`, against the rule as a textbook states it."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

import chalkproof

points = st.lists(st.tuples(st.integers(-2, 2), st.integers(-2, 2)), min_size=1, max_size=2)


def solved(classes, **options):
    problem = {"classes": dict(zip("ABCD", classes, strict=False)), "query": "(0,0)"}
    solution = chalkproof.solve({**problem, "ask": [{"perceptron": options}]})
    assert str(solution)
    return solution.to_json()["parts"][0]["results"]


@settings(max_examples=40)
@given(
    st.lists(points, min_size=3, max_size=4),
    st.sampled_from(["best", "all"]),
    st.sampled_from(["mistake", "first", "last"]),
)
def test_a_pass_follows_the_rule(classes, rivals, ties):
    w, trace = np.zeros((len(classes), 3), int), []
    for own, x in ((c, np.array([*p, 1])) for c, group in enumerate(classes) for p in group):
        scores = w @ x
        best = [c for c in range(len(w)) if scores[c] == scores.max()]
        best = {"first": best[:1], "last": best[-1:]}.get(ties, best)
        if losers := [c for c in best if c != own][:1]:
            if rivals == "all":
                losers = [c for c in range(len(w)) if c != own and scores[c] >= scores[own]]
            w[losers] -= x
            w[own] += x
            trace.append([str(entry) for entry in w.ravel()])
    assert solved(classes, rivals=rivals, ties=ties, passes=1)["trace"] == trace


def test_a_tie_that_is_given_away_is_no_separation():
    found = solved([[(0, 0), (1, 0)], [(-1, 0)]], ties="first", bias=False)
    assert (found["converged"], found["separable"], found["decision.q1"]) == (True, False, ["A"])
