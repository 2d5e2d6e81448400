"""The minimum intra-class distance classifier in floating point."""

from typing import Any

from numeric.witnesses.prototypes import ellipsoids
from numeric.witnesses.witness import Witness


def confirm(given: Any, witness: Witness) -> None:
    if fitted := ellipsoids(given, witness):
        fitted[0].confirm(given.queries, witness)
