"""Each E-step and M-step in floating point, from the exact results of the one before."""

from typing import Any

import numpy as np

from numeric.witnesses.witness import ROUNDING, Floats, Witness

TINY = 1e-200


def log_density(points: Floats, mean: Floats, covariance: Floats) -> Floats:
    values, vectors = np.linalg.eigh(covariance)
    squares = ((points - mean) @ vectors) ** 2 / values
    return np.asarray(-(squares + np.log(2 * np.pi * values)).sum(axis=1) / 2)


def confirm(given: Any, witness: Witness) -> None:
    points, names, key = given.points, list(given.classes), ("responsibilities",)
    stated = (given.stated_mean, given.stated_covariance, given.stated_prior)
    components = [[own[name] for own in stated] for name in names]
    reach = np.abs(points).max()
    for number in range(1, int(given.steps) + 1):
        _expect(points, components, key, witness)
        is_last = number == given.steps
        stems = ("mean", "covariance", "prior") if is_last else ("means", "covariances", "priors")
        for name, own, shares in zip(names, components, witness.claimed(*key).T, strict=True):
            if is_last:
                witness.agree(("effective", name), shares.sum(), 0)
            mean = np.average(points, axis=0, weights=shares)
            covariance = (shares * (points - mean).T) @ (points - mean) / shares.sum()
            found = [(mean, reach), (covariance, reach**2), (shares.mean(), 0)]
            for i, (value, size) in enumerate(found if given.updates_all else found[:1]):
                result = (stems[i], "" if is_last else str(number), name)
                witness.agree(result, value, size)
                own[i] = witness.claimed(*result)
        key = (f"next_responsibilities.{number}",)


def _expect(points: Floats, components: list[Any], key: tuple[str], witness: Witness) -> None:
    logs, errors = [], []
    for mean, covariance, prior in components:
        values = np.linalg.eigvalsh(covariance)
        if values[0] <= ROUNDING * values[-1] + TINY:
            return
        logs.append(own := np.log(prior) + log_density(points, mean, covariance))
        reach = np.abs(points).max() + np.abs(mean).max()
        gaps = np.linalg.norm(points - mean, axis=1) + ROUNDING * reach
        size = gaps * reach / values[0] + (1 + np.abs(own)) * values[-1] / values[0]
        errors.append(ROUNDING * size)
    joint, error = np.array(logs), np.array(errors)
    shares = np.exp(joint - np.logaddexp.reduce(joint))
    greatest = np.exp(np.minimum(joint + error - np.logaddexp.reduce(joint - error), 1))
    witness.agree(key, shares.T, (greatest - shares).T / ROUNDING + TINY)
