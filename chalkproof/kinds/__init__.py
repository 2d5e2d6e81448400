"""The registry of question kinds."""

from typing import Any

from chalkproof.kinds import (
    bayes,
    binomial,
    centroid,
    density,
    distance,
    eigen,
    fisher,
    gaussian,
    hyperplane,
    kmeans,
    knn,
    med,
    micd,
    parzen,
    pca,
    perceptron,
    statistics,
    whitening,
)
from chalkproof.engine.kind import Kind

_ALL: tuple[Kind[Any, Any], ...] = (
    statistics.KIND,
    med.KIND,
    micd.KIND,
    knn.KIND,
    whitening.KIND,
    distance.KIND,
    density.KIND,
    binomial.KIND,
    eigen.KIND,
    hyperplane.KIND,
    centroid.KIND,
    perceptron.KIND,
    gaussian.KIND,
    bayes.KIND,
    pca.KIND,
    fisher.KIND,
    kmeans.KIND,
    parzen.KIND,
)

KINDS = {kind.name: kind for kind in _ALL}
