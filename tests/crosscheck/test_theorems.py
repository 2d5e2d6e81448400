"""Each theorem's sympy form, given random data, against the floating-point side."""

from itertools import product

import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import special, stats

from derive.theorems import derivation
from derive.theorems.export import to_sympy
from derive.theorems.specialising import specialise
from numeric import MED, MICD, Whitening
from numeric.metrics import Metric
from numeric.moments import covariance, mean


def squared_euclidean(first, second):
    return Metric().distances(first, second) ** 2


def in_dimensions_1_to_6(test):
    seeded = given(rng=st.integers(0, 2**32).map(np.random.default_rng))(test)
    return pytest.mark.parametrize("d", range(1, 7))(settings(max_examples=4)(seeded))


def value(term, **values):
    """Values of symbols that the term does not have are left out."""
    expression = to_sympy(term)
    names = {symbol.name for symbol in expression.atoms(sympy.Symbol, sympy.MatrixSymbol)}
    found = specialise(expression, **{name: values[name] for name in names & values.keys()})
    return np.array(found, dtype=float)


def sides(relation, **values):
    return value(relation.left, **values), value(relation.right, **values)


def line(name, reason):
    return next(line.claim for line in derivation(name).lines if line.reason == reason)


def assert_close(actual, expected):
    np.testing.assert_allclose(np.squeeze(actual), np.squeeze(expected), rtol=1e-7, atol=1e-7)


def cloud(rng, d):
    mixing = np.linalg.qr(rng.normal(size=(d, d)))[0] * rng.uniform(0.5, 2, d)
    return rng.normal(size=(4 * d + 4, d)) @ mixing.T + rng.normal(size=d)


def spectrum(sigma):
    """Φ and Λ."""
    fitted = Whitening.from_covariance(sigma)
    return fitted.eigenvectors_.T, np.diag(fitted.eigenvalues_)


def excess(classifier, x):
    first, second = classifier.squared_distances([x])[0]
    return first - second


@in_dimensions_1_to_6
def test_med_boundary_is_half_the_difference_of_squared_distances(d, rng):
    x, mu1, mu2 = rng.normal(size=(3, d))
    left, right = sides(derivation("med-boundary").result, d=d, x=x, mu_1=mu1, mu_2=mu2)
    assert_close(2 * (left - right), excess(MED().fit([mu1, mu2], [1, 2]), x))


@in_dimensions_1_to_6
def test_mean_prototype(d, rng):
    points, z = rng.normal(size=(rng.integers(1, 6), d)), rng.normal(size=d)
    values = {"d": d, "N": len(points), "x": points, "z": z, "m": mean(points)}
    assert_close(value(line("mean-prototype", "solve").right.right, **values), mean(points))
    for side in sides(derivation("mean-prototype").result, **values):
        assert_close(side, squared_euclidean(points, [z]).sum())
    for side in sides(line("mean-prototype", "differentiate"), **values):
        assert_close(side, 2 * len(points) * (z - mean(points)))


@in_dimensions_1_to_6
def test_micd_boundary_is_the_difference_of_squared_distances(d, rng):
    x, mu1, mu2 = rng.normal(size=(3, d))
    s1, s2 = covariance(cloud(rng, d)), covariance(cloud(rng, d))
    result = derivation("micd-boundary").result
    left, right = sides(result, d=d, x=x, mu_1=mu1, mu_2=mu2, Sigma_1=s1, Sigma_2=s2)
    assert_close(left - right, excess(MICD.from_moments([mu1, mu2], [s1, s2]), x))


@in_dimensions_1_to_6
def test_micd_equal_covariances(d, rng):
    (x, mu1, mu2), s = rng.normal(size=(3, d)), covariance(cloud(rng, d))
    result = derivation("micd-equal-covariances").result
    left, right = sides(result, d=d, x=x, mu_1=mu1, mu_2=mu2, Sigma=s)
    assert_close(2 * (left - right), excess(MICD.from_moments([mu1, mu2], [s, s]), x))


@in_dimensions_1_to_6
def test_micd_special_cases(d, rng):
    name, (x, mu1, mu2) = "micd-special-cases", rng.normal(size=(3, d))
    s, (c1, c2) = covariance(cloud(rng, d)), rng.permutation(rng.uniform([0.5, 2], [1.5, 4]))
    values = {"d": d, "x": x, "mu_1": mu1, "mu_2": mu2, "Sigma": s, "c_1": c1, "c_2": c2}
    m, rho = (value(line(name, reason).right, **values) for reason in ("centre", "level"))
    left, right = sides(derivation(name).result, m=m, rho=rho, **values)
    classifier = MICD.from_moments([mu1, mu2], [c1 * s, c2 * s])
    assert_close((left - right) * (1 / c1 - 1 / c2), excess(classifier, x))


@in_dimensions_1_to_6
def test_micd_bias(d, rng):
    (x, mu), s1, more = rng.normal(size=(2, d)), *(covariance(cloud(rng, d)) for _ in range(2))
    values = {"d": d, "x": x, "mu": mu, "Sigma_1": s1, "Sigma_2": s1 + more, "D": more}
    classifier = MICD.from_moments([mu, mu], [s1, s1 + more])
    distances = sides(derivation("micd-bias").result, **values)
    assert_close(distances, classifier.squared_distances([x]))
    v = value(line("micd-bias", "scale").right, **values)
    assert_close(value(line("micd-bias", "positive").left, v=v, **values), excess(classifier, x))
    assert classifier.predict([x]).item() == 1


@in_dimensions_1_to_6
def test_covariance_of_a_map(d, rng):
    points, w = cloud(rng, d), rng.normal(size=(rng.integers(1, 7), d))
    formula = derivation("covariance-of-a-map").result.right
    mapped = value(formula, d=d, m=len(w), W=w, Sigma=covariance(points))
    assert_close(mapped, covariance(points @ w.T))


@in_dimensions_1_to_6
def test_whitening(d, rng):
    points = cloud(rng, d)
    phi, lam = spectrum(sigma := covariance(points))
    w = value(line("whitening", "choose").right, d=d, Phi=phi, Lambda=lam)
    assert_close(w, Whitening().fit(points).matrix_)
    for side in sides(derivation("whitening").result, d=d, W=w, Sigma=sigma):
        assert_close(side, covariance(Whitening().fit_transform(points)))


@in_dimensions_1_to_6
def test_distance_preservation(d, rng):
    (a, b), (phi, _) = rng.normal(size=(2, d)), spectrum(covariance(cloud(rng, d)))
    w1 = value(line("distance-preservation", "map").right, d=d, Phi=phi)
    for side in sides(derivation("distance-preservation").result, d=d, a=a, b=b, W_1=w1):
        assert_close(side**2, squared_euclidean([a], [b]))


@in_dimensions_1_to_6
def test_mahalanobis_from_whitening(d, rng):
    (x, mu), sigma = rng.normal(size=(2, d)), covariance(cloud(rng, d))
    w = Whitening.from_covariance(sigma).matrix_
    expected = MICD.from_moments([mu, x], [sigma, sigma]).squared_distances([x])[0, 0]
    result = derivation("mahalanobis-from-whitening").result
    assert_close(sides(result, d=d, x=x, mu=mu, W=w, Sigma=sigma), [expected, expected])


@in_dimensions_1_to_6
def test_eigen_equation_holds_for_the_eigenvalue_alone(d, rng):
    basis, eigenvalues = cloud(rng, d)[:d].T + 9 * np.eye(d), rng.normal(size=d)
    a, phi = basis * eigenvalues @ np.linalg.inv(basis), basis[:, 0]
    for miss in (0, 1):
        values = {"d": d, "A": a, "phi": phi, "lambda": eigenvalues[0] - miss}
        left, right = sides(derivation("eigen-equation").result, **values)
        assert_close(left - right, miss * phi)


@in_dimensions_1_to_6
def test_eigenvector_orthogonality(d, rng):
    name, (phi, lam) = "eigenvector-orthogonality", spectrum(covariance(cloud(rng, d)))
    values = {"d": d, "phi_1": 3 * phi[:, 0], "lambda_1": lam[0, 0], "lambda_2": lam[-1, -1]}
    assert_close(*sides(derivation(name).result, phi_2=phi[:, -1], **values))
    skew = rng.normal(size=d)
    q, r = np.linalg.qr(np.column_stack([phi[:, 0], skew]), mode="complete")
    psi = value(line(name, "gram-schmidt").right, phi_2=skew, **values)
    assert_close(psi, q[:, 1:] @ r[1:, 1])


@in_dimensions_1_to_6
def test_orthonormal_eigenvectors(d, rng):
    name, (phi, _) = "orthonormal-eigenvectors", spectrum(covariance(cloud(rng, d)))
    unit = value(line(name, "normalise").right, d=d, v_i=rng.uniform(1, 9) * phi[:, 0])
    assert_close(unit, phi[:, 0])
    assert_close(*sides(derivation(name).result, d=d, Phi=phi))


@in_dimensions_1_to_6
def test_diagonalisation(d, rng):
    phi, lam = spectrum(sigma := covariance(cloud(rng, d)))
    values = {"d": d, "Sigma": sigma, "Phi": phi, "Lambda": lam}
    assert_close(*sides(derivation("diagonalisation").result, **values))
    assert_close(value(line("diagonalisation", "left").left, **values), lam)


@in_dimensions_1_to_6
def test_map_boundary_is_half_the_difference_of_scores(d, rng):
    (x, mu1, mu2), s = rng.normal(size=(3, d)), covariance(cloud(rng, d))
    c1, c2 = rng.normal(size=2)
    result = derivation("map-equal-covariances").result
    left, right = sides(result, d=d, x=x, mu_1=mu1, mu_2=mu2, Sigma=s, c_1=c1, c_2=c2)
    assert_close(2 * (left - right), excess(MICD.from_moments([mu1, mu2], [s, s]), x) + c1 - c2)


@in_dimensions_1_to_6
def test_pca_loses_the_other_eigenvalues(d, rng):
    points = rng.normal(size=(d + 3, d))
    points -= mean(points)
    phi, lam = spectrum(sigma := points.T @ points / len(points))
    values = {"d": d, "N": len(points), "x": points, "phi": phi[:, 0], "Sigma": sigma}
    assert_close(sides(derivation("pca-error").result, **values), [np.diag(lam)[1:].sum()] * 2)


@in_dimensions_1_to_6
def test_fishers_bound_is_the_squared_mahalanobis_distance_between_the_means(d, rng):
    within, (m, w) = covariance(cloud(rng, d)), rng.normal(size=(2, d))
    ratio, best = sides(derivation("fisher-direction").result, d=d, S=within, m=m, w=w)
    assert_close(best, m @ np.linalg.solve(within, m))
    assert_close(ratio, (w @ m) ** 2 / (w @ within @ w))


@in_dimensions_1_to_6
def test_least_squares(d, rng):
    data = cloud(rng, d)[: d + 3]
    y, w = rng.normal(size=len(data)), rng.normal(size=d)
    best, (least,), *_ = np.linalg.lstsq(data, y, rcond=None)
    values = {"d": d, "N": len(data), "X": data, "y": y, "w": w, "what": best}
    assert_close(value(line("least-squares", "solution").right, **values), best)
    error, bound = sides(derivation("least-squares").result, **values)
    assert_close([error, bound], [np.sum((data @ w - y) ** 2), least])
    assert error >= bound


@in_dimensions_1_to_6
def test_logistic_gradient(d, rng):
    points, w, labels = rng.normal(size=(4, d)), rng.normal(size=d), rng.integers(0, 2, 4)

    def loss(weights):
        return -stats.bernoulli.logpmf(labels, special.expit(points @ weights)).sum()

    slope = [(loss(w + h) - loss(w - h)) / 2e-5 for h in 1e-5 * np.eye(d)]
    values = {"d": d, "N": 4, "x": points, "y": labels, "w": w, "p": special.expit(points @ w)}
    for side in sides(derivation("logistic-gradient").result, **values):
        assert side.ravel() == pytest.approx(slope, abs=1e-5)


@in_dimensions_1_to_6
def test_gaussian_mle(d, rng):
    x, mu, v = rng.normal(size=d + 1), rng.normal(), rng.uniform(0.2, 3)
    mean, deviation = stats.norm.fit(x)
    values = {"N": len(x), "x": x, "mu": mu, "v": v, "muhat": mean, "vhat": deviation**2}
    estimates = [value(line("gaussian-mle", key).right, **values) for key in ("mean", "variance")]
    assert_close(estimates, [mean, deviation**2])
    fit, best = sides(derivation("gaussian-mle").result, **values)
    assert_close(fit, stats.norm.logpdf(x, mu, np.sqrt(v)).sum())
    assert_close(value(line("gaussian-mle", "likelihood").right, **values), fit)
    assert_close(best, stats.norm.logpdf(x, mean, deviation).sum())
    assert fit <= best


@in_dimensions_1_to_6
def test_gaussian_mle_mean(d, rng):
    x, mu = rng.normal(size=(3, d)), rng.normal(size=d)
    sigma = np.atleast_2d(np.cov(cloud(rng, d).T))
    values = {"d": d, "N": 3, "x": x, "mu": mu, "muhat": x.mean(axis=0), "Sigma": sigma}
    assert_close(value(line("gaussian-mle-mean", "mean").right, **values), x.mean(axis=0))
    constant = value(line("gaussian-mle-mean", "constant").right, **values)
    squares, least = sides(derivation("gaussian-mle-mean").result, **values)
    fits = [stats.multivariate_normal.logpdf(x, m, sigma).sum() for m in (mu, x.mean(axis=0))]
    assert_close([constant - squares / 2, constant - least / 2], fits)
    assert squares >= least


@in_dimensions_1_to_6
def test_bayes_optimal_against_every_rule_on_d_points(d, rng):
    joint = rng.dirichlet(np.ones(2 * d)).reshape(d, 2)
    chances = joint.sum(axis=1)
    points = [{"P_1": p1, "P_2": p2} for p1, p2 in joint / chances[:, None]]
    error, larger = (line("bayes-optimal", key).right for key in ("error", "larger"))
    conditional = np.array([[value(error, q=q, **point) for q in (0, 1)] for point in points])
    rules = np.array(list(product((0, 1), repeat=d)))
    # A rule with q = 1 chooses the first class, and is wrong on the mass of the second.
    rates = joint[np.arange(d), rules].sum(axis=1)
    assert_close(conditional[np.arange(d), rules] @ chances, rates)
    floor = line("bayes-optimal", "pointwise").right
    assert_close(chances @ [value(floor, M=value(larger, **x)) for x in points], rates.min())


@in_dimensions_1_to_6
def test_pca_variance(d, rng):
    x, w = cloud(rng, d)[: d + 2], rng.normal(size=d)
    x, w = x - x.mean(axis=0), w / np.linalg.norm(w)
    _, singular, axes = np.linalg.svd(x)
    sigma = value(line("pca-variance", "covariance").right, d=d, N=len(x), x=x)
    values = {"d": d, "Sigma": np.atleast_2d(sigma), "lambda_1": singular[0] ** 2 / len(x)}
    kept, bound = sides(derivation("pca-variance").result, w=w, **values)
    assert_close(kept, np.var(x @ w))
    assert kept <= bound + 1e-9
    assert_close(*sides(derivation("pca-variance").result, w=axes[0], **values))
