"""The characteristic polynomial, for a brief solution."""

from chalkproof.engine.sentences import latex_of
from chalkproof.engine.work import Step
from chalkproof.writing.eigen import show_eigenvalues
from chalkproof.writing.sheet import Sheet
from derive.algebra.spectrum import spectrum


def show(step: Step, sheet: Sheet) -> None:
    show_eigenvalues(spectrum(step.scope["matrix"]), latex_of("matrix", step.scope, sheet), sheet)
