"""`check`: a verdict on each link of each formula in files of notes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from os import PathLike
from pathlib import Path
from typing import Any

from chalkproof import limits
from chalkproof.commands.report import Report
from chalkproof.errors import InputError, shortened
from chalkproof.notes.reading import Assumption, Syntax, read_notes
from chalkproof.reading.files import read_text
from chalkproof.version import FORMAT
from chalkproof.writing import commentary
from chalkproof.writing.commentary import Judged
from chalkproof.writing.wording import Wording, read_language
from derive.checking.checker import Checker
from derive.checking.findings import BadAssumption, Finding, Link
from reports.document import Document

_SYNTAXES: dict[str, Syntax] = {
    **dict.fromkeys((".md", ".markdown", ".qmd", ".rmd", ".txt"), "markdown"),
    **dict.fromkeys((".tex", ".ltx"), "latex"),
}
_REFUSALS = {
    "unread": (
        "cannot be read at {}",
        r"Write a declaration, such as 'x, \mu_*: vector', or a relation, such as 'W = \Phi^T'.",
    ),
    "kind": (
        "names the unknown kind {}",
        "Use one of: scalar, positive, integer, set, vector, random vector, matrix, matrix m x n, "
        "symmetric, spd, invertible, orthogonal, diagonal, positive diagonal.",
    ),
    "shape": (
        "has shapes that do not fit: {}",
        "Correct the relation, or declare its symbols in an earlier assume line.",
    ),
}


class CheckedNotes(Report):
    """The verdicts on files of notes, as `check` returns them."""

    def __init__(
        self, paths: Sequence[Path], formulas: Sequence[Judged], strict: bool, lang: str
    ) -> None:
        self._inputs, self._formulas, self._words = tuple(paths), formulas, Wording(lang)
        self._failing = commentary.ERRORS + commentary.UNDECIDED * strict

    @property
    def passed(self) -> bool:
        """Nothing is ill-formed or refuted; with `strict`, nothing is unread or unknown either."""
        return not any(each.finding.verdict in self._failing for each in self._formulas)

    def to_json(self) -> dict[str, Any]:
        formulas = [self._formula_json(each) for each in self._formulas]
        return {"format": FORMAT, "passed": self.passed, "formulas": formulas}

    def to_text(self, width: int = 100, *, brief: bool = False) -> str:
        """Messages in a compiler's style, never wrapped; if `brief`, only those that fail."""
        shown = self._failing if brief else commentary.ERRORS + commentary.UNDECIDED
        return commentary.messages(self._formulas, shown, self._words, guesses=not brief)

    def _document(self) -> Document:
        return commentary.document(self._inputs, self._formulas, self._words.lang)

    def _formula_json(self, judged: Judged) -> dict[str, Any]:
        file, formula, finding = judged
        links = [
            {
                "line": formula.line_at(link.offset),
                "message": commentary.plain(commentary.message(link, self._words)),
                **asdict(link),
            }
            for link in finding.links
        ]
        return {
            "file": file,
            "line": formula.line,
            "display": formula.display,
            "source": formula.source,
            "read_as": finding.read_as,
            "verdict": finding.verdict,
            "links": links,
        }


def check(
    *paths: str | PathLike[str],
    assume: Iterable[str] = (),
    strict: bool = False,
    lang: str | None = None,
    encoding: str = "utf-8",
) -> CheckedNotes:
    """Check each Markdown or LaTeX file by itself, under the `assume` lines and its own."""
    language = read_language(lang or "en")
    if not paths:
        raise InputError("there are no notes to check", "Name one or more .md or .tex files.")
    lines = [assume] if isinstance(assume, str) else list(assume)
    files = list(dict.fromkeys(map(Path, paths)))
    formulas = [judged for path in files for judged in _check_file(path, lines, encoding)]
    return CheckedNotes(files, formulas, strict, language)


def _check_file(path: Path, assumed: Sequence[str], encoding: str) -> Iterator[Judged]:
    if path.suffix.lower() not in _SYNTAXES:
        remedy = f"Name files that end in one of: {' '.join(_SYNTAXES)}."
        raise InputError("this is neither Markdown nor LaTeX", remedy, str(path))
    text = read_text(path, encoding, limits.NOTES_BYTES)
    checker = Checker()
    for line in assumed:
        _assume(checker, line, "--assume", None)
    for entry in read_notes(text, _SYNTAXES[path.suffix.lower()]):
        if isinstance(entry, Assumption):
            _assume(checker, entry.text, str(path), entry.line)
        elif entry.fault:
            yield Judged(
                str(path), entry, Finding("", (Link(0, "", "unread", f"notes-{entry.fault}"),))
            )
        elif (finding := checker.check(entry.latex, entry.setting)).links or entry.display:
            yield Judged(str(path), entry, finding)


def _assume(checker: Checker, text: str, file: str, line: int | None) -> None:
    try:
        checker.assume(text)
    except BadAssumption as error:
        cause, remedy = _REFUSALS[error.fault]
        cause = f"the assumption {shortened(text)} {cause.format(shortened(error.problem))}"
        raise InputError(cause.replace("\\\\", "\\"), remedy, file, line) from None
