"""The names of derivations, as typed."""

from collections.abc import Sequence
from pathlib import PurePath

from chalkproof.errors import InputError, shortened, suggestion
from derive.theorems import NAMES


def is_proof_file(name: str) -> bool:
    """Whether it names a teacher's own derivation, and none of the catalogue."""
    return PurePath(name.strip()).suffix.lower() in (".md", ".markdown", ".txt", ".tex", ".ltx")


def known_names(names: Sequence[str]) -> tuple[str, ...]:
    """The names asked for, each once; all of them if none is."""
    for name in map(str, names):
        if name.lower() not in NAMES:
            raise InputError(f"there is no derivation {shortened(name)}", suggestion(name, NAMES))
    return tuple(dict.fromkeys(name.lower() for name in names)) or NAMES
