"""What the formulas and pages of the kinds that decompose a matrix share."""

from chalkproof.engine.sentences import latex_of
from chalkproof.engine.work import Scope, Step
from chalkproof.writing.eigen import show_spectrum
from chalkproof.writing.sheet import Sheet
from derive.algebra import linear
from derive.algebra.exact import is_exact, reciprocal
from derive.algebra.linear import Matrix
from derive.algebra.spectrum import spectrum
from derive.formulas.arithmetic import subtract
from derive.formulas.arrays import Value, entrywise, leaves
from derive.formulas.functions import Definition
from derive.formulas.syntax import parse


def _unscaled(units: Matrix) -> Matrix | None:
    """Each direction in the smallest numbers, unless it is known only in decimals."""
    if not all(map(is_exact, leaves(units))):
        return None
    scaled = (linear.scale(reciprocal(next(filter(None, unit))), unit) for unit in units)
    return tuple(map(linear.primitive, scaled))


def _is_rational(value: Value) -> bool:
    return value is not None and all(x.is_Rational for x in leaves(value))


def exactly(value: Value, exact: Value) -> Value:
    """Eigenvectors in long decimals would hide that a value equals an exact one."""
    is_hidden = not all(map(is_exact, leaves(value)))
    return exact if is_hidden and not any(leaves(entrywise(subtract, value, exact))) else value


SPECTRAL = {
    # Unlike those of a teacher's formula, these also take a defective or a complex spectrum.
    "eigenvalues": lambda matrix: spectrum(matrix).values,
    "eigenvectors": lambda matrix: spectrum(matrix).vectors,
    "vector_values": lambda matrix: spectrum(matrix).vector_values,
    "unscaled": _unscaled,
    "is_rational": _is_rational,
    "exactly": Definition(("value", "exact"), parse("value"), exactly),
}


def show(step: Step, sheet: Sheet) -> None:
    show_spectrum(spectrum(step.scope["matrix"]), latex_of("matrix", step.scope, sheet), sheet)


def has_plain_spectrum(run: Scope) -> tuple[()] | None:
    """A generator's profile. A repeated eigenvalue would leave the key's eigenvectors to choice."""
    values = run.work.steps["eigenvalues"].value
    return () if len(set(values)) == len(values) and _is_rational(values) else None
