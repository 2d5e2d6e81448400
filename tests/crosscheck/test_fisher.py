"""Fisher's discriminant. `solve` raises if exact and numeric disagree."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sympy import I, Matrix, Rational, sympify

import chalkproof
from chalkproof.engine.work import Work
from chalkproof.errors import InputError
from chalkproof.exams.variants import trial
from chalkproof.kinds.fisher.wide import FORMS
from derive.algebra import linear
from derive.answers import Direction
from derive.matching import Typed, matched

points = st.lists(st.tuples(st.integers(-4, 4), st.integers(-4, 4)), min_size=2, max_size=5)


def solved(first, second, form="sum"):
    ask = [{"fisher": {"scatter": form}}]
    return chalkproof.solve({"classes": {"A": first, "B": second}, "query": "(1,1)", "ask": ask})


@settings(max_examples=30)
@given(points, points, st.sampled_from(FORMS), st.sampled_from([-3, -1, 2]))
def test_any_multiple_of_w_decides_alike(first, second, form, factor):
    try:
        (part,) = solved(first, second, form)._parts
    except InputError as error:
        assert "singular" in str(error) or "means are equal" in str(error)
        return
    w = linear.scale(factor, part.run["w"])
    run = Work(part.kind, part.work.givens, lambda s: w if s.name == "w" else None).solved().scope
    assert run["threshold"] == factor * part.run["threshold"]
    assert run["decision"] == part.run["decision"]


@pytest.mark.parametrize(
    ("form", "diagonal"),
    list(zip(FORMS, [(2, 8), ("4/5", "24/5"), (2, 4), ("4/5", "12/5")], strict=True)),
)
def test_each_form_of_the_scatter(form, diagonal):
    (part,) = solved("(0,0) (2,0)", "(5,0) (5,2) (5,4)", form).to_json()["parts"]
    assert Matrix(part["results"]["within"]) == Matrix.diag(*map(Rational, diagonal))


@pytest.mark.parametrize(
    ("second", "cause"), [("(3,0) (5,0)", "singular"), ("(1,1) (1,-1)", "means are equal")]
)
def test_refusals(second, cause):
    with pytest.raises(InputError, match=cause):
        solved("(0,0) (2,0)", second)


@pytest.mark.parametrize(
    ("typed", "fits"),
    [
        ((-2, 4, 0), True),
        ((1, -2, 0), True),
        ((1, 2, 0), False),
        ((1, -2, 1), False),
        ((0, 0, 0), False),
        ((1, -2), False),
        ((I, -2 * I, 0), False),
    ],
)
def test_a_direction_is_any_non_zero_multiple(typed, fits):
    answer = Direction((Rational(1, 3), Rational(-2, 3), Rational(0)))
    form = matched(answer, [Typed(sympify(entry)) for entry in typed])
    assert form == (typed if fits else None)


@pytest.mark.parametrize("form", FORMS)
def test_variants_differ(form):
    assert len({v.answers for v in trial({"ask": [{"fisher": {"scatter": form}}]}, 5)}) == 5


def test_features_in_very_different_units_pass_the_cross_check(results):
    classes = {
        "A": "(96.000003, 10001) (107.000003, 9010000) (107.000002, 9999) (105.999997, 8010003)"
        " (600099.999999, 9010003)",
        "B": "(100.008999, -6999999989997) (100.002001, -8999999990003) (99.991997, -5999999990001)"
        " (100.001997, 2000000010000) (99.993, 1000000010003)",
    }
    found = results({"classes": classes, "query": "(100, -9e12)", "ask": "fisher"}, delicate=True)
    assert found["decision.q1"] == ["B"]
