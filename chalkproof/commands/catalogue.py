"""The names and titles of the derivations. Nothing here computes one."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from chalkproof.commands.report import Report
from chalkproof.input.derivations import known_names
from chalkproof.input.languages import read_language
from chalkproof.input.notation import Source, chosen_notation, templates_folder
from chalkproof.refusals import localised
from chalkproof.version import FORMAT
from chalkproof.writing.course import course
from chalkproof.writing.templates import in_force
from chalkproof.writing.wording import Wording
from reports.document import Code, Document, Table, Text


class Catalogue(Report):
    """What `derive --list` shows."""

    @localised
    def __init__(
        self,
        names: Sequence[str],
        lang: str | None,
        notation: Source | None = None,
        templates: Path | None = None,
    ) -> None:
        self._lang = read_language(lang or "en")
        self._words, own = Wording(self._lang), templates_folder(templates)
        with in_force(chosen_notation(notation, None, Path(), own), own, self._lang):
            self._course = course()
            self._titles = {n: self._words.plain(f"theorem-{n}.title") for n in known_names(names)}

    def to_json(self) -> dict[str, Any]:
        listed = [{"name": name, "title": title} for name, title in self._titles.items()]
        return {"format": FORMAT, "derivations": listed}

    def to_text(self, width: int = 100, *, brief: bool = False) -> str:
        margin = max(map(len, self._titles))
        return "\n".join(f"{name:{margin}}  {title}" for name, title in self._titles.items())

    def _document(self) -> Document:
        words = self._words
        rows: list[tuple[Text, Text]] = [((Code(n),), (t,)) for n, t in self._titles.items()]
        table = Table((words("derivation.name"), words("derivation.subject")), tuple(rows))
        return Document(words.plain("derivation.title"), words.lang, (table,))
