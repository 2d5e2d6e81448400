"""The binomial distribution."""

import numpy as np

from numeric._arrays import Floats


def binomial_masses(trials: int, success: float, failure: float) -> Floats:
    """The chance of each count, built up one trial at a time.

    `failure` is given apart, because 1 − success loses it when it is tiny.
    """
    masses = np.ones(1)
    for _ in range(trials):
        masses = np.convolve(masses, [failure, success])
    return masses
