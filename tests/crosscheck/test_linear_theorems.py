"""The sympy forms of the theorems on distances, density and linear classifiers, against floats."""

from fractions import Fraction
from itertools import product

import numpy as np
import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

import chalkproof
from derive.theorems import derivation
from derive.theorems.export import to_sympy
from derive.theorems.specialising import specialise
from numeric import MED
from numeric.metrics import Metric

every_dimension = pytest.mark.parametrize("d", range(1, 7))
few = settings(max_examples=6)


def squared_euclidean(first, second):
    return Metric().distances(first, second) ** 2


def integers(data, *shape, least=-6):
    return data.draw(arrays(int, shape, elements=st.integers(least, 6), fill=st.nothing()))


def sides(name, /, **values):
    relation = chalkproof.derive(name).specialise(name, **values)
    return [np.array(side, dtype=float).squeeze() for side in (relation.lhs, relation.rhs)]


def close(value):
    return pytest.approx(value, rel=1e-9, abs=1e-9)


@every_dimension
@few
@given(st.data())
def test_metric_axioms(d, data):
    x, y, z = points = integers(data, 3, d)
    apart = np.sqrt(squared_euclidean(points, points))
    direct, detour = sides("metric-axioms", d=d, x=x, y=y, z=z)
    assert [direct, detour] == close([apart[0, 2], apart[0, 1] + apart[1, 2]])
    assert direct <= detour + 1e-9


@every_dimension
@few
@given(st.data())
def test_weighted_distance(d, data):
    (x, y), weights = integers(data, 2, d), integers(data, d, least=1)
    scaled = squared_euclidean([x * np.sqrt(weights)], [y * np.sqrt(weights)]).item()
    assert sides("weighted-distance", d=d, x=x, y=y, W=np.diag(weights)) == close([scaled] * 2)


@every_dimension
@few
@given(st.data())
def test_iso_distance(d, data):
    (x, mu), root = integers(data, 2, d), integers(data, d, d)
    sigma = root @ root.T + np.eye(d, dtype=int)
    variances, axes = np.linalg.eigh(sigma)
    turned = {"y": axes.T @ (x - mu), "Lambda": np.diag(variances)}
    expected = (x - mu) @ np.linalg.solve(sigma, x - mu)
    assert sides("iso-distance", d=d, x=x, mu=mu, Sigma=sigma, **turned) == close([expected] * 2)


@given(st.integers(1, 6), st.fractions(0, 1, max_denominator=20))
def test_binomial_mean(count, p):
    counts = np.array(list(product((0, 1), repeat=count))).sum(axis=1)
    chances = float(p) ** counts * float(1 - p) ** (count - counts)
    mean = chalkproof.derive("binomial-mean").specialise("binomial-mean", N=count, P=p).rhs
    assert float(mean) == close(chances @ counts)
    (variance,) = (line for line in derivation("binomial-mean").lines if line.reason == "variance")
    spread = specialise(to_sympy(variance.claim.right), N=count, P=p)
    assert float(spread) == close(chances @ (counts / count - float(p)) ** 2)


@every_dimension
@few
@given(st.data())
def test_knn_density(d, data):
    points = integers(data, 12, d)
    inside = int((np.abs(points) < 4.5).all(axis=1).sum())
    assume(inside)
    cells = np.histogramdd(points, [[-7, -4.5, 4.5, 7]] * d, density=True)[0]
    report = chalkproof.derive("knn-density")
    estimate = report.specialise("knn-density", k=inside, N=len(points), V=9**d).rhs
    assert float(estimate) == pytest.approx(cells[(1,) * d])


@every_dimension
@few
@given(st.data())
def test_hyperplane_normal_and_signed_distance(d, data):
    w, x, y = integers(data, 3, d)
    alpha = data.draw(st.integers(-9, 9))
    assume(w.any())
    p, q = (v - np.linalg.lstsq([w], [w @ v + alpha], rcond=None)[0] for v in (x, y))
    assert sides("hyperplane-normal", d=d, w=w, x=p, y=q) == close([0, 0])
    report = chalkproof.derive("signed-distance")
    s = report.specialise("signed-distance", d=d, w=w, x=x, alpha=alpha).rhs
    assert float(s**2) == close(squared_euclidean([x], [p]).item())
    assert sympy.sign(s) == np.sign(w @ x + alpha)


@every_dimension
@few
@given(st.data())
def test_centroid_is_med(d, data):
    first, second, x = integers(data, 3, d)
    assume((first != second).any())
    w = first - second
    alpha = Fraction(-int(w @ (first + second)), 2)
    gap, score = sides("centroid-is-med", d=d, x=x, mu_1=first, mu_2=second, w=w, alpha=alpha)
    assert [gap, score] == close([np.diff(squared_euclidean([x], [first, second])).item()] * 2)
    assert MED.from_means([first, second]).predict([x]).item() == (score < 0)


@every_dimension
@few
@given(st.data(), st.sampled_from([1, -1]))
def test_perceptron_constraint(d, data, y):
    w, x = integers(data, 2, d)
    report = chalkproof.derive("perceptron-constraint")
    constraint = report.specialise("perceptron-constraint", d=d, w=w, x=x, y=y)
    assert bool(constraint.doit()) == (np.sign(w @ x) == y)


@every_dimension
@few
@given(st.data())
def test_perceptron_risk(d, data):
    points, w = integers(data, 5, d), integers(data, d) + 1 / np.arange(np.pi, np.pi + d - 0.5)
    labels = np.where(integers(data, 5) > 0, -1, 1)
    margins = labels * (points @ w)
    wrong = margins < 0
    assume(wrong.any() and (np.abs(margins) > 1e-2).all())

    def risk(weights):
        return np.maximum(0, -labels * (points @ weights)).mean()

    slope = np.array([(risk(w + h) - risk(w - h)) / 2e-4 for h in 1e-4 * np.eye(d)]).squeeze()
    values = {"N": 5, "m": int(wrong.sum()), "x": points[wrong], "y": labels[wrong], "w": w}
    for side in sides("perceptron-risk", d=d, **values):
        assert side == pytest.approx(slope, abs=1e-7)
