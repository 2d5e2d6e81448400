"""Holds each exact result against the one that `numeric` finds in floating point."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from chalkproof.errors import CrossCheckError
from derive.algebra.exact import as_rational
from chalkproof.engine.work import Work

Floats = NDArray[np.float64]

ROUNDING = 1024 * float(np.finfo(float).eps)
"""A generous bound on the relative error of a short, well-conditioned calculation."""

CONFIRMING = 1e-6
"""Agreement this close counts as confirmation."""


def floats(exact: Any) -> Floats:
    def convert(value: Any) -> Any:
        if isinstance(value, tuple | list):
            return [convert(entry) for entry in value]
        if value.is_Rational:
            return value.p / value.q
        return float(value if value.is_Float else as_rational(value))

    return np.array(convert(exact), dtype=float)


@dataclass
class Witness:
    """A step is confirmed, or contradicted, or beyond what floating point can tell."""

    work: Work
    confirmed: set[str] = field(default_factory=set)

    @property
    def unconfirmed(self) -> tuple[str, ...]:
        return tuple(name for name in self.work.steps if name not in self.confirmed)

    def exact(self, *key: str) -> Any:
        return self.work.steps[".".join(key)].answer.value

    def agree(self, key: Sequence[str], found: ArrayLike, size: ArrayLike) -> None:
        """`size` is what rounding acts on: the terms involved, times any condition number."""
        if self.close(key, floats(self.exact(*key)), found, size):
            self.confirm(key)

    def close(self, key: Sequence[str], exact: Floats, found: ArrayLike, size: ArrayLike) -> bool:
        error = np.abs(exact - np.asarray(found))
        if not np.all(error <= ROUNDING * (np.asarray(size) + np.abs(exact))):
            raise self.contradiction(key, found)
        return bool(not exact.any() or error.max() <= CONFIRMING * np.abs(exact).max())

    def least(self, key: Sequence[str], names: Sequence[str], costs: Floats, size: Floats) -> None:
        """Check a decision for the classes of least cost."""
        slack = ROUNDING * size
        possible = costs - slack <= np.min(costs + slack)
        plausible = {name for name, can_win in zip(names, possible, strict=True) if can_win}
        winners = set(self.exact(*key))
        if not winners or not winners <= plausible:
            raise self.contradiction(key, sorted(plausible))
        if winners == plausible:
            self.confirm(key)

    def same(self, key: Sequence[str], found: object) -> None:
        if self.exact(*key) != found:
            raise self.contradiction(key, found)
        self.confirm(key)

    def confirm(self, key: Sequence[str]) -> None:
        self.confirmed.add(".".join(key))

    def contradiction(self, key: Sequence[str], found: object) -> CrossCheckError:
        name = ".".join(key)
        exact = self.work.steps[name].answer.to_json()
        return CrossCheckError(
            f"the cross-check of {name} failed: sympy gives {exact}, but numpy gives {found}.\n"
            "  Nothing was written. This is a fault in chalkproof: please report it with the file."
        )
