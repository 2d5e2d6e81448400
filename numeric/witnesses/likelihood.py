"""Maximum likelihood estimates by their known closed forms, in floating point."""

from typing import Any

import numpy as np

from numeric.witnesses.witness import Floats, Witness


def log_likelihood(form: str, sample: Floats, theta: Floats) -> Floats:
    """Apart from any term without θ. It is −∞ where θ cannot give the sample."""
    size, total = len(sample), sample.sum()

    def log(power: float, base: Floats) -> Floats:
        return power * np.log(base) if power else np.zeros_like(base)

    with np.errstate(divide="ignore", invalid="ignore"):
        found = {
            "bernoulli": log(total, theta) + log(size - total, 1 - theta),
            "poisson": log(total, theta) - size * theta,
            "geometric": log(size, theta) + log(total - size, 1 - theta),
            "exponential": log(size, theta) - total * theta,
            "exponential-mean": log(-size, theta) - total / theta,
            "uniform": np.where(theta >= sample.max(), log(-size, theta), -np.inf),
        }[form]
    return np.where(np.isnan(found), -np.inf, found)


def confirm(given: Any, witness: Witness) -> None:
    sample, form = given.sample, given.form
    reach = np.abs(sample).max()
    if form == "uniform":
        witness.agree(("estimate",), sample.max(), 0)
        return
    witness.agree(("total",), sample.sum(), reach * len(sample))
    if form == "normal":
        witness.agree(("squares",), sample @ sample, 0)
        witness.agree(("estimate",), (sample.mean(), sample.var()), (reach, reach**2))
    else:
        is_rate = form in ("exponential", "geometric")
        witness.agree(("estimate",), 1 / sample.mean() if is_rate else sample.mean(), 0)
