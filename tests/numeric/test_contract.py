"""What every estimator promises."""

import doctest
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.datasets import load_iris
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from numeric import KNN, MED, MICD, KNNDensity, Perceptron, Whitening
from numeric.errors import NotFitted, SingularCovariance

CLASSIFIERS = [MED(), MICD(), KNN()]
ESTIMATORS = [*CLASSIFIERS, Perceptron(), KNNDensity(), Whitening(), Whitening("zca")]
X, y = load_iris(return_X_y=True)

pytestmark = pytest.mark.filterwarnings("ignore:Estimator .* does not inherit")


def refused_checks(estimator):
    if isinstance(estimator, MICD | Whitening):
        return {"check_array_api_input": "its data has a singular covariance, which is an error"}
    return {}


with pytest.warns(UserWarning, match="does not inherit"):
    sklearn_checks = parametrize_with_checks(ESTIMATORS, expected_failed_checks=refused_checks)


@sklearn_checks
def test_scikit_learn_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("model", CLASSIFIERS, ids=repr)
def test_in_a_cross_validated_pipeline(model):
    assert cross_val_score(make_pipeline(Whitening(), clone(model)), X, y).mean() > 0.8


def test_in_a_grid_search():
    search = GridSearchCV(make_pipeline(Whitening(), KNN()), {"knn__k": [3, 120]}).fit(X, y)
    assert search.best_params_ == {"knn__k": 3}


@pytest.mark.parametrize("model", CLASSIFIERS, ids=repr)
def test_later_changes_to_the_training_data_do_not_reach_the_model(model):
    points = np.array([[-3.0], [-2], [-1], [1], [2], [3]])
    model = clone(model).fit(points, [0, 0, 0, 1, 1, 1])
    points[:3] -= 50
    assert model.winners([[0]]).all()


@pytest.mark.parametrize("model", ESTIMATORS, ids=repr)
@pytest.mark.parametrize(
    "points, message",
    [
        ([[0, 1], [np.nan, 2]], r"X\[1, 0\] is nan"),
        ([[0, 1e200], [1, 2]], r"X\[0, 1\] is 1e\+200"),
        ([[0, 1], [2]], "rows of equal length"),
        ([0, 1], r"shape \(points, features\)"),
    ],
)
def test_bad_points(model, points, message):
    with pytest.raises(ValueError, match=message):
        clone(model).fit(points, [0, 1])


def test_errors_survive_pickling():
    with pytest.raises(NotFitted) as caught:
        MED().predict(X)
    for error in caught.value, SingularCovariance("a", 1, 2):
        assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_small_problems_load_only_numpy():
    script = """
import sys, numeric
for model in numeric.MED(), numeric.MICD(), numeric.KNN(1):
    model.fit([[0], [2], [4], [6]], [0, 0, 1, 1]).predict([[3]])
numeric.Whitening().fit_transform([[0], [1]])
assert not {"scipy", "sklearn", "sympy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2])


@pytest.mark.parametrize("estimator", [MED, MICD, KNN, KNNDensity, Perceptron, Whitening])
def test_docstring_examples(estimator):
    result = doctest.testmod(sys.modules[estimator.__module__])
    assert result.attempted and not result.failed
