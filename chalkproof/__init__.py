"""Exact, cross-checked worked solutions and derivations for teaching pattern recognition."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chalkproof.errors import CrossCheckError, InputError

if TYPE_CHECKING:
    from chalkproof.commands.check import CheckedNotes, check
    from chalkproof.commands.derive import Derivations, derive
    from chalkproof.commands.exam import Exam, exam
    from chalkproof.commands.example import example
    from chalkproof.commands.mark import Marks, mark
    from chalkproof.commands.solve import Solution, solve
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
    "chalkproof.commands.check": ("CheckedNotes", "check"),
    "chalkproof.commands.derive": ("Derivations", "derive"),
    "chalkproof.commands.exam": ("Exam", "exam"),
    "chalkproof.commands.example": ("example",),
    "chalkproof.commands.mark": ("Marks", "mark"),
    "chalkproof.commands.solve": ("Solution", "solve"),
    "numeric": ("KNN", "MED", "MICD", "KNNDensity", "Perceptron", "Whitening"),
}
# The top-level packages of ours that each home imports. A user's module may have such a name.
_PACKAGES = ("derive", "numeric", "reports")
_USES = {
    "chalkproof.commands.check": ("derive", "reports"),
    "chalkproof.commands.derive": ("derive", "reports"),
    "chalkproof.commands.example": (),
    "numeric": ("numeric",),
}


def _require_ours(packages: tuple[str, ...]) -> None:
    """Without importing them, which would run the user's code."""
    for name in packages:
        if (spec := find_spec(name)) is None or spec.origin is None:
            continue
        found = Path(spec.origin).resolve()
        if found != (Path(__file__).parents[1] / name / "__init__.py").resolve():
            place = found.parent if found.stem == "__init__" else found
            cause = f"this shadows chalkproof's own package `{name}`"
            raise InputError(cause, "Rename it, or run Python from another folder.", str(place))


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            _require_ours(_USES.get(module, _PACKAGES))
            return getattr(import_module(module), name)
    raise AttributeError(f"module 'chalkproof' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
