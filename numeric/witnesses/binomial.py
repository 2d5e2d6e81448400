"""The binomial distribution, built up one trial at a time."""

from typing import Any

import numpy as np

from numeric.witnesses.witness import Floats, Witness


def distribution(given: Any) -> Floats:
    """The complement is given apart, because 1 − p loses it when it is tiny."""
    masses = np.ones(1)
    for _ in range(int(given.n)):
        masses = np.convolve(masses, [given.complement, given.p])
    return masses


def confirm(given: Any, witness: Witness) -> None:
    masses = distribution(given)
    mass = masses[int(given.low) : int(given.high) + 1].sum()
    mean = masses @ np.arange(len(masses))
    # Below 1e-290, floats lose their relative accuracy.
    witness.agree(("probability",), mass, given.n * mass + 1e-290)
    witness.agree(("mean",), mean, given.n * mean)
