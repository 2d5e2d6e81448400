"""Decision functions, vote shares and data frames, as scikit-learn has them."""

import numpy as np
import pandas as pd
import pytest
import sklearn
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_breast_cancer, load_iris
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.utils import estimator_checks

from numeric import KNN, MED, MICD, Perceptron, Whitening

CLASSIFIERS = [MED(), MICD(), KNN(4), Perceptron(passes=3)]
GRID = np.mgrid[-1:6:0.5, -1:6:0.5].reshape(2, -1).T
IRIS, SPECIES = load_iris(return_X_y=True, as_frame=True)


def mirrored(classes):
    """Shifted copies of one class, which tie along whole lines of the grid."""
    shape = np.array([[0, 0], [1, 0], [0, 1], [2, 2], [1, 1]])
    points = np.vstack([shape + shift for shift in [(0, 3), (3, 0), (3, 3)][:classes]])
    return points, np.repeat(range(classes), len(shape))


@pytest.mark.parametrize("offset", [0, 1e8])
@pytest.mark.parametrize("model", CLASSIFIERS, ids=repr)
def test_the_highest_scores_are_the_winners(model, offset):
    points, labels = mirrored(3)
    model = clone(model).fit(points + offset, labels)
    scores = model.decision_function(GRID + offset)
    assert ((scores == scores.max(axis=1, keepdims=True)) == model.winners(GRID + offset)).all()
    assert (scores.argmax(axis=1) == model.predict(GRID + offset)).all()


@pytest.mark.parametrize("model", [*CLASSIFIERS[:3], Perceptron(bias=False)], ids=repr)
def test_two_classes_have_one_score_which_is_zero_at_a_tie(model):
    model = clone(model).fit(*mirrored(2))
    scores, winners = model.decision_function(GRID), model.winners(GRID)
    assert winners.all(axis=1).any()
    assert np.sign(scores).tolist() == (winners @ [-1, 1]).tolist()
    assert ((scores > 0) == model.predict(GRID)).all()


def test_the_values_of_the_scores():
    points, labels = [[0], [2], [4], [8]], list("aabb")
    assert MED().fit(points, labels).decision_function([[2]]).tolist() == [1 - 16]
    assert MICD().fit(points, labels).decision_function([[2]]) == pytest.approx([1 / 2 - 16 / 8])
    assert KNN(3).fit(points, labels).decision_function([[2]]) == pytest.approx([1 / 3 - 2 / 3])
    assert MED.from_means([[0], [1], [3]]).decision_function([[1]]).tolist() == [[-1, 0, -4]]
    perceptron = Perceptron(rate=2).fit([[3, 3], [4, 3], [1, 1]], list("aab"))
    assert perceptron.decision_function([[0, 0], [4, 3]]).tolist() == [6, -8]


def test_a_gap_that_rounding_hides_or_that_overflows_keeps_its_sign():
    assert MED.from_means([[-1, 0], [1, 0]]).decision_function([[1e-9, 1e9]]) > 0
    tight = MICD.from_moments([[0], [1]], [[[1e-200]], [[1e-200]]])
    assert np.sign(tight.decision_function([[1e140], [-1e140]])).tolist() == [1, -1]


def test_vote_shares_are_scikit_learns_where_nothing_ties():
    X, y = load_breast_cancer(return_X_y=True)
    ours, theirs = (m.fit(X[::2], y[::2]) for m in (KNN(7), KNeighborsClassifier(7)))
    assert ours.predict_proba(X[1::2]) == pytest.approx(theirs.predict_proba(X[1::2]))


@pytest.mark.parametrize("k", range(1, 12))
def test_vote_shares_agree_with_predict_at_ties_in_any_row_order(k):
    chance = np.random.default_rng(k)
    points, labels = chance.integers(0, 4, (40, 2)), chance.integers(0, 4, 40)
    model = KNN(k).fit(points, labels)
    shares = model.predict_proba(GRID)
    assert (shares >= 0).all() and shares.sum(axis=1) == pytest.approx(1)
    assert (shares.argmax(axis=1) == model.predict(GRID)).all()
    assert (shares == KNN(k).fit(points[::-1], labels[::-1]).predict_proba(GRID)).all()


@pytest.mark.parametrize(
    ("labels", "shares"), [("aabb", [0.5, 0.5]), ("aaab", [0.75, 0.25]), ("abbb", [1, 0])]
)
def test_equidistant_points_share_the_last_vote_unless_that_contradicts_predict(labels, shares):
    model = KNN(1).fit([[-1], [-1], [1], [1]], list(labels))
    assert model.predict_proba([[0]]).tolist() == [shares]


@pytest.mark.parametrize("model", [MED(), MICD(), KNN(), Perceptron()], ids=repr)
def test_the_area_under_the_roc_curve(model):
    X, y = load_breast_cancer(return_X_y=True)
    assert cross_val_score(model, X, y, cv=2, scoring="roc_auc").min() > 0.85


@pytest.mark.parametrize(
    "check",
    [
        estimator_checks.check_set_output_transform,
        estimator_checks.check_set_output_transform_pandas,
        estimator_checks.check_global_output_transform_pandas,
    ],
)
def test_scikit_learns_checks_of_set_output(check):
    check("Whitening", Whitening())


def test_a_cloned_pipeline_passes_frames_along():
    X, y = IRIS[::-2], SPECIES[::-2]
    pipeline = clone(make_pipeline(Whitening(), KNN()).set_output(transform="pandas")).fit(X, y)
    whitened = Whitening().fit_transform(X)
    columns = [f"whitening{i}" for i in range(4)]
    pd.testing.assert_frame_equal(
        pipeline[0].transform(X), pd.DataFrame(whitened, X.index, columns)
    )
    assert (pipeline.predict_proba(X) == KNN().fit(whitened, y).predict_proba(whitened)).all()
    columnwise = make_column_transformer((Whitening(), [0, 1])).set_output(transform="pandas")
    assert columnwise.fit_transform(X).index.equals(X.index)


def test_an_own_setting_overrules_the_global_one():
    model = Whitening().set_output(transform="default").set_output(transform=None)
    with sklearn.config_context(transform_output="pandas"):
        assert isinstance(model.fit_transform(IRIS), np.ndarray)
    with pytest.raises(ValueError, match="not 'excel'"):
        model.set_output(transform="excel")
