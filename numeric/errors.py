"""What the estimators raise, besides a plain ValueError for bad arguments."""

import sys


class SingularCovariance(ValueError):
    """A covariance has no inverse. `label` is its class, or None if it belongs to no class."""

    def __init__(self, label: object, rank: int, dimension: int) -> None:
        super().__init__(label, rank, dimension)
        self.label, self.rank, self.dimension = label, rank, dimension

    def __str__(self) -> str:
        owner = "" if self.label is None else f" of class {self.label}"
        option = "" if self.label is None else ", or raise shrinkage"
        return (
            f"The covariance{owner} is singular to working precision: rank {self.rank} of "
            f"{self.dimension}. Add points, or drop constant and dependent features{option}."
        )


class NotFitted(ValueError, AttributeError):
    """An estimator is used before `fit`."""


def _as_sklearn_knows(name: str, own: type[Exception]) -> type:
    """`own`, made to match scikit-learn's class `name` too if the caller has loaded that."""
    theirs = getattr(sys.modules.get("sklearn.exceptions"), name, None)
    if theirs is None:
        return own
    # The joint class has no importable name, so it travels between processes as `own`.
    return type(name, (theirs, own), {"__reduce__": lambda self: (own, self.args)})
