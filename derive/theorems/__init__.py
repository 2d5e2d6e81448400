"""The catalogue of derivations.

To add one, write `derive_<name>` with `proof.Proof`, register it below, and give its sentences
in templates/wording/theorem-<name>.yaml.
"""

from functools import cache
from importlib import import_module

from derive.derivation import Derivation

_MODULES = {
    "mean-prototype": "prototypes",
    "binomial-mean": "density",
    "knn-density": "density",
    "metric-axioms": "metrics",
    "weighted-distance": "metrics",
    "med-boundary": "prototypes",
    "covariance-of-a-map": "whitening",
    "eigen-equation": "eigenvectors",
    "eigenvector-orthogonality": "eigenvectors",
    "orthonormal-eigenvectors": "eigenvectors",
    "diagonalisation": "eigenvectors",
    "distance-preservation": "whitening",
    "whitening": "whitening",
    "mahalanobis-from-whitening": "whitening",
    "iso-distance": "metrics",
    "micd-boundary": "micd",
    "micd-equal-covariances": "micd",
    "micd-special-cases": "micd",
    "micd-bias": "micd",
    "hyperplane-normal": "hyperplanes",
    "signed-distance": "hyperplanes",
    "centroid-is-med": "hyperplanes",
    "perceptron-constraint": "perceptron",
    "perceptron-risk": "perceptron",
    "least-squares": "regression",
    "logistic-gradient": "likelihood",
    "bayes-optimal": "bayes",
    "map-equal-covariances": "gaussian",
    "gaussian-mle": "likelihood",
    "gaussian-mle-mean": "likelihood",
    "pca-variance": "projections",
    "pca-error": "projections",
    "fisher-direction": "projections",
}

NAMES = tuple(_MODULES)
"""In teaching order."""


@cache
def derivation(name: str) -> Derivation:
    """Compute and certify the derivation with one of the `NAMES`."""
    module = import_module(f"{__name__}.{_MODULES[name]}")
    return getattr(module, f"derive_{name.replace('-', '_')}")()
