"""`check`: a verdict on each link of each formula in files of notes."""

import re
from collections.abc import Iterable, Sequence
from os import PathLike
from os.path import abspath, exists
from pathlib import Path
from typing import Any

from chalkproof import limits
from chalkproof.commands.report import Report, in_course
from chalkproof.errors import InputError, shortened
from chalkproof.input.files import read_text
from chalkproof.input.languages import read_language
from chalkproof.input.notation import chosen_notation, templates_folder
from chalkproof.input.notes.reading import Assumption, OtherFile, Syntax, read_notes
from chalkproof.refusals import localised
from chalkproof.version import FORMAT
from chalkproof.writing import commentary
from chalkproof.writing.commentary import CheckedFile, Judged
from chalkproof.writing.course import course
from chalkproof.writing.templates import in_force
from chalkproof.writing.wording import Wording
from derive.checking.checker import Checker
from derive.checking.findings import ERRORS, UNDECIDED, BadAssumption, Finding, Link
from reports.document import Document

_SYNTAXES: dict[str, Syntax] = {
    **dict.fromkeys((".md", ".markdown", ".qmd", ".rmd", ".txt"), "markdown"),
    **dict.fromkeys((".tex", ".ltx"), "latex"),
}
_SIGN_OF_TEXT = re.compile(r"\n|\$.*\$|\\[(\[]|\\begin\{|[^/\\]{256}")
_REFUSALS = {
    "unread": (
        "the assumption {} cannot be read at {}",
        r"Write a declaration, such as 'x, \mu_*: vector', or a relation, such as 'W = \Phi^T'.",
    ),
    "kind": (
        "the assumption {} names the unknown kind {}",
        "Use one of: scalar, positive, integer, set, vector, random vector, matrix, matrix m x n, "
        "symmetric, spd, invertible, orthogonal, diagonal, positive diagonal.",
    ),
    "shape": (
        "the assumption {} has shapes that do not fit: {}",
        "Correct the relation, or declare its symbols in an earlier assume line.",
    ),
}


class CheckedNotes(Report):
    """The verdicts on files of notes, as `check` returns them."""

    def __init__(self, files: Sequence[CheckedFile], strict: bool, lang: str) -> None:
        self._files, self._strict, self._words = files, strict, Wording(lang)
        self._inputs = tuple(Path(file.name) for file in files)
        self._lang, self._course = lang, course()
        self._failing = ERRORS + UNDECIDED * strict

    @property
    def passed(self) -> bool:
        """Nothing is ill-formed or refuted; with `strict`, there are formulas, all decided."""
        verdicts = [judged.finding.verdict for file in self._files for judged in file.formulas]
        if self._strict and not verdicts:
            return False
        return not any(verdict in self._failing for verdict in verdicts)

    @in_course
    def to_json(self) -> dict[str, Any]:
        formulas = [
            {"file": file.name, **self._formula_json(judged)}
            for file in self._files
            for judged in file.formulas
        ]
        warnings = [
            {"file": file.name, "line": line, "message": commentary.plain(text)}
            for file in self._files
            for line, text in commentary.warnings(file, self._words)
        ]
        return {"format": FORMAT, "passed": self.passed, "warnings": warnings, "formulas": formulas}

    @in_course
    def to_text(self, width: int = 100, *, brief: bool = False) -> str:
        """Messages in a compiler's style, never wrapped; if `brief`, only those that fail."""
        shown = self._failing if brief else ERRORS + UNDECIDED
        return commentary.messages(self._files, shown, self._words, guesses=not brief)

    def _document(self) -> Document:
        return commentary.document(self._files, self._lang)

    def _formula_json(self, judged: Judged) -> dict[str, Any]:
        formula, finding = judged
        return {
            "line": formula.line,
            "source": formula.source,
            "read_as": finding.read_as,
            "verdict": finding.verdict,
            "links": [self._link_json(k, formula.line_at(k.offset)) for k in finding.links],
        }

    def _link_json(self, link: Link, line: int) -> dict[str, Any]:
        return {
            "line": line,
            "read_as": link.read_as,
            "verdict": link.verdict,
            "evidence": link.evidence,
            "message": commentary.plain(commentary.message(link, self._words)),
            "assumptions": list(link.assumptions),
            "guesses": list(link.guesses),
            "would_settle": list(link.would_settle),
            "counterexample": [{"name": n, "value": value} for n, value in link.counterexample],
            "repair": link.repair.latex if link.repair else None,
        }


@localised
def check(
    *paths: str | PathLike[str],
    assume: Iterable[str] = (),
    strict: bool = False,
    lang: str | None = None,
    encoding: str = "utf-8",
    templates: str | PathLike[str] | None = None,
) -> CheckedNotes:
    """Check each Markdown or LaTeX file by itself, under the `assume` lines and its own."""
    language, own = read_language(lang or "en"), templates_folder(templates)
    if not paths:
        raise InputError("there are no notes to check", "Name one or more .md or .tex files.")
    lines = [assume] if isinstance(assume, str) else list(assume)
    files = list(dict.fromkeys(map(Path, paths)))
    named = set(map(abspath, files))
    with in_force(chosen_notation(None, None, Path(), own), own, language):
        checked = [_check_file(path, lines, encoding, named) for path in files]
        return CheckedNotes(checked, strict, language)


def _check_file(path: Path, assumed: Sequence[str], encoding: str, named: set[str]) -> CheckedFile:
    if _SIGN_OF_TEXT.search(str(path)) and not exists(path):
        remedy = "Save the notes as a .md or .tex file, and give its path."
        raise InputError("a path is wanted, but this looks like the text of notes", remedy)
    if path.suffix.lower() not in _SYNTAXES:
        remedy = f"Name files that end in one of: {' '.join(_SYNTAXES)}."
        raise InputError("this is neither Markdown nor LaTeX", remedy, str(path))
    text = read_text(path, encoding, limits.NOTES_BYTES)
    checker = Checker()
    for line in assumed:
        _assume(checker, line, "--assume", None)
    checked = CheckedFile(str(path), [], [])
    for entry in read_notes(text, _SYNTAXES[path.suffix.lower()]):
        if isinstance(entry, Assumption):
            _assume(checker, entry.text, str(path), entry.line)
        elif isinstance(entry, OtherFile):
            # Only the names are compared: nothing in the notes makes a file be opened.
            target = abspath(path.parent / entry.name)
            if not {target, f"{target}.tex"} & named:
                checked.left_out.append(entry)
        elif entry.fault:
            unread = Link(0, "", "unread", f"notes-{entry.fault}")
            checked.formulas.append(Judged(entry, Finding("", (unread,))))
        elif (finding := checker.check(entry.latex, entry.setting)).links or entry.display:
            checked.formulas.append(Judged(entry, finding))
    return checked


def _assume(checker: Checker, text: str, file: str, line: int | None) -> None:
    try:
        checker.assume(text)
    except BadAssumption as error:
        cause, remedy = _REFUSALS[error.fault]
        cause = cause.format(shortened(text), shortened(error.problem))
        raise InputError(cause.replace("\\\\", "\\"), remedy, file, line) from None
