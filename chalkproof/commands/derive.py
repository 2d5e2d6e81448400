"""`derive`: the catalogue's derivations as a page, as JSON and as sympy expressions."""

from collections.abc import Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from chalkproof.commands.report import Report, one_of
from chalkproof.errors import InputError, shortened, suggestion
from chalkproof.input.derivations import known_names
from chalkproof.input.languages import read_language
from chalkproof.input.notation import Source, chosen_notation, templates_folder
from chalkproof.refusals import localised
from chalkproof.version import FORMAT
from chalkproof.writing import proofs
from chalkproof.writing.course import course
from chalkproof.writing.page import Page
from chalkproof.writing.templates import in_force
from derive.derivation import Assumed, Derivation, Line
from derive.notation.printing import latex
from derive.theorems import derivation
from derive.theorems.export import Expression, to_sympy
from derive.theorems.specialising import specialise
from reports.document import Document


class Derivations(Report):
    """Machine-checked derivations, as `derive` returns them."""

    def __init__(self, derivations: Sequence[Derivation], lang: str, layout: str = "page") -> None:
        self._derivations, self._lang = derivations, lang
        self._course, self._layout = course(), layout

    @cached_property
    def results(self) -> dict[str, Expression]:
        """What each derivation arrives at, by name: a sympy relation in any dimension `d`."""
        return {each.name: to_sympy(each.result) for each in self._derivations}

    @localised
    def specialise(self, name: str, /, **values: Any) -> Expression:
        """One of the `results` entry by entry, with values for its sizes and any other symbols."""
        if name not in self.results:
            cause = f"{shortened(name)} is not among these derivations"
            raise InputError(cause, suggestion(name, self.results))
        try:
            return specialise(self.results[name], **values)
        except ValueError as error:
            remedy = "Give a vector as a list of numbers, and a matrix as a list of rows."
            raise InputError(str(error).rstrip("."), remedy) from error

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "derivations": [*map(_derivation_json, self._derivations)]}

    @cached_property
    def _page(self) -> Document:
        page = Page(self._lang)
        titles = [page.words.plain(f"theorem-{each.name}.title") for each in self._derivations]
        for number, (each, title) in enumerate(zip(self._derivations, titles, strict=True), 1):
            if titles[1:]:
                page.heading((f"{number}. {title}",))
            proofs.show_derivation(each, page)
        proofs.explain_verdicts(page)
        return page.document(page.words.plain("derivation.title") if titles[1:] else titles[0])

    def _document(self) -> Document:
        return self._page


@localised
def derive(
    *names: str,
    lang: str | None = None,
    layout: str = "page",
    notation: Source | None = None,
    templates: str | PathLike[str] | None = None,
) -> Derivations:
    """Compute and certify the named derivations; with no name, all of them.

    >>> derive("knn-density").specialise("knn-density", k=2, N=8, V=4).rhs
    1/16
    """
    language, own = read_language(lang or "en"), templates_folder(templates)
    layout = one_of(("page", "slides"), layout, "layout")
    with in_force(chosen_notation(notation, None, Path(), own), own, language):
        return Derivations([derivation(name) for name in known_names(names)], language, layout)


def _derivation_json(each: Derivation) -> dict[str, Any]:
    return {
        "name": each.name,
        "assumptions": proofs.assumptions(each),
        "provisos": [*map(latex, proofs.provisos(each))],
        "steps": [*map(_step_json, each.lines)],
        "result": latex(each.result),
    }


def _step_json(line: Line) -> dict[str, str]:
    if isinstance(line.verdict, Assumed):
        return {"latex": proofs.line_latex(line), "verdict": "assumed", "basis": line.verdict.basis}
    return {"latex": proofs.line_latex(line), "verdict": "proved"}
