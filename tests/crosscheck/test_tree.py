"""Decision trees against scikit-learn."""

from math import log

import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

import chalkproof
from chalkproof.errors import InputError


def solved(rows, queries=(), impurity="entropy", ratio=False):
    table = "u,v,w,y\n" + "".join(",".join(map(str, row)) + "\n" for row in rows)
    query = {"query": [list(map(str, own)) for own in queries]} if len(queries) else {}
    return chalkproof.solve(
        {"table": table, "ask": {"tree": {"impurity": impurity, "ratio": ratio}}, **query}
    )


def results(*problem):
    (part,) = solved(*problem).to_json()["parts"]
    assert not part["unconfirmed"]
    return part["results"]


def tables(most):
    more = st.lists(st.tuples(*[st.integers(0, most)] * 4), min_size=2, max_size=12)
    return more.map(lambda rows: np.array([(0, 0, 0, 0), (1, 1, 1, 1), *rows]))


@settings(max_examples=20)
@given(tables(2))
def test_the_gain_is_the_mutual_information(rows):
    metrics, found = pytest.importorskip("sklearn.metrics"), results(rows)
    for name, column in zip("uvw", rows.T, strict=False):
        expected = metrics.mutual_info_score(column, rows[:, 3]) / log(2)
        assert float(sympy.sympify(found[f"gain.{name}"])) == pytest.approx(expected, abs=1e-9)


@settings(max_examples=20)
@given(tables(2))
def test_the_gain_ratio_divides_by_the_entropy_of_the_column(rows):
    stats, found = pytest.importorskip("scipy.stats"), results(rows, rows[:3, :3], "entropy", True)
    for name, column in zip("uvw", rows.T, strict=False):
        gain, ratio = (float(sympy.sympify(found[f"{x}.{name}"])) for x in ("gain", "ratio"))
        assert ratio == pytest.approx(gain / stats.entropy(np.bincount(column), base=2))


@settings(max_examples=20)
@given(tables(1), st.sampled_from(["entropy", "gini", "error"]))
def test_the_training_rows_reach_the_leaves_of_scikit_learn(rows, impurity):
    tree, found = pytest.importorskip("sklearn.tree"), results(rows, rows[:, :3], impurity)
    model = tree.DecisionTreeClassifier().fit(rows[:, :3], rows[:, 3])
    for i, shares in enumerate(model.predict_proba(rows[:, :3]), 1):
        assert found[f"decision.q{i}"] == list(map(str, np.flatnonzero(shares == shares.max())))


def test_exclusive_or_is_grown_although_nothing_gains_at_the_root():
    rows = [f"{u}{v}{w}{u ^ v}" for u in (0, 1) for v in (0, 1) for w in (0, 1)]
    found = results(rows, ["011"])
    assert (found["root"], found["decision.q1"]) == (["u", "v", "w"], ["1"])


def test_a_branch_without_rows_takes_the_majority_above_it():
    rows = ["apSA", "apSA", "aqSB", "bpSC", "bqLC", "brSC", "bpLC", "bqSC"]
    assert results(rows, ["arS"])["decision.q1"] == ["A"]


def test_a_column_of_one_value_is_refused():
    with pytest.raises(InputError, match="column w has one value"):
        solved(["apSA", "bqSB"])
