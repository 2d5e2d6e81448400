"""The names and titles of the derivations. Nothing here computes one."""

from collections.abc import Sequence
from typing import Any

from chalkproof.commands.report import Report
from chalkproof.input.derivations import known_names
from chalkproof.input.languages import read_language
from chalkproof.refusals import localised
from chalkproof.version import FORMAT
from chalkproof.writing.wording import Wording
from reports.document import Code, Document, Table, Text


class Catalogue(Report):
    """What `derive --list` shows."""

    @localised
    def __init__(self, names: Sequence[str], lang: str | None) -> None:
        self._lang = read_language(lang or "en")
        self._words = Wording(self._lang)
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
