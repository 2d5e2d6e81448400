"""Holds each exact result against the one that is found in floating point."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

ROUNDING = 1024 * float(np.finfo(float).eps)
"""A generous bound on the relative error of a short, well-conditioned calculation."""

CONFIRMING = 1e-6
"""Agreement this close counts as confirmation."""


class Contradiction(ArithmeticError):
    """Has the name of a result, and what floating point gives for it."""


@dataclass
class Witness:
    """A step is confirmed, or contradicted, or beyond what floating point can tell."""

    result: Callable[[str], Any]
    confirmed: set[str] = field(default_factory=set)

    def claimed(self, *key: str) -> Any:
        """The exact result of this name, rounded to floats."""
        return self.result(_name(key))

    def agree(self, key: Sequence[str], found: ArrayLike, size: ArrayLike) -> None:
        """`size` is what rounding acts on: the terms involved, times any condition number."""
        if self.close(key, np.asarray(self.claimed(*key)), found, size):
            self.confirm(key)

    def close(self, key: Sequence[str], exact: Floats, found: ArrayLike, size: ArrayLike) -> bool:
        error, length = np.abs(exact - np.asarray(found)), np.abs(exact)
        if not (error <= ROUNDING * (np.asarray(size) + length)).all():
            raise self.contradiction(key, found)
        return bool(not exact.any() or error.max() <= CONFIRMING * length.max())

    def least(self, key: Sequence[str], names: Sequence[str], costs: Floats, size: Floats) -> None:
        """Check a decision for the classes of least cost."""
        slack = ROUNDING * size
        possible = costs - slack <= np.min(costs + slack)
        plausible = {name for name, can_win in zip(names, possible, strict=True) if can_win}
        winners = set(self.claimed(*key))
        if not winners or not winners <= plausible:
            raise self.contradiction(key, sorted(plausible))
        if winners == plausible:
            self.confirm(key)

    def same(self, key: Sequence[str], found: object) -> None:
        if self.claimed(*key) != found:
            raise self.contradiction(key, found)
        self.confirm(key)

    def confirm(self, key: Sequence[str]) -> None:
        self.confirmed.add(_name(key))

    def contradiction(self, key: Sequence[str], found: object) -> Contradiction:
        return Contradiction(_name(key), found)


def _name(key: Sequence[str]) -> str:
    """Unlabelled points have an empty name."""
    return ".".join(filter(None, key))
