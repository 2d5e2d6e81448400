"""A run through a kind's steps, with a result replaced."""

import pytest
from sympy import Rational

import chalkproof
from chalkproof.engine.work import Work
from derive.data import NotPositiveDefinite

CLASSES = {"C1": "(0,0) (4,1) (4,-1) (8,0)", "C2": "(4,2) (8,3) (8,1) (12,2)"}


@pytest.fixture(scope="module")
def key():
    (part,) = chalkproof.solve({"classes": CLASSES, "query": "(4,3)", "ask": "micd"})._parts
    return part.work


def again(key, name, value):
    return Work(key.kind, key.givens, lambda step: value(step) if step.name == name else None)


def values(work):
    return {name: step.value for name, step in work.steps.items()}


def test_later_steps_continue_from_a_replaced_one(key):
    mistake = key.kind.mistake("divide-by-n")
    found = values(again(key, "covariance.C1", lambda step: step.mistaken(mistake)).solved())
    changed = [name for name, value in values(key).items() if value != found[name]]
    assert changed == [
        "covariance.C1",
        "inverse.C1",
        "distance2.q1.C1",
        "boundary.C1.C2",
        "shape.C1.C2",
    ]
    assert (found["distance2.q1.C1"], found["distance2.q1.C2"]) == (18, 3)
    assert (values(key)["shape.C1.C2"], found["shape.C1.C2"]) == ("line", "ellipse")


def test_a_replaced_distance_changes_the_decision_and_not_the_boundary(key):
    found = values(again(key, "distance2.q1.C1", lambda step: Rational(3)).solved())
    assert found["decision.q1"] == ("C1", "C2")
    assert found["boundary.C1.C2"] == values(key)["boundary.C1.C2"]


def test_the_steps_before_a_dead_end_stand(key):
    work = again(key, "covariance.C2", lambda step: ((Rational(1),) * 2,) * 2)
    with pytest.raises(NotPositiveDefinite):
        work.solved()
    assert (list(work.steps)[-1], work.current.name) == ("inverse.C1", "inverse.C2")


def test_no_mistake_is_made_in_a_value_that_is_given():
    classes = {"A": {"mean": [1, 2]}, "B": "(3,0) (5,2)"}
    (part,) = chalkproof.solve({"classes": classes, "ask": "med"})._parts
    mistake = part.kind.mistake("sum-for-mean")
    assert [part.work.steps[f"mean.{c}"].mistaken(mistake) for c in classes] == [None, (8, 2)]
