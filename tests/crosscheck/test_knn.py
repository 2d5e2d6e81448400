from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.neighbors import KNeighborsClassifier

import chalkproof

crowded = st.lists(st.lists(st.integers(-3, 3), min_size=1, max_size=3), min_size=3, max_size=3)


def winners_of_every_choice(points, spot, k, ties):
    ranked = sorted((abs(x - spot), name) for x, name in points)
    inside = [x for x in ranked if x[0] < ranked[k - 1][0]]
    for seated in combinations([x for x in ranked if x[0] == ranked[k - 1][0]], k - len(inside)):
        voters = [*inside, *seated]
        votes = Counter(name for _, name in voters)
        merit = [(votes[name], -d * (ties == "nearest")) for d, name in voters]
        yield frozenset(x[1] for x, own in zip(voters, merit, strict=True) if own == max(merit))


@settings(max_examples=60)
@given(crowded, st.sampled_from(["report", "nearest"]))
def test_ties_are_those_of_trying_every_choice_of_neighbours(results, groups, ties):
    classes = dict(zip("ABC", groups, strict=True))
    points = [(x, name) for name, own in classes.items() for x in own]
    options = {"k": f"1..{len(points) - 1}", "ties": ties, "leave-one-out": True}
    typed = {name: " ".join(map(str, own)) for name, own in classes.items()}
    found = results({"classes": typed, "query": 0, "ask": {"knn": options}})
    for k in range(1, len(points)):
        choices = set(winners_of_every_choice(points, 0, k, ties))
        possible = sorted(set().union(*choices))
        tie = "distance" if len(choices) > 1 else "vote" if possible[1:] else "none"
        assert (found[f"decision.q1.k{k}"], found[f"tie.q1.k{k}"]) == (possible, tie)
        errors = sum(
            set(winners_of_every_choice(points[:i] + points[i + 1 :], x, k, ties))
            != {frozenset(name)}
            for i, (x, name) in enumerate(points)
        )
        assert Fraction(found[f"error.k{k}"]) == Fraction(errors, len(points))


@settings(max_examples=10)
@given(st.permutations([2**i for i in range(8)]))
def test_the_leave_one_out_error_is_scikit_learns(results, spots):
    classes = {"A": [[x] for x in spots[:4]], "B": [[x] for x in spots[4:]]}
    found = results({"classes": classes, "ask": {"knn": {"k": 3, "leave-one-out": True}}})
    rows, labels = [[x] for x in spots], list("AAAABBBB")
    right = cross_val_score(KNeighborsClassifier(3), rows, labels, cv=LeaveOneOut())
    assert float(Fraction(found["error.k3"])) == pytest.approx(1 - right.mean())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"k": 3, "leave-one-out": True}, "only 2 points are left"),
        ({"k": 2, "ties": "nearest"}, "regions leave ties unbroken"),
    ],
)
def test_what_cannot_be_worked_out_is_refused(options, cause):
    with pytest.raises(chalkproof.InputError, match=cause):
        chalkproof.solve({"classes": {"A": "0 1", "B": "5"}, "ask": {"knn": options}})


def test_the_page_says_where_the_nearest_point_settles_a_tie():
    ask = {"knn": {"k": [1, 2], "ties": "nearest"}}
    page = str(chalkproof.solve({"classes": {"A": "0 9", "B": "3"}, "query": 1, "ask": ask}))
    assert "For k = 2, a shared top vote goes to" in " ".join(page.split())
