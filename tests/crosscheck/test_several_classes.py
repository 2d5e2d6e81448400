"""Fisher's scatters, Parzen's decisions and standardised components, against scikit-learn."""

import numpy as np
import pytest
import sympy
import yaml
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from sklearn.decomposition import PCA
from sklearn.neighbors import KernelDensity
from sklearn.preprocessing import StandardScaler

import chalkproof

POINT = st.lists(st.integers(-5, 5), min_size=2, max_size=2)
POINTS = st.lists(POINT, min_size=3, max_size=5, unique_by=tuple)


def results(**problem):
    return chalkproof.solve(problem).to_json()["parts"][0]["results"]


def floats(texts):
    return np.array(sympy.sympify(texts), dtype=float)


@settings(max_examples=10)
@given(POINTS, POINTS, POINTS, POINT)
def test_fisher_scatters_add_up_to_the_total(a, b, c, direction):
    along = [np.array(own) @ direction for own in (a, b, c)]
    assume(within := sum(len(x) * x.var() for x in along))
    found = results(classes={"A": a, "B": b, "C": c}, ask=[{"fisher": {"direction": direction}}])
    every = np.array(a + b + c)
    whole = len(every) * np.cov(every.T, bias=True)
    assert floats(found["within"]) + floats(found["between"]) == pytest.approx(whole)
    ratio = len(every) * np.concatenate(along).var() / within - 1
    assert floats(found["criterion"]) == pytest.approx(ratio)


@settings(max_examples=10)
@given(POINTS, POINTS, POINT, st.integers(1, 4))
def test_parzen_decides_by_prior_times_density(a, b, query, fifths):
    classes = {
        "A": {"points": a, "prior": f"{fifths}/5"},
        "B": {"points": b, "prior": f"{5 - fifths}/5"},
    }
    found = results(
        classes=classes, query=[query], ask=[{"parzen": {"h": 2, "window": "gaussian"}}]
    )
    heights = np.exp([KernelDensity(bandwidth=2).fit(own).score([query]) for own in (a, b)])
    assert floats([found["density.q1.A"], found["density.q1.B"]]) == pytest.approx(heights)
    joints = heights * [fifths, 5 - fifths]
    best = [name for name, x in zip("AB", joints, strict=True) if x > joints.max() * (1 - 1e-10)]
    assert found["decision.q1"] == best


@settings(max_examples=10)
@given(POINTS)
def test_standardised_pca(points):
    assume(np.std(points, axis=0).all() and abs(np.corrcoef(np.array(points).T)[0, 1]) > 1e-6)
    found = results(points=points, divisor="n", ask=[{"pca": {"standardise": True}}])
    scaler = StandardScaler().fit(points)
    model = PCA(1).fit(z := scaler.transform(points))
    rebuilt = scaler.inverse_transform(model.inverse_transform(model.transform(z)))
    assert floats(found["reconstruction"]) == pytest.approx(rebuilt, abs=1e-9)
    assert floats(found["explained"]) == pytest.approx(model.explained_variance_ratio_[0])


@pytest.mark.parametrize(
    ("data", "kind", "cause"),
    [
        ({"points": "(1,2) (3,2)"}, "pca: {standardise: true}", "feature 2 does not vary"),
        ({"covariance": 4}, "pca: {centred: false}", "mean taken out"),
        ({"covariance": np.diag([2, 3, 5, 7, 11]).tolist()}, "pca: {standardise: true}", "roots"),
        ({"classes": {"A": "1 2", "B": "4 6"}}, "fisher: {direction: [0]}", "non-zero"),
        ({"classes": {"A": "1 1", "B": "4 4"}}, "fisher: {direction: [1]}", "divides by zero"),
    ],
)
def test_pca_and_fisher_refusals(data, kind, cause):
    with pytest.raises(chalkproof.InputError, match=cause):
        results(**data, ask=[yaml.safe_load(kind)])
