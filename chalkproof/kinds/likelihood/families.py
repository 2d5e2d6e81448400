"""The families of distributions, each with one parameter θ but for the normal."""

from collections.abc import Callable
from typing import NamedTuple

from derive.algebra.exact import Number, sign


class Family(NamedTuple):
    """`logarithm` is the log-likelihood in N, the sum S and the sum of squares Q of the points."""

    law: str
    logarithm: str
    admits: Callable[[Number], bool] = lambda x: sign(x) >= 0
    support: str = "0 ≤ x"


FAMILIES = {
    "bernoulli": Family(
        r"\theta^{x} (1 - \theta)^{1 - x}",
        "S * ln(theta) + (N - S) * ln(1 - theta)",
        lambda x: x in (0, 1),
        "x = 0, 1",
    ),
    "poisson": Family(
        r"\theta^{x} e^{-\theta} / x!",
        "S * ln(theta) - N * theta + c",
        lambda x: x.is_Integer and x >= 0,
        "x = 0, 1, 2, …",
    ),
    "geometric": Family(
        r"\theta (1 - \theta)^{x - 1}",
        "N * ln(theta) + (S - N) * ln(1 - theta)",
        lambda x: x.is_Integer and x >= 1,
        "x = 1, 2, 3, …",
    ),
    "exponential": Family(r"\theta e^{-\theta x}", "N * ln(theta) - S * theta"),
    "exponential-mean": Family(r"e^{-x/\theta} / \theta", "-N * ln(theta) - S / theta"),
    "uniform": Family(r"1/\theta", "-N * ln(theta)", support="0 ≤ x ≤ θ"),
    "normal": Family(
        r"\frac{1}{\sqrt{2 \pi \theta_2}} e^{-(x - \theta_1)^2 / (2 \theta_2)}",
        "-(N / 2) * ln(2 * pi * theta_2) - (Q - 2 * S * theta_1 + N * theta_1^2) / (2 * theta_2)",
        lambda x: True,
        "",
    ),
}
