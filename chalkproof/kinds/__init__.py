"""The registry of question kinds."""

from typing import Any

from chalkproof.kind import Kind
from chalkproof.kinds import knn, med, micd, statistics, whitening

_ALL: tuple[Kind[Any, Any], ...] = (
    statistics.KIND,
    med.KIND,
    micd.KIND,
    knn.KIND,
    whitening.KIND,
)

KINDS = {kind.name: kind for kind in _ALL}
