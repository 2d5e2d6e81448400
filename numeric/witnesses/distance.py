"""Distances in floating point."""

from typing import Any

from numeric.witnesses.metrics import measured
from numeric.witnesses.witness import Witness


def confirm(given: Any, witness: Witness) -> None:
    for name, query in given.queries.items():
        witness.agree(("distance", name), *measured(given.metric, query, given.points))
