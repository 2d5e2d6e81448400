"""Collects the blocks of a document in one language."""

import re
from collections.abc import Hashable, Iterable, Sequence

from chalkproof.wording import Filling, Wording, as_text
from derive.typeset import ROUNDED, Quantity, Typesetter
from reports.document import (
    Block,
    Box,
    Document,
    Figure,
    Formula,
    Heading,
    Items,
    Math,
    Note,
    Paragraph,
    Table,
    Text,
)
from reports.figures.geometry import Plot


class Page:
    def __init__(self, lang: str, tex: Typesetter | None = None) -> None:
        self.words = Wording(lang)
        self.tex = tex or Typesetter()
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
        """Box the clauses as one sentence."""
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

    def chain(self, left: str, *stages: str, result: Quantity | None = None) -> None:
        """Display `left` = each stage = the exact result ≈ its decimals."""
        self.blocks.append(Formula(unmarked(left), self._links(left, stages, result)))

    def stated(self, left: str, *stages: str, result: Quantity | None = None) -> Math:
        """A short chain, for use inside a sentence."""
        links = self._links(left, stages, result)
        return Math(" ".join((unmarked(left), *(part for link in links for part in link))))

    def value(self, result: Quantity) -> Math:
        """An exact value with its decimals, or its decimals marked as such."""
        exact = self.tex(result)
        return self.stated(*([""] if ROUNDED in exact else [exact]), result=result)

    def math(self, latex: str) -> Math:
        return Math(unmarked(latex))

    def _links(
        self, left: str, stages: Sequence[str], result: Quantity | None
    ) -> tuple[tuple[str, str], ...]:
        if result is not None:
            exact = self.tex(result)
            stages = [*stages, exact, *[self.tex.decimal(result)] * (ROUNDED not in exact)]
        links, previous = [], left
        for stage in stages:
            if stage and stage != previous:
                links.append((r"\approx" if ROUNDED in stage + previous else "=", unmarked(stage)))
                previous = stage
        return tuple(links)


def unmarked(latex: str) -> str:
    return latex.replace(ROUNDED, "")


def subscripts(names: Sequence[str]) -> dict[str, str]:
    """A short subscript for each class: C1 gives 1, A gives A, and long names their position."""
    numbered = [re.fullmatch(r"[^\W\d]*_?([1-9]?[0-9])", name) for name in names]
    digits = [found[1] for found in numbered if found]
    if len(set(digits)) == len(names):
        return dict(zip(names, digits, strict=True))
    if all(re.fullmatch("[A-Za-z]", name) for name in names):
        return {name: name for name in names}
    return {name: str(position) for position, name in enumerate(names, 1)}
