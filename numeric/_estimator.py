"""scikit-learn's estimator protocol, without depending on scikit-learn."""

import inspect
from abc import ABC, abstractmethod
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from numeric._arrays import Bools, Floats, Labels, as_labels, as_points, blocks
from numeric.errors import NotFitted, _as_sklearn_knows

_HUGE = 1e307  # stands for a score that overflows, and leaves room for a difference


class Estimator:
    """The constructor only stores its arguments; `fit` checks them."""

    n_features_in_: int

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {name: getattr(self, name) for name in inspect.signature(type(self)).parameters}

    def set_params(self, **params: Any) -> Self:
        known = self.get_params()
        if unknown := sorted(params.keys() - known.keys()):
            raise ValueError(f"Invalid parameter {unknown[0]!r} for {self!r}.")
        vars(self).update(params)
        return self

    def __repr__(self) -> str:
        arguments = ", ".join(f"{name}={value!r}" for name, value in self.get_params().items())
        return f"{type(self).__name__}({arguments})"

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import Tags, TargetTags

        return Tags(estimator_type=None, target_tags=TargetTags(required=False))

    def _require_fitted(self) -> None:
        if not hasattr(self, "n_features_in_"):
            error = _as_sklearn_knows("NotFittedError", NotFitted)
            raise error(f"This {type(self).__name__} is not fitted yet: call fit first.")

    def _queries(self, X: ArrayLike) -> Floats:
        self._require_fitted()
        points = as_points(X)
        if points.shape[1] != self.n_features_in_:
            raise ValueError(
                f"X has {points.shape[1]} features, but {type(self).__name__} is expecting "
                f"{self.n_features_in_} features as input."
            )
        return points


class Classifier(Estimator, ABC):
    classes_: Labels

    @abstractmethod
    def _winners(self, block: Floats) -> Bools:
        """Shape (classes, points): reducing over a few long rows is the fast way round."""

    @abstractmethod
    def _scores(self, block: Floats) -> Floats:
        """Shape (classes, points). Up to rounding, the highest wins."""

    def _blocks(self, points: Floats) -> list[slice]:
        return list(blocks(len(points), self.n_features_in_ + len(self.classes_)))

    def winners(self, X: ArrayLike) -> Bools:
        """Shape (points, classes): True for every class that can win."""
        points = self._queries(X)
        return np.concatenate([self._winners(points[rows]).T for rows in self._blocks(points)])

    def predict(self, X: ArrayLike) -> Labels:
        """Each point's first winner in the order of `classes_`."""
        points = self._queries(X)
        count = len(self.classes_)
        # The highest priority among the winners is several times faster than argmax.
        priority = np.arange(count, 0, -1, dtype=np.min_scalar_type(count))[:, None]
        labels = np.empty(len(points), dtype=self.classes_.dtype)
        for rows in self._blocks(points):
            best = (self._winners(points[rows]) * priority).max(axis=0)
            labels[rows] = self.classes_.take(count - best)
        return labels

    def decision_function(self, X: ArrayLike) -> Floats:
        """Shape (points, classes): scores that are highest, and equal, just for the `winners`.

        With two classes, shape (points,): positive for `classes_[1]`, and zero at a tie.
        """
        points = self._queries(X)
        return np.concatenate([self._decisions(points[rows]) for rows in self._blocks(points)])

    def _decisions(self, block: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            scores = np.nan_to_num(self._scores(block), nan=-_HUGE).clip(-_HUGE, _HUGE)
        # Rounding may part equal scores or swap close ones, and the exact winners overrule it.
        top = scores.max(axis=0)
        scores = np.where(self._winners(block), top, np.minimum(scores, np.nextafter(top, -np.inf)))
        return scores[1] - scores[0] if len(scores) == 2 else scores.T

    def score(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> float:
        """The share of points that `predict` labels as `y` does."""
        predicted = self.predict(X)
        weights = None if sample_weight is None else np.asarray(sample_weight, dtype=float)
        return float(np.average(predicted == as_labels(y, len(predicted)), weights=weights))

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags

        tags = super().__sklearn_tags__()
        tags.estimator_type = "classifier"
        tags.classifier_tags = ClassifierTags()
        tags.target_tags.required = True
        return tags
