"""Naive Bayes against scikit-learn, and tables of categories as people type them."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chalkproof
from chalkproof.errors import InputError

TABLE = "sky,wind,y\nvery clear,1,A\nvery clear,2,A\nnone,2,A\nnone,1,B\nwet,2,B\n"


def results(problem):
    (part,) = chalkproof.solve(problem).to_json()["parts"]
    assert not part["unconfirmed"]
    return part["results"]


def typed(table=TABLE, query="[very clear, 1]", ask="naive-bayes: {smoothing: 1}"):
    return "table: |\n  " + table.replace("\n", "\n  ") + f"\nquery: {query}\nask:\n  - {ask}\n"


@settings(max_examples=25)
@given(
    st.lists(st.tuples(*[st.integers(0, 2)] * 3), min_size=6, max_size=14),
    st.sampled_from([0.5, 1, 2]),
)
def test_the_posteriors_are_those_of_scikit_learn(more, smoothing):
    bayes = pytest.importorskip("sklearn.naive_bayes")
    rows = np.array([(0, 0, 0), (1, 1, 1), *more])
    table = "u,v,y\n" + "".join(f"{u},{v},{y}\n" for u, v, y in rows)
    found = results(typed(table, "[0, 1]", f"naive-bayes: {{smoothing: {smoothing}}}"))
    model = bayes.CategoricalNB(alpha=smoothing).fit(rows[:, :2], rows[:, 2])
    ours = [float(Fraction(found[f"posterior.q1.{name}"])) for name in model.classes_]
    assert ours == pytest.approx(model.predict_proba([[0, 1]])[0])


@pytest.mark.parametrize(
    "problem",
    [
        typed(),
        typed(TABLE.replace(",", ";")),
        typed(TABLE.replace(",", "，"), "[very clear，１]"),
        typed(TABLE.replace("very clear,2", "Very  Clear , 2"), "VERY CLEAR, 1"),
        typed(query="(very clear, 1) (wet, 2)"),
        typed(query="[(very clear, 1), (wet, 2)]"),
        typed(query="[[very clear, 1], [wet, 2]]"),
        typed(query="{wind: 1, Sky: very clear}"),
    ],
)
def test_a_table_and_a_query_may_be_typed_in_many_ways(problem):
    assert results(problem)["joint.q1.A"] == "3/25"


@pytest.mark.parametrize(("start", "label"), [(0, "Y"), (0, 3), (1, 3)])
def test_a_file_gives_the_same(start, label, tmp_path):
    (path := tmp_path / "t.csv").write_text("".join(TABLE.splitlines(True)[start:]) + "?,1,B\n")
    data = {"file": str(path), "label": label, "missing": "drop"}
    problem = {"data": data, "query": ["very clear", 1], "ask": {"naive-bayes": {"smoothing": 1}}}
    assert results(problem) == results(typed())


def test_a_tie_is_named():
    found = results(typed("u,y\na,A\nb,A\na,B\nb,B\n", "[a]", "naive-bayes"))
    assert found["decision.q1"] == ["A", "B"]


@pytest.mark.parametrize(
    ("problem", "cause"),
    [
        (typed(query="[wt, 1]"), "no row has .wt. in column .sky."),
        (typed(query="[wet]"), "one value for each of: sky, wind"),
        (typed(TABLE + "wet,,B\n"), "the value is missing"),
        (typed(TABLE.replace("B", "A")), "one class"),
        (typed("u,v,y\na,S,A\nb,L,B\n", "[a, L]", "naive-bayes"), "probability 0"),
        (typed(ask="naive-bayes: {smoothing: -1}"), "out of range"),
        (typed(ask="[naive-bayes, med]"), "cannot be asked of a table of categories"),
        (typed("n,y\n" + "".join(f"{i},{i % 2}\n" for i in range(8))), "another value in every"),
        ("classes: {A: 1 2, B: 3 4}\nquery: 2\nask: naive-bayes\n", "needs a table"),
    ],
)
def test_bad_data_are_refused(problem, cause):
    with pytest.raises(InputError, match=cause):
        chalkproof.solve(problem)
