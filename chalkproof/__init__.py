"""Exact, cross-checked worked solutions and derivations for teaching pattern recognition."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from chalkproof.errors import CrossCheckError, InputError

if TYPE_CHECKING:
    from chalkproof.checked import CheckedNotes, check
    from chalkproof.derivations import Derivations, derive
    from chalkproof.examination import Exam, exam
    from chalkproof.examples import example
    from chalkproof.marks import Marks, mark
    from chalkproof.solution import Solution, solve
    from numeric import KNN, MED, MICD, KNNDensity, Perceptron, Whitening

__all__ = [
    "KNN",
    "MED",
    "MICD",
    "CheckedNotes",
    "CrossCheckError",
    "Derivations",
    "Exam",
    "InputError",
    "KNNDensity",
    "Marks",
    "Perceptron",
    "Solution",
    "Whitening",
    "check",
    "derive",
    "exam",
    "example",
    "mark",
    "solve",
]

# Imported on first use: sympy alone takes longer to load than `--help` may take.
_HOMES = {
    "chalkproof.checked": ("CheckedNotes", "check"),
    "chalkproof.derivations": ("Derivations", "derive"),
    "chalkproof.examination": ("Exam", "exam"),
    "chalkproof.examples": ("example",),
    "chalkproof.marks": ("Marks", "mark"),
    "chalkproof.solution": ("Solution", "solve"),
    "numeric": ("KNN", "MED", "MICD", "KNNDensity", "Perceptron", "Whitening"),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(module), name)
    raise AttributeError(f"module 'chalkproof' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
