"""The Gaussian classifier in floating point."""

from contextlib import suppress
from math import erfc
from typing import Any

import numpy as np

from numeric.witnesses.prototypes import Prototypes, ellipsoids
from numeric.witnesses.statistics import Estimate
from numeric.witnesses.witness import ROUNDING, Floats, Witness

TINY = 1e-290
"""Below it, floats lose their relative accuracy."""


def confirm(given: Any, witness: Witness) -> None:
    if (fitted := ellipsoids(given, witness)) is None:
        return
    classes, covariances = fitted
    spreads = np.array([np.linalg.slogdet(c.value)[1] for c in covariances])
    priors = np.array(list(given.prior.values()))
    penalties = spreads - 2 * np.log(priors)
    # A change E in the covariance moves its log-determinant by the trace of Σ⁻¹E.
    pairs = zip(classes.forms, covariances, strict=True)
    moved = np.array([np.sum(np.abs(form.value) * c.size) for form, c in pairs])
    slack = moved + np.abs(spreads) + np.abs(penalties) + 1
    rivals = classes.names * (not given.is_alone)
    for i, label in enumerate(rivals):
        witness.agree(("penalty", label), penalties[i], slack[i])
    for name, query in given.queries.items():
        squares, sizes = classes.squares(name, query, witness)
        for i, label in enumerate(rivals):
            witness.agree(("score", name, label), squares[i] + penalties[i], sizes[i] + slack[i])
        if rivals:
            witness.least(("decision", name), rivals, squares + penalties, sizes + slack)
        logs = -(squares + spreads + len(query) * np.log(2 * np.pi)) / 2
        if _has(witness, "density", name, classes.names[0]):
            _chances(given, name, Estimate(logs, sizes + slack), priors, witness)
    classes.confirm_boundaries(Estimate(penalties, slack), witness)
    if _has(witness, "error"):
        _error(classes, covariances, priors, float(slack.sum()), witness)


def _has(witness: Witness, *key: str) -> bool:
    """Probabilities are given only within a limit of distance."""
    with suppress(KeyError):
        witness.claimed(*key)
        return True
    return False


def _chances(given: Any, name: str, logs: Estimate, priors: Floats, witness: Witness) -> None:
    if ROUNDING * (size := logs.size.sum()) > 0.1 or logs.value.max() > 700:
        return
    for label, density in zip(given.classes, np.exp(logs.value), strict=True):
        witness.agree(("density", name, label), density, size * density + TINY)
    if given.is_alone:
        return
    joints = priors * np.exp(logs.value - logs.value.max())
    posteriors = joints / joints.sum()
    for label, posterior in zip(given.classes, posteriors, strict=True):
        witness.agree(("posterior", name, label), posterior, size * posterior + TINY)
    if actions := list(given.actions):
        risks, sizes = given.losses @ posteriors, size * np.abs(given.losses) @ posteriors + TINY
        for action, risk, own in zip(actions, risks, sizes, strict=True):
            witness.agree(("risk", name, action), risk, own)
        witness.least(("action", name), actions, risks, sizes)


def _error(
    classes: Prototypes, covariances: list[Estimate], priors: Floats, size: float, witness: Witness
) -> None:
    """Along the line that tells the classes apart, adds up the lesser mass between crossings."""
    first, second = classes.means
    gap, form = second.value - first.value, classes.forms[0].value
    distance, ratio = (
        np.sqrt(gap @ form @ gap),
        covariances[1].value[0, 0] / covariances[0].value[0, 0],
    )
    means, spreads = np.array([0, distance]), np.array([1, np.sqrt(ratio)])
    level = distance**2 / ratio + np.log(ratio) + 2 * np.log(priors[0] / priors[1])
    roots = np.roots([1 / ratio - 1, -2 * distance / ratio, level])
    edges = np.r_[-np.inf, np.sort(roots[np.isreal(roots)].real), np.inf]
    tails = np.vectorize(erfc)
    z = (edges[:, None] - means) / spreads / np.sqrt(2)
    masses = np.where(z[:-1] > 0, tails(z[:-1]) - tails(z[1:]), tails(-z[1:]) - tails(-z[:-1])) / 2
    reach = np.sqrt(np.sum([own.value.diagonal() for own in classes.forms], axis=0))
    size += float(reach @ (first.size + second.size))
    witness.agree(("error",), (priors * masses).min(axis=1).sum(), size * max(ratio, 1 / ratio))
