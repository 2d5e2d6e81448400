"""Collects the blocks of a document in one language."""

from collections.abc import Hashable, Iterable

from chalkproof.writing.wording import Filling, Wording, as_text
from reports.document import (
    Block,
    Box,
    Document,
    Figure,
    Heading,
    Items,
    Note,
    Paragraph,
    Table,
    Text,
)
from reports.figures.geometry import Plot


class Page:
    def __init__(self, lang: str) -> None:
        self.words = Wording(lang)
        self.blocks: list[Block] = []
        self._shown: set[Hashable] = set()

    def document(self, title: str) -> Document:
        return Document(title, self.words.lang, tuple(self.blocks))

    def first_time(self, *subject: Hashable) -> bool:
        """True only once for each subject, so that shared work is shown once."""
        is_new = subject not in self._shown
        self._shown.add(subject)
        return is_new

    def heading(self, text: Text) -> None:
        self.blocks.append(Heading(text))

    def subheading(self, key: str, /, **fillings: Filling) -> None:
        self.blocks.append(Heading(self.words(key, **fillings), 2))

    def say(self, key: str, /, **fillings: Filling) -> None:
        self.paragraph(self.words(key, **fillings))

    def paragraph(self, *sentences: Text) -> None:
        self.blocks.append(Paragraph(self.words.joined(sentences)))

    def note(self, *sentences: Text) -> None:
        self.blocks.append(Note(self.words.joined(sentences)))

    def items(self, items: Iterable[Text], numbered: bool = False) -> None:
        self.blocks.append(Items(tuple(items), numbered))

    def conclude(self, *clauses: Text) -> None:
        """Box the clauses as one sentence, unless each has its own full stop."""
        stop = self.words.plain("common.stop")
        if all(isinstance(text[-1], str) and text[-1].endswith(stop) for text in clauses):
            self.blocks.append(Box(self.words.joined(clauses)))
        else:
            self.conclude_each([self.words.joined(clauses, "common.semicolon")])

    def conclude_each(self, sentences: Iterable[Text]) -> None:
        """Box several sentences together."""
        stop = self.words.plain("common.stop")
        self.blocks.append(Box(self.words.joined((*text, stop) for text in sentences)))

    def figure(self, caption: Text, *plots: Plot) -> None:
        self.blocks.append(Figure(plots, caption))

    def table(
        self,
        header: Iterable[Filling],
        rows: Iterable[Iterable[Filling]],
        footer: Iterable[Filling] = (),
    ) -> None:
        body = tuple(tuple(map(as_text, row)) for row in rows)
        self.blocks.append(Table(tuple(map(as_text, header)), body, tuple(map(as_text, footer))))
