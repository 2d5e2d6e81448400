from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

import chalkproof

samples = st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), max_size=9).map(
    lambda pairs: [list(x) for x in zip((0, 0), (1, 2), (2, 0), *pairs, strict=True)]
)


@settings(max_examples=25)
@given(samples)
def test_the_rates_and_the_area_are_scikit_learns(results, sample):
    truth, guess = sample
    found = results({"ask": {"evaluation": {"truth": truth, "predicted": guess, "scores": guess}}})
    actual, called = ([x == 1 for x in own] for own in sample)
    expected = {
        "accuracy": metrics.accuracy_score(truth, guess),
        "recall": metrics.recall_score(actual, called),
        "f1": metrics.f1_score(actual, called),
        "auc": metrics.roc_auc_score(actual, guess),
    }
    if any(called):
        expected["precision"] = metrics.precision_score(actual, called)
    assert ("precision" in found) == any(called)
    assert {name: float(Fraction(found[name])) for name in expected} == pytest.approx(expected)


def test_a_score_at_the_threshold_is_positive(results):
    options = {"truth": "1 0 1 0", "scores": "0.3 0.3 0.1 0.2", "threshold": "0.3"}
    found = results({"ask": {"evaluation": options}})
    assert [found[x] for x in ("tp", "fp", "fn", "tn")] == ["1", "1", "1", "1"]


@pytest.mark.parametrize(
    "options",
    [
        {"truth": "Spam，ham，spam", "predicted": "SPAM spam Ham", "positive": "spam"},
        {"truth": "[+1, −1, 1]", "predicted": "1.0 1 -1"},
    ],
)
def test_labels_are_read_as_they_are_typed(results, options):
    found = results({"ask": {"evaluation": options}})
    assert [found[x] for x in ("tp", "fp", "fn", "tn")] == ["1", "1", "1", "0"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"truth": "1 0", "predicted": "1"}, "1 entries, but truth has 2"),
        ({"truth": "a b", "predicted": "a b"}, "no sample is of the positive class"),
        ({"truth": "1 0", "predicted": "1 -1"}, "truly of the class -1"),
        ({"truth": "1 1", "scores": "1 2"}, "needs a negative"),
        ({"truth": "1 0", "predicted": "1 0", "threshold": 1}, "turns scores"),
        ({"truth": "1 0"}, "predicted is missing"),
        ({"truth": [1] * 501}, "the limit is 1 to 500"),
    ],
)
def test_bad_data_are_refused(options, cause):
    with pytest.raises(chalkproof.InputError, match=cause):
        chalkproof.solve({"ask": {"evaluation": options}})
