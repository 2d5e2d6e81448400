import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from numeric import Whitening
from numeric.errors import SingularCovariance


@pytest.mark.parametrize("form", ["pca", "zca"])
@pytest.mark.parametrize("scale, offset", [(1, 0), (1, 1e8), (1e-6, 0)])
@given(seed=st.integers(0, 2**32), size=st.integers(1, 6), divisor=st.sampled_from(["n-1", "n"]))
def test_definition(form, scale, offset, seed, size, divisor):
    X = np.random.default_rng(seed).normal(size=(20, size)) * scale + offset
    model = Whitening(form, divisor)
    white = model.fit_transform(X)
    assert np.allclose(white.T @ white / (20 - (divisor == "n-1")), np.eye(size), 0, 1e-12)
    assert np.allclose(white.mean(axis=0), 0, 0, 1e-12)
    assert np.allclose(model.inverse_transform(white) - X, 0, 0, 1e-12 * scale)
    values, vectors = model.eigenvalues_, model.eigenvectors_
    assert (np.diff(values) <= 0).all() and (vectors[:, 0] > 0).all()
    assert np.allclose(vectors.T * values @ vectors, model.covariance_, 0, 1e-12 * scale**2)
    pca = vectors / np.sqrt(values)[:, None]
    assert np.allclose(model.matrix_, pca if form == "pca" else vectors.T @ pca, 0, 1e-12 / scale)


def test_sign_skips_zero_entries():
    model = Whitening.from_covariance([[3, 1, 1], [1, 5, -2], [1, -2, 5]], mean=[1, 2, 3])
    assert np.allclose(model.eigenvectors_[0], [0, 0.5**0.5, -(0.5**0.5)])
    assert not model.transform([[1, 2, 3]]).any()


def test_repeated_eigenvalues():
    model = Whitening.from_covariance([[2, 1, 1], [1, 2, 1], [1, 1, 2]])
    assert np.allclose(model.eigenvalues_, [4, 1, 1])
    assert np.allclose(model.eigenvectors_ @ model.eigenvectors_.T, np.eye(3))
    assert np.allclose(Whitening.from_covariance(4 * np.eye(3)).matrix_, np.eye(3) / 2)


@pytest.mark.parametrize("form", ["pca", "zca"])
def test_features_of_very_different_scales(form):
    units = np.array([1, 1e-10, 1e10])
    covariance = np.array([[2, 1, 1], [1, 2, 1], [1, 1, 2]]) * np.outer(units, units)
    model = Whitening.from_covariance(covariance, form=form)
    assert np.allclose(model.matrix_ @ covariance @ model.matrix_.T, np.eye(3), 0, 1e-12)
    # At such scales the eigenvalues are the pivots of elimination, largest feature first.
    assert np.allclose(model.eigenvalues_, [2e20, 3 / 2, 4e-20 / 3], 1e-12, 0)
    assert np.allclose(model.inverse_transform(model.transform([units])), units, 1e-12, 0)


def test_bad_arguments():
    with pytest.raises(SingularCovariance, match="rank 1 of 2"):
        Whitening().fit([(0, 0), (1, 1), (3, 3)])
    with pytest.raises(ValueError, match="form"):
        Whitening("cholesky").fit([[0], [1]])
    with pytest.raises(ValueError, match="shape"):
        Whitening.from_covariance([[1, 0]])
