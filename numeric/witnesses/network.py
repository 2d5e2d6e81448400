"""The forward pass and backpropagation in floating point.

Beside each value goes its `size`, which bounds the terms that rounding has acted on.
"""

from typing import Any

import numpy as np

from numeric.witnesses.witness import Floats, Witness

_ACTIVATIONS: dict[str, Any] = {
    "sigmoid": lambda z: np.exp(-np.logaddexp(0, -z)),
    "tanh": np.tanh,
    "relu": lambda z: np.maximum(z, 0),
    "linear": lambda z: z,
}
_SLOPES: dict[str, Any] = {
    "sigmoid": lambda z: 0.25 / np.cosh(z / 2) ** 2,
    "tanh": lambda z: 1 / np.cosh(z) ** 2,
    "relu": lambda z: 1.0 * (z > 0),
    "linear": np.ones_like,
}


def confirm(given: Any, witness: Witness) -> None:
    layers = list(given.layers)
    count = sum(given.W[n].size + given.b[n].size * given.has_bias[n] for n in layers)
    witness.same(("parameters",), count)
    for label, query in given.queries.items():
        signals = [(query, np.abs(query))]
        for n in layers:
            a, size = signals[-1]
            z, size = given.W[n] @ a + given.b[n], np.abs(given.W[n]) @ size + np.abs(given.b[n])
            witness.agree(("net", label, n), z, size)
            signals.append((_ACTIVATIONS[given.unit[n]](z), size + 1))
            key = ("output", label) if n == layers[-1] else ("activation", label, n)
            witness.agree(key, *signals[-1])
    if given.trains:
        _backward(given, signals, witness)


def _backward(given: Any, signals: list[tuple[Floats, Floats]], witness: Witness) -> None:
    (y, size), scale = signals[-1], 1 if given.is_halved else 2
    error, size = scale * (y - given.t), scale * (size + np.abs(given.t))
    witness.agree(("loss",), error @ (y - given.t) / 2, size @ size)
    for n in reversed(given.layers):
        weights, (a, reach) = given.W[n], signals[int(n) - 1]
        # At the confirmed net input, so that rounding cannot cross ReLU's corner.
        delta = error * _SLOPES[given.unit[n]](witness.claimed("net", "q1", n))
        witness.agree(("delta", n), delta, size)
        found = {"weights": (weights, np.outer(delta, a), np.outer(size, reach))}
        found |= {"bias": (given.b[n], delta, size)} if given.has_bias[n] else {}
        for name, (old, gradient, bound) in found.items():
            witness.agree(("gradient", name, n), gradient, bound)
            if given.has_rate:
                witness.agree((name, n), old - given.eta * gradient, abs(old) + given.eta * bound)
        error, size = weights.T @ delta, np.abs(weights.T) @ size
